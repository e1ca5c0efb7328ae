"""Running an agent on tasks, several episodes at a time."""

import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass, field

from fhir_sandbox.errors import InputError, SandboxError
from fhir_sandbox.grading.episode import Episode
from fhir_sandbox.grading.verdict import Check, Verdict
from fhir_sandbox.r4.lossless import Json
from fhir_sandbox.runs.agents import Agent, AgentUnavailable, Conduct
from fhir_sandbox.runs.control import Control, ControlError, Opened
from fhir_sandbox.runs.leasing import Lease
from fhir_sandbox.runs.model_agent.memory import Memory
from fhir_sandbox.runs.results import Record, Result, record_of, result_of
from fhir_sandbox.runs.visitor import timed_out
from fhir_sandbox.tasks.faults import TaskError
from fhir_sandbox.tasks.task import Task
from fhir_sandbox.tools.endings import refusal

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


def for_trial(task: Task, settings: dict[str, Json], trial: int) -> dict[str, Json]:
    """Each trial meets other faults, and the same ones in every run."""
    seed = settings.get("fault_seed", task.shape.settings.fault_seed)
    return settings | {"fault_seed": seed * _SEEDS_APART + trial if type(seed) is int else seed}


@dataclass
class Runner:
    control: Control
    agent: Agent
    settings: dict[str, Json]
    timeout: float
    save: Callable[[Record], None]
    lease: Lease | None = None
    memory: Memory | None = None
    halted: bool = field(default=False, init=False)  # by an error that every episode would meet
    _halting: threading.Lock = field(default_factory=threading.Lock)
    _stopping: threading.Event = field(default_factory=threading.Event)

    def run(self, planned: Iterable[tuple[Task, int]], jobs: int) -> Generator[Result, None, None]:
        """Each as it ends. However the caller leaves, no agent is left running, and no finished episode unsaved."""
        waiting, running = deque(self._lanes(planned)), dict[Future[Result | None], deque[tuple[Task, int]]]()
        with ThreadPoolExecutor(jobs, "fhir-sandbox-episode") as pool:
            try:
                while True:
                    while waiting and len(running) < jobs and not self.halted:
                        lane = waiting.popleft()
                        running[pool.submit(self._episode, *lane.popleft())] = lane
                    if not running:
                        return
                    done = wait(running, return_when=FIRST_COMPLETED).done
                    waiting.extend(filter(None, map(running.pop, done)))
                    yield from filter(None, (future.result() for future in done))
            finally:
                self._stopping.set()
                self.agent.stop()

    def _lanes(self, planned: Iterable[tuple[Task, int]]) -> Iterable[deque[tuple[Task, int]]]:
        """The episodes of a lane run one after another. With a memory, each trial is one."""
        if (memory := self.memory) is None:
            return (deque([each]) for each in planned)
        lanes: dict[int, deque[tuple[Task, int]]] = {}
        for task, trial in sorted(planned, key=lambda each: memory.places[each[0].id]):
            lanes.setdefault(trial, deque()).append((task, trial))
        return lanes.values()

    def _episode(self, task: Task, trial: int) -> Result | None:
        """None if the run was stopped first."""
        started = time.monotonic()
        more: Record = {}
        try:
            sandbox = self._open(task, trial)
            started = time.monotonic()
            try:
                conduct = self._act(task, trial, sandbox, started + self.timeout)
                more |= conduct.kept
                if self._stopping.is_set():
                    return None
                episode, verdict = self.control.end(sandbox.id, conduct.ending)
                if conduct.not_started and not episode.log:
                    raise AgentUnavailable(f"the agent could not be started: {conduct.not_started}")
                more |= {"output": conduct.output}
            finally:
                if not self.lease:
                    with suppress(ControlError):
                        self.control.delete(sandbox.id)
        except SandboxError as error:
            if self._stopping.is_set():
                return None
            if isinstance(error, AgentUnavailable):
                if error.lasting and not self._halt():
                    return None
                more |= error.kept
            episode, verdict = Episode(), Verdict(None, 0.0, [Check("episode", "error", str(error))])
            more |= {"error": str(error)}
        record = record_of(task, trial, episode, verdict, seconds=round(time.monotonic() - started, 3), **more)
        record |= self.memory.learn(record) if self.memory else {}
        self.save(record)
        return result_of(record)

    def _halt(self) -> bool:
        """True the first time, so that the cause is told once."""
        with self._halting:
            was, self.halted = self.halted, True
        return not was

    def _open(self, task: Task, trial: int) -> Opened:
        if self.lease:
            self.lease.wait_for_quiet(self._stopping)
        return self.control.open(
            task.document, for_trial(task, self.settings, trial), self.lease.name if self.lease else None
        )

    def _act(self, task: Task, trial: int, sandbox: Opened, deadline: float) -> Conduct:
        if self.memory:
            conduct = self.memory.agent.act(task, sandbox, self.memory.rules_for(task.id, trial))
        else:
            conduct = self.agent.act(task, sandbox)
        if conduct.refusal is not None:
            conduct.ending |= refusal(task, conduct.refusal)
        while conduct.will_finish or conduct.unless_finished:
            if self.control.get(sandbox.id, "status")["finished"]:
                break
            if conduct.unless_finished:
                conduct = Conduct({"failure": conduct.unless_finished}, conduct.output)
            elif self._stopping.wait(_POLL_SECONDS) or time.monotonic() > deadline:
                conduct = Conduct({"failure": timed_out(self.timeout)}, conduct.output, is_working=lambda: False)
        if self.lease:
            self.lease.last = conduct
        return conduct
