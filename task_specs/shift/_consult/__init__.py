"""A specialist's question that takes a whole chart to answer."""
