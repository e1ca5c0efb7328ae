"""A sandbox's record, for a policy or a grading script to search."""

from collections.abc import Iterator
from contextlib import contextmanager

from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.grading.attempt import Snapshot, stored_snapshot
from fhir_sandbox.sandbox.lifecycle import Sandboxes
from fhir_sandbox.sandbox.loaded import load_state


def snapshot(sandboxes: Sandboxes, id: str, at_start: bool = False) -> Snapshot:
    """As it stands whenever it is asked, or as it was at the task's start."""

    @contextmanager
    def records() -> Iterator[Records]:
        with sandboxes.database.reading() as transaction:
            state = load_state(transaction, id)
            yield transaction.records(state.start if at_start else state.view)

    with sandboxes.database.reading() as transaction:
        return stored_snapshot(records, load_state(transaction, id).progress.clock.now())
