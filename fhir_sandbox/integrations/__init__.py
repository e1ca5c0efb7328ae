"""pytest, Inspect, Harbor, Gymnasium and Ray. Each imports its framework only when it is used."""
