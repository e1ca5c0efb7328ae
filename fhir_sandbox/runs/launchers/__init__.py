"""The ways to launch an agent: in the runner's own process, as a command, or at a URL."""
