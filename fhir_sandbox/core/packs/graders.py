"""Graders: a pack's checks beyond the state diff, one per file in graders/."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from fhir_sandbox.core.harm import Harm, Question
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.packs.pack import Packs, check_arguments, definition


@dataclass(frozen=True)
class Finding:
    """What a grader concludes. `value` is any figure that it wants reported."""

    passed: bool
    reason: str
    value: Json = None
    measures: Mapping[str, float] = field(default_factory=dict)  # a run gives the mean of each
    # By name: a weight, a score from 0 to 1, and a reason. The grader earns their weighted mean, pass or fail.
    parts: Mapping[str, tuple[float, float, str]] = field(default_factory=dict)
    pictures: Mapping[str, bytes] = field(default_factory=dict)  # PNGs for the report, by caption
    harms: Sequence[Harm] = ()  # a finding that has any does not pass
    undecided: Sequence[Question] = ()  # what the grader could not read; a jury settles it
    has_read: Sequence[str] = ()  # elements whose content it judged, such as DiagnosticReport.conclusion


@dataclass(frozen=True)
class Grader:
    function: Callable[..., Finding | bool]

    def __call__(self, *arguments: object, **named: object) -> Finding | bool:
        return self.function(*arguments, **named)


def grader(function: Callable[..., Finding | bool]) -> Grader:
    """Marks the function of a file in graders/. It takes an Attempt, and the task's `with` as keywords."""
    return Grader(function)


def find_grader(packs: Packs, name: str, arguments: dict[str, Json]) -> tuple[Grader, Path]:
    """Raises ValueError if no pack has it or it takes other arguments, and InputError if its file is broken."""
    path = packs.source("graders", name, "grader")
    found = definition(path, Grader, "grader")
    check_arguments(f"the grader {name}", found.function, arguments, skipped=1)
    return found, path
