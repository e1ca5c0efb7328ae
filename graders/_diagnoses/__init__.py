"""Reading the name of a diagnosis."""
