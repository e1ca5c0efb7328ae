"""A goal's `saw`: the agent read what an event wrote, such as a result whose id no goal could know."""

from collections.abc import Iterator, Sequence

import msgspec

from fhir_sandbox.core.episode import Change, Episode
from fhir_sandbox.core.events import PartEvent
from fhir_sandbox.core.verdict import Check, check
from fhir_sandbox.fhir.matching.scope import Scope
from fhir_sandbox.fhir.r4.references import without_version
from fhir_sandbox.grading.accounting import entry_misses
from fhir_sandbox.grading.evidence.again import place_of
from fhir_sandbox.grading.evidence.read import check_read
from fhir_sandbox.tasks.goal import Goal
from fhir_sandbox.tasks.task import Task


def check_saw(name: str, goal: Goal, required: Sequence[Change], task: Task, episode: Episode, scope: Scope) -> Check:
    """The read must come after the event, and before each write that the goal wants after it."""
    title = f"saw {name}"
    if not any(isinstance(event, PartEvent) and event.event == name for event in episode.log):
        return check(title, False, "that event never happened")
    reason = _how_it_was_read(name, task, episode, len(episode.log))
    if reason is None:
        return check(title, False, "the agent never read what that event wrote, once it had happened")
    entries = [entry for entry in goal.entries if entry.after == name]
    for change in required:
        if any(entry_misses(entry, change, scope) == [] for entry in entries):
            end = place_of(change, episode)
            if _how_it_was_read(name, task, episode, end) is None:
                return check(title, False, f"the agent looked only after it wrote {change.resource}")
    return check(title, True, reason)


def _how_it_was_read(name: str, task: Task, episode: Episode, end: int) -> str | None:
    """Looks in the log up to `end`. Any one of the resources, from any time that the event happened, will do."""
    bodies = {change.resource: change.after for change in episode.changes}
    for position, event in enumerate(episode.log[:end]):
        if isinstance(event, PartEvent) and event.event == name:
            later = msgspec.structs.replace(
                episode, log=episode.log[position:end], referenced=episode.referenced | bodies
            )
            for reference in _sources(event, episode):
                read = check_read(reference, (), task, later)
                if read.status == "pass":
                    return f"{reference} was {read.reason}"
    return None


def _sources(event: PartEvent, episode: Episode) -> Iterator[str]:
    """Yields what the event wrote, and each report that lists one of those among its results."""
    written = [without_version(path) for path in event.wrote]
    yield from written
    for change in episode.changes:
        results = change.after.get("result", ()) if change.type == "DiagnosticReport" and change.after else ()
        if not change.is_by_agent and any(result.get("reference") in written for result in results):
            yield change.resource
