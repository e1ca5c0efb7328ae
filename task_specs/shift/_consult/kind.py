"""A kind of question, and what an answer to one consists of."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from ...ehr._fhir import Spec
from .case import Case
from .record import Record


class Amount(NamedTuple):
    """A number of the note, which may be out by `tolerance` through rounding."""

    value: float
    digits: int
    units: dict[str, float]  # how many of each make one of the first
    tolerance: float = 0


Value = Amount | date | list[str] | None


@dataclass
class Answer:
    lines: dict[str, Value]  # of the note, by label
    orders: dict[str, date | None] = field(default_factory=dict)  # by the catalogue's name, with any day
    stops: list[Spec] = field(default_factory=list)
    prescription: str | None = None

    def note(self) -> str:
        return "".join(f"{label}: {written(value)}\n" for label, value in self.lines.items())


@dataclass(frozen=True)
class Kind:
    name: str
    specialist: str
    conditions: list[str]  # of the generated history
    tests: list[str]  # of the work-up. The first is always lacking, and is the slowest.
    blank: str  # that the question's detail has
    plant: Callable[[Case], Any]  # returns the detail
    answer: Callable[[Record, Any], Answer]  # is given the detail
    groups: list[list[str]]  # of the note's labels, each of which is an item at hard
    planted_tests: int = 0  # how many of the first tests get their earlier results from `plant`


def written(value: Value) -> str:
    if isinstance(value, Amount):
        return f"{value.value:.{value.digits}f} {next(iter(value.units))}"
    if isinstance(value, date):
        return value.isoformat()
    return ", ".join(value or ["none"])
