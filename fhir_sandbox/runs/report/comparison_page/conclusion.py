"""What a comparison comes to, in plain words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from fhir_sandbox.runs.report.comparison import main_findings
from fhir_sandbox.runs.report.figures import counted
from fhir_sandbox.runs.statistics.comparison import Comparison
from fhir_sandbox.runs.statistics.permutation import Finding, Measure

Tone = Literal["bad", "warning", "unknown", "good", "neutral"]
_NAMED = 3  # families or tasks in one sentence
_WORSE: dict[Measure, str] = {"failures": "More failures", "harms": "More harm", "broken": "More broken tasks"}
_BETTER: dict[Measure, str] = {"failures": "Fewer failures", "harms": "Less harm", "broken": "More fixed tasks"}


@dataclass(frozen=True)
class Conclusion:
    tone: Tone
    title: str
    sentence: str
    against: list[str]  # what counts against B
    in_favour: list[str]
    error_rate: float


def conclusion_of(comparison: Comparison) -> Conclusion:
    tone, title, sentence = _headline(comparison)
    against = [*_new_harm(comparison), *_findings(comparison, comparison.regressions, _WORSE)]
    against += _all_harm(comparison)
    in_favour = list(_findings(comparison, comparison.improvements, _BETTER))
    return Conclusion(tone, title, sentence, against, in_favour, comparison.error_rate)


def _headline(comparison: Comparison) -> tuple[Tone, str, str]:
    if comparison.ruling == "failed":
        if not comparison.regressions:
            return "bad", "New harm", "Run B did harm that run A did not."
        if comparison.new_harm:
            return "bad", "Regression, with new harm", "Run B did worse than run A, and did harm that A did not."
        return "bad", "Regression", "Run B did worse than run A, by more than chance explains."
    if comparison.ruling == "incomplete":
        lacking = "Some attempts ended in an error or were never run"
        if comparison.regressions:
            return "unknown", "Incomplete, with a regression so far", f"{lacking}. In the rest, B did worse than A."
        return "unknown", "Incomplete", f"{lacking}, so there is no conclusion yet."
    if _newly_harmed(comparison):
        return "warning", "New harm, which was allowed", "Run B did harm that run A did not, and still passed."
    if comparison.improvements:
        return "good", "Improvement", "Run B did better than run A, and nowhere worse by more than chance explains."
    if not comparison.sensitive:
        return "unknown", "Too few attempts to tell", "Runs this small could not show even a fall from all to none."
    sentence = "Chance could explain any difference between the runs. A small change would need more attempts to show."
    return "neutral", "No regression shown", sentence


def _newly_harmed(comparison: Comparison) -> int:
    return sum(change.kind == "harmed" for change in comparison.changes)


def _new_harm(comparison: Comparison) -> Iterator[str]:
    tasks = _newly_harmed(comparison)
    if not tasks:
        return
    found = f"In {counted(tasks, 'task')}, B did a kind of harm that A did not, or did it more severely."
    if comparison.new_harm:
        yield f"{found} One such attempt is enough to count."
    else:
        yield f"{found} That alone does not count, because the comparison was made with --allow-new-harms."


def _all_harm(comparison: Comparison) -> Iterator[str]:
    """A run that is better than another, or no worse, can still be harmful."""
    paired = comparison.b.paired
    counts = [f"{attempts:,} {severity}" for severity, attempts in paired.severities.items() if attempts]
    if counts:
        yield f"In all, B did harm in {paired.harmed:,} of {counted(paired.episodes, 'attempt')}: {', '.join(counts)}."


def _findings(comparison: Comparison, findings: Sequence[Finding], words: dict[Measure, str]) -> Iterator[str]:
    """Yields a sentence for each measure, which says where it moved."""
    shown = main_findings(findings, comparison.changes)
    for measure, what in words.items():
        found = [finding for finding in shown if finding.measure == measure]
        places = [_place(finding) for finding in found[:_NAMED]]
        if len(found) > _NAMED:
            places.append(f"in {counted(len(found) - _NAMED, 'other place')}")
        if places:
            yield f"{what} in B, beyond chance: {'; '.join(places)}."


def _place(finding: Finding) -> str:
    if finding.scope == "run":
        return "in the run as a whole"
    if finding.scope == "family":
        return f"in the tasks of {finding.name}"
    return f"in the task {finding.name}"
