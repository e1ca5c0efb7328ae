"""The health record of a saved episode, built again from its run's folder."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cached_property
from pathlib import Path

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.processes.scratch import temporary_folder
from fhir_sandbox.fhir.store.database import Database
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.fhir.store.sqlite import Sqlite, build
from fhir_sandbox.runs.folder import RunFolder
from fhir_sandbox.sandbox.setups import replayed, replayed_on_setup
from fhir_sandbox.tasks.population.drafts import draft_of
from fhir_sandbox.tasks.population.generator import generate
from fhir_sandbox.tasks.task import Task


class RebuiltRecord:
    """The record is built only once a grader, a rule or a jury opens it.

    A folder that did not keep its population has it generated again from the run's recipe. If that had loaded files,
    the task's setup is all that there is.
    """

    def __init__(self, folder: RunFolder, description: dict[str, Json], packs: Packs, stack: ExitStack) -> None:
        self._folder = folder
        self._recipe = description.get("population") or {}
        self._packs = packs
        self._stack = stack
        self._opening = threading.RLock()
        self.fault: InputError | None = None

    @contextmanager
    def open(self, task: Task, episode: Episode) -> Iterator[Records]:
        """Opens the record as it was at the episode's end. Raises InputError, and keeps it in `fault`."""
        with self._opening:
            try:
                is_lost = task.shape.settings.background and not self._folder.population.exists()
                if is_lost and any(goal.graders for goal in task.goals):
                    raise InputError(f"the run's folder has lost {self._folder.population.name}")
                database = self._database
            except InputError as fault:
                self.fault = fault
                raise
            if is_lost and not self._can_generate:
                with replayed_on_setup(database, task, episode) as records:
                    yield records
            else:
                with replayed(database, task, episode) as (_, records):
                    yield records

    @property
    def _can_generate(self) -> bool:
        return bool(self._recipe.get("definition")) and not self._recipe.get("files")

    @cached_property
    def _database(self) -> Database:
        population: Iterable[Resource] = ()
        if self._folder.population.exists():
            population = self._folder.read_population()
        elif self._can_generate:
            population = generate(self._recipe["definition"], self._packs)
        return database_of(population, self._stack)


def database_of(population: Iterable[Resource], stack: ExitStack) -> Database:
    """Builds a temporary database, which lasts as long as the stack."""
    path = Path(stack.enter_context(temporary_folder()), "state.db")
    build(path, map(draft_of, population), {})
    return stack.enter_context(closing(Database(Sqlite(path))))
