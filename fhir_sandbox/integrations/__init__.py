"""pytest, Inspect, Harbor and Gymnasium. Each imports its framework only when it is used."""
