"""`--sandbox`: one sandbox for every episode, for an agent whose FHIR URL is fixed."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from fhir_sandbox.client.control import Control, ControlError
from fhir_sandbox.core.episode import AGENT
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.limits import EPISODE_SECONDS
from fhir_sandbox.runs.agents.interface import AgentResult, AgentUnavailable
from fhir_sandbox.runs.launchers.interface import Launcher
from fhir_sandbox.tasks.task import Task

_POLL_SECONDS = 0.05


@dataclass(frozen=True)
class FixedSandbox:
    name: str
    quiet: float = 1  # the seconds with no request before any reset
    grace: float = 30  # the same, after an episode whose agent may have gone on working
    erase: bool = False  # whether what the sandbox holds may be lost


@dataclass
class Lease:
    control: Control
    name: str
    quiet: float
    grace: float  # 0 for an agent that the runner ends itself
    timeout: float
    _unsettled: AgentResult | None = None  # how the last episode went, if its agent may have gone on working
    _ended_at: float = 0

    @property
    def may_be_in_use(self) -> bool:
        return self._unsettled is not None

    def note_end(self, task: Task, result: AgentResult) -> None:
        """An agent that broke off, or has not yet made the write that its task needs, may only be slow."""
        self._ended_at = time.monotonic()
        self._unsettled = None
        if not (self.grace or result.is_working):
            return
        if "failure" in result.ending or (task.requires_write and not self._has_written()):
            self._unsettled = result

    def _has_written(self) -> bool:
        changes = self.control.get(self.name, "diff")["changes"]
        return any(AGENT in change.get("authors", [AGENT]) for change in changes)

    def wait_for_quiet(self, stopping: threading.Event) -> None:
        """Waits, so that nothing left over from one episode lands in the next. Raises AgentUnavailable."""
        deadline = time.monotonic() + self.timeout + 2 * max(self.quiet, self.grace)
        while not self._is_quiet():
            if stopping.wait(_POLL_SECONDS) or time.monotonic() > deadline:
                raise AgentUnavailable(
                    f'something is still using the sandbox "{self.name}", so it was not reset (--quiet, --grace)'
                )

    def _is_quiet(self) -> bool:
        idle = float(self.control.get(self.name, "status")["idle_seconds"])
        if self._unsettled is None:
            return idle >= self.quiet
        if self._unsettled.is_working and self._unsettled.is_working():
            return False
        return min(idle, time.monotonic() - self._ended_at) >= max(self.quiet, self.grace)


@contextmanager
def leased(control: Control, sandbox: FixedSandbox, launcher: Launcher) -> Iterator[Lease]:
    """Raises InputError if another run has the sandbox, or if it holds something that may not be erased."""
    name = sandbox.name
    try:
        seconds = control.post(name, "lease", {"if_empty": not sandbox.erase})["seconds"]
    except ControlError as error:
        raise InputError(str(error)) from None
    released = threading.Event()

    def renew() -> None:
        while not released.wait(seconds / 4):
            with suppress(ControlError):  # if another run has taken it, the episodes say so
                control.post(name, "lease")

    renewer = threading.Thread(target=renew, name="fhir-sandbox-lease", daemon=True)
    renewer.start()
    try:
        grace = sandbox.grace if launcher.outlives_episodes else 0
        yield Lease(control, name, sandbox.quiet, grace, launcher.timeout or EPISODE_SECONDS)
    finally:
        released.set()
        renewer.join()
        with suppress(ControlError):
            control.delete(name, "lease")
