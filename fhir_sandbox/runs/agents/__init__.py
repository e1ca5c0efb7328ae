"""What the runner asks of an agent, and the agents that run in its own process."""
