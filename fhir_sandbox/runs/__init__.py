"""Agents, trials, records and statistics."""
