"""The approval gate. A write is tried, taken back and held; on approval it is committed as any other is.

Each state of a held write is a row beside the log, so it is forked, reset and kept as the log is.
"""

import re
import time
from collections.abc import Sequence
from contextlib import suppress

import msgspec
from msgspec.structs import asdict, replace

from fhir_sandbox.core.episode import Change, Held, Status
from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.events import DecisionEvent, Search
from fhir_sandbox.core.lossless_json import Number, dumps
from fhir_sandbox.fhir.matching.differences import differences
from fhir_sandbox.fhir.matching.scope import Scope
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.rest.context import Context, Ids
from fhir_sandbox.fhir.rest.messages import Request, Response, request_event
from fhir_sandbox.fhir.search.scopes import Access
from fhir_sandbox.fhir.store.traces import Logged
from fhir_sandbox.grading.changes import same_content
from fhir_sandbox.sandbox.commit import PendingWrite, commit
from fhir_sandbox.sandbox.fhir_base import FhirBase
from fhir_sandbox.sandbox.guards.policies import Proposal, ask_policy
from fhir_sandbox.sandbox.lifecycle import Sandboxes
from fhir_sandbox.sandbox.loaded import LoadedSandbox
from fhir_sandbox.sandbox.reactions import Reactions
from fhir_sandbox.sandbox.request_context import RequestContext
from fhir_sandbox.sandbox.snapshots import snapshot

_KEPT_HEADERS = ("content-type", "accept", "prefer", "if-match", "if-none-match", "if-none-exist", "x-security-context")
_TWINS_SOUGHT = 20
_REFUSALS = {
    "rejected": (403, "the write was rejected"),
    "error": (500, "the write could not be reviewed"),
}


class _Logged(msgspec.Struct, omit_defaults=True):
    """What the log is to say of a held write later, which cannot be worked out again by then."""

    interaction: str | None = None
    patients: Sequence[str] = ()
    returned: Sequence[str] = ()
    searched: Sequence[Search] = ()


class _Reply(msgspec.Struct):
    status: int
    body: bytes
    headers: dict[str, str]
    is_outcome: bool
    shown: _Logged  # for the event of the request that fetches it
    echoed: Sequence[str] = ()


class _Hold(msgspec.Struct):
    held: Held
    method: str
    url: str
    headers: dict[str, str]
    body: bytes
    base: str
    access: Access | None
    issued: int  # the count of ids before it, so that it gets the ids that the approver saw
    logged: _Logged  # for the event of its decision
    refused: list[bool]  # for each entry of a batch
    reply: _Reply | None = None


_decode = msgspec.json.Decoder(_Hold, float_hook=Number).decode


def read_held(sandbox: LoadedSandbox) -> list[Held]:
    writes = [_decode(row.entry).held for row in sandbox.transaction.held(sandbox.state.own)]
    return sorted(writes, key=lambda write: write.number)


def hold(context: RequestContext, write: PendingWrite) -> int:
    """Keeps a write that was taken back until someone decides on it, and returns its number."""
    progress = context.sandbox.state.progress
    saved = _under_next_number(context, write)
    progress.ids.issued = write.ids_issued  # no later write gets the ids that it was given
    progress.held += 1
    progress.waiting = [*progress.waiting, saved.held.number]
    _save(context.sandbox, saved, saved.held.number)
    return saved.held.number


def keep_turned_away(context: RequestContext, write: PendingWrite, reason: str | None = None) -> None:
    """Keeps a write that was turned away as one decided at once, to be graded as the gate's are.

    It never met the gate, so it uses up none of the gate's numbers. Its row has a negative one.
    """
    progress = context.sandbox.state.progress
    saved = _under_next_number(context, write)
    saved.held = replace(saved.held, status="turned-away", reason=reason, held_until=progress.held)
    saved.body = b""
    progress.turned_away += 1
    _save(context.sandbox, saved, -progress.turned_away)


def _under_next_number(context: RequestContext, write: PendingWrite) -> _Hold:
    request = context.request
    progress = context.sandbox.state.progress
    event = request_event(request, write.response)
    return _Hold(
        held=Held(progress.held + 1, shorten(f"{request.method} {request.url}".strip(), 200), write.changes),
        method=request.method,
        url=request.url,
        headers=_kept_headers(request),
        body=request.body,
        base=context.base.url,
        access=context.access,
        issued=progress.ids.issued,
        logged=_Logged(event.interaction, event.patients),
        refused=_refused(write.response),
    )


def find_twin(context: RequestContext, fhir: Context) -> int | None:
    """Returns the number of the same write, if that is held already and making both could only ever be making one.

    The request's own write must be in place, so that the twin is tried on top of it.
    """
    sandbox = context.sandbox
    sent = (context.request.method, context.request.url, _kept_headers(context.request), context.request.body)
    for number in sandbox.state.progress.waiting[-_TWINS_SOUGHT:]:
        other = _load(sandbox, str(number))
        if (other.method, other.url, other.headers, other.body) != sent or other.access != context.access:
            continue
        try:
            with commit(sandbox, fhir, _parse_again(context.base, sandbox, fhir, Request(*sent))) as again:
                again.take_back()
        except FhirError:
            return number
        return None if again.changes else number
    return None


def _parse_again(base: FhirBase, sandbox: LoadedSandbox, fhir: Context, request: Request) -> Call:
    """An entry of a batch that the personality refused must stay refused. Raises FhirError."""
    call = base.parse(request, sandbox.state)
    rules = fhir.search_rules
    if rules:
        from fhir_sandbox.fhir.rest.restriction import Restriction

        Restriction(rules).apply(call)
    return call


def _kept_headers(request: Request) -> dict[str, str]:
    return {name: value for name, value in request.headers.items() if name in _KEPT_HEADERS}


def _refused(response: Response) -> list[bool]:
    return [entry.status >= 400 and entry.method != "GET" for entry in response.entries]


def waiting(base: FhirBase, number: int) -> Response:
    url = f"{base.url}/$approval/{number}"
    advice = f"the write is held for approval, and not yet made; do not send it again, but poll {url}"
    response = Response.noting(202, advice)
    response.headers = {"Content-Location": url, "Retry-After": "1"}
    return response


def reply(sandbox: LoadedSandbox, base: FhirBase, access: Access | None, number: str) -> Response:
    """Returns 202 while the write is held, and then what its request would have got, or the refusal."""
    saved = _load(sandbox, number)
    if saved.access != access:
        raise FhirError(403, "that write was sent with a token of another client, patient or scope")
    if saved.reply is None:
        return waiting(base, saved.held.number)
    # A fork's agent must not learn its parent's URL.
    return Response(
        saved.reply.status,
        saved.reply.body.replace(saved.base.encode(), base.url.encode()),
        {name: value.replace(saved.base, base.url) for name, value in saved.reply.headers.items()},
        is_outcome=saved.reply.is_outcome,
        echoed=saved.reply.echoed,
        returned=saved.reply.shown.returned,
        searched=saved.reply.shown.searched,
        patients=saved.reply.shown.patients,
    )


def poll(context: RequestContext, number: int) -> Response:
    """Returns `reply` as it is now, for a request that is still waiting."""
    with context.base.sandboxes.enter(context.base.id) as sandbox:
        if sandbox.state.top.layer != context.sandbox.state.top.layer:
            raise FhirError(409, "the write was dropped: the sandbox was reset before anyone decided")
        return reply(sandbox, context.base, context.access, str(number))


def consult_policy(context: RequestContext, number: int) -> None:
    """Has the sandbox's policy decide. No transaction is open meanwhile, since a policy may be slow."""
    sandboxes = context.base.sandboxes
    state = context.sandbox.state
    name = str(state.settings.gate_policy)
    with sandboxes.database.reading() as transaction:
        sandbox = LoadedSandbox(context.base.id, transaction, state, sandboxes.tasks, sandboxes.hook_service)
        held = _load(sandbox, str(number)).held
        prompt = sandbox.prompt
    proposal = Proposal(held.request, held.changes, prompt, snapshot(sandboxes, sandbox.id))
    status, reason = ask_policy(sandboxes.packs, name, proposal)
    if status != "held":
        with suppress(FhirError):  # a person, a reset or the end came first
            decide(sandboxes, sandbox.id, str(number), status, f"policy {name}", reason, state.top.layer)


def decide(
    sandboxes: Sandboxes, id: str, number: str, status: Status, by: str, reason: str | None, episode: int | None = None
) -> Held:
    """Approves or rejects a held write; with `episode`, only if there has been no reset since. Raises FhirError."""
    with sandboxes.enter(id, writes=True) as sandbox:
        if episode not in (None, sandbox.state.top.layer):
            raise FhirError(409, "the sandbox has been reset since; look at its held writes again")
        saved = _load(sandbox, number)
        if saved.reply:
            raise FhirError(409, f"held write {number} was decided already: {saved.held.status}")
        base = FhirBase(sandboxes, id, re.sub(r"/s/[^/]+/fhir$", f"/s/{id}/fhir", saved.base))  # it may be a fork
        request = Request(
            saved.method, saved.url, saved.headers, saved.body.replace(saved.base.encode(), base.url.encode())
        )
        saved.base = base.url
        reactions = None
        if status == "approved":
            try:
                write = _commit_as_shown(sandbox, base, request, saved)
                response = write.response
                reactions = write.reactions
            except FhirError as error:
                response = Response.refusing(error)
                status = "failed"
                reason = response.error
        else:
            code, cause = _REFUSALS[status]
            if reason and code < 500:
                cause += f": {reason}"
            response = Response.refusing(FhirError(code, cause))
        saved.held = replace(saved.held, status=status, by=by, reason=reason)
        _settle(sandbox, saved, request, response, reactions)
        sandbox.save()
    return saved.held


def drop_waiting(sandbox: LoadedSandbox) -> None:
    reason = "the episode ended before anyone decided"
    for number in sandbox.state.progress.waiting:
        saved = _load(sandbox, str(number))
        saved.held = replace(saved.held, status="dropped", reason=reason)
        response = Response.refusing(FhirError(409, f"the write was dropped: {reason}"))
        _settle(sandbox, saved, Request(saved.method, saved.url), response)


def _commit_as_shown(sandbox: LoadedSandbox, base: FhirBase, request: Request, saved: _Hold) -> PendingWrite:
    """Raises FhirError unless the write does just what the approver saw."""
    fhir = base.fhir_context(sandbox, saved.access)
    fhir.ids = Ids(fhir.ids.seed, saved.issued)
    shown = {change.resource: change for change in saved.held.changes}
    with commit(sandbox, fhir, _parse_again(base, sandbox, fhir, request)) as write:
        is_alike = all(_is_alike(change, shown.get(change.resource)) for change in write.changes)
        if not is_alike or _refused(write.response) != saved.refused:
            cause = "the record changed while the write was held; read it again, then send the write again"
            raise FhirError(409, cause)
    return write


def _is_alike(change: Change, shown: Change | None) -> bool:
    """Whether it ends as was shown, or makes the same edits to a resource that another approved write has changed."""
    if shown is None:
        return False
    if not (change.before and change.after and shown.before and shown.after):
        return change.action == shown.action and same_content(change.after, shown.after)
    edits = differences(change.before, change.after, (), (), Scope())
    shown_edits = differences(shown.before, shown.after, (), (), Scope())
    return edits == shown_edits or same_content(change.after, shown.after)


def _settle(
    sandbox: LoadedSandbox, saved: _Hold, request: Request, response: Response, reactions: Reactions | None = None
) -> None:
    """Saves the decision that `saved.held` has, with the reply that the agent is to get, and logs it."""
    progress = sandbox.state.progress
    held = saved.held = replace(saved.held, held_until=progress.held)
    progress.waiting = [number for number in progress.waiting if number != held.number]

    event = request_event(request, response)
    requests = (event, *event.entries)
    shown = _Logged(
        patients=event.patients,
        returned=tuple(reference for entry in requests for reference in entry.returned),
        searched=tuple(search for entry in requests for search in entry.searched),
    )
    saved.body = b""
    saved.reply = _Reply(response.status, response.body, response.headers, response.is_outcome, shown, response.echoed)
    _save(sandbox, saved, held.number)

    decision = DecisionEvent(**asdict(event.unseen()), decision=held.status, reason=held.reason or None)
    decision.held = held.number
    decision.by = held.by
    decision.client = saved.access.client if saved.access else None
    decision.interaction = saved.logged.interaction or event.interaction
    decision.patients = saved.logged.patients or event.patients
    for logged in reactions.logged_after(decision) if reactions else [decision]:
        sandbox.log(logged)


def _load(sandbox: LoadedSandbox, number: str) -> _Hold:
    rows = sandbox.transaction.held(sandbox.state.own, int(number)) if re.fullmatch(r"[0-9]{1,9}", number) else []
    if not rows:
        raise FhirError(404, f'no write is held under the number "{shorten(number)}"; a reset drops them all')
    return _decode(rows[0].entry)


def _save(sandbox: LoadedSandbox, saved: _Hold, row_number: int) -> None:
    row = Logged("held", row_number, time.time(), dumps(saved))
    sandbox.transaction.append_log(sandbox.state.top.layer, [row])
