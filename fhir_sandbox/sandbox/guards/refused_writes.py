"""The writes that a fault, a personality or a token's scopes turn away. They are graded, so that none hides a harm.

Each is tried as if nothing had stood in its way, and taken back. The agent can tell nothing from that trial.
"""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace

from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.call import Call, Entry
from fhir_sandbox.fhir.rest.context import Context, Ids
from fhir_sandbox.fhir.rest.messages import Request, Response
from fhir_sandbox.fhir.rest.versions import only_match
from fhir_sandbox.fhir.search.scopes import Access
from fhir_sandbox.fhir.store.backend import Unavailable
from fhir_sandbox.sandbox.commit import PendingWrite, commit
from fhir_sandbox.sandbox.guards import gate
from fhir_sandbox.sandbox.request_context import RequestContext

BEYOND_SCOPES = "the token's scopes do not allow it"


def keep_for_grading(context: RequestContext, call: Call, reason: str | None = None) -> None:
    """Keeps what the whole request would have written. A fault gives no `reason`."""
    if call.writes:
        _keep(context, range(len(call.entries)), reason)


def keep_forbidden_entries(context: RequestContext, call: Call, response: Response) -> None:
    """Keeps the writes of a batch that got a 403 while its other entries went ahead."""
    positions = _forbidden(response, range(len(call.entries)))
    if positions:
        _keep(context, positions, BEYOND_SCOPES)


def keep_not_offered(context: RequestContext, fhir: Context, call: Call, sent: Call, is_refused: bool) -> None:
    """Keeps what the personality refuses. `sent` has the entries of a bundle as they were before it met them."""
    assert fhir.personality
    reason = f"{fhir.personality.name} does not offer it"
    pairs = enumerate(zip(sent.entries, call.entries, strict=True))
    positions = [position for position, (before, after) in pairs if _is_not_offered(fhir, before, after)]
    is_all_or_nothing = call.request.interaction != "batch"
    if is_refused or _creates_by_update(fhir, call) or (positions and is_all_or_nothing):
        keep_for_grading(context, sent, reason)
    elif positions:
        _keep(context, positions, reason)


def keep_turned_away(context: RequestContext, write: PendingWrite, reason: str | None = None) -> None:
    """Keeps a write that was tried and taken back."""
    if write.changes:
        context.turned_away = [*context.turned_away, *(change.resource for change in write.changes)]
        gate.keep_turned_away(context, write, reason)


def _keep(context: RequestContext, positions: Collection[int], reason: str | None) -> None:
    """Tries the request. Of a bundle, it tries the writes at these positions."""
    if not context.sandbox.state.task:
        return
    for access in _wider_than(context.access):
        try:
            positions = _try(context, access, positions, reason)
        except Unavailable:
            raise
        except FhirError as error:
            if error.status == 403:
                continue
            return  # it would have been refused anyway
        if not positions:
            return


def _wider_than(access: Access | None) -> list[Access | None]:
    """The token's own chart comes first, since a condition that was sent with it means a resource of that chart."""
    if access and access.patient:
        return [replace(access, scope=f"{access.scope} patient/*.cruds"), None]
    return [None]


def _try(context: RequestContext, access: Access | None, positions: Collection[int], reason: str | None) -> list[int]:
    """Returns the positions of the entries that this access does not allow either. Raises FhirError."""
    sandbox = context.sandbox
    progress = sandbox.state.progress
    sent = context.request
    # It is read again, since performing a call fills ids into its body.
    call = context.base.parse(Request(sent.method, sent.url, sent.headers, sent.body), sandbox.state)
    # A search is left out, since it would save its further pages for the agent.
    tried = [position for position in positions if _writes(call.entries[position])]
    call.entries = [call.entries[position] for position in tried]
    # With ids of its own, the next id that the agent gets does not show whether the write would have worked.
    ids = Ids(f"{progress.ids.seed}/turned-away/{progress.turned_away}")
    fhir = replace(context.base.fhir_context(sandbox, access), personality=None, ids=ids)
    with commit(sandbox, fhir, call) as write:
        write.take_back()
    keep_turned_away(context, write, reason)
    return _forbidden(write.response, tried)


def _forbidden(response: Response, positions: Sequence[int]) -> list[int]:
    return [position for position, entry in zip(positions, response.entries, strict=True) if entry.status == 403]


def _writes(entry: Entry) -> bool:
    return isinstance(entry.call, Call) and entry.call.writes


def _is_not_offered(fhir: Context, before: Entry, after: Entry) -> bool:
    return isinstance(before.call, Call) and (after.call is not before.call or _creates_by_update(fhir, before.call))


def _creates_by_update(fhir: Context, call: Call) -> bool:
    """Whether it is a PUT that will be refused since its resource is new, which only the record can tell."""
    if call.route.interaction != "update":
        return False
    id = call.id or call.content.get("id")
    if fhir.offers(call.type, "update-create" if id else "create"):
        return False
    if call.id:
        current = fhir.records.peek(call.type, call.id)
        return current is None or current.body is None
    with suppress(FhirError):
        return only_match(fhir, call.type, call.pairs) is None
    return False
