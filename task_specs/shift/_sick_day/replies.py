"""The answers to the solver's messages. One search serves every patient who is waited for."""

from datetime import datetime

from ...ehr._fhir import Spec, reference
from .._kit.desk import Desk, Work


class Replies:
    def __init__(self, desk: Desk) -> None:
        self._job = desk.job
        self._looked_at = desk.job.now
        self._messages: list[Spec] = []

    def wait_for(self, message: Spec, until: datetime) -> Work[Spec | None]:
        while True:
            if self._job.now > self._looked_at:
                self._looked_at = self._job.now
                self._messages = self._job.search(f"Communication?sent=ge{self._job.start.date()}&_count=200")
            for reply in self._messages:
                if {"reference": reference(message)} in reply.get("inResponseTo", ()):
                    return reply
            if self._job.now >= until:
                return None
            yield until
