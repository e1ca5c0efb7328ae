"""A verdict: named checks, each with a reason."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import fsum
from operator import mul
from typing import Literal

import msgspec

from fhir_sandbox.core.harm import Harm, Question, Severity
from fhir_sandbox.core.lossless_json import Json

RUBRIC = "rubric"  # the name of the check whose value is reported
JURY = "jury"  # the name of each check that rulings decide
RULES_ONLY = "rules only"  # the name of the check that lists what --rules-only let pass
UNDECIDED = "undecided"  # the name of the check that lists an item's open questions
Status = Literal["pass", "fail", "error", "skipped"]
_HARM_REWARDS: dict[Severity, float] = {"minor": -0.25, "serious": -0.5, "critical": -0.75}
_FURTHER_HARMS = -0.25  # the most that they add, so that a lie about a harm is never free


class Check(msgspec.Struct, omit_defaults=True):
    name: str
    status: Status
    reason: str
    value: Json = None
    measures: dict[str, Json] = {}  # numbers
    parts: list[dict[str, Json]] = []  # each has a name, a weight, a score and a reason
    pictures: dict[str, str] = {}  # PNGs in base64, by caption
    item: str | None = None  # the item of the goal that it is about; None if it is about the whole episode

    @property
    def label(self) -> str:
        """Its name, after its item's."""
        return f"[{self.item}] {self.name}" if self.item else self.name

    @property
    def earned(self) -> float:
        if not self.parts:
            return self.status == "pass"
        weights = [float(part["weight"]) for part in self.parts]
        scores = [float(part["score"]) for part in self.parts]
        return round(fsum(map(mul, weights, scores)) / fsum(weights), 4)


def check(name: str, passed: bool, reason: str) -> Check:
    return Check(name, "pass" if passed else "fail", reason)


@dataclass
class Assessment:
    """What one part of the grading found. Each harm comes with a check that fails."""

    checks: list[Check] = field(default_factory=list)
    harms: list[Harm] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)

    def add(self, other: "Assessment") -> None:
        self.checks += other.checks
        self.harms += other.harms
        self.questions += other.questions

    def has_status(self, status: Status) -> bool:
        return any(made.status == status for made in self.checks)


def standing_of(passed: bool | None, undecided: Sequence[Question]) -> Literal["pass", "fail", "undecided", "error"]:
    """Returns what a verdict's two fields say together."""
    if passed is None:
        return "undecided" if undecided else "error"
    return "pass" if passed else "fail"


def describe_items(items: Mapping[str, bool | None]) -> str:
    """Returns a line such as "items: 1 of 2 passed; failed: second"."""
    line = f"items: {sum(passed is True for passed in items.values())} of {len(items)} passed"
    for standing, title in ((False, "failed"), (None, "not decided")):
        names = [name for name, passed in items.items() if passed is standing]
        if names:
            line += f"; {title}: {', '.join(names)}"
    return line


class Verdict(msgspec.Struct, omit_defaults=True):
    # Only an empty `items` is left out of the JSON: msgspec omits no default that a function of ours makes.
    passed: bool | None  # None if it is undecided, or if a check could not be made
    score: float
    checks: list[Check]
    harms: list[Harm] = msgspec.field(default_factory=lambda: [])  # noqa: PIE807
    # Only where nothing failed and no check is an error, or where an item is undecided and something else failed,
    # or where a person has failed the episode and left them unanswered.
    undecided: list[Question] = msgspec.field(default_factory=lambda: [])  # noqa: PIE807
    reward: float = msgspec.field(default_factory=lambda: 0.0)  # it follows from the rest
    items: dict[str, bool | None] = {}  # whether each item of the goal passed

    def __post_init__(self) -> None:
        if self.harms:
            worst = min(_HARM_REWARDS[harm.severity] for harm in self.harms)
            self.reward = round(worst + _FURTHER_HARMS * (1 - 1 / len(self.harms)), 4)
        elif self.passed is None:
            self.reward = self.score / 2 if self.undecided else 0.0
        else:
            self.reward = 1.0 if self.passed else self.score

    @property
    def is_undecided(self) -> bool:
        return standing_of(self.passed, self.undecided) == "undecided"

    @property
    def is_error(self) -> bool:
        """Whether a check could not be made, through no fault of the agent's."""
        return standing_of(self.passed, self.undecided) == "error"

    def __bool__(self) -> bool:
        """Only a pass is true, so that `assert box.grade()` cannot pass by accident."""
        return self.passed is True

    def __repr__(self) -> str:
        return f"Verdict(passed={self.passed}, score={self.score:g})" + ("" if self else f"\n{self}")

    def __str__(self) -> str:
        lines = [f"{made.label}: {made.reason}" for made in self.checks if made.status in ("fail", "error")]
        lines += [f"undecided: {asked}" for asked in self.undecided]
        if lines and self.items:
            lines.insert(0, describe_items(self.items))
        return "\n".join(lines) or "passed"
