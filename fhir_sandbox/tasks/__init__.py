"""The task model, its files and its families."""
