"""The time in a drafted task: the waits of its solution, and events for what its author did as someone else."""

from collections.abc import Sequence
from datetime import timedelta

from fhir_sandbox.core.durations import write_duration
from fhir_sandbox.core.events import OWNER
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.fhir.r4.dates import micros
from fhir_sandbox.fhir.r4.references import without_version


def stretches(log: Sequence[Json]) -> list[tuple[list[Json], timedelta]]:
    """Cuts the log at each wait. Returns the agent's requests in each stretch, with the time that passed after them."""
    ended: list[tuple[list[Json], timedelta]] = []
    requests: list[Json] = []
    for event in log:
        if event["kind"] == "wait":
            ended.append((requests, _length_of(event)))
            requests = []
        elif event["kind"] in ("request", "decision"):
            requests += event.get("entries", [event])
    return [*ended, (requests, timedelta())]


def owners_events(changes: Sequence[Json], log: Sequence[Json]) -> list[dict[str, Json]]:
    """Returns an event for each time that the sandbox's owner wrote as someone else, due as long after the start."""
    versions = {change["resource"]: iter(change.get("versions", ())) for change in changes}
    events = []
    elapsed = timedelta()
    for logged in log:
        if logged["kind"] == "wait":
            elapsed += _length_of(logged)
        if logged["kind"] != "part" or logged["part"] != OWNER:
            continue
        requests = []
        for path in logged.get("wrote", ()):
            reference = without_version(path)
            version = next((later for later in versions.get(reference, ()) if later["author"] == logged["by"]), None)
            if version:
                requests.append(_request_for(reference, version["body"]))
        event = {"by": logged["by"], "after": write_duration(elapsed), "requests": requests}
        if logged.get("notified"):
            event["notify"] = " ".join(logged["notified"])
        events.append(event)
    return events


def _request_for(reference: str, body: Json) -> dict[str, Json]:
    if body is None:
        return {"request": f"DELETE {reference}"}
    return {"request": f"PUT {reference}", "body": {key: value for key, value in body.items() if key != "meta"}}


def _length_of(wait: Json) -> timedelta:
    return timedelta(microseconds=micros(wait["now"]) - micros(wait["since"]))
