"""A sandbox as its owner sees it: the diff, the log, the episode and the verdict."""

from collections.abc import Iterator
from contextlib import nullcontext
from typing import NamedTuple

import msgspec

from fhir_sandbox.grading.episode import Change, Ending, Episode, read_changes, read_referenced
from fhir_sandbox.grading.evidence import read_categories
from fhir_sandbox.grading.grade import grade
from fhir_sandbox.grading.verdict import Verdict
from fhir_sandbox.r4.lossless import Json, loads
from fhir_sandbox.r4.outcome import FhirError
from fhir_sandbox.sandboxes.lifecycle import Sandboxes, load_state
from fhir_sandbox.store.transaction import POPULATION
from fhir_sandbox.store.view import Slice


class Graded(NamedTuple):
    episode: Episode
    verdict: Verdict


def describe(sandboxes: Sandboxes, id: str) -> dict[str, Json]:
    with sandboxes.database.reading() as transaction:
        state = load_state(transaction, id)
        task = sandboxes.task_of(transaction, state)
    return {"prompt": task and task.prompt, "settings": state.settings, "task": task and task.document}


def diff(sandboxes: Sandboxes, id: str) -> list[Change]:
    with sandboxes.database.reading() as transaction:
        state = load_state(transaction, id)
        return read_changes(transaction.records(state.view), state.start)[0]


def log(sandboxes: Sandboxes, id: str) -> list[Json]:
    sandboxes.database.flush()
    with sandboxes.database.reading() as transaction:
        return [loads(entry) for entry in transaction.log(load_state(transaction, id).own)]


def grade_sandbox(sandboxes: Sandboxes, id: str, **instead: Json) -> Graded:
    """Changes nothing. `instead` replaces fields of the episode, such as its answer."""
    sandboxes.database.flush()
    with sandboxes.database.reading() as transaction:
        state = load_state(transaction, id)
        if (task := sandboxes.task_of(transaction, state)) is None:
            raise FhirError(409, "this sandbox has no task to be graded against; open or reset it with one")
        records = transaction.records(state.view)
        changes, undone = read_changes(records, state.start)
        named = [entry.resource for goal in task.goals for entry in goal.entries if entry.resource]
        episode = Episode(
            **msgspec.structs.asdict(state.progress.ending or Ending()) | instead,
            changes=changes,
            undone=undone,
            log=[loads(entry) for entry in transaction.log(state.own)],
            referenced=read_referenced(records, changes + undone, named),
            categories=read_categories(records.at(state.start), task.goals),
        )
        verdict = grade(
            task, episode, sandboxes.packs, lambda: nullcontext(records.at(state.start)), lambda: nullcontext(records)
        )
    return Graded(episode, verdict)


def population(sandboxes: Sandboxes) -> Iterator[bytes]:
    with sandboxes.database.reading() as transaction:
        for version in transaction.records((Slice(POPULATION),)).versions():
            yield version.body or b""
