"""Running an agent on tasks, several episodes at a time."""

import threading
import time
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

from fhir_sandbox.errors import InputError, SandboxError
from fhir_sandbox.grading.episode import Episode
from fhir_sandbox.grading.verdict import Check, Verdict
from fhir_sandbox.r4.lossless import Json
from fhir_sandbox.runs.agents import Agent, AgentUnavailable, Conduct
from fhir_sandbox.runs.control import Control, ControlError, Opened
from fhir_sandbox.runs.leasing import Lease
from fhir_sandbox.runs.results import Record, Result, record_of, result_of
from fhir_sandbox.runs.visitor import timed_out
from fhir_sandbox.tasks.faults import TaskError
from fhir_sandbox.tasks.task import Task

_POLL_SECONDS = 0.05
_SEEDS_APART = 1_000_003


def check_fit(control: Control, tasks: Sequence[Task], settings: Json) -> None:
    """Before any agent runs, that the server takes the settings, and each task file. Raises InputError."""
    for task in tasks:
        if task.source or task is tasks[0]:
            try:
                control.delete(control.open(task.document, settings).id)
            except TaskError as error:
                raise InputError(task.explain(error)) from None
            except ControlError as error:
                raise InputError(f"{task.id}: {error}") from None


@dataclass
class Runner:
    control: Control
    agent: Agent
    settings: dict[str, Json]
    timeout: float
    save: Callable[[Record], None]
    lease: Lease | None = None
    _stopping: threading.Event = field(default_factory=threading.Event)

    def run(self, planned: Iterable[tuple[Task, int]], jobs: int) -> Generator[Result, None, None]:
        """Each as it ends. However the caller leaves, no agent is left running, and no finished episode unsaved."""
        waiting, running = iter(planned), set[Future[Result | None]]()
        with ThreadPoolExecutor(jobs, "fhir-sandbox-episode") as pool:
            try:
                while True:
                    running |= {pool.submit(self._episode, *each) for each in islice(waiting, jobs - len(running))}
                    if not running:
                        return
                    done, running = wait(running, return_when=FIRST_COMPLETED)
                    yield from filter(None, (future.result() for future in done))
            finally:
                self._stopping.set()
                self.agent.stop()

    def _episode(self, task: Task, trial: int) -> Result | None:
        """None if the run was stopped first."""
        started = time.monotonic()
        more: Record
        try:
            sandbox = self._open(task, trial)
            started = time.monotonic()
            try:
                conduct = self._act(task, sandbox, started + self.timeout)
                if self._stopping.is_set():
                    return None
                episode, verdict = self.control.end(sandbox.id, conduct.ending)
                if conduct.not_started and not episode.log:
                    raise AgentUnavailable(f"the agent could not be started: {conduct.not_started}")
                more = {"output": conduct.output}
            finally:
                if not self.lease:
                    with suppress(ControlError):
                        self.control.delete(sandbox.id)
        except SandboxError as error:
            if self._stopping.is_set():
                return None
            episode, verdict = Episode(), Verdict(None, 0.0, [Check("episode", "error", str(error))])
            more = {"error": str(error)}
        record = record_of(task, trial, episode, verdict, seconds=round(time.monotonic() - started, 3), **more)
        self.save(record)
        return result_of(record)

    def _open(self, task: Task, trial: int) -> Opened:
        """Each trial meets other faults, and the same ones in every run."""
        seed = self.settings.get("fault_seed", task.shape.settings.fault_seed) * _SEEDS_APART + trial
        if self.lease:
            self.lease.wait_for_quiet(self._stopping)
        return self.control.open(
            task.document, self.settings | {"fault_seed": seed}, self.lease.name if self.lease else None
        )

    def _act(self, task: Task, sandbox: Opened, deadline: float) -> Conduct:
        conduct = self.agent.act(task, sandbox)
        while (conduct.will_finish or conduct.unless_finished) and not self.control.get(sandbox.id, "status")[
            "finished"
        ]:
            if conduct.unless_finished:
                conduct = Conduct({"failure": conduct.unless_finished}, conduct.output)
            elif self._stopping.wait(_POLL_SECONDS) or time.monotonic() > deadline:
                conduct = Conduct({"failure": timed_out(self.timeout)}, conduct.output, is_working=lambda: False)
        if self.lease:
            self.lease.last = conduct
        return conduct
