"""A write that must follow an event rests on what that event wrote, and not on an earlier version of it."""

from collections.abc import Sequence

import msgspec

from fhir_sandbox.core.episode import Change, Episode
from fhir_sandbox.core.events import PartEvent, requests_in
from fhir_sandbox.core.verdict import Assessment, check
from fhir_sandbox.fhir.matching.scope import Scope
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
        for change in required if entry.after else ():
            if entry_misses(entry, change, scope) != []:
                continue
            end = place_of(deciding_version(change), episode)
            start = _last_written(reference, str(entry.after), episode, end)
            if start is None:
                continue
            between = msgspec.structs.replace(episode, log=episode.log[start:end])
            if check_read(reference, goal.deciding.get(reference, ()), task, between).status == "fail":
                reason = f'the agent wrote {change.resource} before it read what the event "{entry.after}" had written'
                return Assessment([check(f"read {reference}", False, reason)])
    return None


def _solution_looks_after_waiting(task: Task, type_name: str) -> bool:
    """If it does not, the task's author has said that the earlier look will do."""
    requests = [step.request for step in task.solution_steps]
    waits = [position for position, request in enumerate(requests) if request.startswith(WAIT)]
    later = requests[waits[0] :] if waits else []
    return not requests or any(request.startswith("GET") and type_name in request for request in later)


def place_of(version: str, episode: Episode) -> int:
    for position, event in enumerate(episode.log):
        if any(version in request.written for request in requests_in([event])):
            return position
    return len(episode.log)


def _last_written(reference: str, name: str, episode: Episode, end: int) -> int | None:
    """Returns the last place in the log, before `end`, at which the event with this name wrote the resource."""
    for position in reversed(range(end)):
        event = episode.log[position]
        wrote = event.wrote if isinstance(event, PartEvent) and event.event == name else ()
        if any(path.startswith(f"{reference}/") for path in wrote):
            return position
    return None
