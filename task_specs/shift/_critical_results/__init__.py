"""The family critical-results: the call schedule, the patients, their results, the work and the solver."""
