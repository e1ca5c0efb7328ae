"""`tasks draft --run`: the recording of a saved episode."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from urllib.parse import unquote

import msgspec

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.episode_json import episode_from_json
from fhir_sandbox.core.errors import InputError, shorten, suggest
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.task_errors import TaskError
from fhir_sandbox.fhir.r4.dates import DEFAULT_NOW
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.fhir.snapshot import stored_snapshot
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.runs.folder import RunFolder
from fhir_sandbox.runs.rebuilding import RebuiltRecord
from fhir_sandbox.runs.results import Record
from fhir_sandbox.tasks.drafting.recording import Recording
from fhir_sandbox.tasks.population.drafts import draft_of
from fhir_sandbox.tasks.task import Task, digest_of, read_task

_NAMES_SHOWN = 5


@contextmanager
def saved_recording(folder: RunFolder, name: str | None, packs: Packs) -> Iterator[Recording]:
    """`name` is TASK@TRIAL, or a link into the report. The record can be read while this is entered.

    Raises InputError.
    """
    place, record = _find_episode(folder, name)
    if record.get("error"):
        raise InputError(f"{place}: this episode never took place ({shorten(record['error'], 200)}); choose another")
    try:
        episode = episode_from_json(record)
    except msgspec.ValidationError as error:
        raise InputError(f"{place}: this is not an episode ({error})") from None
    task = _find_task(folder, record, packs)
    description = folder.read_description()
    with ExitStack() as stack:
        rebuilt = RebuiltRecord(folder, description, packs, stack)
        records = stack.enter_context(rebuilt.open(task, Episode(options=episode.options)))
        _add_what_the_episode_kept(records, episode)
        yield Recording(
            task=task.document,
            settings=(description.get("settings") or {}) | episode.options,
            now=task.shape.now or DEFAULT_NOW,
            timezone=task.shape.timezone,
            start=stored_snapshot(lambda: nullcontext(records), task.now, task.zone, packs),
            log=episode.log,
            changes=episode.changes,
            undone=episode.undone,
            held=episode.held,
            has_loaded_files=bool((description.get("population") or {}).get("files")),
        )


def _find_episode(folder: RunFolder, name: str | None) -> tuple[str, Record]:
    """The trial may be left out where there is one, and the whole name where the run has one episode."""
    spellings = {name, unquote((name or "").rpartition("#")[2])}
    names = []
    matches = []
    found = None
    for place, record in folder.read_episodes():
        own_name = f"{record.get('task')}@{record.get('trial')}"
        names.append(own_name)
        if name is None or spellings & {own_name, record.get("task")}:
            matches.append(own_name)
            found = (place, record)
    if found and len(matches) == 1:
        return found
    if matches:
        raise InputError(f"choose one of {len(matches):,} episodes with --episode: {_some(matches)}")
    if not names:
        raise InputError(f"{folder.episodes} has no episodes")
    fix = suggest(str(name), names) or f"; it has {_some(names)}"
    raise InputError(f'{folder.path} has no episode "{shorten(str(name), 200)}"{fix}')


def _some(names: Sequence[str]) -> str:
    return ", ".join(sorted(names)[:_NAMES_SHOWN]) + (" and others" if len(names) > _NAMES_SHOWN else "")


def _find_task(folder: RunFolder, record: Record, packs: Packs) -> Task:
    for place, document in folder.read_documents():
        if digest_of(document) == record.get("task_digest"):
            try:
                return read_task(document, packs)
            except TaskError as error:
                raise InputError(f"{place}: {error}; if the run had a --pack, give it here too") from None
    raise InputError(f"{folder.tasks} does not have the task {record.get('task')}; restore it")


def _add_what_the_episode_kept(records: Records, episode: Episode) -> None:
    """A folder may lack the files that were loaded, but an episode has what it changed, and what that refers to."""
    changes = [*episode.changes, *episode.undone]
    written = {change.resource for change in changes}
    unchanged = [resource for reference, resource in episode.referenced.items() if reference not in written]
    as_they_were = [change.before for change in changes]
    kept = {reference_to(resource): resource for resource in [*unchanged, *as_they_were] if resource}
    missing = [resource for resource in kept.values() if not records.exists(resource["resourceType"], resource["id"])]
    records.append(map(draft_of, missing))
