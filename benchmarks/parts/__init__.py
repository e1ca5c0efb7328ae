"""Each file is one part: a function from the bench to a table."""
