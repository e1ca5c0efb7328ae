"""What the check of one task found."""

from dataclasses import dataclass, field

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.verdict import Verdict

_LONGEST_REASON = 600  # characters. A question may quote a whole attachment.


@dataclass
class Checked:
    id: str
    family: str
    variants: int = 0
    mutants: int = 0
    undecided: int = 0  # of the mutants
    problems: list[str] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)  # what may be a mistake, or may be just what the author means
    is_too_loose: bool = False  # one of the problems is that something wrong did not fail

    def add_too_loose(self, cause: str) -> None:
        self.is_too_loose = True
        self.problems.append(f"too loose, {cause}")

    def as_json(self) -> dict[str, object]:
        hidden = ["is_too_loose"] if self.hints else ["is_too_loose", "hints"]
        return {name: value for name, value in vars(self).items() if name not in hidden}


def why(verdict: Verdict, item: str | None = None) -> str:
    """Returns the first reason why the episode, or this item of it, did not pass."""
    for check in verdict.checks:
        if item and check.item == item and check.status == "fail":
            return shorten(f"{check.name}: {check.reason}", _LONGEST_REASON)
    lines = str(verdict).split("\n")
    if verdict.items:
        lines = lines[1:] or lines  # the first only counts the items
    return shorten(lines[0], _LONGEST_REASON)
