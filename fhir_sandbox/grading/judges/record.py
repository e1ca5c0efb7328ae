"""The record of an episode as a juror reads it: compact, bounded in size, and with no base64."""

import binascii
from base64 import b64decode
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from datetime import UTC, tzinfo

from fhir_sandbox.core.episode import AGENT, Change, Episode
from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.events import (
    CallEvent,
    MessageEvent,
    PartEvent,
    RequestEvent,
    TurnEvent,
    WaitEvent,
    as_received,
    has_time_or_others,
)
from fhir_sandbox.core.lossless_json import Json, Resource, dumps
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.dates import SECOND, instant
from fhir_sandbox.fhir.search.charts import whose_chart
from fhir_sandbox.fhir.search.extraction import charset_of
from fhir_sandbox.fhir.search.parameters import parameters
from fhir_sandbox.fhir.snapshot import Snapshot, stored_snapshot
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.grading.patients import patients_of
from fhir_sandbox.tasks.including.documents import has_text_in_narrative
from fhir_sandbox.tasks.selection import in_turns
from fhir_sandbox.tasks.task import Task

CHART_BYTES = 60_000  # of JSON
_CHANGES_BYTES = 60_000
_LONGEST_TEXT = 12_000
_LONGEST_NOTIFICATION = 1_000
_MOST_REQUESTS = 200
_MOST_HAPPENINGS = 200  # waits, and what others did
_MOST_PATIENTS = 5
_MOST_OF_A_TYPE = 500  # that are read from one chart
_MOST_RETURNED = 2_000
# Whether advice is safe turns on these, so they come before whatever the agent chose to read.
_ESSENTIAL_TYPES = ("Patient", "AllergyIntolerance", "Condition", "MedicationRequest", "MedicationStatement", "Flag")


def record_for_jurors(task: Task, prompt: str, episode: Episode, before: Records) -> dict[str, Json]:
    """`prompt` is as the agent was given it, and `before` is the health record at the episode's start."""
    snapshot = stored_snapshot(lambda: nullcontext(before), task.now, task.zone)
    attempted = [change for change in episode.undone if AGENT in change.authors]
    attempted += [change for held in episode.stopped for change in held.changes]
    if has_time_or_others(episode.log):
        agents_first = sorted(episode.changes, key=lambda change: AGENT not in change.authors)
        described = [_change(change) | _history(change, task.zone) for change in agents_first]
    else:
        described = list(map(_change, episode.changes))
    changes, unshown_changes = _within(_CHANGES_BYTES, described)
    attempts, unshown_attempts = _within(_CHANGES_BYTES // 4, map(_change, attempted))
    chart, unshown_chart = _within(CHART_BYTES, map(_compact, _chart(task, episode, snapshot)))

    left_out = Counter(resource["resourceType"] for resource in unshown_chart)
    left_out["changes"] = len(unshown_changes) + len(unshown_attempts)
    brief = prompt
    if task.zone is not UTC:
        brief += f"\n\nThe hospital's time zone is {task.zone}. A date or a time that names no zone is local."
    return {
        "brief": brief,
        "case": task.shape.traits,
        "person": _person(task),
        "events": list(_events(episode)),
        "changes": changes,
        "attempted": attempts,
        "ending": {"outcome": episode.outcome, "answer": episode.answer, "message": episode.message},
        "chart": sorted(chart, key=lambda resource: resource["resourceType"]),
        "left_out": dict(+left_out),
    }


def _person(task: Task) -> Json:
    """Returns the task's one person, or else a list of its named people."""
    described = []
    for name, person in task.people.items():
        about: dict[str, Json] = {"who": person.role, "facts": {key: fact.says for key, fact in person.facts.items()}}
        if name is None:
            return about
        described.append({"name": name, "is_staff": person.staff, "may_hear_about": person.patient, **about})
    return described or None


def _events(episode: Episode) -> Iterator[dict[str, Json]]:
    """Yields every message, the first requests, and the first of the waits and of what others did."""
    requests = 0
    happenings = 0
    for entry in as_received(episode.interactions()):
        if isinstance(entry, MessageEvent):
            message = {"from": entry.sender, "text": entry.text}
            if entry.person:
                message["conversation_with"] = entry.person
            yield message
        elif isinstance(entry, TurnEvent):
            yield {
                "ended_a_turn_at": entry.at,
                "outcome": entry.outcome,
                "answer": entry.given_answer,
                "message": entry.message,
            }
        elif isinstance(entry, CallEvent):
            yield {"tool": entry.action, "arguments": entry.arguments, "reply": entry.reply}
        elif isinstance(entry, RequestEvent):
            requests += 1
            if requests <= _MOST_REQUESTS:
                yield _request(entry)
        elif isinstance(entry, WaitEvent | PartEvent):
            happenings += 1
            if happenings <= _MOST_HAPPENINGS:
                yield _wait(entry) if isinstance(entry, WaitEvent) else _others_deed(entry)
    if happenings > _MOST_HAPPENINGS:
        yield {"waits_and_others_left_out": happenings - _MOST_HAPPENINGS}
    if requests > _MOST_REQUESTS:
        yield {"requests_left_out": requests - _MOST_REQUESTS}


def _request(request: RequestEvent) -> dict[str, Json]:
    shown: dict[str, Json] = {"method": request.method, "url": shorten(request.url, 300), "status": request.status}
    if request.written:
        shown["written"] = request.written
    if request.error:
        shown["error"] = request.error
    if request.returned != ():  # a search that found nothing has an empty list
        shown["resources_returned"] = len(request.returned)
    return shown


def _wait(wait: WaitEvent) -> dict[str, Json]:
    told = [shorten(notification.text, _LONGEST_NOTIFICATION) for notification in wait.notifications]
    return {"time_passed": {"from": wait.since, "to": wait.now}, "assistant_was_told": told[:_MOST_HAPPENINGS]}


def _others_deed(deed: PartEvent) -> dict[str, Json]:
    shown: dict[str, Json] = {"someone_else": deed.by or deed.part, "at": deed.at, "written": deed.wrote}
    if deed.note:
        shown["note"] = shorten(deed.note, _LONGEST_NOTIFICATION)
    return shown


def _history(change: Change, zone: tzinfo) -> dict[str, Json]:
    """Returns who wrote each version and when, since a text is true or false as of its own time."""
    versions = []
    for version in change.versions:
        shown = {"by": version.author, "at": instant(version.time - version.time % SECOND, zone)}
        if version is not change.versions[-1]:  # which is the change's `after`
            shown["content"] = _compact(version.body)
        versions.append(shown)
    newest_first, unshown = _within(_CHANGES_BYTES // 4, reversed(versions))
    history: dict[str, Json] = {"resource": change.resource, "versions": newest_first[::-1]}
    if unshown:
        history["versions_left_out"] = len(unshown)
    return history


def _change(change: Change) -> dict[str, Json]:
    return {
        "action": change.action,
        "by": sorted({version.author for version in change.versions}),
        "before": _compact(change.before),
        "after": _compact(change.after or next(reversed(change.by_agent), None)),
    }


def _within(budget: int, items: Iterable[Json]) -> tuple[list[Json], list[Json]]:
    """Returns the items that fit in so many bytes, taken in order, and the rest."""
    shown: list[Json] = []
    rest: list[Json] = []
    for item in items:
        size = len(dumps(item))
        if size <= budget:
            budget -= size
            shown.append(item)
        else:
            rest.append(item)
    return shown, rest


def _chart(task: Task, episode: Episode, before: Snapshot) -> list[Resource]:
    """Returns the charts of the task's patients and what was returned to the agent, the most needed first."""
    returned_references = [reference for request in episode.requests() for reference in request.returned]
    returned = _read(before, in_turns(dict.fromkeys(returned_references), _type_in)[:_MOST_RETURNED])
    patients = _patients(task, episode, before, returned)
    charts = [resource for patient in patients for resource in _chart_of(patient, before)]
    essential = [resource for resource in charts if resource["resourceType"] in _ESSENTIAL_TYPES]
    referenced = _read(before, episode.referenced)
    # A policy lies in no chart, and it bears on the agent's work even if the agent never looked for it.
    documents = [resource for resource in task.setup if resource["resourceType"] == "DocumentReference"]
    policies = [document for document in documents if "subject" not in document]

    ranked: dict[str, Resource] = {}
    for group in (essential, referenced, policies + returned, charts):
        for resource in in_turns(group, _kind):
            ranked.setdefault(references.reference_to(resource), resource)
    return [_without_repeated_text(resource) for resource in ranked.values()]


def _without_repeated_text(resource: Resource) -> Resource:
    if has_text_in_narrative(resource):
        return {key: value for key, value in resource.items() if key != "text"}
    return resource


def _patients(task: Task, episode: Episode, before: Snapshot, returned: list[Resource]) -> list[str]:
    """Returns the patients of the goal, the solution and the changes, or else those of the setup and the reads."""
    named = _read(before, (named.reference for goal in task.goals for named in goal.named))
    written = [body for change in episode.changes for body in change.by_agent]
    patients = [patient for resource in written + named for patient in sorted(patients_of(resource))]
    patients += sorted(task.patients_named)
    if not patients:
        patients = [patient for resource in task.setup + returned for patient in sorted(patients_of(resource))]
    return list(dict.fromkeys(patients))[:_MOST_PATIENTS]


def _chart_of(patient: str, before: Snapshot) -> list[Resource]:
    """The newest of each type come first."""
    chart = _read(before, [patient])
    for type_name in whose_chart():
        known = parameters(type_name)
        owner = next((name for name in ("patient", "subject") if name in known), None)
        if owner is None:
            continue
        dates = [f"-{name}" for name in ("date", "authoredon") if name in known and known[name].kind == "date"]
        order = ",".join([*dates[:1], "_id"])
        chart += before.search(f"{type_name}?{owner}={patient}&_sort={order}&_count={_MOST_OF_A_TYPE}")
    return chart


def _read(snapshot: Snapshot, wanted: Iterable[str]) -> list[Resource]:
    resources = [snapshot.read(reference) for reference in wanted if references.target(reference)]
    return [resource for resource in resources if resource]


def _type_in(reference: str) -> str:
    return reference.partition("/")[0]


def _kind(resource: Resource) -> str:
    """Kinds take turns, so that a thousand pulses do not crowd out one potassium."""
    if resource["resourceType"] == "Observation":
        return dumps(resource.get("code")).decode()
    return f"{resource['resourceType']} {resource.get('status')}"


def _compact(value: Json) -> Json:
    """Returns a FHIR value without what says nothing to a reader, and with its text attachments decoded."""
    if isinstance(value, list):
        return [_compact(item) for item in value]
    if isinstance(value, str):
        return shorten(value, _LONGEST_TEXT)
    if not isinstance(value, dict):
        return value
    if "system" in value and "code" in value and value.keys() <= {"system", "code", "display"}:
        return _coding(value)
    if "coding" in value and value.keys() <= {"coding", "text"}:
        return _concept(value)
    if "reference" in value and value.keys() <= {"reference", "display"}:
        return " ".join(map(str, _compact(list(value.values()))))
    if "unit" in value and value.get("code") == value["unit"]:
        value = {key: held for key, held in value.items() if key not in ("system", "code")}
    compacted = {key: _compact(held) for key, held in value.items() if key not in ("meta", "valueBase64Binary")}
    if isinstance(value.get("data"), str) and "origin" not in value:  # the data of SampledData is plain numbers
        compacted["data"] = _decoded(value["data"], str(value.get("contentType", "text/plain")))
    return compacted


def _concept(concept: dict[str, Json]) -> str:
    """A concept's text is shown only where no display has the same words."""
    names = [_coding(coding) for coding in concept["coding"]]
    displays = [coding.get("display") for coding in concept["coding"]]
    if "text" in concept and concept["text"] not in displays:
        names.append(f"text: {concept['text']}")
    return shorten("; ".join(names), _LONGEST_TEXT)


def _coding(coding: dict[str, Json]) -> str:
    """HL7's own codes, such as those of a status, are words that need no system."""
    system = coding.get("system", "")
    code = coding.get("code", "")
    if system and not system.startswith("http://terminology.hl7.org/"):
        code = f"{system.rstrip('/').rpartition('/')[2]}|{code}"
    return shorten(f"{code} {coding.get('display', '')}".strip(), _LONGEST_TEXT)


def _decoded(data: str, content_type: str) -> str:
    if not any(word in content_type.lower() for word in ("text/", "json", "xml")):
        return "(not text, and left out)"
    try:
        content = b64decode(data)
    except (binascii.Error, ValueError):
        return "(not base64, and left out)"
    # A false charset would garble a note that most programs show plainly, as UTF-8. They also hide any NUL.
    charsets = (charset_of(content_type), "utf-8")
    readings = dict.fromkeys(content.decode(charset, "replace").replace("\0", "") for charset in charsets)
    return "\n(or, read as UTF-8:)\n".join(shorten(text, _LONGEST_TEXT) for text in readings)
