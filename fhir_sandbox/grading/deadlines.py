"""A goal's `after` and `within`: whether a write came too early, or too late."""

from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from fhir_sandbox.core.durations import in_micros, write_duration
from fhir_sandbox.core.episode import AGENT, Change, Written
from fhir_sandbox.fhir.matching.scope import Scope
from fhir_sandbox.fhir.r4.dates import FOREVER, SECOND
from fhir_sandbox.grading.modifiers import unasked_modifiers
from fhir_sandbox.grading.occurrences import occurrences_for
from fhir_sandbox.tasks.goal import Entry


class Lateness(NamedTuple):
    reason: str
    due: int | None  # None for a write that came before its own time of the event, or after another's
    written: int


def too_early(entry: Entry, change: Change, scope: Scope) -> list[str]:
    """Returns the miss of a change that was in place before the event which its entry must follow."""
    if entry.after is None:
        return []
    times = _times_of_event(entry, change, scope)
    if not times:
        for_whom = " for that patient" if entry.after in scope.occurrences else ""
        return [f'it must come after the event "{entry.after}", which never happened{for_whom}']
    first = next((version for version, is_in_place in _agents_versions(entry, change, scope) if is_in_place), None)
    if first and first.time <= times[0]:
        return [f'it was written before the event "{entry.after}", which it must follow']
    return []


def lateness_of(entry: Entry, fitting: Sequence[Change], scope: Scope) -> list[Lateness | None]:
    """Returns how late each change is. They are all those that meet the entry but for their time.

    The first is held to the first time that the event happened, the second to the second, and so on.
    """
    written = [_in_place_since(entry, change, scope) for change in fitting]
    is_one_for_each = 1 < entry.least == entry.most == scope.most_times.get(entry.after or "")
    earlier_writes: Counter[tuple[int, ...]] = Counter()
    lateness: list[Lateness | None] = [None] * len(fitting)
    for time, position in sorted((time, position) for position, time in enumerate(written) if time):
        times = tuple(_times_of_event(entry, fitting[position], scope)) if entry.after else (scope.now,)
        has_no_time_left = is_one_for_each and earlier_writes[times] >= len(times)
        since = FOREVER if has_no_time_left else times[min(earlier_writes[times], len(times) - 1)]
        lateness[position] = _lateness(entry, since, time)
        earlier_writes[times] += 1
    return lateness


def _lateness(entry: Entry, since: int, written: int) -> Lateness | None:
    cause = f'the event "{entry.after}"' if entry.after else "the start"
    if entry.after and written <= since:
        return Lateness(f"it was written before {cause} happened again", None, written)
    # Each write moves the clock by a millisecond, which no agent should have to count.
    if entry.within is None or written - since < in_micros(entry.within) + SECOND:
        return None
    taken = write_duration(timedelta(microseconds=written - since))
    reason = f"it came {taken} after {cause}, and not within {write_duration(entry.within)}"
    return Lateness(reason, since + in_micros(entry.within), written)


def _times_of_event(entry: Entry, change: Change, scope: Scope) -> list[int]:
    return [occurrence.time for occurrence in occurrences_for(change, entry.after or "", scope)]


def _in_place_since(entry: Entry, change: Change, scope: Scope) -> int | None:
    """Returns the time from which every version of the agent's meets the entry, or None if it wrote none."""
    since = None
    for version, is_in_place in reversed(_agents_versions(entry, change, scope)):
        if not is_in_place:
            break
        since = version.time
    return since


def _agents_versions(entry: Entry, change: Change, scope: Scope) -> list[tuple[Written, bool]]:
    """Returns each version of the agent's, with whether it meets the entry. The last is judged elsewhere."""
    versions = [version for version in change.versions if version.author == AGENT]
    history = [(version, _is_in_place(entry, version, scope)) for version in versions[:-1]]
    return history + [(version, True) for version in versions[-1:]]


def _is_in_place(entry: Entry, version: Written, scope: Scope) -> bool:
    body = version.body
    if body is None or body.get("status") == "preparation" or entry.pattern.misses(body, scope):
        return False
    return not any(unasked_modifiers(body, entry.pattern, entry.may_change))
