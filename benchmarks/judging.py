"""The rules by which a figure meets or misses its target."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median
from typing import Literal

Outcome = Literal["met", "missed", "not measured"]
LEVEL = 1.05
LEVEL_RULE = f"A size levels off if the median of the last three tenths is at most {LEVEL} x that of tenths 4 to 6."


@dataclass(frozen=True)
class Comparison:
    figure: float | None  # None if the other side was not measured
    unit: str  # such as "x the floor"
    relation: Literal["at most", "under", "at least"] | None = None  # None if it is only reported
    bound: float = 0

    @property
    def outcome(self) -> Outcome | None:
        if self.figure is None:
            return "not measured"
        if self.relation is None:
            return None
        holds = {
            "at most": self.figure <= self.bound,
            "under": self.figure < self.bound,
            "at least": self.figure >= self.bound,
        }
        return "met" if holds[self.relation] else "missed"


def cost(ours: float, other: float, name: str, at_most: float | None = None) -> Comparison:
    return Comparison(ours / other, f"x {name}", "at most" if at_most else None, at_most or 0)


def speed(ours: float, other: float | None, name: str, at_least: float | None = None) -> Comparison:
    """Both are in seconds."""
    figure = None if other is None else other / ours
    return Comparison(figure, f"x as fast as {name}", "at least" if at_least else None, at_least or 0)


def levelling(tenths: Sequence[float]) -> Comparison:
    """Medians, since a size swings as the server tidies; and not the first tenths, in which its caches fill."""
    if len(tenths) != 10:
        raise ValueError(f"levelling off is judged on ten samples, not {len(tenths)}")
    return cost(median(tenths[7:]), median(tenths[3:6]), "tenths 4 to 6", LEVEL)
