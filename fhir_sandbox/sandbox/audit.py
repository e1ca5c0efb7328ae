"""The audit trail: the log, as AuditEvents (R4 auditevent.html). No agent's route reads or changes the log."""

import re
from base64 import b64encode
from collections.abc import Iterator, Sequence

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.r4 import references

_HL7 = "http://terminology.hl7.org/CodeSystem/"
_DICOM = "http://dicom.nema.org/resources/ontology/DCM"
_ACTIONS = {"create": "C", "update": "U", "patch": "U", "delete": "D", "read": "R", "vread": "R", "capabilities": "R"}
_ACTIONS |= {"$meta": "R", "$meta-add": "U", "$meta-delete": "U"}
_INTERACTIONS = {"search-compartment": "search", "transaction or batch": "transaction"}
_ACTIVITY = ("110100", "Application Activity")
_OTHER_KINDS = {"token": ("110114", "User Authentication")} | dict.fromkeys(
    ("finish", "message", "notebook"), _ACTIVITY
)
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def audit_events(log: Sequence[Json], recorded: Sequence[str], site: str) -> Iterator[Resource]:
    """One for each entry of the log, and one for each entry of a bundle. `site` says which episode it was."""
    for entry, time in zip(log, recorded, strict=True):
        inherited = {key: entry[key] for key in ("kind", "by", "for") if key in entry}
        for each in (entry, *(inner | inherited for inner in entry.get("entries", ()))):
            event = {"resourceType": "AuditEvent"} | _what(each) | {"recorded": time} | _outcome(each)
            event |= {"agent": _who(each), "source": {"site": _text(site), "observer": {"display": "fhir-sandbox"}}}
            yield event | ({"entity": entities} if (entities := _entities(each)) else {})


def _text(text: str) -> str:
    """An agent chose it, and R4's strings have no control characters."""
    return shorten(_UNPRINTABLE.sub("\ufffd", text).strip(), 2000) or "-"


def _what(entry: Json) -> dict[str, Json]:
    if entry["kind"] in _OTHER_KINDS:
        code, display = _OTHER_KINDS[entry["kind"]]
        return {"type": {"system": _DICOM, "code": code, "display": display}, "action": "E"}
    name = entry.get("interaction", "")
    code = "operation" if name.startswith("$") else _INTERACTIONS.get(name, name)
    subtype = {"subtype": [{"system": "http://hl7.org/fhir/restful-interaction", "code": code}]} if code else {}
    action = "R" if code.startswith("history") else _ACTIONS.get(code, "E")
    return {"type": {"system": f"{_HL7}audit-event-type", "code": "rest"}} | subtype | {"action": action}


def _outcome(entry: Json) -> dict[str, str]:
    status, fate = entry.get("status", 200), "answered" if entry["kind"] == "reply" else "held for approval"
    told = [
        {
            "finish": f"finished: {entry.get('outcome')}",
            "message": f"said: {entry.get('text')}",
            "notebook": f"noted: {entry.get('text')}",
        }.get(entry["kind"], f"HTTP {status}"),
        f"write {entry['held']} {entry.get('decision', fate)}" if "held" in entry else None,
        f"injected fault: {entry['fault']}" if "fault" in entry else None,
        "the write was made" if status >= 400 and _written(entry) else None,
        f"granted {entry['scope']}" if "scope" in entry else None,
        entry.get("reason") or entry.get("error"),
    ]
    return {
        "outcome": "8" if status >= 500 else "4" if status >= 400 else "0",
        "outcomeDesc": _text("; ".join(filter(None, told))),
    }


def _written(entry: Json) -> bool:
    return any("written" in each for each in (entry, *entry.get("entries", ())))


def _who(entry: Json) -> list[Json]:
    def agent(name: str, is_requestor: bool) -> dict[str, Json]:
        return {"who": {"identifier": {"value": _text(name)}}, "name": _text(name), "requestor": is_requestor}

    if entry["kind"] == "message":
        return [agent(entry["from"], True)]
    if entry["kind"] != "decision":
        is_unknown = entry.get("status") == 401 or entry["kind"] == "token"
        return [agent(entry.get("by", "unauthenticated" if is_unknown else "agent"), True)]
    verifier = {"type": {"coding": [{"system": f"{_HL7}v3-ParticipationType", "code": "VRF"}]}}
    return [agent(entry.get("for", "agent"), True), *([verifier | agent(entry["by"], False)] if "by" in entry else [])]


def _entities(entry: Json) -> list[Json]:
    def entity(kind: str, role: str, **more: Json) -> Json:
        coded = {"type": {"system": f"{_HL7}audit-entity-type", "code": kind}}
        return coded | {"role": {"system": f"{_HL7}object-role", "code": role}} | more

    patients = entry.get("patients", [])
    addressed = references.target(entry.get("url", "").partition("?")[0])
    data = [*entry.get("written", ()), *entry.get("returned", ())] or ([str(addressed)] if addressed else [])
    found = [entity("1", "1", what={"reference": _text(each)}) for each in patients]
    found += [entity("2", "4", what={"reference": each}) for each in data if each not in patients]
    if "method" in entry:
        request = f"{entry['method']} {entry['url']}"
        found.append(
            entity("2", "24", description=_text(request), query=b64encode(request.encode(errors="replace")).decode())
        )
    return found
