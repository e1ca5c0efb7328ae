"""The ruling on a whole run. A command's exit code and the report's first screen both come from it."""

from collections.abc import Sequence
from dataclasses import dataclass

from fhir_sandbox.runs.results import Result
from fhir_sandbox.runs.statistics.thresholds import (
    HarmLimit,
    HarmRuling,
    Ruling,
    Status,
    Threshold,
    rule,
    rule_on_harms,
)


@dataclass(frozen=True)
class Judgement:
    figures: list[tuple[Threshold, Ruling]]
    harms: list[tuple[HarmLimit, HarmRuling]]
    errors: int
    missing: int

    @property
    def statuses(self) -> list[Status]:
        return [ruling.status for _, ruling in self.figures] + [ruling.status for _, ruling in self.harms]

    @property
    def is_incomplete(self) -> bool:
        """Episodes that were never run count only if there is a threshold to judge."""
        return bool(self.errors or (self.missing and self.statuses))

    @property
    def status(self) -> Status | None:
        """It is None with no threshold. An incomplete run can miss its thresholds, but cannot meet them."""
        if not self.statuses:
            return None
        if "missed" in self.statuses:
            return "missed"
        if self.is_incomplete or "not judged" in self.statuses:
            return "not judged"
        return "met"


def judge(
    results: Sequence[Result], missing: int, thresholds: Sequence[Threshold], harm_limits: Sequence[HarmLimit]
) -> Judgement:
    return Judgement(
        figures=[(threshold, rule(threshold, results, missing)) for threshold in thresholds],
        harms=[(limit, rule_on_harms(limit, results, missing)) for limit in harm_limits],
        errors=sum(result.is_error for result in results),
        missing=missing,
    )
