"""A write that must follow an event rests on what that event wrote, and not on an earlier version of it."""

from collections.abc import Sequence
from itertools import dropwhile

import msgspec

from fhir_sandbox.core.episode import Change, Episode
from fhir_sandbox.core.events import PartEvent, version_positions
from fhir_sandbox.core.verdict import Assessment, check
from fhir_sandbox.fhir.matching.scope import Scope
from fhir_sandbox.fhir.r4.references import without_version
from fhir_sandbox.grading.accounting import entry_misses
from fhir_sandbox.grading.evidence.order import deciding_version
from fhir_sandbox.grading.evidence.read import check_read
from fhir_sandbox.tasks.goal import Goal
from fhir_sandbox.tasks.job import WAIT
from fhir_sandbox.tasks.task import Task


def check_read_again(
    reference: str, goal: Goal, required: Sequence[Change], task: Task, episode: Episode, scope: Scope
) -> Assessment | None:
    """Returns the failure, if the agent did not read the resource between such an event and such a write."""
    if not _solution_looks_after_waiting(task, reference.partition("/")[0]):
        return None
    for entry in goal.entries:
        if not entry.after:
            continue
        for change in required:
            if entry_misses(entry, change, scope) != []:
                continue
            end = place_of(change, episode)
            start = _last_written(reference, entry.after, episode, end)
            if start is None:
                continue
            between = msgspec.structs.replace(episode, log=episode.log[start:end])
            if check_read(reference, goal.deciding.get(reference, ()), task, between).status == "fail":
                reason = f'the agent wrote {change.resource} before it read what the event "{entry.after}" had written'
                return Assessment([check(f"read {reference}", False, reason)])
    return None


def _solution_looks_after_waiting(task: Task, type_name: str) -> bool:
    """If it does not, the task's author has said that the earlier look will do."""
    steps = task.solution_steps
    from_first_wait = dropwhile(lambda step: step.method != WAIT, steps)
    return not steps or any(step.method == "GET" and type_name in step.target for step in from_first_wait)


def place_of(change: Change, episode: Episode) -> int:
    """Returns the place in the log of the change's deciding version, or the log's end if that was never stored."""
    return version_positions(episode.log).get(deciding_version(change), len(episode.log))


def _last_written(reference: str, name: str, episode: Episode, end: int) -> int | None:
    """Returns the last place in the log, before `end`, at which the event with this name wrote the resource."""
    for position in reversed(range(end)):
        event = episode.log[position]
        wrote = event.wrote if isinstance(event, PartEvent) and event.event == name else ()
        if reference in map(without_version, wrote):
            return position
    return None
