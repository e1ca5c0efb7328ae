"""The parts of the family `discharge`."""
