"""The Python API: the same for a server in this process and for a remote one."""
