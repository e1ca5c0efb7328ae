"""Running a suite of tasks, and all that is done with its results. Start at `suite`."""
