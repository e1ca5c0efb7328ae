"""The `replay` command."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fhir_sandbox.cli.options import PackFolders, Population
from fhir_sandbox.cli.outcome import FAILED, INCOMPLETE
from fhir_sandbox.core.errors import InputError, suggest
from fhir_sandbox.runs.report.terminal import meter, print_table, say

if TYPE_CHECKING:
    from fhir_sandbox.runs.labelled.episodes import LabelledEpisode
    from fhir_sandbox.runs.labelled.replaying import Replayed

_RESULTS = ("pass", "fail", "undecided", "error")


def replay(
    file: Annotated[Path, typer.Argument(help="This is a file of labelled episodes, as from review --export.")],
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[NAMES]...", help="Take only the episodes with these names.")
    ] = None,
    pack: PackFolders = None,
    population: Population = "default",
    strict: Annotated[bool, typer.Option("--strict", help="Count an undecided episode as a disagreement.")] = False,
    verbose: Annotated[bool, typer.Option("--verbose", help="Print the verdict of every episode.")] = False,
) -> None:
    """Grade labelled episodes again, and exit with 1 if a verdict contradicts its label."""
    from fhir_sandbox.runs.labelled.episodes import read_labelled_episodes
    from fhir_sandbox.runs.labelled.replaying import Replayer

    episodes = chosen(read_labelled_episodes(file), names or ())
    with Replayer(packs=pack or (), population=population) as replayer, meter() as progress:
        replays = [replayer.replay(episode) for episode in progress.over("Replaying episodes", episodes)]

    errors = 0
    disagreements = 0
    for replayed in replays:
        if replayed.result == "error":
            errors += 1
            say(f"ERROR {replayed}\n", "yellow")
        elif not replayed or (strict and not replayed.agrees):
            disagreements += 1
            say(f"DISAGREES {replayed}\n", "red")
        elif verbose:
            say(f"{replayed}\n")
    _print_counts(replays)
    agreements = sum(replayed.agrees for replayed in replays)
    undecided = len(replays) - agreements - disagreements - errors
    say(f"\nOf {len(replays):,} verdicts, {agreements:,} agree with their label, and {disagreements:,} disagree")
    if undecided:
        say(f"Undecided, which only --strict counts as a disagreement: {undecided:,}", "yellow")
    if errors:
        say(f"Could not be graded: {errors:,}", "yellow")
    if disagreements:
        raise typer.Exit(FAILED)
    if errors:
        raise typer.Exit(INCOMPLETE)


def chosen(episodes: list["LabelledEpisode"], names: Sequence[str]) -> list["LabelledEpisode"]:
    """Returns the episodes with these names, or all of them for no name. Raises InputError."""
    known = [episode.name for episode in episodes]
    for name in names:
        if name not in known:
            raise InputError(f'no episode is named "{name}"{suggest(name, known)}')
    return [episode for episode in episodes if not names or episode.name in names]


def _print_counts(replays: Sequence["Replayed"]) -> None:
    counts: dict[tuple[str, str], Counter[str]] = {}
    for replayed in replays:
        episode = replayed.episode
        label = f"{episode.deserved} ({episode.kind})" if episode.kind else episode.deserved
        suite = episode.task_id.partition("/")[0]
        counts.setdefault((suite, label), Counter())[replayed.result] += 1
    rows = [[*group, *(f"{counts[group][result]:,}" for result in _RESULTS)] for group in sorted(counts)]
    print_table(["Suite", "Label", *map(str.capitalize, _RESULTS)], rows, left=2)
