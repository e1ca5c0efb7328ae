"""How a command that has graded episodes ends."""

from collections.abc import Iterable, Sequence
from typing import Annotated

import typer

from fhir_sandbox.report.figures import print_results, print_ruling
from fhir_sandbox.report.terminal import say
from fhir_sandbox.runs.results import Result
from fhir_sandbox.runs.thresholds import Threshold, read_threshold, rule

FailUnder = Annotated[
    list[str] | None,
    typer.Option(metavar="GATE", help="Exit with 1 below this: 0.95, pass^4=0.95 or orders:pass^4=0.95. May repeat."),
]


def read_thresholds(texts: list[str] | None, trials: int, groups: Iterable[tuple[str, str | None]]) -> list[Threshold]:
    """`groups` holds the family and the category of each task. Raises InputError."""
    known = set(groups)
    return [read_threshold(text, trials, known) for text in texts or ()]


def conclude(results: Sequence[Result], missing: int, thresholds: Sequence[Threshold]) -> int:
    """Prints the results and the ruling on each threshold, and returns the exit code."""
    print_results(results, missing)
    rulings = [rule(threshold, results, missing) for threshold in thresholds]
    if thresholds:
        say("")
    for threshold, ruling in zip(thresholds, rulings, strict=True):
        print_ruling(threshold, ruling)
    if any(each.passed is None for each in results) or (missing and thresholds):
        return 3
    return int(any(ruling.status != "met" for ruling in rulings))
