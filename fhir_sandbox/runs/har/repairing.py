"""Making a valid resource of what a real server holds, or of nothing but a type and an id."""

from datetime import tzinfo
from typing import NamedTuple

from fhir_sandbox.core.copying import copy_of
from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.core.packs.document import Location
from fhir_sandbox.core.task_errors import location_of
from fhir_sandbox.fhir.r4.definitions import Element, elements, named, type_of, value_set
from fhir_sandbox.fhir.r4.outcome import Issue
from fhir_sandbox.fhir.r4.validation import validate
from fhir_sandbox.tasks.population.loading.mending import mend

_UNKNOWN = {
    "extension": [{"url": "http://hl7.org/fhir/StructureDefinition/data-absent-reason", "valueCode": "unknown"}]
}
_USUAL_CODES = ("unknown", "other", "active", "order", "final", "current", "completed", "proposed")
_MOST_ROUNDS = 200
# For each invariant that real data often breaks: the elements to fill in, or to remove, so that the rest can stay.
_FILLED_FOR_RULE = {
    "ait-1": ("clinicalStatus",),
    "app-1": ("actor",),
    "app-2": ("start", "end"),
    "app-3": ("start", "end"),
    "apr-1": ("actor",),
    "att-1": ("contentType",),
    "cpt-2": ("system",),
    "ipn-1": ("name",),
    "org-1": ("name",),
    "ppc-1": ("policyRule",),
}
_REMOVED_FOR_RULE = {
    "ait-2": "clinicalStatus",
    "app-4": "cancelationReason",
    "con-4": "abatement",
    "con-5": "clinicalStatus",
    "obs-6": "dataAbsentReason",
    "qty-3": "code",
}


class _Stop(NamedTuple):
    """A value on the way to an issue's place."""

    step: str | int  # that leads to it
    value: Json
    type: str


def repair(resource: Resource, zone: tzinfo) -> list[str] | None:
    """Makes the resource valid in place. Returns what it removed or filled in, or None if it cannot be made valid."""
    changes: list[str] = []
    for _ in range(_MOST_ROUNDS):
        mend(resource, zone)
        issues = validate(resource, zone).issues_but_long_ids()
        if not issues:
            return changes
        change = _settle(resource, issues[0])
        if change is None:
            break
        changes.append(change)
    return None


def _settle(resource: Resource, issue: Issue) -> str | None:
    """Fills in what the issue misses, or removes what it is about. Returns words for that."""
    steps = location_of(issue.path)[1:]
    trail = _trail(resource, steps)
    _, value, type_name = trail[-1]
    path = ".".join(stop.step for stop in trail if isinstance(stop.step, str))
    rule = issue.message.rpartition("(")[2].removesuffix(")") if issue.code == "invariant" else ""

    wanted = _FILLED_FOR_RULE.get(rule, ())
    if issue.code == "required" and type_name != "Extension":
        wanted = (str(steps[-1]),)
    for name in wanted:
        if name not in value and f"_{name}" not in value and named(type_name, name):
            value.update(_filled(named(type_name, name)[0]))
            return f"{path}.{name} was missing, and is filled in"

    if rule == "qty-3" and "code" in value:
        value.setdefault("unit", value["code"])
    for element in named(type_name, _REMOVED_FOR_RULE.get(rule, "")):
        if element.key in value:
            del value[element.key]
            return f"{path}.{element.key} broke R4, and is removed"

    if len(trail) == 1:
        return None
    del trail[-2].value[trail[-1].step]
    return f"{path} broke R4, and is removed"


def _trail(resource: Resource, steps: Location) -> list[_Stop]:
    """Returns the resource, and then each value on the path for as far as there is one."""
    trail = [_Stop(resource["resourceType"], resource, resource["resourceType"])]
    element = None
    for step in steps:
        _, holder, type_name = trail[-1]
        if isinstance(holder, dict) and step in holder:
            element = elements(type_name).get(str(step))
        elif not (isinstance(holder, list) and isinstance(step, int) and step < len(holder)):
            break
        value = holder[step]
        trail.append(_Stop(step, value, type_of(element, value) if element else "Element"))
    return trail


def _filled(element: Element) -> dict[str, Json]:
    """Returns the element as unknown, or with the plainest of its codes (R4 extensibility.html#Special-Case)."""
    key = element.key
    value: Json = copy_of(_UNKNOWN)
    if element.binding:
        codes = value_set(element.binding)
        value = next((code for code in _USUAL_CODES if code in codes), next(iter(codes)))
        if not element.primitive:
            value = {"coding": [{"system": codes[value], "code": value}]}
    elif element.type == "Reference":
        value = {"display": "Unknown"}
    elif element.type == "code" and key == "contentType":
        value = "application/octet-stream"
    elif element.type == "string":
        value = "Unknown"
    elif element.primitive:
        key = "_" + key
    elif element.type == "Appointment.participant":
        value = {"actor": {"display": "Unknown"}}
    return {key: [value] if element.many else value}
