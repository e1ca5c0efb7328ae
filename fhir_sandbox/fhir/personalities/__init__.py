"""A personality is what another server offers, as data. See docs/guides/personalities.md."""
