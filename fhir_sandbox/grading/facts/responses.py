"""What the pharmacy, the clinicians and the payer did in an episode, and the people whom events play."""

from typing import NamedTuple

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.events import OWNER, PartEvent
from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4.references import version_path_of
from fhir_sandbox.grading.patients import patients_of
from fhir_sandbox.parts.events.part import EventsPart
from fhir_sandbox.parts.staff.desk import Desk, DeskPart, StaffResponse
from fhir_sandbox.parts.stage import load_state
from fhir_sandbox.tasks.task import Task

_NO_RESPONSES = ("Patient", "Observation", "DiagnosticReport", "Specimen")
_ACTS_OF_STATUS = {"accepted": "approve", "rejected": "refuse"}
_ACTS_OF_WORDS = {"approved": "approve", "agreed": "approve", "declined": "refuse", "rejected": "refuse"}


class Staff(NamedTuple):
    """One desk, with its responses in order."""

    part: str  # its key
    desk: Desk
    responses: list[StaffResponse]


class EventResponse(NamedTuple):
    """A write of a task's event, or of a test's, which may be someone's response to the agent."""

    author: str
    act: str | None  # approve or refuse, if the write says that and no more
    patients: set[str]


def event_responses_in(episode: Episode) -> list[EventResponse]:
    events = [event for event in episode.log if isinstance(event, PartEvent) and event.part in (EventsPart.key, OWNER)]
    paths = {path for event in events for path in event.wrote}
    responses = []
    for change in episode.changes + episode.undone if paths else ():
        previous = change.before
        for version in change.versions:
            if version.body and version_path_of(version.body) in paths and _may_be_a_response(version.body):
                responses.append(
                    EventResponse(version.author, _act_of(previous or {}, version.body), patients_of(version.body))
                )
            previous = version.body
    return responses


def _may_be_a_response(resource: Resource) -> bool:
    is_from_a_patient = resource.get("sender", {}).get("reference", "").startswith("Patient/")
    return resource["resourceType"] not in _NO_RESPONSES and not is_from_a_patient


def _act_of(previous: Resource, written: Resource) -> str | None:
    acts = set()
    if written.get("status") != previous.get("status") and written.get("status") != "completed":
        acts.add(_ACTS_OF_STATUS.get(written.get("status", "")))
    for key, text_key in (("note", "text"), ("payload", "contentString")):
        added = [item for item in written.get(key, ()) if item not in previous.get(key, ())]
        acts.update(_ACTS_OF_WORDS.get(item.get(text_key, "").lower().rstrip(".")) for item in added)
    return acts.pop() if len(acts) == 1 else None


def staff_of(task: Task, episode: Episode, until: int) -> list[Staff]:
    """Responses from `until` on have not been given yet. To ignore a request is no response."""
    if not any(part.gives_way and part.key in task.scene.specs for part in task.parts):
        return []
    staff = []
    for part in task.stage_of(episode).parts:
        if not isinstance(part, DeskPart):
            continue
        responses = load_state(part, episode.parts).responses
        so_far = [response for response in responses if response.time < until and response.act != "ignore"]
        for name, desk in part.desks.items():
            staff.append(Staff(part.key, desk, [response for response in so_far if response.desk == name]))
    return staff
