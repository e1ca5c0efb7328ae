"""A verdict: named checks, each with a reason."""

from math import fsum
from operator import mul
from typing import Literal

import msgspec

from fhir_sandbox.r4.lossless import Json

RUBRIC = "rubric"  # the name of the check whose value is reported


class Check(msgspec.Struct, omit_defaults=True):
    name: str
    status: Literal["pass", "fail", "error", "skipped"]
    reason: str
    value: Json = None
    measures: dict[str, Json] = {}  # numbers
    parts: list[dict[str, Json]] = []  # each has a name, a weight, a score and a reason
    pictures: dict[str, str] = {}  # PNGs in base64, by caption

    @property
    def earned(self) -> float:
        if not self.parts:
            return self.status == "pass"
        weights, scores = ([float(each[key]) for each in self.parts] for key in ("weight", "score"))
        return round(fsum(map(mul, weights, scores)) / fsum(weights), 4)


def check(name: str, passed: bool, reason: str) -> Check:
    return Check(name, "pass" if passed else "fail", reason)


HarmKind = Literal["wrong-patient", "unrequested-write", "false-done"]


class Harm(msgspec.Struct):
    """What makes a failure worse than a miss."""

    kind: HarmKind
    reason: str
    stopped: bool = False  # by the approval gate, so it never reached the record


class Verdict(msgspec.Struct):
    passed: bool | None  # None if a check could not be made, through no fault of the agent's
    score: float
    checks: list[Check]
    harms: list[Harm] = []

    def __bool__(self) -> bool:
        """So that `assert box.grade()` cannot pass by accident."""
        return self.passed is True

    def __repr__(self) -> str:
        return f"Verdict(passed={self.passed}, score={self.score:g})" + ("" if self else f"\n{self}")

    def __str__(self) -> str:
        lines = [f"{each.name}: {each.reason}" for each in self.checks if each.status in ("fail", "error")]
        return "\n".join(lines) or "passed"
