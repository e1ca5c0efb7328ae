"""Taking the files and documents that a task names into its setup. `assembly.py` has the steps in order."""
