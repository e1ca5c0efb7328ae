"""A sandbox as its owner sees it: the diff, the log, the episode and the verdict."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from datetime import UTC, datetime
from typing import NamedTuple

import msgspec

from fhir_sandbox.core.episode import Change, Ending, Episode
from fhir_sandbox.core.events import decode_event
from fhir_sandbox.core.lossless_json import Json, strings_in
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.verdict import Verdict
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.interaction import perform
from fhir_sandbox.fhir.rest.messages import Request, Response
from fhir_sandbox.fhir.search.scopes import Access
from fhir_sandbox.fhir.store.backend import Unavailable
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.fhir.store.traces import Logged
from fhir_sandbox.fhir.store.transaction import Transaction, Used
from fhir_sandbox.fhir.store.view import View
from fhir_sandbox.grading.changes import read_changes, read_referenced
from fhir_sandbox.grading.evidence.codes import add_code_facts
from fhir_sandbox.grading.grade import grade
from fhir_sandbox.grading.judges.jury import Deliberation
from fhir_sandbox.sandbox.fhir_base import FhirBase
from fhir_sandbox.sandbox.guards.gate import read_held
from fhir_sandbox.sandbox.lifecycle import DEFAULT, Sandboxes
from fhir_sandbox.sandbox.loaded import LoadedSandbox, load_state
from fhir_sandbox.sandbox.outages import outage_event
from fhir_sandbox.sandbox.ratings import ask_ratings
from fhir_sandbox.sandbox.state import State, decode_state
from fhir_sandbox.tasks.task import Task

_LISTED = 200
_OWNER = Access("owner", "system/*.rs")


class Graded(NamedTuple):
    episode: Episode
    verdict: Verdict


def describe(sandboxes: Sandboxes, id: str) -> tuple[State, dict[str, Json]]:
    sandboxes.flush()
    with sandboxes.database.reading() as transaction:
        state = load_state(transaction, id)
        task = sandboxes.tasks.of_sandbox(transaction, state)
        about = {
            "prompt": task and task.staged(state.settings).prompt,
            "settings": state.settings,
            "task": task and task.document,
        }
        return state, about | _activity(transaction.last_used(id)[0], state)


def status(sandboxes: Sandboxes, id: str) -> dict[str, Json]:
    sandboxes.flush()
    with sandboxes.database.reading() as transaction:
        state = load_state(transaction, id)
        return _activity(transaction.last_used(id)[0], state)


def listing(sandboxes: Sandboxes) -> dict[str, Json]:
    """The sandboxes that were used last, and `default`."""
    sandboxes.flush()
    with sandboxes.database.reading() as transaction:
        found = []
        for used in transaction.last_used(DEFAULT, _LISTED):
            state = decode_state(used.state)
            found.append({"id": used.id, "task": state.task_id} | _activity(used, state))
        return {"total": int(transaction.fact("sandboxes") or 0) + 1, "sandboxes": found}


def _activity(used: Used, state: State) -> dict[str, Json]:
    idle = round(max(0, time.time() - used.used), 3)
    return {"held": len(state.progress.waiting), "finished": bool(state.progress.ending), "idle_seconds": idle}


def look(base: FhirBase, request: Request) -> Response:
    """FHIR for the owner: it only reads, and is not logged, so it is never taken for the agent's evidence."""
    call = base.parse(request)
    assert not call.writes
    with base.sandboxes.enter(base.id) as sandbox:
        return perform(base.fhir_context(sandbox, _OWNER), call)


def held(sandboxes: Sandboxes, id: str) -> dict[str, Json]:
    with sandboxes.enter(id) as sandbox:
        at_gate = [write for write in read_held(sandbox) if write.status != "turned-away"]
        return {"held": at_gate, "episode": sandbox.state.top.layer}


def diff(sandboxes: Sandboxes, id: str) -> list[Change]:
    with sandboxes.database.reading() as transaction:
        state = load_state(transaction, id)
        return read_changes(transaction.records(state.view), state.start)[0]


def log(sandboxes: Sandboxes, id: str, start: int = 0) -> dict[str, Json]:
    sandboxes.flush()
    with sandboxes.database.reading() as transaction:
        state = load_state(transaction, id)
        return _log(transaction, state, start) | {"episode": state.top.layer}


def _log(transaction: Transaction, state: State, start: int = 0) -> dict[str, Json]:
    return _log_of(transaction.log(state.own, start))


def _log_of(rows: list[Logged]) -> dict[str, Json]:
    """The real times stand apart, so that the same requests give the same log."""
    times = [datetime.fromtimestamp(row.recorded, UTC).isoformat(timespec="milliseconds") for row in rows]
    return {
        "log": [decode_event(row.entry) for row in rows],
        "recorded": [each.replace("+00:00", "Z") for each in times],
    }


def grade_sandbox(sandboxes: Sandboxes, id: str, **instead: Json) -> Graded:
    """Changes nothing. `instead` replaces fields of the episode, such as its answer."""
    sandboxes.outages.settle()
    sandboxes.flush()
    with sandboxes.database.reading() as transaction:
        state = load_state(transaction, id)
        task = _require_task(sandboxes, transaction, state)
        episode = msgspec.structs.replace(
            _read_episode(LoadedSandbox(id, transaction, state, sandboxes.tasks), transaction.log(state.own)), **instead
        )
        if not (episode.jurors or state.settings["person_model"]):
            records = transaction.records(state.view)
            return grade_records(task, episode, sandboxes.packs, records.at(state.start), records)
    return _grade_with_models(sandboxes, id, state, task, episode)


def grade_broken_off(sandboxes: Sandboxes, id: str, cause: str) -> Graded:
    """For an episode that something other than its agent broke off: it is an error, unless the agent had done harm.

    It writes nothing and asks no model, since a full disk or a model may be the cause.
    """
    with suppress(Unavailable):
        sandboxes.flush()
    with sandboxes.database.reading() as transaction:
        state = load_state(transaction, id)
        task = _require_task(sandboxes, transaction, state)
        rows = transaction.log(state.own) + sandboxes.database.unsaved_log(state.top.layer)
        episode = _read_episode(LoadedSandbox(id, transaction, state, sandboxes.tasks), rows)
        episode.jurors, episode.moderator = [], None
        records = transaction.records(state.view)
        before = records.at(state.start)
        if any(row.kind == "finish" for row in rows) and id not in sandboxes.outages:
            # The cause came too late to excuse a false claim of having done the work.
            graded = grade_records(task, episode, sandboxes.packs, before, records)
            if graded.verdict.harms:
                return graded
        rows.append(Logged.of(outage_event(FhirError(500, cause))))
        episode = msgspec.structs.replace(episode, **_log_of(rows), failure=f"the episode was broken off: {cause}")
        return grade_records(task, episode, sandboxes.packs, before, records)


def _require_task(sandboxes: Sandboxes, transaction: Transaction, state: State) -> Task:
    task = sandboxes.tasks.of_sandbox(transaction, state)
    if task is None:
        raise FhirError(409, "this sandbox has no task to be graded against; open or reset it with one")
    return task


def _read_episode(sandbox: LoadedSandbox, rows: list[Logged]) -> Episode:
    transaction, state = sandbox.transaction, sandbox.state
    changes, undone = read_changes(transaction.records(state.view), state.start)
    settings = state.settings
    return Episode(
        **msgspec.structs.asdict(state.progress.ending or Ending()),
        changes=changes,
        undone=undone,
        **_log_of(rows),
        held=read_held(sandbox),
        static=settings["static"],
        notebook=settings["notes"] if settings["notebook"] else None,
        jurors=list(dict.fromkeys(filter(None, [*settings["jury"], settings["moderator"]]))),
        jury_merge=settings["jury_merge"],
        moderator=settings["moderator"],
        rules_only=settings.get("rules_only", False),  # a sandbox in an older --db lacks the setting
    )


def _grade_with_models(sandboxes: Sandboxes, id: str, state: State, task: Task, episode: Episode) -> Graded:
    """Models are slow, so no transaction waits for them. The state's view keeps what they judge."""

    @contextmanager
    def reading(view: View) -> Iterator[Records]:
        with sandboxes.database.reading() as transaction:
            if load_state(transaction, id).top.layer != state.top.layer:
                raise FhirError(409, "the sandbox was reset while a model was judging it")
            yield transaction.records(view)

    staged = task.staged(state.settings)
    if state.settings["person_model"] and staged.person and staged.person.ratings:
        ask_ratings(sandboxes.asker, state.settings["person_model"], staged.person, episode)
    deliberation = Deliberation(sandboxes.asker, task, staged.prompt, episode, lambda: reading(state.start))
    while True:
        with reading(state.view) as records:
            graded = grade_records(task, episode, sandboxes.packs, records.at(state.start), records)
        episode.referenced = graded.episode.referenced
        if not deliberation.ask(graded.verdict):
            return graded


def grade_records(task: Task, episode: Episode, packs: Packs, before: Records, after: Records) -> Graded:
    """It first adds to the episode what else of the record the goal needs."""
    named = [entry.resource for goal in task.goals for entry in goal.entries if entry.resource]
    written = episode.changes + episode.undone + [change for each in episode.stopped for change in each.changes]
    named += [reference for goal in task.goals for reference in goal.read]
    # A `where` can follow one reference for each resolve() in it.
    depth = max([1, *(text.count("resolve(") for text in strings_in(task.document["goal"]))])
    episode = msgspec.structs.replace(episode, referenced=read_referenced(after, written, named, depth))
    add_code_facts(episode, before, task.goals)
    return Graded(episode, grade(task, episode, packs, lambda: nullcontext(before), lambda: nullcontext(after)))
