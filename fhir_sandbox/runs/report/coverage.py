"""What a run left untested of the bundled suites."""

from collections.abc import Collection
from contextlib import suppress

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.level import LEVELS, read_level
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.runs.folder import Saved
from fhir_sandbox.tasks.selection import Listed, Selection


def untested(saved: Saved) -> dict[str, Json]:
    """Returns the suites with no episode, the families with none in the other suites, and so on downwards."""
    packs = Packs()
    families_run = {result.family for result in saved.results}
    suites = []
    families: list[str] = []
    covered: list[str] = []
    for suite in packs.entries("task_specs"):
        in_suite = [f"{suite}/{name}" for name in packs.entries(f"task_specs/{suite}")]
        if families_run.isdisjoint(in_suite):
            suites.append(suite)
        else:
            covered += [family for family in in_suite if family in families_run]
            families += [family for family in in_suite if family not in families_run]

    listed = _tasks_of(covered, Selection(packs, level=read_level(saved.level)))
    chosen = {result.task for result in saved.results}
    chosen.update(task for task, _ in saved.missing)
    chosen.update(task.task for task in saved.left_out)
    levels = {level for listing in listed for level in listing.levels} - {saved.level}
    return {
        "suites": suites,
        "families": families,
        "tasks": sum(listing.id not in chosen for listing in listed),
        "levels": [level for level in LEVELS if level in levels],
    }


def _tasks_of(families: Collection[str], selection: Selection) -> list[Listed]:
    """Lists the families' tasks, and draws none."""
    listed = []
    for family in families:
        with suppress(InputError):  # a report can be written without the extra that its suite needs
            listed += selection.listed([family])
    return listed
