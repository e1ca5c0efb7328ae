"""Writes that were turned away. An agent is right to send one again, and then only its last try is judged."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from fhir_sandbox.core.episode import AGENT, Change, Episode, Held
from fhir_sandbox.core.lossless_json import Resource, dumps

_REFERENCE = re.compile(r"[A-Z][A-Za-z]+/[A-Za-z0-9._-]+")


def sent_at(held: Held) -> int:
    """Returns the sandbox's time of a write that was tried. Any write that was sent before it has an earlier one."""
    return min(version.time for change in held.changes for version in change.versions)


def write_times(change: Change) -> list[int]:
    """Returns the times of the agent's writes, or of the others' if it made none."""
    by_agent = [version.time for version in change.versions if version.author == AGENT]
    return by_agent or [version.time for version in change.versions] or [0]


def without_retries(episode: Episode) -> Iterator[tuple[Held, Change]]:
    """Yields each stopped change, but for one that was turned away and that the agent then sent again."""
    stopped = [(held, change) for held in episode.stopped for change in held.changes]
    if not any(held.status == "turned-away" for held in episode.stopped):
        yield from stopped
        return
    landed = episode.changes + episode.undone
    created = {change.resource for change in landed if change.before is None}
    created |= {change.resource for _, change in stopped if change.before is None}

    def fingerprint(change: Change, body: Resource | None, is_new: bool) -> tuple[str, str]:
        """Each try of a create gets new ids, so those are left out."""
        content = {key: value for key, value in (body or {}).items() if key not in ("id", "meta")}
        text = _REFERENCE.sub(lambda match: "new" if match[0] in created else match[0], dumps(content).decode())
        return change.type if is_new else change.resource, text

    landed_at: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
    for change in landed:
        for version in change.versions:
            if version.author == AGENT:
                is_new = change.before is None and version is change.versions[0]
                landed_at[fingerprint(change, version.body, is_new)].append(version.time)

    tries = [
        (held, [fingerprint(change, change.after, change.before is None) for change in held.changes])
        for held in episode.stopped
    ]
    # A bundle may have the same write twice, and then one copy of it is no second try.
    most_in_later_try: Counter[tuple[str, str]] = Counter()
    judged: list[tuple[Held, Change]] = []
    for held, keys in reversed(tries):
        copies = Counter(keys)
        for key, change in reversed(list(zip(keys, held.changes, strict=True))):
            if held.status == "turned-away":
                landed_later = sum(time >= sent_at(held) for time in landed_at[key])
                if max(landed_later, most_in_later_try[key]) >= copies[key]:
                    continue
            judged.append((held, change))
        most_in_later_try |= copies
    yield from reversed(judged)
