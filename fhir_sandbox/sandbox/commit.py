"""The one way in which an agent's write reaches the record, whether it is sent directly or approved at the gate."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from functools import cached_property

from fhir_sandbox.core.episode import Change
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.interaction import perform
from fhir_sandbox.fhir.rest.messages import Response
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.grading.changes import changes_of
from fhir_sandbox.sandbox.loaded import LoadedSandbox
from fhir_sandbox.sandbox.reactions import Reactions


@dataclass
class PendingWrite:
    """A write that has been performed, and that can still be taken back."""

    response: Response
    before: Records
    after: Records
    ids_issued: int  # the count of ids after it
    reactions: Reactions | None = None  # what the parts did about it, once it was kept
    is_kept: bool = True

    @cached_property
    def changes(self) -> list[Change]:
        """Every resource that it wrote, even if that ended as it began."""
        versions = self.after.at(self.after.view[-1:]).versions(self.before.view[-1].head)
        changes, undone = changes_of(versions, self.before)
        return changes + undone

    def take_back(self) -> None:
        _ = self.changes  # they cannot be read afterwards
        self.is_kept = False


class _TakenBack(Exception):
    pass


@contextmanager
def commit(sandbox: LoadedSandbox, fhir: Context, call: Call, is_sure: bool = False) -> Iterator[PendingWrite]:
    """Performs the write, and lets the caller look at it. Unless that takes it back, it is kept, and the parts react.

    A caller that `is_sure` to keep it saves the cost of a savepoint. Raises FhirError, and then nothing has changed.
    """
    records = fhir.records
    before = records.at(records.view)
    with suppress(_TakenBack), nullcontext() if is_sure else fhir.atomic():
        response = perform(fhir, call)
        write = PendingWrite(response, before, records.at(records.view), fhir.ids.issued)
        yield write
        if not write.is_kept:
            raise _TakenBack
    if write.is_kept:
        sandbox.state.top = records.view[-1]
        write.reactions = Reactions(sandbox)
        write.reactions.after_write(fhir, since=before.view[-1])
