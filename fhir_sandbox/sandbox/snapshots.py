"""A sandbox's record, for a policy or a grading script to search."""

from collections.abc import Iterator
from contextlib import contextmanager

from fhir_sandbox.fhir.snapshot import Snapshot, stored_snapshot
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.sandbox.lifecycle import Sandboxes


def snapshot(sandboxes: Sandboxes, id: str, at_start: bool = False) -> Snapshot:
    """Returns the record as it stands whenever it is asked, or as it was at the task's start."""

    @contextmanager
    def records() -> Iterator[Records]:
        with sandboxes.enter(id) as sandbox:
            yield sandbox.transaction.records(sandbox.state.start) if at_start else sandbox.records()

    with sandboxes.enter(id) as sandbox:
        return stored_snapshot(records, sandbox.now, sandbox.zone, sandboxes.packs)
