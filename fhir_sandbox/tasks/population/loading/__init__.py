"""Loading users' files into a population. `loader.py` has the steps in order."""
