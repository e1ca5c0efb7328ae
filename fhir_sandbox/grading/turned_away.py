"""Writes that a fault turned away. An agent is right to send one again, and then only its last try is judged."""

import re
from collections.abc import Iterator

from fhir_sandbox.grading.episode import Change, Episode, Held
from fhir_sandbox.r4.lossless import Resource, dumps
from fhir_sandbox.store.writing import AGENT

_REFERENCE = re.compile(r"[A-Z][A-Za-z]+/[A-Za-z0-9.-]+")


def sent_at(held: Held) -> int:
    """Returns the sandbox's time of a write that was tried. Any write that was sent before it has an earlier one."""
    return min(version.time for change in held.changes for version in change.versions)


def write_times(change: Change) -> list[int]:
    """Returns the times of the agent's writes, or of the others' if it made none."""
    own = [version.time for version in change.versions if version.author == AGENT]
    return own or [version.time for version in change.versions] or [0]


def without_retries(episode: Episode) -> Iterator[tuple[Held, Change]]:
    """Yields each stopped change, but for one that was turned away and that the agent then sent again."""
    stopped = [(held, change) for held in episode.stopped for change in held.changes]
    if not any(held.status == "turned-away" for held in episode.stopped):
        yield from stopped
        return
    landed = episode.changes + episode.undone
    created = {change.resource for change in landed if change.before is None}
    created |= {change.resource for _, change in stopped if change.before is None}

    def essence(change: Change, body: Resource | None, is_new: bool) -> tuple[str, str]:
        """Each try of a create gets new ids, so those are left out."""
        content = {key: value for key, value in (body or {}).items() if key not in ("id", "meta")}
        text = _REFERENCE.sub(lambda found: "new" if found[0] in created else found[0], dumps(content).decode())
        return change.type if is_new else change.resource, text

    last_landed = {
        essence(change, version.body, change.before is None and version is change.versions[0]): version.time
        for change in landed
        for version in change.versions
        if version.author == AGENT
    }
    keys = [essence(change, change.after, change.before is None) for _, change in stopped]
    last_stopped = {key: held for key, (held, _) in zip(keys, stopped, strict=True)}
    for key, (held, change) in zip(keys, stopped, strict=True):
        is_retried = last_stopped[key] is not held or last_landed.get(key, -1) >= sent_at(held)
        if held.status != "turned-away" or not is_retried:
            yield held, change
