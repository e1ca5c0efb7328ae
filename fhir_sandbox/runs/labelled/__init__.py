"""Episodes with the verdict that each deserves, which are replayed as tests of graders."""
