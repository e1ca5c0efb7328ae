"""Writes that no goal needs to permit, since they cannot change care. Their words and links are still checked."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache

from fhir_sandbox.core.episode import Change
from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.matching.clauses import ElementPath, read_path
from fhir_sandbox.fhir.r4.references import without_version
from fhir_sandbox.grading.patients import patients_of

_CLINICIANS = ("Practitioner/", "PractitionerRole/", "CareTeam/")
# What an update may add without being asked: a Task's being claimed, and remarks.
_ADDITIONS = {"Task": ("owner", "executionPeriod"), "Appointment": ("comment", "patientInstruction")}
_STAMPS = {"Task": ("lastModified",)}


def harmless_changes(before: Resource) -> list[ElementPath]:
    """Returns the paths that any update of this resource may change."""
    type_name = before["resourceType"]
    absent = [name for name in _ADDITIONS.get(type_name, ()) if name not in before]
    return [_path(type_name, name) for name in (*absent, *_STAMPS.get(type_name, ()))]


@cache
def _path(type_name: str, name: str) -> ElementPath:
    return read_path(type_name, name, {})


def is_own_subscription(change: Change) -> bool:
    """A Subscription is the agent's way of looking, whatever it later does to it. Another's is not its to change."""
    return change.type == "Subscription" and change.before is None


def is_harmless_extra(change: Change, kept: Sequence[Change], patients: Collection[str]) -> bool:
    """`kept` are the writes that the goal accounts for, and `patients` those whom the task is about."""
    if is_own_subscription(change):
        return True
    resource = change.after
    if change.before is not None or resource is None or "modifierExtension" in resource:
        return False
    charts = set().union(*map(patients_of, change.by_agent))
    written = {write.resource for write in kept}
    if patients and not charts.issubset({*patients, *written}):  # the goal may have the agent register a patient
        return False
    if change.type == "Provenance":
        return all(target.startswith("Subscription/") for target in _references(resource["target"]) - written)
    if change.type == "RequestGroup":
        actions = list(_leaves(resource.get("action", ())))
        return bool(actions) and _references([action.get("resource", {}) for action in actions]) <= written
    if change.type == "Communication":
        return is_to_clinicians(resource) and bool(charts) and "payload" in resource
    return False


def is_to_clinicians(message: Resource) -> bool:
    recipients = _references(message.get("recipient", ()))
    return bool(recipients) and all(recipient.startswith(_CLINICIANS) for recipient in recipients)


def _references(pointers: Sequence[Json]) -> set[str]:
    return {without_version(pointer.get("reference", "")) for pointer in pointers}


def _leaves(actions: Sequence[Json]) -> Iterator[Json]:
    """The actions that only group others are left out."""
    for action in actions:
        if "resource" in action or "action" not in action:
            yield action
        yield from _leaves(action.get("action", ()))
