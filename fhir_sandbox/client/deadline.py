"""An agent's time limit. Its clock stands still while the agent waits for the model that plays the person."""

import time
from dataclasses import dataclass, field

import httpx

from fhir_sandbox.client.control import Opened, http_client

_ASKING_SECONDS = 10
_LEAST_PAUSE_SECONDS = 0.2  # between two questions to the sandbox, while the person keeps the agent waiting


@dataclass
class Deadline:
    sandbox: Opened
    seconds: float
    _started: float = field(default_factory=time.monotonic)
    _waited: float = 0  # the seconds spent waiting for the person's model, as the sandbox last told them
    _ask_after: float = 0

    def extend(self, seconds: float) -> None:
        """Gives back other time that was not the agent's."""
        self._started += seconds

    def has_passed(self) -> bool:
        now = time.monotonic()
        if now - self._started - self._waited <= self.seconds or now < self._ask_after:
            return False
        waited = self._ask_sandbox()
        if waited <= self._waited:
            return True
        self._waited = waited
        self._ask_after = time.monotonic() + _LEAST_PAUSE_SECONDS
        return now - self._started - waited > self.seconds

    def _ask_sandbox(self) -> float:
        try:
            with http_client() as client:
                briefing = client.get(f"{self.sandbox.sandbox_url}/task", timeout=_ASKING_SECONDS).json()
        except (httpx.HTTPError, ValueError):
            return 0
        return float(briefing.get("waited_seconds", 0))
