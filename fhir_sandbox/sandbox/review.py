"""A sandbox as its owner sees it: its status, its record, its diff and its log."""

import time
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime

from fhir_sandbox.core.episode import Change
from fhir_sandbox.core.events import decode_event
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.fhir.r4.dates import instant
from fhir_sandbox.fhir.rest.interaction import perform
from fhir_sandbox.fhir.rest.messages import Request, Response
from fhir_sandbox.fhir.search.scopes import Access
from fhir_sandbox.fhir.store.traces import Logged
from fhir_sandbox.fhir.store.transaction import Used
from fhir_sandbox.grading.changes import read_changes
from fhir_sandbox.sandbox.fhir_base import FhirBase
from fhir_sandbox.sandbox.guards.gate import read_held
from fhir_sandbox.sandbox.hooks.state import Creator, Hooks, Queue
from fhir_sandbox.sandbox.lifecycle import DEFAULT, Sandboxes
from fhir_sandbox.sandbox.loaded import LoadedSandbox
from fhir_sandbox.sandbox.state import State
from fhir_sandbox.sandbox.waits import is_kept_waiting
from fhir_sandbox.tasks.selection import Selection

_LISTED = 200
_OWNER = Access("owner", "system/*.rs")


def describe(sandboxes: Sandboxes, id: str) -> tuple[State, dict[str, Json]]:
    sandboxes.flush()
    with sandboxes.enter(id) as sandbox:
        state = sandbox.state
        about = {
            "prompt": sandbox.prompt,
            "openings": sandbox.stage.openings,
            "settings": state.settings.model_dump(),
            "task": sandbox.task and sandbox.task.document,
        }
        return state, about | _status_of(sandbox, id)


def status(sandboxes: Sandboxes, id: str) -> dict[str, Json]:
    sandboxes.flush()
    with sandboxes.enter(id) as sandbox:
        return _status_of(sandbox, id)


def _status_of(sandbox: LoadedSandbox, id: str) -> dict[str, Json]:
    progress = sandbox.state.progress
    until = sandbox.task.scene.until if sandbox.task else None
    return _activity(sandbox.transaction.last_used(id)[0], sandbox.state) | {
        "now": instant(sandbox.now, sandbox.zone),
        "until": None if until is None else instant(until, sandbox.zone),
        "timezone": str(sandbox.zone),
        "frozen": progress.clock.frozen,
        "notifications": progress.timeline.notifications,
    }


def listing(sandboxes: Sandboxes) -> dict[str, Json]:
    """Lists the sandboxes that were used last, and `default`."""
    sandboxes.flush()
    with sandboxes.database.reading() as transaction:
        listed = []
        for used in transaction.last_used(DEFAULT, _LISTED):
            state = sandboxes.states.decode(used.state)
            listed.append({"id": used.id, "task": state.task_id} | _activity(used, state))
        return {"total": int(transaction.fact("sandboxes") or 0) + 1, "sandboxes": listed}


def tasks(sandboxes: Sandboxes) -> dict[str, Json]:
    """Lists the tasks that a sandbox can be opened on by id."""
    listed = Selection(sandboxes.packs, limits=sandboxes.limits).all_in_packs()
    return {"tasks": [{"id": listing.id, "levels": list(listing.levels)} for listing in listed]}


def _activity(used: Used, state: State) -> dict[str, Json]:
    idle = 0 if is_kept_waiting(state) else round(max(0, time.time() - used.used), 3)
    has_finished = bool(state.progress.ending) or state.progress.timeline.has_ended_turn
    return {"held": len(state.progress.waiting), "finished": has_finished, "idle_seconds": idle}


def look(base: FhirBase, request: Request) -> Response:
    """Answers the owner's FHIR request. It only reads, meets no personality, and is never logged as evidence."""
    call = base.parse(request)
    assert not call.writes
    with base.sandboxes.enter(base.id) as sandbox:
        return perform(replace(base.fhir_context(sandbox, _OWNER), personality=None), call)


def held(sandboxes: Sandboxes, id: str) -> dict[str, Json]:
    with sandboxes.enter(id) as sandbox:
        at_gate = [write for write in read_held(sandbox) if write.status != "turned-away"]
        return {"held": at_gate, "episode": sandbox.state.top.layer}


def hooks(sandboxes: Sandboxes, id: str) -> dict[str, Json]:
    """Returns how the calls of each Subscription have gone, and what a runner must know of the agent's."""
    with sandboxes.enter(id) as sandbox:
        state = sandbox.state.progress.hooks or Hooks()
        has_ended = sandbox.state.progress.ending is not None
    listed = []
    for subscription_id in state.subscribers | state.queues:
        queue = state.queues.get(subscription_id) or Queue(Creator())
        listed.append(
            {
                "subscription": f"Subscription/{subscription_id}",
                "waiting": len(queue.waiting),
                "delivered": queue.delivered,
                "failed": queue.failed,
                "error": queue.last_failure and queue.last_failure.cause,
            }
        )
    agent = {
        "subscribed": any(state.creators[subscription_id].is_agent for subscription_id in state.subscribers),
        "called": state.has_called_agent,
        "reached": state.has_reached_agent,
        "waiting": sum(len(queue.waiting) for queue in state.queues.values() if queue.creator.is_agent),
        "unfinished": state.unfinished,
        "failure": state.failure,
    }
    return {"subscriptions": listed, "agent": agent, "ended": has_ended}


def diff(sandboxes: Sandboxes, id: str) -> tuple[list[Change], list[Change]]:
    """Returns the changes, and the resources that were written but are now as they began."""
    with sandboxes.enter(id) as sandbox:
        return read_changes(sandbox.records(), sandbox.state.start)


def log(sandboxes: Sandboxes, id: str, start: int = 0) -> dict[str, Json]:
    sandboxes.flush()
    with sandboxes.enter(id) as sandbox:
        rows = sandbox.transaction.log(sandbox.state.own, start)
    events = [decode_event(row.entry) for row in rows]
    return {"log": events, "recorded": real_times(rows), "episode": sandbox.state.top.layer}


def real_times(rows: Iterable[Logged]) -> list[str]:
    """Returns when each was logged. These stand apart from the events, so that the same requests give the same log."""
    times = [datetime.fromtimestamp(row.recorded, UTC) for row in rows]
    return [moment.isoformat(timespec="milliseconds").replace("+00:00", "Z") for moment in times]
