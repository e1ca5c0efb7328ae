"""The kinds of item of the family `inbox`, and its solver."""
