"""What the graders of an agent's files share: finding a file, and saying what is wrong with it."""
