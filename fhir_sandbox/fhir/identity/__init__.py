"""Deciding whether two records are of one person, for Patient/$match."""
