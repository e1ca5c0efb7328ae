"""All of a draft but its work: the time, the settings, the setup, and what it keeps of the sandbox's task."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.events import PartEvent, requests_in
from fhir_sandbox.core.lossless_json import Json, Resource, dumps, loads
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.task_errors import TaskError
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.dates import micros
from fhir_sandbox.fhir.r4.validation import validate
from fhir_sandbox.fhir.subscriptions.channel import without_secrets
from fhir_sandbox.parts.registry import BUNDLED
from fhir_sandbox.tasks.drafting.owners_events import owners_events
from fhir_sandbox.tasks.drafting.recording import Recording
from fhir_sandbox.tasks.drafting.setup import Gathering, references_in
from fhir_sandbox.tasks.drafting.writes import Write, without_version_meta
from fhir_sandbox.tasks.population.drafts import draft_of
from fhir_sandbox.tasks.settings import settings_type
from fhir_sandbox.tasks.task import digest_of, read_task

# The keys of a task that a draft writes anew, or that are about the goal that it replaces.
_REPLACED_KEYS = (
    *("$schema", "format", "id", "instruction", "now", "timezone", "settings", "setup", "id_seed"),
    *("goal", "solution", "counterexamples", "solver", "unchecked", "steps", "family", "rubric"),
)
# These are for whoever runs the draft to choose, since they need a person, a model or a secret.
_SETTINGS_OF_A_RUN = (
    *("gate", "gate_policy", "gate_wait", "smart_clients", "person_model", "wake", "timezone"),
    *("jury", "jury_merge", "moderator", "rules_only"),
)


@dataclass(frozen=True)
class DraftedScene:
    keys: dict[str, Json]
    at_start: Collection[str]  # each Type/id that the record starts with
    named: Collection[str]  # each Type/id that an event or another part names
    notes: list[str]  # for the author


def draft_scene(recording: Recording, writes: Sequence[Write], packs: Packs) -> DraftedScene:
    """Raises InputError."""
    kept = {key: value for key, value in recording.task.items() if key not in _REPLACED_KEYS}
    events = owners_events(recording)
    if events:
        kept["events"] = [*(kept.get("events") or ()), *events]
    if recording.task and any(isinstance(event, PartEvent) and event.wrote for event in recording.log):
        kept["id_seed"] = recording.task.get("id_seed") or digest_of(recording.task)  # so that their ids stay
    settings = _settings_of(recording)

    own_setup = recording.task.get("setup") or []
    gathering = Gathering(recording, [*own_setup, *_added_by_parts(recording, settings, packs)])
    patient = settings.get("smart_patient", "").removeprefix("Patient/")
    written = [[write.reference, write.sent] for write in writes]
    gathering.gather([kept, written, recording.task.get("goal"), f"Patient/{patient}"])
    gathered = [_as_in_a_setup(resource, recording) for resource in gathering.resources.values()]
    gathered.sort(key=lambda resource: (resource["resourceType"] != "Patient", resource["resourceType"]))

    keys: dict[str, Json] = {"now": recording.now, "timezone": recording.timezone} | kept
    if any(validate(resource).issues_but_long_ids() for resource in gathered):
        keys["keep_flaws"] = True
    notes = _notes_on(gathering, recording)
    if settings.get("check_references", True) and _has_loose_ends([*own_setup, *gathered], gathering.at_start):
        settings["check_references"] = False
        notes.append("The setup refers to resources that the record did not have, so check_references is off.")
    keys |= {"settings": settings, "setup": [*own_setup, *gathered]}
    return DraftedScene(keys, gathering.at_start, set(references_in(kept)), notes)


def _settings_of(recording: Recording) -> dict[str, Json]:
    """Returns the task's own settings, and those others that shaped what the agent met."""
    defaults = settings_type(BUNDLED).model_validate({}).model_dump()
    own = recording.task.get("settings") or {}
    settings = dict(own)
    for key, value in recording.settings.items():
        is_own_personality = key == "like" and own.get(key)  # the task has it in a form that can be read
        if key in _SETTINGS_OF_A_RUN or is_own_personality:
            continue
        settings.pop(key, None)
        if value != defaults.get(key):
            settings[key] = value
    return settings | {"background": False}


def _added_by_parts(recording: Recording, settings: dict[str, Json], packs: Packs) -> list[Resource]:
    """Returns what the task's parts put in the record at the start, as they will in the draft."""
    if not recording.task:
        return []
    unjudged = {key: value for key, value in recording.task.items() if key not in ("rubric", "counterexamples")}
    try:
        task = read_task(unjudged | {"goal": {"outcome": "refused"}}, packs)
        return task.stage_with(settings).resources()
    except TaskError as error:
        raise InputError(f"the episode's task cannot be read: {error}; give its pack with --pack") from None


def _as_in_a_setup(stored: Resource, recording: Recording) -> Resource:
    """Its time of last change stays, since a search may use it."""
    resource: Resource = loads(dumps(without_secrets(without_version_meta(stored))))
    updated = stored["meta"]["lastUpdated"]
    if micros(updated) != draft_of(resource, recording.start_time).updated:
        resource["meta"] = resource.get("meta", {}) | {"lastUpdated": updated}
    return resource


def _has_loose_ends(setup: Sequence[Resource], at_start: Collection[str]) -> bool:
    links = (link for resource in setup for link in validate(resource).links)
    for link in links:
        if not link.is_reference or link.text.startswith(("http://", "https://")):
            continue
        if link.text.removesuffix("/_history/1") not in at_start:
            return True
    return False


def _notes_on(gathering: Gathering, recording: Recording) -> list[str]:
    notes = []
    if gathering.cut_short:
        types = ", ".join(dict.fromkeys(gathering.cut_short))
        notes.append(f"A search of {types} had more matches than the agent was shown. The setup leaves those out.")
    created = {change.resource for change in (*recording.changes, *recording.undone) if change.before is None}
    returned = {reference for request in requests_in(recording.log) for reference in request.returned}
    lost = {reference for reference in returned if references.local_target(reference)} - created
    lost.difference_update(gathering.at_start)
    if lost:
        notes.append(f"The setup lacks {len(lost):,} of the resources that the agent read: the run did not keep them.")
    return notes
