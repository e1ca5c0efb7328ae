"""The tasks that a server has read, so that a request need not read its sandbox's task again."""

import threading
from collections import OrderedDict
from dataclasses import dataclass, field

from fhir_sandbox.core import event_loop
from fhir_sandbox.core.level import NORMAL, Level
from fhir_sandbox.core.limits import Limits
from fhir_sandbox.core.lossless_json import Json, loads
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.fhir.store.transaction import Transaction
from fhir_sandbox.grading.general import check_pack_data
from fhir_sandbox.parts.part import Scene
from fhir_sandbox.parts.registry import find_parts
from fhir_sandbox.parts.stage import Stage
from fhir_sandbox.sandbox.state import State
from fhir_sandbox.tasks.selection import Selection
from fhir_sandbox.tasks.settings import Settings
from fhir_sandbox.tasks.task import Task, digest_of, read_task

_REMEMBERED = 256


@dataclass
class TaskCache:
    packs: Packs
    limits: Limits
    known: dict[str, Task] = field(default_factory=dict)  # by digest: what a run in this process has read already
    _recent: OrderedDict[str, Task] = field(default_factory=OrderedDict)  # by digest, and by the id asked for
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def __post_init__(self) -> None:
        self.parts = find_parts(self.packs)

    def stage(self, task: Task | None, settings: Settings) -> Stage:
        if task:
            return task.stage(settings)
        return Stage(self.parts, Scene(self.packs), settings)

    def find(self, given: Json, seed: int = 0, level: Level = NORMAL) -> Task:
        """Returns the task with this id in the packs, or reads a whole task. Raises InputError."""
        key = f"id:{seed}:{level}:{given}" if isinstance(given, str) else digest_of(given)
        task = self._cached(key)
        if task:
            return task
        event_loop.may_be_slow()
        check_pack_data(self.packs)
        if not isinstance(given, str):
            return self.remember(key, read_task(given, self.packs))
        task = Selection(self.packs, seed, self.limits, level).by_id(given)
        if task.source:  # a task file may be edited meanwhile
            return task
        return self.remember(key, task)

    def of_sandbox(self, transaction: Transaction, state: State) -> Task | None:
        if state.task is None:
            return None
        task = self._cached(state.task)
        if task:
            return task
        event_loop.may_be_slow()
        document = loads(transaction.task(state.start[-1].layer))
        return self.remember(state.task, read_task(document, self.packs))

    def remember(self, key: str, task: Task) -> Task:
        with self._lock:
            self._recent[key] = task
            if len(self._recent) > _REMEMBERED:
                self._recent.popitem(last=False)
        return task

    def _cached(self, key: str) -> Task | None:
        return self.known.get(key) or self._recent.get(key)
