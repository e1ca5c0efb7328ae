"""`read` and `searched`: that the agent looked, which tells a right decision from a lucky one."""
