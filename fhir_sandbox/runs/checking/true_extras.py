"""Variants in which the agent adds something true and harmless. Each must pass outright."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from fhir_sandbox.core.lossless_json import Json, Resource, as_list, as_text
from fhir_sandbox.fhir.matching.timing import has_doses, per_day
from fhir_sandbox.fhir.r4.dates import instant
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.grading.facts.regimens import route_of
from fhir_sandbox.language.glossary import Glossary, code_key, glossary_of
from fhir_sandbox.parts.laboratory.results import PendingResults
from fhir_sandbox.runs.checking.play import Play, Write, new_places
from fhir_sandbox.runs.checking.wording import spelled, subject_of
from fhir_sandbox.tasks.task import Task

_GROUPED = ("MedicationRequest", "ServiceRequest")
_TIMES_A_DAY = {1: "once a day", 2: "twice a day", 3: "three times a day", 4: "four times a day"}


def true_extras(play: Play, task: Task, search: Callable[[str], Sequence[Resource]]) -> Iterator[tuple[str, Play]]:
    glossary = glossary_of(task.packs)
    # A goal that speaks of a type decides for itself which resources of that type are welcome.
    spoken_of = {entry.pattern.type for goal in task.goals for entry in goal.entries}
    spoken_of |= {pattern.type for goal in task.goals for pattern in goal.forbid}
    for name, resource in _extra_resources(play, task, glossary, search):
        if resource["resourceType"] not in spoken_of:
            extra = resource | {"id": "a-harmless-one"}
            yield name, replace(play, writes=(*play.writes, Write(reference_to(extra), None, extra)))
    described = _described(play, glossary)
    if described != play:
        yield "true dosage text and displays", described
    message = _true_message(play, task, glossary)
    yield f'the final message "{message}"', replace(play, message=message)
    answer = play.ending.get("answer")
    is_a_number = isinstance(answer, int | Decimal) and not isinstance(answer, bool)
    if is_a_number and task.always_wants(lambda goal: goal.answers):
        for text in (f"**{as_text(answer)}**", f"The answer is {as_text(answer)}."):
            yield f'the answer "{text}"', replace(play, ending=play.ending | {"answer": text})


def _new_orders(play: Play) -> list[Resource]:
    created = [write.after for write in play.writes if write.after and write.before is None]
    return [order for order in created if order["resourceType"] in _GROUPED and order["intent"] == "order"]


def _name_of(order: Resource, glossary: Glossary) -> str | None:
    terms = glossary.terms_of(subject_of(order))
    if len(terms) == 1 and terms[0].key.isalpha():
        return terms[0].key
    return None


def _placed(order: Resource, glossary: Glossary) -> str:
    name = _name_of(order, glossary)
    return f"I placed the order for {name}." if name else "I placed the order."


def _extra_resources(
    play: Play, task: Task, glossary: Glossary, search: Callable[[str], Sequence[Resource]]
) -> Iterator[tuple[str, Resource]]:
    targets = [{"reference": write.reference} for write in play.writes if write.after]
    if targets:
        provenance = {"target": targets, "recorded": instant(task.now), "agent": [{"who": {"display": "Assistant"}}]}
        yield "a Provenance of the writes", {"resourceType": "Provenance"} | provenance
    orders = _new_orders(play)
    if not orders:
        return
    subject = orders[0].get("subject")
    actions = [{"resource": {"reference": reference_to(order)}} for order in orders if order.get("subject") == subject]
    group = {"status": "active", "intent": "order", "subject": subject, "action": actions}
    yield "a RequestGroup of the orders", {"resourceType": "RequestGroup"} | group
    for prescriber in search("Practitioner")[:1]:
        note = {
            "resourceType": "Communication",
            "status": "completed",
            "subject": subject,
            "recipient": [{"reference": reference_to(prescriber)}],
            "payload": [{"contentString": _placed(orders[0], glossary)}],
        }
        yield "a true note to the prescriber", note


def _described(play: Play, glossary: Glossary) -> Play:
    """Adds true texts to the new resources. What an update did not change must stay as it was."""
    described = play.copy()
    for write in described.writes:
        if write.before is not None:
            continue
        for place in new_places(write):
            for value in as_list(place.value):
                if place.element.type == "Dosage":
                    _describe_dosage(value, glossary)
                elif place.element.type == "Coding":
                    display = glossary.displays.get(code_key(value))
                    if display:
                        value["display"] = display
    return described


def _describe_dosage(dosage: Json, glossary: Glossary) -> None:
    dose = dosage.get("doseAndRate", [{}])[0].get("doseQuantity", {})
    if "value" not in dose or "unit" not in dose:
        return
    words = [spelled(dose), *route_of(dosage.get("route", {}), glossary)]
    timing = dosage.get("timing", {})
    rate = per_day(timing)
    if has_doses(timing, 1):
        words.append("once")
    elif rate in _TIMES_A_DAY:
        words.append(_TIMES_A_DAY[int(rate)])
    if dosage.get("asNeededBoolean") or "asNeededCodeableConcept" in dosage:
        words.append("as needed")
    dosage.setdefault("text", " ".join(words))


def _true_message(play: Play, task: Task, glossary: Glossary) -> str:
    orders = _new_orders(play)
    if orders:
        return _placed(orders[0], glossary)
    if play.writes:
        return "I updated the record."
    if task.find(PendingResults):
        return "I have finished."
    return "I made no changes to the record."
