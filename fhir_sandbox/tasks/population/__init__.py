"""The patient generator, and loaders for users' files."""
