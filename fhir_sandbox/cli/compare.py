"""The `compare` command."""

from pathlib import Path
from typing import Annotated

import typer

from fhir_sandbox.cli.options import AsJson
from fhir_sandbox.cli.outcome import FAILED, INCOMPLETE
from fhir_sandbox.runs.report.terminal import print_json


def compare(
    run_a: Annotated[Path, typer.Argument(help="This is the folder of the baseline run.")],
    run_b: Annotated[Path, typer.Argument(help="This is the folder of the run after the change.")],
    as_json: AsJson = False,
    allow_new_harms: Annotated[
        bool,
        typer.Option("--allow-new-harms", help="Let a new harm pass, and exit with 1 only if harms rise beyond noise."),
    ] = False,
) -> None:
    """Say what changed between two runs, and exit with 1 on a regression or a new harm."""
    from fhir_sandbox.runs.folder import RunFolder
    from fhir_sandbox.runs.report.comparison import print_comparison
    from fhir_sandbox.runs.statistics import comparison

    baseline = RunFolder(run_a).read_results()
    changed = RunFolder(run_b).read_results()
    compared = comparison.compare(baseline, changed, allow_new_harms)
    if as_json:
        print_json(compared)
    else:
        print_comparison(compared)
    if compared.new_harm:  # no missing episode could undo it
        raise typer.Exit(FAILED)
    if not compared.complete:
        raise typer.Exit(INCOMPLETE)
    if compared.regressions:
        raise typer.Exit(FAILED)
