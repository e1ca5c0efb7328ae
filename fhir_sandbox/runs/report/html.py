"""A run as one HTML file. Every figure is worked out here or in `runs.statistics`; the page only draws."""

from collections.abc import Iterator
from itertools import islice

from fhir_sandbox.core.errors import InputError, shorten
from fhir_sandbox.core.lossless_json import Json, as_list
from fhir_sandbox.runs.folder import RunFolder, Saved
from fhir_sandbox.runs.left_out import summary_of
from fhir_sandbox.runs.report.attempts import BLOCK, Attempts, blocks_of
from fhir_sandbox.runs.statistics.summary import summary_document
from fhir_sandbox.runs.statistics.thresholds import read_harm_limit, read_threshold, rule, rule_on_harms
from fhir_sandbox.server.pages.assembly import assemble
from fhir_sandbox.tasks.task import family_of

_REASON_LENGTH = 300


def report_html(folder: RunFolder, saved: Saved) -> bytes:
    """Raises InputError."""
    summary = summary_document(saved.results, len(saved.missing)) | summary_of(saved.left_out, saved.results)
    summary.pop("questions", None)  # the cells have them
    data = {
        "name": folder.path.resolve().name,
        "run": saved.description,
        "summary": summary,
        "rows": _rows(saved),
        "block": BLOCK,
        "thresholds": list(_thresholds(saved)),
    }
    return assemble("report", data, _blocks(folder, len(saved.results))).html


def _thresholds(saved: Saved) -> Iterator[dict[str, str]]:
    """Yields each threshold that the run was given, and whether it is met."""
    groups = {(result.family, result.category) for result in saved.results}
    for text in map(str, as_list(saved.description.get("fail_under"))):
        try:
            threshold = read_threshold(text, saved.description["trials"], groups)
            status = rule(threshold, saved.results, len(saved.missing)).status
        except InputError:  # none of its tasks has run
            status = "not judged"
        yield {"text": text, "status": status}
    for text in map(str, as_list(saved.description.get("max_harms"))):
        limit = read_harm_limit(text)
        status = rule_on_harms(limit, saved.results, len(saved.missing)).status
        yield {"text": f"at most {limit.most:,} with a {limit.severity} harm or worse", "status": status}


def _rows(saved: Saved) -> list[dict[str, Json]]:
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
            cell["reason"] = shorten(result.reason, _REASON_LENGTH)
            cell["harms"] = result.harm_kinds
        if result.harms:
            cell["severity"] = result.harms[0].severity
        if result.is_undecided:
            cell["undecided"] = result.undecided
        row["cells"].append(cell)
    for task, trial in saved.missing:
        row_of(task, family_of(task))["cells"].append({"trial": trial})
    for row in rows.values():
        row["cells"].sort(key=lambda cell: cell["trial"])
    return list(rows.values())


def _blocks(folder: RunFolder, total: int) -> Iterator[bytes]:
    """Yields the first `total` episodes, compressed, and no more, since a run that is still going adds more."""
    attempts = Attempts(folder)
    return blocks_of(attempts.prepare(record) for _, record in islice(folder.read_decided_episodes(), total))
