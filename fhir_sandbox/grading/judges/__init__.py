"""The models that settle what the rules cannot read."""
