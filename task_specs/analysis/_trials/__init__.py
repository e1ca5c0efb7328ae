"""The parts of trial matching: a patient, what is true of them, the studies, and a reader of their prose."""
