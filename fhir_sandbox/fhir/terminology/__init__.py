"""Which codes a value set holds, and which codes lie below another."""
