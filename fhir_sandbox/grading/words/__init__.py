"""Accounting for every word that the agent said or wrote. Each file has the rules for one kind of thing."""
