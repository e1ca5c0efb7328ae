"""The parts of the family shift/sick-day."""
