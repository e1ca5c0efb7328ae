"""Clients of a server: the control client, the agent's client, and a sandbox as named tools."""
