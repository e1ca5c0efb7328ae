"""`run --ray`: the episodes of a run, on the workers of a Ray cluster."""
