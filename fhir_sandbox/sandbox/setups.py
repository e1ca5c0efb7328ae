"""A task's setup, as a layer that all its trials share."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice

from fhir_sandbox.core import event_loop
from fhir_sandbox.core.episode import Episode, Written
from fhir_sandbox.core.errors import shorten, suggest
from fhir_sandbox.core.lossless_json import digest, dumps
from fhir_sandbox.core.packs.document import Location
from fhir_sandbox.core.task_errors import TaskError, location_of, read_shape
from fhir_sandbox.fhir.matching.scope import Scope
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.fhir.r4.validation import validate
from fhir_sandbox.fhir.rest.writes import dangling
from fhir_sandbox.fhir.search.custom import CustomParameters, is_draft
from fhir_sandbox.fhir.store.database import Database
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.fhir.store.transaction import POPULATION, Transaction
from fhir_sandbox.fhir.store.view import STORED_REFERENCES, Slice, Version, View
from fhir_sandbox.fhir.store.writing import Draft
from fhir_sandbox.grading.changes import read_referenced
from fhir_sandbox.grading.writes import check_writes
from fhir_sandbox.parts.events.requests import resources_put
from fhir_sandbox.parts.part import ANY_ID, Action
from fhir_sandbox.parts.stage import Stage
from fhir_sandbox.sandbox.content import as_stored
from fhir_sandbox.tasks.goal import IDLE, Goal
from fhir_sandbox.tasks.population.drafts import draft_of
from fhir_sandbox.tasks.settings import Settings
from fhir_sandbox.tasks.task import Task


def starting_view(transaction: Transaction, task: Task | None, settings: Settings) -> View:
    """Raises TaskError if the task does not fit the population."""
    beneath: View = (Slice(POPULATION),) if settings.background else ()
    if task is None:
        return beneath
    stage = task.stage(settings)
    # A setup is checked against what lies beneath it, and parts add to it, so it is built once for each such setting.
    key = f"{task.digest}:{settings.background:d}{settings.check_references:d}"
    if stage.graded_options:
        key += digest(stage.graded_options)
    packs_resources = stage.resources(of_packs_only=True)
    if packs_resources:  # a database outlasts an edit of the part
        key += digest(packs_resources)
    layer = transaction.setup(key)
    if layer is None:
        event_loop.may_be_slow()
        layer = transaction.new_layer(key, dumps(task.document))
        _write_setup(transaction.records((*beneath, Slice(layer))), task, stage, settings)
    return (*beneath, Slice(layer))


def _write_setup(records: Records, task: Task, stage: Stage, settings: Settings) -> None:
    """Writes the setup, and then what the parts add to it. Raises TaskError."""
    fix = "change the id, or leave it out"
    _require_none(
        (("setup", position, "id"), f"the population has {reference_to(resource)} already; {fix}")
        for position, resource in enumerate(task.setup)
        if records.read(resource["resourceType"], resource["id"])
    )
    written = records.append(draft_of(as_stored(task, resource), task.now) for resource in task.setup)
    for resource in stage.resources():
        if records.read(resource["resourceType"], resource["id"]):
            raise TaskError([((), f"a part adds {reference_to(resource)}, which is in the record already")])
        records.append([draft_of(resource, task.now)])
    _require_none(_idle_search_parameters(records, written))
    _require_none(_unknown_actions(task, stage))
    _require_none(_missing_resources(records, task, stage, written, settings))
    work = [goal for goal in task.goals if goal.item or not task.items]
    _require_none((goal.location, f"is met at the start, {IDLE}") for goal in work if _is_met(records, goal, task))


def _idle_search_parameters(records: Records, setup: Sequence[Version]) -> Iterator[tuple[Location, str]]:
    """A setup is held to what a write would be."""
    custom = CustomParameters(records.search_parameters)
    for position, version in enumerate(setup):
        definition = version.resource if version.type == "SearchParameter" else None
        if definition and not is_draft(definition):
            for fault in custom.faults(definition):
                yield ("setup", position), f"cannot take effect: {fault.message}"


def _require_none(faults: Iterable[tuple[Location, str]]) -> None:
    first = list(islice(faults, 10))
    if first:
        raise TaskError(first)


def _unknown_actions(task: Task, stage: Stage) -> Iterator[tuple[Location, str]]:
    """Yields each place where the goal's `calls` name what no part offers, since nothing could then match."""
    for entry in (entry for goal in task.goals for entry in goal.calls):
        actions = {name: tool for name, tool in stage.tools().items() if isinstance(tool, Action)}
        if entry.action not in actions:
            yield (*entry.location, "action"), f'no part offers "{entry.action}"{suggest(entry.action, actions)}'
            continue
        known = actions[entry.action].arguments
        for name in entry.arguments.keys() - known:
            yield (*entry.location, "with", name), f"is no argument of {entry.action}{suggest(name, known)}"


def _missing_resources(
    records: Records, task: Task, stage: Stage, written: list[Version], settings: Settings
) -> Iterator[tuple[Location, str]]:
    """Yields each place where the task names a resource that is not in the record, and that no part will write."""
    known = {reference_to(resource) for resource in task.setup}
    for position, resource in enumerate(task.setup if settings.check_references else ()):
        if known.issuperset(map(bytes.decode, STORED_REFERENCES.findall(written[position].body or b""))):
            continue
        for link, _cause in dangling(records, validate(resource).links, known):
            yield ("setup", position, *location_of(link.path)[1:]), _absent(link.text, settings)
    named = [(named.location, named.reference) for goal in task.goals for named in goal.named]
    needed = [needed for part in stage.parts for needed in part.needed_resources()]
    if needed:
        agents = _agents_resources(task)
        named += [(location, reference) for location, reference in needed if not _is_among(reference, agents)]
    later = stage.later_resources
    for location, reference in named:
        type_name, _, id = reference.partition("/")
        if not _is_among(reference, later) and not records.exists(type_name, id):
            yield location, _absent(reference, settings) + _may_have_meant(type_name, task)


def _may_have_meant(type_name: str, task: Task) -> str:
    """Returns a further sentence about resources whose ids the task's author did not write, and so had to guess."""
    events = task.document.get("events") or ()
    if any(step["request"] == f"POST {type_name}" for event in events for step in event.get("requests", ())):
        return f". If an event is to write it, use PUT {type_name}/id in place of POST"
    documents = [reference_to(resource) for resource in task.setup if resource["resourceType"] == "DocumentReference"]
    if documents and type_name == "DocumentReference":
        return f". The task has {shorten(', '.join(documents), 300)}"
    return ""


def _agents_resources(task: Task) -> set[str]:
    """Returns what the agent may create, and what a part may thus wait for."""
    types = {entry.pattern.type for goal in task.goals for entry in goal.entries if entry.action == "create"}
    return {*resources_put(task.solution_steps), *(f"{type_name}/{ANY_ID}" for type_name in types)}


def _is_among(reference: str, resources: set[str]) -> bool:
    return reference in resources or f"{reference.partition('/')[0]}/{ANY_ID}" in resources


def _is_met(records: Records, goal: Goal, task: Task) -> bool:
    """An update is about the end state, which a resource may be in already."""
    if goal.asks_more_than_writes or any(entry.least and entry.action != "update" for entry in goal.entries):
        return False
    known = read_referenced(records, (), [entry.resource for entry in goal.entries if entry.resource])
    checks = check_writes(goal, Episode(referenced=known), Scope(task.now, known.get, zone=task.zone))
    return checks.met == checks.required


def _absent(reference: str, settings: Settings) -> str:
    if settings.background:
        return f"{reference} is in neither the setup nor the population; check the id, or --load the file that has it"
    return f"{reference} is not in the setup; check the id, or add it"


def replay(records: Records, versions: Iterable[tuple[str, Written]]) -> None:
    """Writes versions again, each by its `Type/id`, on top of a view."""
    for reference, written in versions:
        type_name, _, id = reference.partition("/")
        previous = records.read(type_name, id)
        records.append([Draft(type_name, id, written.body, written.time, previous, written.method, written.author)])


@contextmanager
def replayed(database: Database, task: Task, episode: Episode) -> Iterator[tuple[Records, Records]]:
    """Yields the record at a saved episode's start and at its end. Its writes are not kept."""
    with database.writing() as transaction:
        start = starting_view(transaction, task, _settings_of(task, episode))
        records = transaction.records((*start, Slice(transaction.new_layer(), 0)))
        with records.savepoint(keep=False):
            _replay_episode(records, episode)
            yield records.at(start), records


@contextmanager
def replayed_on_setup(database: Database, task: Task, episode: Episode) -> Iterator[Records]:
    """Yields the record at a saved episode's end, less the population that the task may refer to. Nothing is kept."""
    with database.writing() as transaction:
        records = transaction.records((Slice(transaction.new_layer(), 0),))
        with records.savepoint(keep=False):
            records.append(draft_of(as_stored(task, resource), task.now) for resource in task.setup)
            added = task.stage_of(episode).resources(of_packs_only=True)
            records.append(draft_of(resource, task.now) for resource in added)
            _replay_episode(records, episode)
            yield records


def _settings_of(task: Task, episode: Episode) -> Settings:
    """Returns the engine's settings as the task has them, with the parts' as the episode had them."""
    declared = task.shape.settings
    return read_shape(
        type(declared), declared.model_dump(include=set(Settings.model_fields)) | episode.options, "options"
    )


def _replay_episode(records: Records, episode: Episode) -> None:
    changes = episode.changes + episode.undone
    replay(records, ((change.resource, version) for change in changes for version in change.versions))
