"""Whether a task can be done on the server that a personality stands for. See docs/guides/personalities.md."""
