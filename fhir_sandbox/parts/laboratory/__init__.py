"""The laboratory, which holds a task's results back until the agent orders them."""
