"""A task's setup, as a layer that all its trials share."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from fhir_sandbox.core import event_loop
from fhir_sandbox.core.episode import Episode, Written
from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.core.packs.document import Location
from fhir_sandbox.core.task_errors import TaskError, location_of
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.fhir.r4.validation import validate
from fhir_sandbox.fhir.rest.writes import dangling
from fhir_sandbox.fhir.store.database import Database
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.fhir.store.transaction import POPULATION, Transaction
from fhir_sandbox.fhir.store.view import STORED_REFERENCES, Slice, View
from fhir_sandbox.fhir.store.writing import Draft
from fhir_sandbox.grading.changes import read_referenced
from fhir_sandbox.grading.writes import check_writes
from fhir_sandbox.sandbox.content import as_stored
from fhir_sandbox.tasks.goal import IDLE, Goal
from fhir_sandbox.tasks.matching.scope import Scope
from fhir_sandbox.tasks.population.drafts import draft_of
from fhir_sandbox.tasks.shape import Settings
from fhir_sandbox.tasks.task import Task


def setup_key(task: str, settings: Settings) -> str:
    """A setup is checked against what lies beneath it, so it is built once for each such setting."""
    return f"{task}:{settings.background:d}{settings.check_references:d}{settings.static:d}"


def starting_view(transaction: Transaction, task: Task | None, settings: Settings) -> View:
    """Raises TaskError if the task does not fit the population."""
    beneath: View = (Slice(POPULATION),) if settings.background else ()
    if task is None:
        return beneath
    key = setup_key(task.digest, settings)
    if (layer := transaction.setup(key)) is None:
        event_loop.may_be_slow()
        layer = transaction.new_layer(key, dumps(task.document))
        _lay(transaction.records((*beneath, Slice(layer))), task, settings)
    return (*beneath, Slice(layer))


def _lay(records: Records, task: Task, settings: Settings) -> None:
    faults: list[tuple[Location, str]] = [
        (
            ("setup", position, "id"),
            f"the population has {reference_to(resource)} already; change the id, or leave it out",
        )
        for position, resource in enumerate(task.setup)
        if records.read(resource["resourceType"], resource["id"])
    ]
    if not faults:
        laid = records.append(draft_of(as_stored(task, resource), task.now) for resource in task.setup)
        reports = task.staged({"static": settings.static}).reports
        records.append(draft_of(resource, task.now) for each in reports for resource in each.resources)
        known = {reference_to(resource) for resource in task.setup}
        for position, resource in enumerate(task.setup if settings.check_references else ()):
            if known.issuperset(each.decode() for each in STORED_REFERENCES.findall(laid[position].body or b"")):
                continue
            for link, _cause in dangling(records, validate(resource).links, known):
                faults.append((("setup", position, *location_of(link.path)[1:]), _absent(link.text, settings)))
        for reference, location in (named for goal in task.goals for named in goal.named):
            type_name, _, id = reference.partition("/")
            if not records.exists(type_name, id):
                faults.append((location, _absent(reference, settings)))
    faults = faults or [
        (goal.location, f"is met at the start, {IDLE}") for goal in task.goals if _is_met(records, goal, task.now)
    ]
    if faults:
        raise TaskError(faults[:10])


def _is_met(records: Records, goal: Goal, now: int) -> bool:
    """An update is about the end state, which a resource may be in already."""
    if goal.asks_more_than_writes or any(entry.least and entry.action != "update" for entry in goal.entries):
        return False
    known = read_referenced(records, (), [entry.resource for entry in goal.entries if entry.resource])
    checks = check_writes(goal, Episode(referenced=known), Scope(now, known.get))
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
    """The record at a saved episode's start and at its end. Its writes are not kept."""
    with database.writing() as transaction:
        start = starting_view(transaction, task, task.shape.settings.model_copy(update={"static": episode.static}))
        records = transaction.records((*start, Slice(transaction.new_layer(), 0)))
        with records.savepoint(keep=False):
            _replay_episode(records, episode)
            yield records.at(start), records


@contextmanager
def replayed_on_setup(database: Database, task: Task, episode: Episode) -> Iterator[Records]:
    """The record at a saved episode's end, without the population that the task may refer to. Nothing is kept."""
    with database.writing() as transaction:
        records = transaction.records((Slice(transaction.new_layer(), 0),))
        with records.savepoint(keep=False):
            records.append(draft_of(as_stored(task, resource), task.now) for resource in task.setup)
            _replay_episode(records, episode)
            yield records


def _replay_episode(records: Records, episode: Episode) -> None:
    changes = episode.changes + episode.undone
    replay(records, ((change.resource, version) for change in changes for version in change.versions))
