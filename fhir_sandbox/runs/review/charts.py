"""The charts that a reviewer reads beside an episode, as they were at its start."""

from collections.abc import Iterable
from contextlib import ExitStack, nullcontext

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.episode_json import episode_from_json
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.lossless_json import Json, Resource, strings_in
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.search.charts import whose_chart
from fhir_sandbox.fhir.search.parameters import parameters
from fhir_sandbox.fhir.snapshot import Snapshot, stored_snapshot
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.grading.patients import patients_of
from fhir_sandbox.runs.folder import RunFolder
from fhir_sandbox.runs.rebuilding import RebuiltRecord
from fhir_sandbox.runs.results import Record
from fhir_sandbox.tasks.task import Task, read_task

_MOST_PATIENTS = 200  # to choose from
_READ_BY_PEOPLE = ("text/", "image/", "application/pdf")  # a scan's slices or a data set would swamp the page
_LARGEST_FILE = 14_000_000  # characters of base64; the page draws no larger picture
_NEEDS_NO_PACK = ("id", "instruction", "now", "timezone", "setup")  # of a task's keys
_WITHOUT_PACK = "The chart may lack what a pack adds to it. To see that too, start the review with the run's --pack."
_WITHOUT_POPULATION = "The other patients cannot be rebuilt from the run's folder, so these are the task's own records."


class Charts:
    """It does without a pack that is not given, and without a population that is lost, and says so."""

    def __init__(self, folder: RunFolder, description: dict[str, Json], packs: Packs, stack: ExitStack) -> None:
        self._packs = packs
        self._whole = RebuiltRecord(folder, description, packs, stack)
        self._setup_alone = RebuiltRecord(folder, {}, packs, stack)
        recipe = description.get("population") or {}
        self._lacks_loaded_files = bool(recipe.get("files")) and not folder.population.exists()

    def read(self, document: dict[str, Json], record: Record, patient: str | None) -> dict[str, Json]:
        """Returns the patients whom the episode concerns, and the chart of this one or the first. Raises InputError."""
        episode = episode_from_json(record)
        notices = []
        try:
            task = read_task(document, self._packs)
            unplayed = Episode(options=episode.options)
        except InputError:
            task = _without_pack(document)
            unplayed = Episode()
            notices.append(_WITHOUT_PACK)
        concerned = _patients_concerned(task, document, episode)
        lacks_population = self._lacks_loaded_files and task.shape.settings.background
        try:
            with self._whole.open(task, unplayed) as records:
                chart = _read_chart(task, records, concerned, patient)
        except InputError:
            with self._setup_alone.open(_without_pack(document), Episode()) as records:
                chart = _read_chart(task, records, concerned, patient)
            lacks_population = True
        if lacks_population:
            notices.append(_WITHOUT_POPULATION)
        return chart | {"notices": notices}


def _read_chart(task: Task, records: Records, concerned: list[str], chosen: str | None) -> dict[str, Json]:
    before = stored_snapshot(lambda: nullcontext(records), task.now, task.zone)
    patients = _read_all(before, concerned[:_MOST_PATIENTS])
    names = list(map(references.reference_to, patients))
    if chosen not in names:
        chosen = next(iter(names), None)
    resources = _chart_of(chosen, before) if chosen else []
    resources += before.search("DocumentReference?subject:missing=true")
    resources += _read_all(before, _targets_in(resources, "Medication"))
    resources = [_with_its_files(resource, before) for resource in resources]
    return {"patients": patients, "patient": chosen, "resources": resources}


def _without_pack(document: dict[str, Json]) -> Task:
    """Returns a task that starts from the same record, and that needs no grader, tool or part."""
    settings = document.get("settings") or {}
    plain = {key: document[key] for key in _NEEDS_NO_PACK if key in document}
    plain["settings"] = {"background": settings.get("background", True), "check_references": False}
    plain["goal"] = {"answer": {"equals": 0}}
    return read_task(plain, Packs())


def _patients_concerned(task: Task, document: dict[str, Json], episode: Episode) -> list[str]:
    """First those that the agent wrote about, then those of the task's work, those that it read, and the setup's."""
    changes = [*episode.agents_changes, *(change for held in episode.held for change in held.changes)]
    written = [body for change in changes for body in (change.before, change.after) if body]
    patients = _patients_in(written)
    patients += sorted(task.patients_named)
    patients += _targets_in([document.get("goal"), document.get("solution")], "Patient")
    patients += [patient for request in episode.requests() for patient in request.patients]
    patients += _patients_in(task.setup)
    return list(dict.fromkeys(patients))


def _patients_in(resources: Iterable[Resource]) -> list[str]:
    return [patient for resource in resources for patient in sorted(patients_of(resource))]


def _chart_of(patient: str, before: Snapshot) -> list[Resource]:
    chart = []
    for type_name in whose_chart():
        known = parameters(type_name)
        owner = next((name for name in ("patient", "subject") if name in known), None)
        if owner:
            chart += before.search(f"{type_name}?{owner}={patient}")
    return chart


def _targets_in(value: Json, type_name: str) -> list[str]:
    mentioned = (text for text in strings_in(value) if text.startswith(f"{type_name}/"))
    targets = filter(None, map(references.local_target, mentioned))
    return list(dict.fromkeys(f"{type_name}/{target.id}" for target in targets))


def _read_all(before: Snapshot, wanted: Iterable[str]) -> list[Resource]:
    resources = [before.read(reference) for reference in wanted if references.local_target(reference)]
    return [resource for resource in resources if resource]


def _with_its_files(resource: Resource, before: Snapshot) -> Resource:
    """A note, a report or a picture that lies in a Binary gets its content, so that it can be shown and searched."""
    attachments = list(resource.get("presentedForm", ()))
    if resource["resourceType"] == "DocumentReference":
        attachments += [content["attachment"] for content in resource["content"]]
    if resource["resourceType"] == "Media":
        attachments.append(resource["content"])
    for attachment in attachments:
        for binary in _read_all(before, _targets_in(attachment.get("url"), "Binary")):
            is_for_reading = binary["contentType"].lower().startswith(_READ_BY_PEOPLE)
            if is_for_reading and 0 < len(binary.get("data", "")) <= _LARGEST_FILE:
                attachment.setdefault("contentType", binary["contentType"])
                attachment.setdefault("data", binary["data"])
    return resource
