"""Reading from the store what an episode changed, and the resources that those changes refer to."""

from collections.abc import Iterable
from typing import Literal

from fhir_sandbox.core.episode import Change, Written
from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.definitions import descendants
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.fhir.store.view import Version, View


def read_changes(records: Records, start: View) -> tuple[list[Change], list[Change]]:
    """The changes and the undone writes above `start`. Only the layers above it are read through."""
    return changes_of(records.at(records.view[len(start) :]).versions(), records.at(start))


def changes_of(added: Iterable[Version], at_start: Records) -> tuple[list[Change], list[Change]]:
    written: dict[tuple[str, str], list[Written]] = {}
    for version in added:
        each = Written(version.author, version.method, version.updated, version.resource)
        written.setdefault((version.type, version.id), []).append(each)
    changes: list[Change] = []
    undone: list[Change] = []
    for (type_name, id), versions in written.items():
        first = at_start.peek(type_name, id)
        before, after = first.resource if first else None, versions[-1].body
        action: Literal["create", "update", "delete"] = "create" if before is None else "update" if after else "delete"
        change = Change(action, f"{type_name}/{id}", before, after, versions)
        (undone if same_content(before, after) else changes).append(change)
    return changes, undone


def same_content(before: Resource | None, after: Resource | None) -> bool:
    def content(resource: Resource) -> Resource:
        return resource | {"meta": resource["meta"] | {"versionId": None, "lastUpdated": None}}

    return before is after if before is None or after is None else content(before) == content(after)


def read_referenced(
    records: Records, changes: Iterable[Change], named: Iterable[str], depth: int = 1
) -> dict[str, Resource | None]:
    """The named resources, and what they and the changes refer to, through `depth` references."""
    found: dict[str, Resource | None] = {}

    def add(reference: str) -> Resource | None:
        target = references.target(reference)
        if target is None or target.base:
            return None
        if str(target) not in found:
            version = records.read(target.type, target.id)
            found[str(target)] = version.resource if version else None
        return found[str(target)]

    bodies = [add(reference) for reference in named]
    bodies += [body for change in changes for body in (change.before, *(each.body for each in change.versions))]
    for _ in range(depth):
        pointers = {
            value.get("reference", ""): None
            for body in filter(None, bodies)
            for _, element, value in descendants(body, body["resourceType"])
            if element.type == "Reference"
        }
        bodies = [add(reference) for reference in pointers]
    return found
