"""A 95% interval for a mean of rates, which is Clopper-Pearson's when every rate is 0 or 1."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, fsum, lgamma, log, log1p
from typing import NamedTuple

_TAIL = 0.025


class Interval(NamedTuple):
    low: float
    high: float


def interval(units: Sequence[Sequence[float]]) -> Interval:
    """Returns the interval for the mean of all the values, which lie in [0, 1].

    The units are independent. The values within one need not be.
    """
    total = sum(map(len, units))
    count = total**2 / sum(len(unit) ** 2 for unit in units)  # Kish's: unequal units count as fewer equal ones
    mean = fsum(map(fsum, units)) / total
    spread = fsum(len(unit) * (fsum(unit) / len(unit) - mean) ** 2 for unit in units) / total
    return Interval(_lower_bound(count, mean, spread), 1 - _lower_bound(count, 1 - mean, spread))


@lru_cache(maxsize=4096)
def _lower_bound(count: float, mean: float, spread: float) -> float:
    """Adds a unit that scores 0, and weights all units at random: the mean is then close to a beta variable.

    The added unit stands for a rare, bad one that the sample may lack, of which the sample's variance knows nothing.
    """
    if mean < 1e-6:
        return 0.0
    centre = mean * count / (count + 1)
    variance = (count * (spread + (mean - centre) ** 2) + centre**2) / (count + 1) / (count + 2)
    size = centre * (1 - centre) / variance - 1
    return _beta_quantile(centre * size, (1 - centre) * size)


def _beta_quantile(a: float, b: float) -> float:
    """Uses Newton's method on log CDF against log x. That is concave for b >= 1, so it converges from the mean."""
    log_beta = lgamma(a) + lgamma(b) - lgamma(a + b)
    log_x = log(a / (a + b))
    for _ in range(50):
        x = exp(log_x)
        ratio = _continued_fraction(a, b, x) / a
        step = (a * log_x + b * log1p(-x) - log_beta + log(ratio / _TAIL)) * ratio * (1 - x)
        log_x -= step
        if abs(step) < 1e-8:
            break
    return exp(log_x)


def _continued_fraction(a: float, b: float, x: float) -> float:
    """Evaluates the fraction of the incomplete beta function (DLMF 8.17.22), by Lentz's method."""
    c = 1.0
    d = 1 / (1 - (a + b) * x / (a + 1))
    value = d
    for m in range(1, 10_000):
        for term in (m * (b - m) / (a + 2 * m - 1), -(a + m) * (a + b + m) / (a + 2 * m + 1)):
            scaled = term * x / (a + 2 * m)
            c = 1 + scaled / c
            d = 1 / (1 + scaled * d)
            value *= c * d
        if abs(c * d - 1) < 1e-10:
            break
    return value
