"""A first draft of a task, from what an agent or a person did in a sandbox."""
