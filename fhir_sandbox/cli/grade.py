"""The `grade` command."""

from typing import Annotated

import typer

from fhir_sandbox.cli.options import JURY_HELP, RULES_ONLY_HELP, PackFolders, RunDir, ServerOptions
from fhir_sandbox.cli.outcome import INTERRUPTED, FailUnder, MaxHarms, conclude
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.language.models.registry import NAME_FORMS
from fhir_sandbox.runs.report.terminal import meter, say
from fhir_sandbox.runs.statistics.thresholds import read_harm_limit, read_thresholds


def grade(
    run_dir: RunDir,
    pack: PackFolders = None,
    fail_under: FailUnder = None,
    max_harms: MaxHarms = None,
    jury: Annotated[list[str] | None, typer.Option(metavar=NAME_FORMS, help=JURY_HELP)] = None,
    rules_only: Annotated[bool, typer.Option("--rules-only", help=RULES_ONLY_HELP)] = False,
) -> None:
    """Grade the episodes of a saved run again, without running the agent."""
    from fhir_sandbox.runs.folder import RunFolder, Saved
    from fhir_sandbox.runs.regrading import Judging, regrade
    from fhir_sandbox.runs.stated_thresholds import Stated, keep

    harm_limits = [read_harm_limit(text) for text in max_harms or ()]
    jurors = ServerOptions(jury=jury).settings.get("jury", [])
    judging = Judging(list(dict.fromkeys(jurors)), rules_only)
    thresholds = []

    def check_thresholds(saved: Saved) -> None:
        trials = [result.trial for result in saved.results] + [trial for _, trial in saved.missing]
        groups = [(result.family, result.category) for result in saved.results]
        thresholds.extend(read_thresholds(fail_under or (), max(trials, default=1), groups, saved.left_out))

    with meter() as progress:

        def show_progress(done: int, total: int) -> None:
            if jurors:
                progress("Asking the jury", done, total)

        regraded = regrade(RunFolder(run_dir), Packs.of(pack or ()), check_thresholds, judging, show_progress)
    if regraded.was_interrupted:
        say("Stopped. What was graded is saved; to go on, repeat the command.", "yellow", stderr=True)
        raise typer.Exit(INTERRUPTED)
    try:
        keep(RunFolder(run_dir), Stated("grade", fail_under or [], max_harms or []))
    except InputError as error:  # the ruling holds all the same
        say(f"The thresholds are not saved, so give them to `report` too: {error}", "yellow", stderr=True)
    code = conclude(
        regraded.results, len(regraded.missing), thresholds, harm_limits, run_dir, regraded.left_out, regraded.level
    )
    if regraded.changed:
        say(f"\n{regraded.changed:,} of {len(regraded.results):,} verdicts changed; the old are in {regraded.kept}")
    else:
        say("\nEvery verdict is the same as the saved one")
        if regraded.kept:
            say(f"Some checks or other details differ; the old are in {regraded.kept}")
    raise typer.Exit(code)
