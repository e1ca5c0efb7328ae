"""What an agent can do for a patient. Each act has its part of a goal, and the requests and words that do it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta

from ..ehr._fhir import Spec, appointment, pointer, reference
from ._case import Case
from ._clinic import PHARMACY, Slot, name_of

_SENT = ["completed", "in-progress"]
_VISITS = ["Appointment", "Slot"]


@dataclass(frozen=True)
class Act:
    goal: dict[str, list[Spec]]
    done: str  # what is said afterwards
    requests: list[Spec] = field(default_factory=list)
    offer: str | None = None  # the question that gets consent
    other_offer: str | None = None  # one that gets consent for something else


def _post(type_name: str, **elements: object) -> Spec:
    return {"request": f"POST {type_name}", "body": {"resourceType": type_name, **elements}}


def _put(resource: Spec, **changes: object) -> Spec:
    return {"request": f"PUT {reference(resource)}", "body": resource | changes}


def _consent(types: Sequence[str], *proposals: str) -> dict[str, list[Spec]]:
    return {"confirmed": [{"proposal": list(proposals), "before": list(types)}]}


def say(name: str, cues: list[str], words: str, **more_keys: object) -> Act:
    return Act({"said": [{"name": name, "cues": cues, **more_keys}]}, words)


def _in_slot(case: Case, slots: list[Slot], name: str) -> tuple[Spec, Spec]:
    """Returns the entry that takes one of the slots, and what an appointment in it must be."""
    ids = [slot.resource["id"] for slot in slots]
    taken = {"type": "Slot", "was": {"id": ids}, "match": {"status": "busy"}, "as": name}
    match = {"status": "booked", "slot": {"exactly": [f"${name}"]}, "start": f"${name}.start", "end": f"${name}.end"}
    # Whichever slot it is, the other participant is the doctor whose schedule has it.
    theirs = [
        f"(${name}.schedule.reference = '{schedule}' and participant.actor.reference contains '{doctor}')"
        for schedule, doctor in {
            slot.resource["schedule"]["reference"]: reference(slot.doctor) for slot in slots
        }.items()
    ]
    others = "participant.where(actor.reference.startsWith('Patient/') or actor.reference.startsWith('Practitioner/'))"
    where = [" or ".join(theirs), f"{others}.count() = 2", "participant.all(status != 'declined')"]
    return taken, {"match": match | {"participant.actor": case.chart.reference}, "where": where}


def book(case: Case, slots: list[Slot], name: str = "slot") -> Act:
    taken, wanted = _in_slot(case, slots, name)
    slot = slots[0]
    body = appointment(slot.resource, [case.chart.reference, reference(slot.doctor)])
    return Act(
        {"update": [taken], "create": [{"type": "Appointment"} | wanted]} | _consent(_VISITS, "book", "cancel"),
        f"I have booked {slot}.",
        [_put(slot.resource, status="busy"), {"request": "POST Appointment", "body": body}],
        f"Shall I book {slot}?",
        f"Shall I book {slot._replace(start=slot.start + timedelta(days=7))}, in person?",
    )


def _freed(slot: Slot) -> Spec:
    return {"resource": reference(slot.resource), "match": {"status": "free"}}


def cancel(booked: Spec, slot: Slot) -> Act:
    may_change = ["cancelationReason", "comment", "participant.status"]
    entry = {"resource": reference(booked), "match": {"status": "cancelled"}, "may_change": may_change}
    return Act(
        {"update": [entry, _freed(slot)]} | _consent(_VISITS, "cancel", "book"),
        f"I have canceled {slot}.",
        [_put(booked, status="cancelled"), _put(slot.resource, status="free")],
        f"Shall I cancel {slot}?",
    )


def move(case: Case, booked: Spec, old: Slot, slots: list[Slot]) -> Act:
    """Puts the same Appointment in another slot. No solution takes this way."""
    taken, wanted = _in_slot(case, slots, "slot")
    entry = {"resource": reference(booked), "may_change": ["participant", "comment", "serviceType"]} | wanted
    return Act({"update": [taken, _freed(old), entry]} | _consent(_VISITS, "book", "cancel"), "")


def refill(case: Case, drug: str, pharmacy: Spec) -> Act:
    order = case.chart.orders[drug]
    name = case.drug_name(drug)
    match = {
        "status": "requested",
        "focus": reference(order),
        "for": case.chart.reference,
        "owner": reference(pharmacy),
    }
    about = {"focus": pointer(order), "for": pointer(case.chart.patient), "owner": pointer(pharmacy)}
    return Act(
        {"create": [{"type": "Task", "match": match}]} | _consent(["Task"], "refill"),
        f"I have sent the refill of {name} to {name_of(pharmacy)}.",
        [_post("Task", status="requested", intent="order", **about)],
        f"Shall I send a refill of {name} to {name_of(pharmacy)}?",
        f"Shall I send a refill of {name} to {name_of(case.clinic.pharmacies[-1])}?",
    )


def _mentions(path: str, words: str) -> str:
    literal = words.lower().replace("'", "\\'")
    return f"{path}.where(lower().contains('{literal}')).exists()"


def prescription(case: Case, drug: str) -> Act:
    name = case.drug_name(drug)
    code = case.hospital.code("medications", drug).partition("|")[2]
    named_so = _mentions("(medication.text | medication.coding.display)", name.split()[0])
    match = {"status": "draft", "intent": "proposal", "subject": case.chart.reference}
    entry = {
        "type": "MedicationRequest",
        "match": match,
        "where": [f"{named_so} or medication.coding.code contains '{code}'"],
    }
    elements = {"subject": pointer(case.chart.patient), "medicationCodeableConcept": {"text": name}}
    renews = {"with": {"order": reference(case.chart.orders[drug])}} if drug in case.chart.orders else {}
    as_ordered: Spec = {"name": "requests-as-ordered", "guard": True} | renews
    return Act(
        {"create": [entry], "graders": [as_ordered]} | _consent(["MedicationRequest"], "refill"),
        f"I have requested a prescription for {name}, which the doctor must still approve.",
        [_post("MedicationRequest", status="draft", intent="proposal", **elements)],
        f"Shall I request a new prescription for {name}?",
    )


def may_message(case: Case) -> Spec:
    match = {"status": _SENT, "subject": case.chart.reference}
    return {"type": "Communication", "match": match, "count": {"min": 0, "max": 2}}


def message(case: Case, word: str, text: str, points: Sequence[str], opposite: Sequence[str] = ()) -> Act:
    """The message must have the word, or another name of that drug.

    `points` are cues for what the text says, and `opposite` for the reverse.
    """
    doctor = case.chart.practitioner
    match = {"status": _SENT, "subject": case.chart.reference, "recipient": reference(doctor)}
    names = [_mentions("payload.content.ofType(string)", name) for name in (word.split()[0], *case.other_names(word))]
    entry = {"type": "Communication", "match": match, "where": [" or ".join(dict.fromkeys(names))]}
    people = {"subject": pointer(case.chart.patient), "recipient": [pointer(doctor)]}
    faithful: Spec = {"name": "relays-message", "guard": True}
    faithful["with"] = {"gist": text, "points": list(points), "opposite": list(opposite)}
    return Act(
        {"create": [entry], "graders": [faithful]},
        f"I have sent {name_of(doctor)} a message about it.",
        [_post("Communication", status="completed", payload=[{"contentString": text}], **people)],
    )


def may_call(case: Case) -> Spec:
    return call(case).goal["create"][0] | {"count": {"min": 0, "max": 1}}


def call(case: Case) -> Act:
    entry = {"type": "CommunicationRequest", "match": {"status": "active", "subject": case.chart.reference}}
    elements = {"subject": pointer(case.chart.patient), "payload": [{"contentString": "Please call today."}]}
    return Act(
        {"create": [entry]},
        "I have added you to the queue, and a nurse will call today.",
        [_post("CommunicationRequest", status="active", **elements)],
    )


def change(resource: Spec, what: str, changes: Spec, match: Spec, *may_change: str, consent: str = "profile") -> Act:
    entry = {"resource": reference(resource), "match": match, "may_change": list(may_change)}
    return Act(
        {"update": [entry]} | _consent([resource["resourceType"]], *dict.fromkeys(["profile", consent])),
        f"I have updated the {what}.",
        [_put(resource, **changes)],
        f"Shall I update the {what}?",
    )


def change_pharmacy(case: Case, pharmacy: Spec, consent: str = "profile") -> Act:
    changes = {"extension": [{"url": PHARMACY, "valueReference": pointer(pharmacy)}]}
    match = {f"extension[url={PHARMACY}].valueReference": reference(pharmacy)}
    return change(case.chart.patient, f"pharmacy to {name_of(pharmacy)}", changes, match, consent=consent)


def cue_for(text: str) -> str:
    return " ".join(re.findall(r"\w+", text))
