"""`tasks check`: a task proves that it passes what is right, and fails what is wrong."""
