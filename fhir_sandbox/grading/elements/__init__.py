"""Accounting for every element that the agent wrote. Each file has the rules for one kind of element."""
