"""The events that a solution never meets, and the deadlines that it misses."""

from collections.abc import Iterator

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.events import PartEvent, WaitEvent
from fhir_sandbox.core.verdict import Verdict
from fhir_sandbox.fhir.r4.dates import SECOND, instant, micros
from fhir_sandbox.grading.occurrences import occurrences_in
from fhir_sandbox.parts.events.causes import Causes
from fhir_sandbox.parts.events.part import EventsPart
from fhir_sandbox.tasks.task import Task

_EVENTS_SHOWN = 8


def events_not_set_off(task: Task, episode: Episode) -> Iterator[str]:
    """Yields a sentence for each event that waits for something which the solution never does.

    That alone is no fault, since the event may be there for an agent that goes another way. `optional` says so.
    """
    causes = task.find(Causes)
    if causes is None:
        return
    counts = (episode.parts.get(EventsPart.key) or {}).get("by_cause", {})
    for cause in causes.all:
        if all(event.optional for event in cause.events):
            continue
        if cause.when and not cause.when.event and str(cause.number) not in counts:
            event = cause.events[0]
            position = next(position for position, other in enumerate(causes.events) if other is event)
            label = f'the event "{event.name}"' if event.name else f"events[{position}]"
            yield f"the solution never sets off {label}; if it should, make its `when` fit what the solution does"


def why_the_timing_fails(task: Task, episode: Episode, verdict: Verdict) -> list[str]:
    """Returns what may explain why a solution failed, with the fix."""
    causes = [f"{sentence[0].upper()}{sentence[1:]}." for sentence in events_not_set_off(task, episode)]
    happened = occurrences_in(episode)
    missing = [name for goal in task.goals for name in goal.events if name not in happened]
    if missing and not causes:
        causes.append(
            f'The goal names the event "{missing[0]}", which had not happened when the solution ended. '
            "Have the solution set it off and WAIT for it. Each notification ends a wait, so it may take several."
        )
        causes.append(_what_happened(episode, task))
    causes += _nothing_to_see(task, episode)
    if any(isinstance(check.value, dict) and "late" in check.value for check in verdict.checks):
        causes.append(
            "The solution misses a deadline. Have it wait less, or raise `within`. "
            "With no `after`, `within` counts from the task's start."
        )
    return causes


def _what_happened(episode: Episode, task: Task) -> str:
    waits = [entry for entry in episode.log if isinstance(entry, WaitEvent)]
    waited = f"It waited until {_to_the_second(waits[-1].now, task)}" if waits else "It never waited"
    events = [
        f"{entry.event} at {_to_the_second(entry.at, task)}"
        for entry in episode.log
        if isinstance(entry, PartEvent) and entry.event and entry.at
    ]
    if not events:
        return f"{waited}, and no event with a name had happened."
    return f"{waited}. The latest events were: {', '.join(events[-_EVENTS_SHOWN:])}."


def _to_the_second(time: str, task: Task) -> str:
    return instant(micros(time) // SECOND * SECOND, task.zone)


def _nothing_to_see(task: Task, episode: Episode) -> Iterator[str]:
    for name in dict.fromkeys(name for goal in task.goals for name in goal.saw):
        events = [entry for entry in episode.log if isinstance(entry, PartEvent) and entry.event == name]
        if events and not any(event.wrote for event in events):
            yield (
                f'The event "{name}" wrote nothing that an agent could read, so take it out of `saw`. '
                "To make a write wait for it, use `after`."
            )
