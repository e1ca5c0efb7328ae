"""From a task and an episode to a verdict."""
