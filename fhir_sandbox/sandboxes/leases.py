"""A lease keeps a sandbox with a fixed URL for one run. It lapses unless it is renewed, so a killed run frees it."""

from fhir_sandbox.r4.outcome import FhirError
from fhir_sandbox.sandboxes.lifecycle import Sandboxes

SECONDS = 20


def take(sandboxes: Sandboxes, id: str, holder: str) -> None:
    """Or renews it. The sandbox is made if there is none."""
    with sandboxes.database.writing(id) as transaction:
        if not transaction.claim(f"lease/{id}", holder, SECONDS):
            raise _taken(id)
        sandboxes.ensure(transaction, id)


def require(sandboxes: Sandboxes, id: str, holder: str | None) -> None:
    """That no one else has it."""
    with sandboxes.database.reading() as transaction:
        if transaction.holder(f"lease/{id}") not in (None, holder):
            raise _taken(id)


def release(sandboxes: Sandboxes, id: str, holder: str) -> None:
    """The sandbox is left with no task, so that it takes writes again."""
    require(sandboxes, id, holder)
    sandboxes.reset(id, blank=True)
    with sandboxes.database.writing() as transaction:
        transaction.claim(f"lease/{id}", holder, 0)


def _taken(id: str) -> FhirError:
    return FhirError(
        409, f'a run has leased the sandbox "{id}"; wait until it ends, or {SECONDS} s after it was killed'
    )
