"""The simulated person: what they make of a message, and what they say to it."""
