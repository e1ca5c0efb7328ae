"""`grade`."""

from pathlib import Path
from typing import Annotated

import typer

from fhir_sandbox.cli.options import PackFolders
from fhir_sandbox.cli.run import exit_code
from fhir_sandbox.packs.pack import Packs
from fhir_sandbox.report.terminal import print_results, say


def grade(
    run_dir: Annotated[Path, typer.Argument(help="The folder that run saved.")], pack: PackFolders = None
) -> None:
    """Grade saved episodes again, with no agent."""
    from fhir_sandbox.runs.folder import RunFolder
    from fhir_sandbox.runs.regrading import regrade

    regraded = regrade(RunFolder(run_dir), Packs.of(pack or ()))
    print_results(regraded.results)
    if missing := regraded.missing:
        say(f"\nEpisodes that the folder lacks: {len(missing):,}, the first of {missing[0][0]}", "yellow")
    if regraded.changed:
        say(f"\n{regraded.changed:,} of {len(regraded.results):,} verdicts changed; the old are in {regraded.kept}")
    else:
        say("\nEvery verdict is the same as the saved one")
    raise typer.Exit(exit_code(regraded.results))
