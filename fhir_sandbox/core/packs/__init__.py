"""Finding and loading a pack's data, families and graders."""
