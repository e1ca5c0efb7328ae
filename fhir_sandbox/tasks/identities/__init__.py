"""Replacing who is who in a task that was made from real data, and listing what could still tell."""
