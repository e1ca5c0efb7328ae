"""The times that an event happened, and which of them a write of the agent's answers."""

from dataclasses import replace

from fhir_sandbox.core.episode import Change, Episode
from fhir_sandbox.core.events import PartEvent
from fhir_sandbox.core.log_index import LogIndex
from fhir_sandbox.fhir.matching.pattern import Pattern
from fhir_sandbox.fhir.matching.scope import Occurrence, Scope
from fhir_sandbox.fhir.r4.dates import micros
from fhir_sandbox.grading.patients import patients_of
from fhir_sandbox.parts.events.causes import Causes


def occurrences_in(episode: Episode) -> dict[str, list[Occurrence]]:
    """Returns each time that an event happened, by the event's name."""
    changes = {change.resource: change for change in episode.changes + episode.undone}
    occurrences: dict[str, list[Occurrence]] = {}
    for position, event in enumerate(episode.log):
        if isinstance(event, PartEvent) and event.event and event.at:
            patients = set(event.patients)
            if not patients and event.trigger in changes:
                patients = _patients_in(changes[event.trigger])
            occurrences.setdefault(event.event, []).append(Occurrence(micros(event.at), frozenset(patients), position))
    return occurrences


def with_events(scope: Scope, episode: Episode, causes: Causes | None) -> Scope:
    """Returns the scope with what it must know of the episode's events."""
    most_times = {event.name: event.times for event in causes.events if event.name} if causes else {}
    types: dict[str, set[str]] = {}  # of what has set off each event that can happen again
    for event in episode.log:
        if isinstance(event, PartEvent) and event.event and event.trigger and most_times.get(event.event) != 1:
            types.setdefault(event.event, set()).add(event.trigger.partition("/")[0])
    triggers = {}
    for name, type_names in types.items():
        cause = causes.first_cause(name) if causes and name in most_times else None
        if cause and cause.resource:  # no other resource can set it off
            continue
        pattern = cause.pattern if cause else None
        writes = [change for change in episode.changes + episode.undone if change.type in type_names]
        triggers[name] = {write.resource: _patients_in(write) for write in writes if _sets_off(write, pattern, scope)}
    occurrences = occurrences_in(episode)
    return replace(scope, occurrences=occurrences, most_times=most_times, triggers=triggers, log=LogIndex(episode.log))


def occurrences_for(change: Change, name: str, scope: Scope) -> list[Occurrence]:
    """Where the event has happened for the change's own patient, or is still to, only those times count."""
    occurrences = list(scope.occurrences.get(name, ()))
    patients = patients_of(change.after) if change.after else set()
    for_the_patient = [occurrence for occurrence in occurrences if not patients.isdisjoint(occurrence.patients)]
    if for_the_patient:
        return for_the_patient
    triggers = scope.triggers.get(name, {})
    if any(patients & theirs for trigger, theirs in triggers.items() if trigger != change.resource):
        return [occurrence for occurrence in occurrences if not occurrence.patients]
    return occurrences


def _sets_off(change: Change, pattern: Pattern | None, scope: Scope) -> bool:
    return any(pattern is None or pattern.matches(version, scope) for version in change.by_agent)


def _patients_in(change: Change) -> set[str]:
    return {patient for version in change.by_agent for patient in patients_of(version)}
