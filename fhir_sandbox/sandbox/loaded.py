"""One sandbox, within one database transaction."""

from dataclasses import dataclass

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.events import Event, decode_event
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.fhir.store.traces import Logged
from fhir_sandbox.fhir.store.transaction import Transaction
from fhir_sandbox.sandbox.state import State, decode_state
from fhir_sandbox.sandbox.task_cache import TaskCache
from fhir_sandbox.tasks.task import Task


def load_state(transaction: Transaction, id: str) -> State:
    stored = transaction.sandbox(id)
    if stored is None:
        raise FhirError(404, f'there is no sandbox "{shorten(id)}"; it may have been deleted, or have expired')
    return decode_state(stored)


@dataclass
class LoadedSandbox:
    id: str
    transaction: Transaction
    state: State  # a change to it lasts once `save` is called
    _tasks: TaskCache

    @property
    def task(self) -> Task | None:
        return self._tasks.of_sandbox(self.transaction, self.state)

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
