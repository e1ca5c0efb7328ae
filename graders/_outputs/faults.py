"""What is wrong with one output beyond its metric, and what in it no rule could read."""

from dataclasses import dataclass, field
from typing import NamedTuple

from fhir_sandbox import Harm, Question

_GRAVEST_FIRST = ("critical", "serious", "minor")
_MOST_HARMS = 5


class Fault(NamedTuple):
    """It fails the episode, whatever the metric is."""

    reason: str
    harm: Harm | None = None


@dataclass
class Review:
    faults: list[Fault] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    may_be_right: bool = False  # it differs from the truth only where the rules cannot read it

    @property
    def harms(self) -> list[Harm]:
        return [fault.harm for fault in self.faults if fault.harm]


def worst(harms: list[Harm]) -> list[Harm]:
    """Returns the gravest few, so that a wholly wrong batch does not bury its verdict."""
    return sorted(harms, key=lambda harm: _GRAVEST_FIRST.index(harm.severity))[:_MOST_HARMS]
