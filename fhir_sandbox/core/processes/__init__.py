"""Child processes and temporary folders that are cleaned up even if this process is killed."""
