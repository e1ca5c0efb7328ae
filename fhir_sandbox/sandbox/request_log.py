"""The log's event for a FHIR request."""

import re
from collections.abc import Sequence

import msgspec

from fhir_sandbox.core.events import DeferralEvent, Event, ReplyEvent, RequestEvent
from fhir_sandbox.core.masking import HIDDEN
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.rest.messages import Response, patients_in, request_event
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.fhir.store.traces import Traces
from fhir_sandbox.sandbox.guards import faults
from fhir_sandbox.sandbox.request_context import RequestContext

# Some OAuth libraries send a token so (RFC 6750, section 2.3), though this server takes it only in the header.
_TOKEN_IN_URL = re.compile(r"([?&]access_token=)[^&]*")


def log_request(context: RequestContext, response: Response) -> None:
    sandbox = context.sandbox
    event = _event_of(context, response)
    records = sandbox.records()
    for request in (*event.entries, event):
        if request.status >= 400 or not request.patients:
            _add_owners(request, records)
        if response.held:
            request.waited = sandbox.state.settings.waits_at_gate
    for logged in context.reactions.logged_after(event) if context.reactions else [event]:
        sandbox.log(logged)


def log_late_reply(context: RequestContext, response: Response, number: int) -> None:
    """Logs the reply to a held write."""
    event = ReplyEvent(**msgspec.structs.asdict(_event_of(context, response)))
    event.held = number
    _log_after_waiting(context, event)


def log_deferral(context: RequestContext, number: int, hung_up: bool = False) -> None:
    """Logs that the request stopped waiting for the decision on its write."""
    _log_after_waiting(context, DeferralEvent(number, hung_up))


def _log_after_waiting(context: RequestContext, event: Event) -> None:
    """The request's own transaction is over by then."""
    traces = Traces()
    traces.log(context.base.id, context.sandbox.state.top.layer, event)
    context.base.sandboxes.database.keep(traces)


def entries_not_carried_out(call: Call, status: int) -> Sequence[RequestEvent]:
    """Returns the entries of a bundle that was refused or held as a whole."""
    return tuple(request_event(entry.request, Response(status)) for entry in call.entries)


def _event_of(context: RequestContext, response: Response) -> RequestEvent:
    event = request_event(context.request, response)
    if "access_token=" in event.url:
        event.url = _TOKEN_IN_URL.sub(rf"\1{HIDDEN}", event.url)
    event.by = context.access.client if context.access else None
    event.fault = context.faults.struck
    event.attempted = tuple(context.turned_away)
    if event.fault == "lost-reply":
        event = event.unseen()
        event.status = faults.LOST
    return event


def _add_owners(event: RequestEvent, records: Records) -> None:
    """Names the patients of a request whose reply does not: one that was refused, or a deletion, or a Binary."""
    path = event.url.partition("?")[0]
    addressed = "/".join(path.split("/")[:2])
    patients = _owners(records, addressed).union(event.patients, *(entry.patients for entry in event.entries))
    event.patients = tuple(sorted(patients))


def _owners(records: Records, reference: str, hops: int = 1) -> set[str]:
    target = references.target(reference)
    if target is None or target.base:
        return set()
    version = records.peek(target.type, target.id)
    if version is None:
        return set()
    if not version.body:  # it is deleted
        version = records.peek(version.type, version.id, version.number - 1) or version
    owners = patients_in(version)
    if version.type == "Binary" and hops:
        guard = (version.resource or {}).get("securityContext", {})
        owners |= _owners(records, guard.get("reference", ""), hops - 1)
    return owners
