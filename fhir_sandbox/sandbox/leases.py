"""A lease keeps a sandbox with a fixed URL for one run. It lapses unless it is renewed, so a killed run frees it."""

from fhir_sandbox.core.events import OutageEvent
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.store.transaction import Transaction
from fhir_sandbox.sandbox.lifecycle import Sandboxes
from fhir_sandbox.sandbox.state import State

SECONDS = 20


def take(sandboxes: Sandboxes, id: str, holder: str, if_empty: bool = False) -> None:
    """Takes or renews a lease, making the sandbox if need be. `if_empty` refuses one with a task or a write."""
    with sandboxes.database.writing(id) as transaction:
        if not transaction.claim(f"lease/{id}", holder, SECONDS):
            raise _taken(id)
        sandboxes.ensure(transaction, id)
        state = sandboxes.load(transaction, id).state
        if if_empty and (state.task or any(part.head for part in state.own)):
            held = "a task, or what was written for one," if state.task else "what was written to it,"
            fix = "give --erase to lose it, or name another sandbox"
            raise FhirError(409, f'the sandbox "{id}" holds {held} which a run would erase; {fix}')


def require(sandboxes: Sandboxes, id: str, holder: str | None) -> bool:
    """Raises FhirError if someone else has the lease. Returns whether this holder has it."""
    with sandboxes.database.reading() as transaction:
        current_holder = transaction.holder(f"lease/{id}")
    if current_holder not in (None, holder):
        raise _taken(id)
    return current_holder is not None


def is_leased(transaction: Transaction, id: str) -> bool:
    return transaction.holder(f"lease/{id}") is not None


def episode_prefix(state: State) -> str:
    """Returns what the URLs of this episode have between the server's root and `/s/{id}`."""
    return f"/e/{_episode_number(state)}"


def _episode_number(state: State) -> int:
    """The number is a time, so that the episodes of two servers that use one port in turn are told apart too."""
    return int(state.began * 1_000_000)


def require_episode(sandboxes: Sandboxes, id: str, number: int, is_fhir: bool) -> None:
    """Raises FhirError if the sandbox has been reset since this episode of it."""
    with sandboxes.database.reading() as transaction:
        state = sandboxes.load(transaction, id).state
        if _episode_number(state) == number:
            return
        if not is_fhir and is_leased(transaction, id):
            # Its FHIR URL may be the fixed one, and then its writes cannot be told from those of this episode.
            cause = "the agent of an earlier episode was still at work; raise --grace"
            transaction.traces.log(id, state.top.layer, OutageEvent(410, cause, intruded=True))
    raise FhirError(410, "this URL is of an episode that has ended")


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
