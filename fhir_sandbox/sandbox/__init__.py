"""The life of a sandbox: open, serve, log, fork, reset, delete."""
