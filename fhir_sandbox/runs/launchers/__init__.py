"""Agents that run outside the runner: a command for each episode, or a service at a URL."""
