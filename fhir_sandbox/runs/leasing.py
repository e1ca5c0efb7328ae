"""`--sandbox`: one sandbox for every episode, for an agent whose FHIR URL is fixed."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from fhir_sandbox.client.control import Control, ControlError
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.runs.agents.interface import AgentResult, AgentUnavailable
from fhir_sandbox.tasks.task import Task

_POLL_SECONDS = 0.05


@dataclass
class Lease:
    control: Control
    name: str
    quiet: float  # the time with no request before any reset
    grace: float  # the same, after an episode whose agent may have gone on working
    timeout: float
    _last: AgentResult | None = None  # of the episode before, if its agent may have gone on
    _ended: float = 0

    @property
    def may_be_in_use(self) -> bool:
        return self._last is not None

    def note_end(self, task: Task, conduct: AgentResult) -> None:
        """An agent that broke off, or has not yet made the write that its task needs, may only be slow."""
        self._ended = time.monotonic()
        self._last = None
        if not (self.grace or conduct.is_working):
            return
        if "failure" in conduct.ending or (task.requires_write and not self.control.get(self.name, "diff")["changes"]):
            self._last = conduct

    def wait_for_quiet(self, stopping: threading.Event) -> None:
        """So that nothing left over from one episode lands in the next. Raises AgentUnavailable."""
        deadline = time.monotonic() + self.timeout + 2 * max(self.quiet, self.grace)
        while not self._is_quiet():
            if stopping.wait(_POLL_SECONDS) or time.monotonic() > deadline:
                raise AgentUnavailable(
                    f'something is still using the sandbox "{self.name}", so it was not reset (--quiet, --grace)'
                )

    def _is_quiet(self) -> bool:
        idle = float(self.control.get(self.name, "status")["idle_seconds"])
        if self._last is None:
            return idle >= self.quiet
        if self._last.is_working and self._last.is_working():
            return False
        return min(idle, time.monotonic() - self._ended) >= max(self.quiet, self.grace)


@contextmanager
def leased(lease: Lease, erase: bool) -> Iterator[Lease]:
    """Raises InputError if another run has the sandbox, or if it holds something and `erase` is not given."""
    control = lease.control
    name = lease.name
    try:
        seconds = control.post(name, "lease", {"if_empty": not erase})["seconds"]
    except ControlError as error:
        raise InputError(str(error)) from None
    over = threading.Event()

    def renew() -> None:
        while not over.wait(seconds / 4):
            with suppress(ControlError):  # if another run has taken it, the episodes say so
                control.post(name, "lease")

    renewer = threading.Thread(target=renew, name="fhir-sandbox-lease", daemon=True)
    renewer.start()
    try:
        yield lease
    finally:
        over.set()
        renewer.join()
        with suppress(ControlError):
            control.delete(name, "lease")
