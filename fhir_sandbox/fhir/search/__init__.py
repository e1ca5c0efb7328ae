"""Query strings to a typed query, and resources to index values."""
