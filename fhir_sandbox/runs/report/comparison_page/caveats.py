"""What a reader must know to trust a comparison, in plain words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from fhir_sandbox.runs.report.figures import counted
from fhir_sandbox.runs.statistics.comparison import Comparison, Side


@dataclass(frozen=True)
class Caveat:
    text: str
    items: Sequence[str] = ()  # the tasks, families or settings that it is about


def caveats_of(comparison: Comparison, is_one_run: bool) -> list[Caveat]:
    caveats = []
    if is_one_run:
        caveats.append(Caveat("A and B are the very same run, so nothing can differ."))
    caveats += _of_run("A", comparison.a)
    caveats += _of_run("B", comparison.b)
    caveats += _not_compared(comparison)
    if comparison.different_setup:
        text = "The runs were set up differently, so a change may not be the agent's doing."
        caveats.append(Caveat(text, comparison.different_setup))
    if not comparison.sensitive:
        caveats.append(Caveat("The runs are too small to show a regression. They need more tasks, or more attempts."))
    return caveats


def _not_compared(comparison: Comparison) -> Iterator[Caveat]:
    left_out = {
        "with the same name in both runs, but different content": comparison.different_digests,
        "that only run A has": comparison.a.unpaired,
        "that only run B has": comparison.b.unpaired,
        "that cannot be done on run A's server": comparison.a.impossible,
        "that cannot be done on run B's server": comparison.b.impossible,
        "with nothing but errors in one run": comparison.ungraded,
    }
    for why, tasks in left_out.items():
        if tasks:
            yield Caveat(f"Not compared: {counted(len(tasks), 'task')} {why}.", tasks)


def _of_run(name: str, side: Side) -> Iterator[Caveat]:
    planned = counted(side.episodes + side.missing, "attempt")
    if side.harmed_elsewhere:
        harmed = counted(side.harmed_elsewhere, "attempt")
        yield Caveat(f"Run {name} also did harm in {harmed} at tasks that are not compared. See that run's own report.")
    if side.errors:
        yield Caveat(f"Errors in run {name}, which are in no figure: {side.errors:,} of {planned}.")
    if side.missing:
        yield Caveat(f"Planned in run {name}, and never run: {side.missing:,} of {planned}.")
    if side.undecided:
        undecided = f"Undecided in run {name}, and counted as not passed: {side.undecided:,} of {planned}."
        yield Caveat(f"{undecided} Once a person or a jury settles them, the conclusion may change.")
    if side.changed_by_people:
        changed = counted(side.changed_by_people, "verdict")
        yield Caveat(f"People changed {changed} in run {name}. The figures follow their decisions.")
    if side.rules_only:
        yield Caveat(f"In run {name}, attempts with words that nothing has read count as passed (--rules-only).")
    if side.one_sided:
        text = f"In some kinds of task, run {name} kept only those in which it is right to write nothing."
        yield Caveat(f"{text} An agent that never acts could look perfect in them.", side.one_sided)
    if side.memory or side.notebook:
        text = f"In run {name}, the agent took what it had learned from task to task."
        yield Caveat(f"{text} So its attempts are not independent, as the test for chance assumes.")
