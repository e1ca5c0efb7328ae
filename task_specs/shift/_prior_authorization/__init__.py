"""The cases of the family shift/prior-authorization, and its solver."""
