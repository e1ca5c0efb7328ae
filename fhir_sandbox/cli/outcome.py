"""How a command that has graded episodes ends."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fhir_sandbox.core.level import NORMAL
from fhir_sandbox.runs.report.terminal import say
from fhir_sandbox.runs.results import Result
from fhir_sandbox.runs.statistics.judgement import Judgement, judge
from fhir_sandbox.runs.statistics.thresholds import HarmLimit, Threshold

if TYPE_CHECKING:
    from fhir_sandbox.tasks.possibility.sifting import LeftOut

FAILED = 1
INCOMPLETE = 3  # some episode is an error, or was never run
INTERRUPTED = 130
FailUnder = Annotated[
    list[str] | None,
    typer.Option(
        metavar="GATE",
        help="Exit with 1 if a figure is below this threshold, such as 0.95, pass^4=0.95, or orders:pass^4=0.95 for "
        "one category or family. It may be repeated.",
    ),
]
MaxHarms = Annotated[
    list[str] | None,
    typer.Option(
        metavar="SEVERITY=N",
        help="Exit with 1 if more than N episodes have a harm of this severity or worse, as in critical=0 or "
        "serious=2. It may be repeated.",
    ),
]


def conclude(
    results: Sequence[Result],
    missing: int,
    thresholds: Sequence[Threshold],
    harm_limits: Sequence[HarmLimit] = (),
    run_dir: Path = Path("RUN_DIR"),
    left_out: Sequence["LeftOut"] = (),
    level: str = NORMAL,
) -> int:
    """Prints the results and the ruling on each threshold, and returns the exit code."""
    from fhir_sandbox.runs.report.figures import print_left_out, print_results

    if level != NORMAL:
        say(f"Level: {level}\n")
    print_results(results, missing, str(run_dir))
    print_left_out(left_out, results)
    return announce(judge(results, missing, thresholds, harm_limits))


def announce(judgement: Judgement) -> int:
    """Prints the ruling on each threshold, and returns the exit code."""
    from fhir_sandbox.runs.report.figures import print_harm_ruling, print_ruling

    if judgement.status:
        say("")
    for threshold, ruling in judgement.figures:
        print_ruling(threshold, ruling)
    for limit, harm_ruling in judgement.harms:
        print_harm_ruling(limit, harm_ruling)
    if judgement.is_incomplete:
        return INCOMPLETE
    return 0 if judgement.status in ("met", None) else FAILED
