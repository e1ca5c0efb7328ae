"""Requests that the database failed. They are logged once it is back, so that a verdict does not blame the agent."""

import threading
from dataclasses import dataclass, field

from fhir_sandbox import haste
from fhir_sandbox.r4.lossless import Json
from fhir_sandbox.sandboxes.state import decode_state
from fhir_sandbox.store.backend import Unavailable
from fhir_sandbox.store.database import Database

_LONGEST_ID, _MOST = 64, 100_000  # while it is away, an id cannot be checked


@dataclass
class Outages:
    database: Database
    _waiting: dict[str, dict[str, Json]] = field(default_factory=dict)  # by sandbox
    _logging: threading.Lock = field(default_factory=threading.Lock)

    def note(self, id: str, error: Unavailable) -> None:
        if len(id) <= _LONGEST_ID and len(self._waiting) < _MOST:
            self._waiting.setdefault(id, {"kind": "outage", "status": error.status, "error": str(error)})

    def log(self) -> None:
        """Raises Unavailable."""
        if not self._waiting:
            return
        haste.may_be_slow()
        with self._logging:
            for id, entry in self._waiting.copy().items():
                with self.database.writing(id) as transaction:
                    if stored := transaction.sandbox(id):
                        transaction.traces.log(id, decode_state(stored).top.layer, entry)
                del self._waiting[id]
