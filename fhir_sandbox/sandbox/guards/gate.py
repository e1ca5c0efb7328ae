"""The approval gate. A write is tried, taken back and held; on approval it is performed again.

Each state of a held write is a row beside the log, so it is forked, reset and kept as the log is.
"""

import re
import time
from contextlib import suppress
from dataclasses import replace

import msgspec

from fhir_sandbox.core.episode import Change, Held, Status
from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Json, Number, dumps
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.context import Context, Ids
from fhir_sandbox.fhir.rest.messages import Request, Response, log_entry, unseen
from fhir_sandbox.fhir.search.scopes import Access
from fhir_sandbox.fhir.store.traces import Logged
from fhir_sandbox.fhir.store.transaction import Transaction
from fhir_sandbox.grading.changes import same_content
from fhir_sandbox.sandbox.guards.policies import Proposal, ask_policy
from fhir_sandbox.sandbox.lifecycle import Sandboxes, load_state
from fhir_sandbox.sandbox.orders import fill_orders
from fhir_sandbox.sandbox.snapshots import snapshot
from fhir_sandbox.sandbox.state import State
from fhir_sandbox.sandbox.visit import Tried, Visit, try_write
from fhir_sandbox.tasks.matching.differences import differences
from fhir_sandbox.tasks.matching.scope import Scope

_KEPT_HEADERS = ("content-type", "accept", "prefer", "if-match", "if-none-match", "if-none-exist", "x-security-context")
_TWINS_SOUGHT = 20
_REFUSALS = {
    "rejected": (403, "the write was rejected"),
    "error": (500, "the write could not be reviewed"),
}


class _Reply(msgspec.Struct):
    status: int
    body: bytes
    headers: dict[str, str]
    is_outcome: bool
    shown: dict[str, Json]  # for the log, once the agent gets it


class _Hold(msgspec.Struct):
    held: Held
    method: str
    url: str
    headers: dict[str, str]
    body: bytes
    base: str
    access: Access | None
    issued: int  # the count of ids before it, so that it gets the ids that the approver saw
    logged: dict[str, Json]  # its interaction and its patients
    refused: list[bool]  # each entry of a batch
    reply: _Reply | None = None


_decode = msgspec.json.Decoder(_Hold, float_hook=Number).decode


def read_held(transaction: Transaction, state: State) -> list[Held]:
    return sorted((_decode(row.entry).held for row in transaction.held(state.own)), key=lambda each: each.number)


def hold(
    transaction: Transaction, state: State, visit: Visit, request: Request, access: Access | None, tried: Tried
) -> int:
    kept = _as_next(state, visit, request, access, tried)
    state.progress.held += 1
    state.progress.waiting = [*state.progress.waiting, kept.held.number]
    _save(transaction, state, kept)
    return kept.held.number


def keep_turned_away(
    transaction: Transaction, state: State, visit: Visit, request: Request, access: Access | None, tried: Tried
) -> None:
    """A write that a fault turned away is kept as one that was decided at once, so that it is graded as the gate's.

    It never met the gate, so it uses up none of the gate's numbers. Its row has a negative one.
    """
    kept = _as_next(state, visit, request, access, tried)
    kept.held = msgspec.structs.replace(kept.held, status="turned-away", held_until=state.progress.held)
    kept.body = b""
    state.progress.turned_away += 1
    transaction.append_log(state.top.layer, [Logged("held", -state.progress.turned_away, time.time(), dumps(kept))])


def _as_next(state: State, visit: Visit, request: Request, access: Access | None, tried: Tried) -> _Hold:
    """Returns the write under the gate's next number. No later write gets the ids that it was given."""
    progress = state.progress
    held = Held(progress.held + 1, shorten(f"{request.method} {request.url}".strip(), 200), tried.changes)
    entry = log_entry(request, tried.response)
    logged: dict[str, Json] = {key: entry[key] for key in ("interaction", "patients") if key in entry}
    issued, progress.ids.issued = progress.ids.issued, tried.issued
    return _Hold(held, *_sent(request), visit.base, access, issued, logged, _refused(tried.response))


def find_twin(transaction: Transaction, state: State, visit: Visit, context: Context, request: Request) -> int | None:
    """With the write in place: the same one, held already, if making both could only ever be making one."""
    for number in state.progress.waiting[-_TWINS_SOUGHT:]:
        other = _load(transaction, state, str(number))
        if (other.method, other.url, other.headers, other.body, other.access) == (
            *_sent(request),
            context.records.access,
        ):
            try:
                again = try_write(context, visit.prepare(Request(*_sent(request)), state), lambda *_: False)
            except FhirError:
                return number
            return None if again.changes else number
    return None


def _sent(request: Request) -> tuple[str, str, dict[str, str], bytes]:
    headers = {name: value for name, value in request.headers.items() if name in _KEPT_HEADERS}
    return request.method, request.url, headers, request.body


def _refused(response: Response) -> list[bool]:
    return [each["status"] >= 400 and each["method"] != "GET" for each in response.facts.get("entries", ())]


def reply(transaction: Transaction, state: State, visit: Visit, access: Access | None, number: str) -> Response:
    """202 while it is held; then what the request would have got, or the refusal."""
    found = _load(transaction, state, number)
    if found.access != access:
        raise FhirError(403, "that write was sent with a token of another client, patient or scope")
    if (kept := found.reply) is None:
        return waiting(visit, found.held.number)
    # A fork's agent must not learn its parent's URL.
    headers = {name: value.replace(found.base, visit.base) for name, value in kept.headers.items()}
    body = kept.body.replace(found.base.encode(), visit.base.encode())
    return Response(kept.status, body, headers, is_outcome=kept.is_outcome, facts=kept.shown)


def decide(
    sandboxes: Sandboxes, id: str, number: str, status: Status, by: str, reason: str | None, episode: int | None = None
) -> Held:
    """With `episode`, only if the sandbox has not been reset since. Raises FhirError."""
    with sandboxes.database.writing(id) as transaction:
        state = load_state(transaction, id)
        if episode not in (None, state.top.layer):
            raise FhirError(409, "the sandbox has been reset since; look at its held writes again")
        found = _load(transaction, state, number)
        if found.reply:
            raise FhirError(409, f"held write {number} was decided already: {found.held.status}")
        sent_to, found.base = found.base, re.sub(r"/s/[^/]+/fhir$", f"/s/{id}/fhir", found.base)  # it may be a fork
        body = found.body.replace(sent_to.encode(), found.base.encode())
        request = Request(found.method, found.url, found.headers, body)
        if status == "approved":
            response = _apply(transaction, state, Visit(sandboxes, id, found.base), request, found)
            if response.status >= 400:
                status, reason = "failed", response.facts["error"]
        else:
            code, cause = _REFUSALS[status]
            response = Response.refusing(FhirError(code, f"{cause}: {reason}" if reason and code < 500 else cause))
        held = msgspec.structs.replace(found.held, status=status, by=by, reason=reason)
        _settle(transaction, state, found, request, response, held)
        transaction.save_sandbox(id, state.encode())
    return found.held


def drop_waiting(transaction: Transaction, state: State) -> None:
    reason = "the episode ended before anyone decided"
    for number in state.progress.waiting:
        found = _load(transaction, state, str(number))
        response = Response.refusing(FhirError(409, f"the write was dropped: {reason}"))
        held = msgspec.structs.replace(found.held, status="dropped", reason=reason)
        _settle(transaction, state, found, Request(found.method, found.url), response, held)


def consult_policy(visit: Visit, state: State, number: int) -> None:
    """Outside any write, since a policy may be slow."""
    sandboxes, name = visit.sandboxes, state.settings["gate_policy"]

    with sandboxes.database.reading() as transaction:
        held, task = _load(transaction, state, str(number)).held, sandboxes.task_of(transaction, state)
    proposal = Proposal(
        held.request, held.changes, task.staged(state.settings).prompt if task else None, snapshot(sandboxes, visit.id)
    )
    status, reason = ask_policy(sandboxes.packs, name, proposal)
    if status != "held":
        with suppress(FhirError):  # a person, a reset or the end came first
            decide(sandboxes, visit.id, str(number), status, f"policy {name}", reason, state.top.layer)


def _apply(transaction: Transaction, state: State, visit: Visit, request: Request, found: _Hold) -> Response:
    """Only what the approver saw may land."""
    context = replace(visit.context(transaction, state, found.access), ids=Ids(state.progress.ids.seed, found.issued))
    shown = {each.resource: each for each in found.held.changes}

    def is_as_shown(response: Response, changes: list[Change]) -> bool:
        return _refused(response) == found.refused and all(_alike(each, shown.get(each.resource)) for each in changes)

    try:
        tried = try_write(context, visit.prepare(request, state), is_as_shown)
        if not tried.kept:
            raise FhirError(
                409, "the record changed while the write was held; read it again, then send the write again"
            )
    except FhirError as error:
        return Response.refusing(error)
    fill_orders(context, state, visit.sandboxes.task_of(transaction, state), state.top, tried.response)
    state.top = context.records.view[-1]
    return tried.response


def _alike(change: Change, shown: Change | None) -> bool:
    """It ends as was shown, or makes the same edits to a resource that another approved write has changed."""
    if shown is None or not (change.before and change.after and shown.before and shown.after):
        return shown is not None and change.action == shown.action and same_content(change.after, shown.after)
    edits = [differences(each.before or {}, each.after or {}, (), (), Scope()) for each in (change, shown)]
    return edits[0] == edits[1] or same_content(change.after, shown.after)


def _settle(
    transaction: Transaction, state: State, found: _Hold, request: Request, response: Response, held: Held
) -> None:
    progress = state.progress
    progress.waiting = [each for each in progress.waiting if each != held.number]
    found.held, found.body = msgspec.structs.replace(held, held_until=progress.held), b""
    entry = log_entry(request, response)
    parts = (entry, *entry.get("entries", ()))
    shown = {key: own for key in ("returned", "searched") if (own := [e for part in parts for e in part.get(key, ())])}
    shown = shown | ({"patients": entry["patients"]} if "patients" in entry else {})
    found.reply = _Reply(response.status, response.body, response.headers, response.is_outcome, shown)
    _save(transaction, state, found)
    told = {"kind": "decision", "held": held.number, "decision": held.status, "by": held.by, "reason": held.reason}
    told |= {"for": found.access and found.access.client} | found.logged
    entry = unseen(entry) | {key: value for key, value in told.items() if value}
    transaction.append_log(state.top.layer, [Logged.of(entry)])


def waiting(visit: Visit, number: int) -> Response:
    url = f"{visit.base}/$approval/{number}"
    response = Response.noting(
        202, f"the write is held for approval, and not yet made; do not send it again, but poll {url}"
    )
    response.headers = {"Content-Location": url, "Retry-After": "1"}
    return response


def _load(transaction: Transaction, state: State, number: str) -> _Hold:
    rows = transaction.held(state.own, int(number)) if re.fullmatch(r"[0-9]{1,9}", number) else []
    if not rows:
        raise FhirError(404, f'no write is held under the number "{shorten(number)}"; a reset drops them all')
    return _decode(rows[0].entry)


def _save(transaction: Transaction, state: State, kept: _Hold) -> None:
    transaction.append_log(state.top.layer, [Logged("held", kept.held.number, time.time(), dumps(kept))])
