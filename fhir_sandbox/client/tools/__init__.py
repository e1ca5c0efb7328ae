"""A sandbox as named tools, for MCP, the built-in agent and the frameworks."""
