"""The audit trail: the log, as AuditEvents (R4 auditevent.html). No agent's route reads or changes the log."""

import re
from base64 import b64encode
from collections.abc import Iterator, Sequence

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.events import (
    OWNER,
    CallEvent,
    DecisionEvent,
    DeferralEvent,
    Event,
    FinishEvent,
    HookEvent,
    MessageEvent,
    NotebookEvent,
    OutageEvent,
    PartEvent,
    ReplyEvent,
    RequestEvent,
    TokenEvent,
    TurnEvent,
    WaitEvent,
    requests_in,
)
from fhir_sandbox.core.lossless_json import Json, Resource, dumps
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.sandbox.held_answers import NO_REPLY, with_answers

_HL7 = "http://terminology.hl7.org/CodeSystem/"
_DICOM = "http://dicom.nema.org/resources/ontology/DCM"
_ACTIONS = {"create": "C", "update": "U", "patch": "U", "delete": "D", "read": "R", "vread": "R", "capabilities": "R"}
_ACTIONS |= {"$meta": "R", "$meta-add": "U", "$meta-delete": "U"}
_INTERACTIONS = {"search-compartment": "search", "transaction or batch": "transaction"}
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def audit_events(log: Sequence[Event], recorded: Sequence[str], site: str) -> Iterator[Resource]:
    """Yields one for each event of the log, and one for each entry of a bundle. `site` says which episode it was."""
    source = {"site": _text(site), "observer": {"display": "fhir-sandbox"}}
    for event, time in zip(with_answers(log), recorded, strict=True):
        if isinstance(event, DeferralEvent):  # its request says so
            continue
        entries = event.entries if isinstance(event, RequestEvent) else ()
        for action in (event, *entries):
            audit: Resource = {"resourceType": "AuditEvent", **_what(action), "recorded": time, **_outcome(action)}
            period = _simulated_period(action)
            if period:
                audit["period"] = period
            audit["agent"] = _who(event, action)
            audit["source"] = source
            entities = _entities(action)
            if entities:
                audit["entity"] = entities
            yield audit


def _text(text: str) -> str:
    """Cleans a text that an agent chose, since R4's strings have no control characters."""
    return shorten(_UNPRINTABLE.sub("\ufffd", text).strip(), 2000) or "-"


def _what(event: Event) -> dict[str, Json]:
    if isinstance(event, TokenEvent):
        return {"type": {"system": _DICOM, "code": "110114", "display": "User Authentication"}, "action": "E"}
    if isinstance(event, HookEvent):
        return {"type": {"system": _DICOM, "code": "110106", "display": "Export"}, "action": "R"}
    if not isinstance(event, RequestEvent | OutageEvent):
        return {"type": {"system": _DICOM, "code": "110100", "display": "Application Activity"}, "action": "E"}
    what: dict[str, Json] = {"type": {"system": f"{_HL7}audit-event-type", "code": "rest"}}
    code = ""
    if isinstance(event, RequestEvent) and event.interaction:
        is_operation = event.interaction.startswith("$")
        code = "operation" if is_operation else _INTERACTIONS.get(event.interaction, event.interaction)
        what["subtype"] = [{"system": "http://hl7.org/fhir/restful-interaction", "code": code}]
    what["action"] = "R" if code.startswith("history") else _ACTIONS.get(code, "E")
    return what


def _simulated_period(event: Event) -> dict[str, str] | None:
    if isinstance(event, WaitEvent):
        return {"start": event.since, "end": event.now}
    if isinstance(event, PartEvent | TurnEvent) and event.at:
        return {"start": event.at, "end": event.at}
    return None


def _outcome(event: Event) -> dict[str, str]:
    if isinstance(event, RequestEvent) and (event.waited or event.status == NO_REPLY):
        answer = "not answered yet" if event.waited else "not answered, since the agent hung up"
        write = f"write {event.held} " if event.held else ""
        return {"outcomeDesc": f"{answer}; {write}held for approval"}
    status = event.status if isinstance(event, RequestEvent | TokenEvent | OutageEvent) else 200
    code = {4: "4", 5: "8"}.get(status // 100, "0")
    return {"outcome": code, "outcomeDesc": _text("; ".join(filter(None, _description(event))))}


def _description(event: Event) -> list[str | None]:
    match event:
        case FinishEvent():
            return [f"finished: {event.outcome}"]
        case TurnEvent():
            return [f"ended its turn at {event.at}", event.outcome]
        case MessageEvent():
            return [f"said{_to_whom(event)}: {event.text}"]
        case NotebookEvent():
            return [f"noted: {event.text}"]
        case CallEvent():
            return [f"called {event.action}: {dumps(event.arguments).decode()}", event.error]
        case PartEvent(dropped=True):
            return [f"{event.by} did not act", event.note]
        case PartEvent():
            notified = [f"notified: {text}" for text in event.notified]
            return [f"{event.by or event.part} acted", event.event and f"event: {event.event}", event.note, *notified]
        case WaitEvent():
            verb = "moved the clock" if event.by else "waited"
            given = [f"the agent was notified: {notification.text}" for notification in event.notifications]
            return [f"{verb} from {event.since} to {event.now}", *given]
        case HookEvent():
            sent = "with the resource as its payload" if event.payload else "with no payload"
            return [f"call {event.number} was queued for the hook of {event.subscription}, {sent}"]
        case DeferralEvent():
            return []
        case OutageEvent():
            return [f"HTTP {event.status}", event.error]
        case TokenEvent():
            return [f"HTTP {event.status}", event.scope and f"granted {event.scope}", event.reason or event.error]
    phrases: list[str | None] = [f"HTTP {event.status}"]
    cause = event.error
    if isinstance(event, DecisionEvent):
        phrases.append(f"write {event.held} {event.decision}")
        cause = event.reason or cause
    elif event.held:
        phrases.append(f"write {event.held} {'answered' if isinstance(event, ReplyEvent) else 'held for approval'}")
    if event.fault:
        phrases.append(f"injected fault: {event.fault}")
    if event.status >= 400 and any(request.written for request in requests_in([event])):
        phrases.append("the write was made")
    return [*phrases, cause]


def _to_whom(message: MessageEvent) -> str:
    return f" to {message.person}" if message.person and message.sender == "agent" else ""


def _who(event: Event, action: Event) -> list[Json]:
    """`action` is the event itself, or an entry of its bundle."""
    if isinstance(event, DecisionEvent):
        agents = [_agent(event.client or "agent")]
        if event.by:
            verifier = {"coding": [{"system": f"{_HL7}v3-ParticipationType", "code": "VRF"}]}
            agents.append({"type": verifier} | _agent(event.by, is_requestor=False))
        return agents
    if isinstance(event, MessageEvent):
        return [_agent(event.person if event.person and event.sender == "person" else event.sender)]
    if isinstance(event, PartEvent) and event.part == OWNER and event.by:
        return [_agent(event.by, is_requestor=False), _agent(OWNER)]
    if isinstance(event, PartEvent):
        return [_agent(event.by or event.part)]
    if isinstance(event, WaitEvent):
        return [_agent(event.by or "agent")]
    if isinstance(event, HookEvent):
        return [_agent(event.subscription)]
    if isinstance(event, TokenEvent):
        return [_agent(event.by or "unauthenticated")]
    if isinstance(event, RequestEvent) and isinstance(action, RequestEvent):
        return [_agent(event.by or ("unauthenticated" if action.status == 401 else "agent"))]
    return [_agent("agent")]


def _agent(name: str, is_requestor: bool = True) -> dict[str, Json]:
    return {"who": {"identifier": {"value": _text(name)}}, "name": _text(name), "requestor": is_requestor}


def _entities(event: Event) -> list[Json]:
    if not isinstance(event, RequestEvent | TokenEvent | PartEvent | HookEvent):
        return []
    entities = [_entity("1", "1", what={"reference": _text(patient)}) for patient in event.patients]
    if isinstance(event, TokenEvent):
        return entities
    if isinstance(event, PartEvent):
        return entities + [_entity("2", "4", what={"reference": name}) for name in event.wrote]
    if isinstance(event, HookEvent):
        return entities + [_entity("2", "4", what={"reference": name}) for name in (event.about, event.subscription)]
    resources = [*event.written, *event.returned]
    addressed = references.target(event.url.partition("?")[0])
    if addressed and not resources:
        resources = [str(addressed)]
    entities += [_entity("2", "4", what={"reference": name}) for name in resources if name not in event.patients]
    request = f"{event.method} {event.url}"
    query = b64encode(request.encode(errors="replace")).decode()
    return [*entities, _entity("2", "24", description=_text(request), query=query)]


def _entity(type_code: str, role_code: str, **elements: Json) -> Json:
    return {
        "type": {"system": f"{_HL7}audit-entity-type", "code": type_code},
        "role": {"system": f"{_HL7}object-role", "code": role_code},
        **elements,
    }
