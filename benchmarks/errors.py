"""The two ways in which a measurement does not come about."""


class BenchmarkError(Exception):
    """A server failed or answered wrongly, so its figures cannot count."""


class Unavailable(Exception):
    """A peer or the data cannot be had on this machine."""
