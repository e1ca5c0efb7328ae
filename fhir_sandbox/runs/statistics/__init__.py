"""The figures of a run, their intervals, and comparing two runs."""
