"""Subscriptions at work.

`triggers` decides, within a write's transaction, which calls it sets off. That is deterministic, and is logged. The
`courier` makes the calls afterwards, in real time. What becomes of them stays out of the log.
"""
