"""`grade`."""

from pathlib import Path
from typing import Annotated

import typer

from fhir_sandbox.cli.options import PackFolders
from fhir_sandbox.cli.outcome import FailUnder, conclude, read_thresholds
from fhir_sandbox.packs.pack import Packs
from fhir_sandbox.report.terminal import say


def grade(
    run_dir: Annotated[Path, typer.Argument(help="The folder that run saved.")],
    pack: PackFolders = None,
    fail_under: FailUnder = None,
) -> None:
    """Grade saved episodes again, with no agent."""
    from fhir_sandbox.runs.folder import RunFolder, Saved
    from fhir_sandbox.runs.regrading import regrade

    thresholds = []

    def read_gates(saved: Saved) -> None:
        trials = max([each.trial for each in saved.results] + [trial for _, trial in saved.missing], default=1)
        thresholds.extend(read_thresholds(fail_under, trials, ((each.family, each.category) for each in saved.results)))

    regraded = regrade(RunFolder(run_dir), Packs.of(pack or ()), read_gates)
    code = conclude(regraded.results, len(regraded.missing), thresholds)
    if regraded.changed:
        say(f"\n{regraded.changed:,} of {len(regraded.results):,} verdicts changed; the old are in {regraded.kept}")
    else:
        say("\nEvery verdict is the same as the saved one")
    raise typer.Exit(code)
