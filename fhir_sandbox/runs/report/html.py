"""A run as one HTML file. Every figure is worked out here or in `runs.statistics`; the page only draws."""

from collections.abc import Iterator
from itertools import islice

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.runs.folder import RunFolder, Saved
from fhir_sandbox.runs.left_out import summary_of
from fhir_sandbox.runs.report.attempts import BLOCK, Attempts, blocks_of
from fhir_sandbox.runs.report.coverage import untested
from fhir_sandbox.runs.report.ruling import rulings
from fhir_sandbox.runs.stated_thresholds import Stated
from fhir_sandbox.runs.statistics.summary import summary_document
from fhir_sandbox.server.pages.assembly import assemble
from fhir_sandbox.tasks.task import family_of

_REASON_LENGTH = 300


def report_html(folder: RunFolder, saved: Saved, given: Stated | None = None) -> bytes:
    """Any thresholds that are `given` take the place of the saved ones. Raises InputError."""
    summary = summary_document(saved.results, len(saved.missing)) | summary_of(saved.left_out, saved.results)
    summary.pop("questions", None)  # the cells have them
    attempts = Attempts(folder)
    blocks = list(_blocks(folder, attempts, len(saved.results)))  # first, since the rows need the names in them
    data = {
        "name": folder.path.resolve().name,
        "run": saved.description,
        "summary": summary,
        "rows": _rows(saved, attempts),
        "block": BLOCK,
        "rulings": rulings(folder, saved, given),
        "untested": untested(saved),
    }
    return assemble("report", data, blocks).html


def _rows(saved: Saved, attempts: Attempts) -> list[dict[str, Json]]:
    """Returns a row for each task. A cell's `at` is its episode's place among the blocks."""
    rows: dict[str, dict[str, Json]] = {}

    def row_of(task: str, family: str) -> dict[str, Json]:
        return rows.setdefault(task, {"task": task, "family": family, "passes": 0, "trials": 0, "cells": []})

    for at, result in enumerate(saved.results):
        row = row_of(result.task, result.family)
        row["passes"] += result.passed is True
        row["trials"] += not result.is_error
        cell: dict[str, Json] = {"trial": result.trial, "at": at, "passed": result.passed}
        if not result.passed:
            cell["reason"] = shorten(attempts.with_names(result.task, result.reason), _REASON_LENGTH)
            cell["harms"] = result.harm_kinds
        if result.harms:
            cell["severity"] = result.harms[0].severity
        if result.is_undecided:
            cell["undecided"] = result.undecided
        if result.is_changed_by_people:
            cell["changed"] = True
        row["cells"].append(cell)
    for task, trial in saved.missing:
        row_of(task, family_of(task))["cells"].append({"trial": trial})
    for row in rows.values():
        row["cells"].sort(key=lambda cell: cell["trial"])
    return list(rows.values())


def _blocks(folder: RunFolder, attempts: Attempts, total: int) -> Iterator[bytes]:
    """Yields the first `total` episodes, compressed, and no more, since a run that is still going adds more."""
    return blocks_of(attempts.prepare(record) for _, record in islice(folder.read_decided_episodes(), total))
