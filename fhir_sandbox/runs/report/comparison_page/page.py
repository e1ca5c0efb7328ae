"""compare.html. Every figure is worked out here or in `runs.statistics`; the page only draws."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.runs.folder import RunFolder, Saved
from fhir_sandbox.runs.report.attempts import BLOCK, Attempts, blocks_of
from fhir_sandbox.runs.report.comparison_page.caveats import caveats_of
from fhir_sandbox.runs.report.comparison_page.changed_tasks import changed_tasks
from fhir_sandbox.runs.report.comparison_page.conclusion import conclusion_of
from fhir_sandbox.runs.report.comparison_page.tables import tables_of
from fhir_sandbox.runs.results import Record
from fhir_sandbox.runs.statistics.comparison import Comparison
from fhir_sandbox.server.pages.assembly import assemble


class Run(NamedTuple):
    folder: RunFolder
    saved: Saved


def comparison_html(a: Run, b: Run, comparison: Comparison, exit_code: int) -> bytes:
    """The page holds every episode of each changed task, A's and then B's, and no other. Raises InputError."""
    changed = {change.task for change in comparison.changes}
    in_a = [result for result in a.saved.results if result.task in changed]
    in_b = [result for result in b.saved.results if result.task in changed]
    attempts_a = Attempts(a.folder)
    attempts_b = Attempts(b.folder)
    # The episodes come first, since the reasons need the names in them.
    blocks = list(blocks_of(chain(_episodes(a, attempts_a, changed), _episodes(b, attempts_b, changed))))
    tasks = []
    for task in changed_tasks(comparison.changes, in_a, in_b):
        attempts = attempts_b if task.is_b_worse else attempts_a
        tasks.append(replace(task, reason=attempts.with_names(task.task, task.reason)))
    data = {
        "runs": {"a": _about(a), "b": _about(b)},
        "conclusion": conclusion_of(comparison),
        "exit_code": exit_code,
        "caveats": caveats_of(comparison, is_one_run=a.folder.path.samefile(b.folder.path)),
        "tables": tables_of(comparison),
        "paired": comparison.a.paired.tasks,
        "tasks": tasks,
        "block": BLOCK,
    }
    return assemble("compare", data, blocks).html


def _about(run: Run) -> Mapping[str, Json]:
    description = run.saved.description
    confinement = description.get("confinement") or {}
    about = {key: description.get(key) for key in ("agent", "label", "started", "trials", "seed", "version")}
    return about | {
        "name": run.folder.path.resolve().name,
        "level": run.saved.level,
        "confinement": confinement.get("method"),
    }


def _episodes(run: Run, attempts: Attempts, tasks: set[str]) -> Iterator[Record]:
    if not tasks:
        return
    # A run that is still going has more episodes by now.
    for _, record in islice(run.folder.read_decided_episodes(), len(run.saved.results)):
        if record["task"] in tasks:
            yield attempts.prepare(record)
