"""The record as it stood when the recording began, as far as the recording shows it."""

from collections.abc import Iterator, Sequence
from datetime import tzinfo
from urllib.parse import parse_qsl

from fhir_sandbox.core.copying import copy_of
from fhir_sandbox.core.lossless_json import Json, Resource, digest
from fhir_sandbox.fhir.r4.definitions import elements
from fhir_sandbox.fhir.r4.references import Target, conditional, local_target, reference_to
from fhir_sandbox.runs.har.calls import Call, is_resource, objects_in, resources_in
from fhir_sandbox.runs.har.notes import Notes
from fhir_sandbox.runs.har.repairing import repair

_PATIENT_KEYS = ("subject", "patient")


def build_setup(calls: Sequence[Call], zone: tzinfo, notes: Notes) -> list[Resource]:
    """Returns valid resources, none of which refers to one that is not there. It also repairs the writes' bodies."""
    builder = _Builder(zone, notes)
    # An attempt changed nothing, so what was read after it is still the record as it began.
    for call in sorted(calls, key=lambda call: call.is_attempt):
        if call.is_read:
            builder.take_read(call)
        else:
            builder.take_write(call)
    return builder.finish(calls)


class _Builder:
    def __init__(self, zone: tzinfo, notes: Notes) -> None:
        self._zone = zone
        self._notes = notes
        self._setup: dict[str, Resource] = {}
        self._entries: dict[str, int] = {}  # the entry that each resource came from
        self._written: set[str] = set()
        self._created: set[str] = set()

    def take_read(self, call: Call) -> None:
        if call.answer is None and call.reference not in self._setup.keys() | self._written:
            self._notes.add("Not known: what these reads returned, since no readable body was saved", call.number)
            if call.id and len(call.path) == 2:
                self._put({"resourceType": call.type, "id": call.id}, call)
        for resource in resources_in(call.answer, call):
            reference = reference_to(resource)
            is_old_version = "_history" in call.path[:-1] and reference in self._setup
            if reference in self._written or is_old_version:
                continue
            if any(holder["reference"] in self._created for holder in _references_in(resource)):
                self._notes.add("Left out: resources that came about through the agent's own writes", call.number)
                continue
            self._take(copy_of(resource), call)
            call.returned.append(reference)

    def _take(self, resource: Resource, call: Call) -> None:
        """The last reading before a write counts, so that the write shows only what the agent changed."""
        earlier = self._setup.get(reference_to(resource), {})
        if _remove_subset_tag(resource) or any(name in ("_elements", "_summary") for name, _ in call.query):
            resource = _patient_searched_for(call, resource) | earlier | resource
        elif _version_of(earlier) not in (None, _version_of(resource)):
            self._notes.add("Kept as last read: resources that someone else changed meanwhile", call.number)
        self._put(resource, call)

    def _put(self, resource: Resource, call: Call) -> None:
        self._setup[reference_to(resource)] = resource
        self._entries[reference_to(resource)] = call.number

    def take_write(self, call: Call) -> None:
        if not call.id:
            return
        if call.is_create:
            self._created.add(call.reference)
            self._setup.pop(call.reference, None)
        elif call.reference not in self._setup and call.reference not in self._written:
            self._notes.add("Not known: what a resource held before a write, since it was never read", call.number)
            self._put(_guess_before(call), call)
        self._written.add(call.reference)

    def finish(self, calls: Sequence[Call]) -> list[Resource]:
        writes = [call for call in calls if not call.is_read]
        for holder in list(_references_in(list(self._setup.values()))):
            self._resolve(holder, is_written=False)
        for holder in list(_references_in([call.body for call in writes])):
            self._resolve(holder, is_written=True)
        for reference, entry in self._entries.items():
            resource = self._setup.get(reference)
            if resource and not self._repair(resource, entry):
                self._notes.add(f"Emptied: each {resource['resourceType']} that breaks R4 past repair", entry)
                del self._setup[reference]
                self._add_stub({"resourceType": resource["resourceType"], "id": resource["id"]})
        for call in writes:
            if call.method in ("POST", "PUT"):
                call.body.pop("id", None)
                self._repair(call.body, call.number)
        return list(self._setup.values())

    def _repair(self, resource: Resource, entry: int) -> bool:
        if isinstance(resource.get("meta"), dict):
            resource["meta"].pop("versionId", None)
        changes = repair(resource, self._zone)
        for change in changes or ():
            self._notes.add(f"Repaired: {change}", entry)
        return changes is not None

    def _resolve(self, holder: dict[str, Json], is_written: bool) -> None:
        """Gives the reference something to point at."""
        condition = conditional(holder["reference"])
        if condition:
            holder["reference"] = self._resolve_condition(*condition) or holder["reference"]
        text = holder["reference"]
        is_known = text in self._setup or text in self._created
        if is_known or text.startswith(("#", "http://", "https://")) or (condition and is_written):
            return
        literal = local_target(text)
        if not (literal and self._add_stub(_stub_for(literal, holder.get("display")))):
            del holder["reference"]
            holder.setdefault("display", "Unknown")
            self._notes.add("Removed: references that lead to nothing in the recording")

    def _resolve_condition(self, type_name: str, query: str) -> str | None:
        """Returns what a search by identifier means. The replay resolves any other search."""
        pairs = parse_qsl(query)
        if [name for name, _ in pairs] != ["identifier"] or "identifier" not in elements(type_name):
            return None
        system, _, value = pairs[0][1].rpartition("|")
        identifier = {"system": system, "value": value} if system else {"value": value}
        for reference, resource in self._setup.items():
            has_it = any(identifier.items() <= other.items() for other in objects_in(resource, "identifier"))
            if has_it and resource["resourceType"] == type_name:
                return reference
        stub: Resource = {"resourceType": type_name, "id": digest(identifier), "identifier": [identifier]}
        return reference_to(stub) if self._add_stub(stub) else None

    def _add_stub(self, stub: Resource) -> bool:
        """Returns False for the few types, such as Bundle, that cannot be valid with nothing in them."""
        if repair(stub, self._zone) is None:
            return False
        self._setup[reference_to(stub)] = stub
        self._notes.add(f"Added as a stub: each {stub['resourceType']} whose content the recording does not give")
        return True


def _stub_for(literal: Target, display: Json) -> Resource:
    stub: Resource = {"resourceType": literal.type, "id": literal.id}
    name = elements(literal.type).get("name")
    if display and name and name.type in ("HumanName", "string"):
        stub["name"] = [{"text": display}] if name.type == "HumanName" else display
    elif display and literal.type == "Medication":
        stub["code"] = {"text": display}
    return stub


def _references_in(value: Json) -> Iterator[dict[str, Json]]:
    """Yields each object that holds a literal reference."""
    if isinstance(value, dict) and isinstance(value.get("reference"), str):
        yield value
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _references_in(part)


def _version_of(resource: Resource) -> Json:
    return next((meta.get("versionId") for meta in objects_in(resource, "meta")), None)


def _remove_subset_tag(resource: Resource) -> bool:
    """Returns whether the server marked the resource as only a part of itself (R4 search.html#elements)."""
    tags = objects_in(resource.get("meta"), "tag")
    others = [tag for tag in tags if tag.get("code") != "SUBSETTED"]
    if len(others) < len(tags):
        resource["meta"]["tag"] = others
    return len(others) < len(tags)


def _patient_searched_for(call: Call, resource: Resource) -> Resource:
    """Returns the element that puts a resource in the chart where a search found it, since a subset may lack it."""
    asked = [value for name, value in call.query if name == "patient" or (name == "subject" and "Patient/" in value)]
    keys = [key for key in _PATIENT_KEYS if key in elements(call.type)]
    if not (asked and keys) or "," in asked[0] or resource["resourceType"] != call.type:
        return {}
    patient = {"reference": "Patient/" + asked[0].removeprefix("Patient/")}
    return {"resourceType": call.type, "id": resource["id"], keys[0]: patient}


def _guess_before(call: Call) -> Resource:
    """Returns the least that a resource must have held, for one that was changed without being read."""
    stub = {"resourceType": call.type, "id": call.id}
    if call.method == "PUT":
        return stub | {key: copy_of(call.body[key]) for key in _PATIENT_KEYS if key in call.body}
    if call.method != "PATCH" or call.is_attempt or not call.answer or call.answer["resourceType"] != call.type:
        return stub
    patched = _patched_keys(call.body)
    call.method = "PUT"  # the patch may not apply to a guess, but its result is known
    call.body = call.answer
    return {key: copy_of(value) for key, value in call.answer.items() if key not in patched} | stub


def _patched_keys(patch: Json) -> set[str]:
    """Returns the top-level elements that a JSON Patch or a FHIRPath Patch names."""
    if not is_resource(patch):
        operations = [operation for operation in objects_in({"all": patch}, "all") if operation.get("op") != "test"]
        return {f"{operation.get('path')}/".split("/")[1] for operation in operations}
    keys = set()
    for operation in objects_in(patch, "parameter"):
        parts = {part.get("name"): part.get("valueString") for part in objects_in(operation, "part")}
        keys.add(f"{parts.get('path')}.{parts.get('name')}".split(".")[1].partition("[")[0])
    return keys
