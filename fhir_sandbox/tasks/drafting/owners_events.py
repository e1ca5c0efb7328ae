"""Events for what a sandbox's owner wrote as someone else."""

from dataclasses import replace
from datetime import timedelta
from itertools import count

from msgspec import structs

from fhir_sandbox.core.durations import write_duration
from fhir_sandbox.core.events import OWNER, Event, PartEvent, WaitEvent
from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.r4.dates import micros
from fhir_sandbox.fhir.r4.references import without_version
from fhir_sandbox.tasks.drafting.recording import Recording
from fhir_sandbox.tasks.drafting.writes import without_version_meta


def with_owners_events_named(recording: Recording) -> Recording:
    """A goal can ask for an event only by its name."""
    taken = {event.get("name") for event in recording.task.get("events") or ()}
    names = (f"write-{number}" for number in count(1) if f"write-{number}" not in taken)
    log: list[Event] = []
    for logged in recording.log:
        if isinstance(logged, PartEvent) and logged.part == OWNER:
            log.append(structs.replace(logged, event=next(names)))
        else:
            log.append(logged)
    return replace(recording, log=log)


def owners_events(recording: Recording) -> list[dict[str, Json]]:
    """Returns an event for each time that the owner wrote as someone else, due as long after the start."""
    versions = {change.resource: iter(change.versions) for change in (*recording.changes, *recording.undone)}
    events = []
    elapsed = timedelta()
    for logged in recording.log:
        if isinstance(logged, WaitEvent):
            elapsed += length_of(logged)
        if not isinstance(logged, PartEvent) or logged.part != OWNER:
            continue
        requests = []
        for reference in map(without_version, logged.wrote):
            version = next((later for later in versions.get(reference, ()) if later.author == logged.by), None)
            if version:
                requests.append(_request_for(reference, version.body))
        event: dict[str, Json] = {"name": logged.event, "by": logged.by, "after": write_duration(elapsed)}
        event["requests"] = requests
        if logged.notified:
            event["notify"] = " ".join(logged.notified)
        events.append(event)
    return events


def length_of(wait: WaitEvent) -> timedelta:
    return timedelta(microseconds=micros(wait.now) - micros(wait.since))


def _request_for(reference: str, body: Resource | None) -> dict[str, Json]:
    if body is None:
        return {"request": f"DELETE {reference}"}
    return {"request": f"PUT {reference}", "body": without_version_meta(body)}
