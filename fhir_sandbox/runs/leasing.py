"""`--sandbox`: one sandbox for every episode, for an agent whose FHIR URL is fixed."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from fhir_sandbox.errors import InputError
from fhir_sandbox.runs.agents import AgentUnavailable, Conduct
from fhir_sandbox.runs.control import Control, ControlError

_POLL_SECONDS = 0.05
_LONG_QUIET_SECONDS = 30


@dataclass
class Lease:
    control: Control
    name: str
    quiet: float
    timeout: float
    last: Conduct | None = None  # of the episode before

    def wait_for_quiet(self, stopping: threading.Event) -> None:
        """So that nothing left over from one episode lands in the next. Raises AgentUnavailable."""
        is_working = self.last.is_working if self.last else None
        # One that was given up on may only be thinking.
        quiet = max(self.quiet, min(self.timeout, _LONG_QUIET_SECONDS)) if is_working else self.quiet
        deadline = time.monotonic() + self.timeout + 2 * quiet
        while (is_working and is_working()) or self.control.get(self.name, "status")["idle_seconds"] < quiet:
            if stopping.wait(_POLL_SECONDS) or time.monotonic() > deadline:
                raise AgentUnavailable(
                    f'something is still using the sandbox "{self.name}", so it was not reset (--quiet)'
                )


@contextmanager
def leased(control: Control, name: str, quiet: float, timeout: float) -> Iterator[Lease]:
    """Raises InputError if another run has it."""
    try:
        seconds = control.post(name, "lease")["seconds"]
    except ControlError as error:
        raise InputError(str(error)) from None
    over = threading.Event()

    def renew() -> None:
        while not over.wait(seconds / 4):
            with suppress(ControlError):  # if another run has taken it, the episodes say so
                control.post(name, "lease")

    renewer = threading.Thread(target=renew, name="fhir-sandbox-lease", daemon=True)
    renewer.start()
    lease = Lease(control, name, quiet, timeout)
    try:
        yield lease
    finally:
        over.set()
        renewer.join()
        with suppress(ControlError):
            control.delete(name, "lease")
