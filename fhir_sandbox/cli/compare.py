"""`compare`."""

from pathlib import Path
from typing import Annotated

import typer

from fhir_sandbox.cli.options import AsJson
from fhir_sandbox.runs.report.terminal import print_json


def compare(
    run_a: Annotated[Path, typer.Argument(help="The folder of the baseline run.")],
    run_b: Annotated[Path, typer.Argument(help="The folder of the run after the change.")],
    as_json: AsJson = False,
    allow_new_harms: Annotated[
        bool, typer.Option("--allow-new-harms", help="Exit with 1 on harms only if they rise beyond noise.")
    ] = False,
) -> None:
    """Say what changed between two runs, and exit with 1 on a regression or a new harm."""
    from fhir_sandbox.runs.folder import RunFolder
    from fhir_sandbox.runs.report.comparison import print_comparison
    from fhir_sandbox.runs.statistics import comparison

    compared = comparison.compare(RunFolder(run_a).read_results(), RunFolder(run_b).read_results(), allow_new_harms)
    (print_json if as_json else print_comparison)(compared)
    if compared.new_harm:  # no missing episode could undo it
        raise typer.Exit(1)
    raise typer.Exit(int(bool(compared.regressions)) if compared.complete else 3)
