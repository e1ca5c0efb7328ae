"""Layers, versions and indexes. The only SQL."""
