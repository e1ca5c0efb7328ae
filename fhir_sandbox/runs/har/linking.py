"""Giving each resource of a recording one id, and making every reference to it relative."""

import re
from collections.abc import Sequence
from urllib.parse import parse_qsl

from fhir_sandbox.core.lossless_json import Json, Resource, as_text, digest
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.fhir.r4.references import HELD_ID
from fhir_sandbox.runs.har.calls import Call, objects_in, resources_in
from fhir_sandbox.runs.har.notes import Notes

# It takes ids that R4 does not, since some servers have them.
_LITERAL = re.compile(r"(?:(?P<base>https?://[^?#]+)/|/)?(?P<type>[A-Z][A-Za-z]+)/(?P<id>[^/?#]+)(/_history/[^/]+)?")


def link(calls: Sequence[Call], notes: Notes) -> None:
    """Changes the calls in place. After it, a write names its resource in its path wherever the recording tells."""
    for position, call in enumerate(calls):
        if not call.is_read:
            _name_what_it_wrote(call, calls[position + 1 :])
    linker = _Linker(calls)
    if len(linker.bases) > 1:
        notes.add(f"Joined: the resources of {len(linker.bases)} FHIR servers are one record in the task")
    for call in calls:
        linker.relink(call)


def _name_what_it_wrote(call: Call, later: Sequence[Call]) -> None:
    id = call.id or _id_in_response(call)
    if call.method == "POST" and call.if_none_exist and call.status == 200:  # it existed, so nothing was written
        call.method = "GET"
        call.query = parse_qsl(call.if_none_exist.rpartition("?")[2])
        if not (call.answer and call.answer["resourceType"] == call.type):
            call.answer = call.body | {"id": id or digest(call.body)}
        return
    call.is_create = call.method == "POST" or (call.method == "PUT" and call.status == 201)
    if call.is_create and not id and not call.is_attempt:
        id = _id_when_read_back(call, later)
    if call.is_create:
        id = id or digest([call.number, len(later)])
    if id:
        call.path = [call.type, id]
        call.query = []


def _id_in_response(call: Call) -> str:
    if call.is_attempt:  # a refusal may name the resource that was in the way
        return ""
    location = _LITERAL.fullmatch(call.location.partition("?")[0])
    if location and location["type"] == call.type:
        return location["id"]
    if call.answer and call.answer["resourceType"] == call.type:
        return as_text(call.answer.get("id") or "")
    return ""


def _id_when_read_back(create: Call, later: Sequence[Call]) -> str:
    """With no Location and no body, a new resource is known by what was sent."""
    sent = {key: value for key, value in create.body.items() if key not in ("id", "meta", "text")}
    for call in later:
        for resource in resources_in(call.answer, call) if call.is_read else ():
            if all(resource.get(key) == value for key, value in sent.items()):
                return as_text(resource["id"])
    return ""


class _Linker:
    def __init__(self, calls: Sequence[Call]) -> None:
        self.bases = list(dict.fromkeys(call.base for call in calls))
        self._owners: dict[tuple[str, str], str] = {}  # the first base that had each type and id
        self._new_ids: dict[tuple[str, str, str], str] = {}
        self._placeholders: dict[tuple[int, str], str] = {}
        for call in calls:
            for resource in resources_in(call.answer, call):
                self._id(call.base, resource["resourceType"], as_text(resource["id"]))
            if call.is_create:  # a long id, which nothing else in the traffic can be taken for
                self._new_ids[call.base, call.type, call.id] = digest([call.base, call.reference])
        for call in calls:
            for entry in objects_in(call.answer, "entry"):
                for resource in objects_in(entry, "resource"):
                    reference = f"{resource.get('resourceType')}/{resource.get('id')}"
                    self._placeholders[call.number, str(entry.get("fullUrl"))] = self._reference(reference, call)
            id = call.id or (call.answer or {}).get("id")
            if call.full_url and id:
                local_id = self._id(call.base, call.type, as_text(id))
                self._placeholders[call.number, call.full_url] = f"{call.type}/{local_id}"

    def _id(self, base: str, type_name: str, id: str) -> str:
        """An id stays, unless another server has it too, or a sandbox could not hold it."""
        key = (base, type_name, id)
        if key not in self._new_ids:
            is_own = self._owners.setdefault((type_name, id), base) == base
            self._new_ids[key] = id if is_own and HELD_ID.fullmatch(id) else digest(key)
        return self._new_ids[key]

    def relink(self, call: Call) -> None:
        for resource in list(resources_in(call.answer, call)):
            resource["id"] = self._id(call.base, resource["resourceType"], as_text(resource["id"]))
        if call.id:
            call.path[1] = self._id(call.base, call.type, call.id)
        call.query = [(name, self._search_value(call, name, value)) for name, value in call.query]
        call.body = self._within(call.body, call)
        call.answer = self._within(call.answer, call)

    def _search_value(self, call: Call, name: str, value: str) -> str:
        """A bare id is of the type that the parameter is named for, or else a patient's."""
        key, _, modifier = name.partition(":")
        type_name = modifier or {"_id": call.type, "subject": "Patient"}.get(key, key.title())
        items = []
        for item in value.split(","):
            items.append(self._new_ids.get((call.base, type_name, item)) or self._reference(item, call))
        return ",".join(items)

    def _within(self, value: Json, call: Call) -> Json:
        if isinstance(value, list):
            return [self._within(item, call) for item in value]
        if not isinstance(value, dict):
            return value
        linked: Resource = {}
        for key, item in value.items():
            if isinstance(item, str) and _is_a_link(value, key):
                linked[key] = self._reference(item, call)
            else:
                linked[key] = self._within(item, call)
        return linked

    def _reference(self, text: str, call: Call) -> str:
        if (call.number, text) in self._placeholders:
            return self._placeholders[call.number, text]
        literal = _LITERAL.fullmatch(text)
        if literal is None or literal["type"] not in RESOURCE_TYPES:
            return text
        if literal["type"] in ("ValueSet", "CodeSystem", "StructureDefinition", "Questionnaire") and literal["base"]:
            return text  # a canonical URL
        # A server behind a proxy names itself by a base that no request has.
        base = literal["base"] if literal["base"] in self.bases else call.base
        return f"{literal['type']}/{self._id(base, literal['type'], literal['id'])}"


def _is_a_link(holder: dict[str, Json], key: str) -> bool:
    if key == "url":
        return "Binary/" in holder[key] or holder[key].startswith("urn:uuid:")
    return key == "reference" or (key == "value" and str(holder.get("path")).endswith("/reference"))
