"""What the agent wrote in a recording, or tried to."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from fhir_sandbox.core.episode import Change, action_between, agents_change
from fhir_sandbox.core.lossless_json import Json, Resource, strings_in
from fhir_sandbox.fhir.r4.references import without_version
from fhir_sandbox.tasks.drafting.recording import Recording

_STAMPED = ("versionId", "lastUpdated")


class Write(NamedTuple):
    """The agent's own change of one resource, without others' edits."""

    reference: str
    before: Resource | None
    after: Resource | None
    sent: Resource | None  # the version that it stored, which has any edits that others had made by then

    @property
    def type(self) -> str:
        return self.reference.partition("/")[0]

    @property
    def action(self) -> Literal["create", "update", "delete"]:
        return action_between(self.before, self.after)

    @property
    def mentions(self) -> set[str]:
        """Each text in it, and so each Type/id that it refers to."""
        return set(map(without_version, strings_in(self.sent)))


def read_writes(recording: Recording, with_attempts: bool) -> list[Write]:
    """Returns what was kept, and what the gate never decided on.

    Attempts are the writes that were rejected or taken back. They are also returned if there is nothing else.
    """
    stopped = [held for held in recording.held if held.status != "approved"]
    undecided = [held for held in stopped if held.status in ("held", "dropped")]
    refused = [held for held in stopped if held not in undecided]
    writes = _own(recording.changes) + _own(change for held in undecided for change in held.changes)
    if with_attempts or not writes:
        writes += _own(change for held in refused for change in held.changes)
    if with_attempts:
        writes += _own(map(_before_it_was_undone, recording.undone))
    by_reference: dict[str, Write] = {}
    for write in writes:
        by_reference.setdefault(write.reference, write)
    return list(by_reference.values())


def names_of(writes: Sequence[Write]) -> dict[str, str]:
    """Returns a name for each new resource that a write refers to, by its Type/id."""
    mentioned = {text for write in writes for text in write.mentions}
    created = [write for write in writes if write.action == "create"]
    return {
        write.reference: f"{write.type.lower()}{number}"
        for number, write in enumerate(created, 1)
        if write.reference in mentioned
    }


def without_version_meta(resource: Resource) -> Resource:
    """Returns it without what a server stamps on each version. Its profiles, tags and labels stay."""
    meta: Json = {key: value for key, value in resource.get("meta", {}).items() if key not in _STAMPED}
    return {key: value for key, value in (resource | {"meta": meta}).items() if value != {}}


def _own(changes: Iterable[Change]) -> list[Write]:
    writes = []
    for change in changes:
        own = agents_change(change)
        if own is None or _content(own.before) == _content(own.after):
            continue
        sent = own.after
        if sent and change.by_agent:
            sent = change.by_agent[-1]
        writes.append(Write(own.resource, own.before, own.after, sent))
    return writes


def _content(resource: Resource | None) -> Resource | None:
    return resource and without_version_meta(resource)


def _before_it_was_undone(change: Change) -> Change:
    """Returns the change up to the agent's first version that made a difference."""
    for count, version in enumerate(change.versions, 1):
        earlier = Change(change.action, change.resource, change.before, version.body, change.versions[:count])
        if _own([earlier]):
            return earlier
    return change
