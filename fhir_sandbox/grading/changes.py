"""Reading from the store what an episode changed, and the resources that those changes refer to."""

from collections.abc import Iterable

from fhir_sandbox.core.episode import Change, Written, action_between
from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.definitions import descendants
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.fhir.store.view import Version, View
from fhir_sandbox.fhir.store.writing import SANDBOX
from fhir_sandbox.fhir.subscriptions.channel import without_secrets


def read_changes(records: Records, start: View) -> tuple[list[Change], list[Change]]:
    """Returns the changes and the undone writes above `start`. Only the layers above it are read through."""
    return changes_of(records.at(records.view[len(start) :]).versions(), records.at(start))


def changes_of(added: Iterable[Version], at_start: Records) -> tuple[list[Change], list[Change]]:
    histories: dict[tuple[str, str], list[Written]] = {}
    for version in added:
        if version.type == "Subscription" and version.author == SANDBOX:
            continue  # the server's own change of its status, which may depend on how a hook answered
        written = Written(version.author, version.method, version.updated, _shown(version))
        histories.setdefault((version.type, version.id), []).append(written)
    changes: list[Change] = []
    undone: list[Change] = []
    for (type_name, id), versions in histories.items():
        first = at_start.peek(type_name, id)
        before = _shown(first)
        after = versions[-1].body
        change = Change(action_between(before, after), f"{type_name}/{id}", before, after, versions)
        if same_content(before, after):
            undone.append(change)
        else:
            changes.append(change)
    return changes, undone


def _shown(version: Version | None) -> Resource | None:
    """An episode goes into reports and to jurors, so it holds no secret of a Subscription's."""
    resource = version.resource if version else None
    return resource and without_secrets(resource)


def same_content(before: Resource | None, after: Resource | None) -> bool:
    def content(resource: Resource) -> Resource:
        return resource | {"meta": resource["meta"] | {"versionId": None, "lastUpdated": None}}

    if before is None or after is None:
        return before is after
    return content(before) == content(after)


def read_referenced(
    records: Records, changes: Iterable[Change], named: Iterable[str], depth: int = 1
) -> dict[str, Resource | None]:
    """Returns the named resources, and what they and the changes refer to, through `depth` references."""
    resources: dict[str, Resource | None] = {}

    def add(reference: str) -> Resource | None:
        target = references.local_target(reference)
        if target is None:
            return None
        if str(target) not in resources:
            version = records.read(target.type, target.id)
            resources[str(target)] = _shown(version)
        return resources[str(target)]

    bodies = [add(reference) for reference in named]
    for change in changes:
        bodies += [change.before, *(version.body for version in change.versions)]
    for _ in range(depth):
        pointers = {
            value.get("reference", ""): None
            for body in filter(None, bodies)
            for _, element, value in descendants(body, body["resourceType"])
            if element.type == "Reference"
        }
        bodies = [add(reference) for reference in pointers]
    return resources
