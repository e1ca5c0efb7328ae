"""Grading a run again, from its folder alone."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path

import msgspec

from fhir_sandbox.errors import InputError
from fhir_sandbox.grading.episode import Episode
from fhir_sandbox.grading.grade import grade
from fhir_sandbox.grading.verdict import Check, Verdict
from fhir_sandbox.packs.pack import Packs
from fhir_sandbox.population.loading import draft_of
from fhir_sandbox.r4.lossless import dumps, loads
from fhir_sandbox.runs.folder import RunFolder, Saved
from fhir_sandbox.runs.results import Record, Result, result_of
from fhir_sandbox.sandboxes.setups import replayed
from fhir_sandbox.store.database import Database
from fhir_sandbox.store.records import Records
from fhir_sandbox.store.sqlite import Sqlite, build
from fhir_sandbox.tasks.task import Task


@dataclass
class Regraded:
    results: list[Result] = field(default_factory=list)
    changed: int = 0  # verdicts that differ from the saved ones
    missing: list[tuple[str, int]] = field(default_factory=list)
    kept: Path | None = None  # the episodes as they were, if any changed


def regrade(folder: RunFolder, packs: Packs, first: Callable[[Saved], None] = lambda _: None) -> Regraded:
    """`first` sees the run before anything changes. Raises InputError, also while a run is writing to the folder."""
    folder.require_run()
    with folder.writing():
        first(saved := folder.read_results())
        return _regrade(folder, packs, saved.missing)


def _regrade(folder: RunFolder, packs: Packs, missing: list[tuple[str, int]]) -> Regraded:
    tasks, regraded = folder.read_tasks(packs), Regraded(missing=missing)
    verdicts: list[Record] = []
    with ExitStack() as stack:
        rebuilt = _Rebuilt(folder, stack)
        for place, record in folder.read_episodes():
            try:
                task = tasks[record["task_digest"]]
                episode = msgspec.convert(record, Episode)
            except (KeyError, TypeError, msgspec.ValidationError) as error:
                raise InputError(
                    f"{place}: this is not an episode of a task in {folder.tasks.name} ({error})"
                ) from None
            if record.get("error"):  # it never took place, so there is nothing to grade
                verdict = Verdict(None, 0.0, [Check("episode", "error", record["error"])])
            else:
                verdict = grade(
                    task,
                    episode,
                    packs,
                    partial(rebuilt.open, task, Episode(static=episode.static)),
                    partial(rebuilt.open, task, episode),
                )
            if rebuilt.fault:  # it reached a grader, but is not the grader's
                raise rebuilt.fault
            verdicts.append(fresh := loads(dumps(verdict)))
            regraded.changed += any(record.get(key) != value for key, value in fresh.items())
            regraded.results.append(result_of(record | fresh))
    if not verdicts:
        raise InputError(f"{folder.episodes} has no episodes")
    try:
        if regraded.changed:
            pairs = zip(folder.read_episodes(), verdicts, strict=True)
            regraded.kept = folder.replace_episodes(record | verdict for (_, record), verdict in pairs)
        folder.summarize(regraded.results, len(regraded.missing))
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}, so the new verdicts cannot be saved") from None
    return regraded


class _Rebuilt:
    """The record that graders search. It is built only if one does."""

    def __init__(self, folder: RunFolder, stack: ExitStack) -> None:
        self._folder, self._stack = folder, stack
        self.fault: InputError | None = None

    @cached_property
    def _database(self) -> Database:
        path = Path(self._stack.enter_context(tempfile.TemporaryDirectory(prefix="fhir-sandbox-")), "state.db")
        kept = self._folder.population.exists()
        build(path, map(draft_of, self._folder.read_population() if kept else ()), {})
        return self._stack.enter_context(closing(Database(Sqlite(path))))

    @contextmanager
    def open(self, task: Task, episode: Episode) -> Iterator[Records]:
        try:
            if task.shape.settings.background and not self._folder.population.exists():
                raise InputError(f"the run's folder has lost {self._folder.population.name}")
            database = self._database
        except InputError as fault:
            self.fault = fault
            raise
        with replayed(database, task, episode) as (_, records):
            yield records
