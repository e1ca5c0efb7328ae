"""The events of a task: what others do, and when."""
