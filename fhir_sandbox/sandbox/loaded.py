"""One sandbox, within one database transaction."""

from dataclasses import dataclass
from datetime import tzinfo
from functools import cached_property

from fhir_sandbox.core.events import Event, decode_event
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.fhir.store.traces import Logged
from fhir_sandbox.fhir.store.transaction import Transaction
from fhir_sandbox.parts.stage import Stage
from fhir_sandbox.sandbox.hooks.service import HookService
from fhir_sandbox.sandbox.state import State
from fhir_sandbox.sandbox.task_cache import TaskCache
from fhir_sandbox.tasks.task import Task


@dataclass
class LoadedSandbox:
    id: str
    transaction: Transaction
    state: State  # a change to it lasts once `save` is called
    tasks: TaskCache
    hook_service: HookService

    @cached_property
    def task(self) -> Task | None:
        return self.tasks.of_sandbox(self.transaction, self.state)

    @cached_property
    def stage(self) -> Stage:
        """The parts that are in this sandbox."""
        return self.tasks.stage(self.task, self.state.settings)

    @property
    def now(self) -> int:
        return self.state.progress.clock.now()

    @property
    def told_time(self) -> int:
        """The time that the agent is told: that of the task's start, or of the end of the last wait."""
        if self.task is None:
            return self.now
        return self.state.progress.timeline.arrived or self.task.now

    @property
    def zone(self) -> tzinfo:
        return self.state.zone

    @property
    def prompt(self) -> str | None:
        return self.stage.prompt if self.task else None

    @property
    def budget(self) -> int | None:
        """The turns that the task allows, if it limits them."""
        return self.task.shape.budget if self.task else None

    @property
    def turns_left(self) -> int | None:
        return None if self.budget is None else self.budget - self.state.progress.spent

    def records(self) -> Records:
        """Returns the health record as it stands."""
        return self.transaction.records(self.state.view)

    def events(self, *kinds: str) -> list[Event]:
        """Returns the log's events of these kinds."""
        return [decode_event(row.entry) for row in self.transaction.log(self.state.own) if row.kind in kinds]

    def log(self, event: Event) -> None:
        layer = self.state.top.layer
        if self.transaction.writes:
            self.transaction.append_log(layer, [Logged.of(event)])
        else:
            self.transaction.traces.log(self.id, layer, event)

    def touch(self) -> None:
        """Notes that the agent is at work, so that the sandbox does not count as idle."""
        self.transaction.traces.touch(self.id)

    def save(self) -> None:
        self.transaction.save_sandbox(self.id, self.state.encode())
