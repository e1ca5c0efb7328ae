"""Requests that the sandbox failed. They are logged once the database is there, so that no verdict blames the agent."""

import math
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from fhir_sandbox.core import event_loop
from fhir_sandbox.core.events import OutageEvent
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.store.backend import Unavailable
from fhir_sandbox.fhir.store.database import Database
from fhir_sandbox.sandbox.state import StateDecoder

# While the database is away, an id cannot be checked, so what is kept has bounds.
_LONGEST_ID = 64
_MOST_WAITING = 100_000
_SETTLING_SECONDS = 2.5  # each process tries to log every second


def outage_event(error: FhirError) -> OutageEvent:
    is_transient = isinstance(error, Unavailable) and error.status == 503
    return OutageEvent(error.status, str(error), transient=is_transient)


class _Failed(NamedTuple):
    first: float
    last: float
    error: FhirError


@dataclass
class Outages:
    database: Database
    states: StateDecoder
    _waiting: dict[str, _Failed] = field(default_factory=dict)  # by sandbox
    _logging: threading.Lock = field(default_factory=threading.Lock)
    _seen: float = -math.inf

    def __len__(self) -> int:
        return len(self._waiting)

    def __contains__(self, id: str) -> bool:
        """Whether this sandbox has met an outage that is not yet in its log."""
        return id in self._waiting

    def note(self, id: str, error: FhirError) -> None:
        now = time.time()
        if len(id) <= _LONGEST_ID and len(self._waiting) < _MOST_WAITING:
            self._waiting[id] = self._waiting.get(id, _Failed(now, now, error))._replace(last=now)

    def fail(self, id: str, status: int, cause: str) -> FhirError:
        """Returns the refusal of a request that something else failed, such as a model, and logs it at once."""
        error = FhirError(status, cause)
        self.note(id, error)
        with suppress(Unavailable):  # it waits with the others
            self.log()
        return error

    def see(self) -> None:
        """Notes that the database failed this process just now, and so may have failed others."""
        self._seen = time.monotonic()

    def settle(self) -> None:
        """Waits before a verdict, so that other processes have the time to log their outages."""
        left = self._seen + _SETTLING_SECONDS - time.monotonic()
        if self.database.shared and left > 0:
            time.sleep(left)

    def log(self) -> None:
        """Logs each waiting outage, but only in the episode that was under way. Raises Unavailable."""
        if not self._waiting:
            return
        event_loop.may_be_slow()
        with self._logging:
            for id, (first, last, error) in self._waiting.copy().items():
                with self.database.writing(id) as transaction:
                    stored = transaction.sandbox(id)
                    state = self.states.decode(stored) if stored else None
                    if state and state.began <= last and first <= (state.ended or first):
                        transaction.traces.log(id, state.top.layer, outage_event(error))
                del self._waiting[id]
