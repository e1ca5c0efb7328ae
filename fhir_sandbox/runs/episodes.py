"""One episode, from opening its sandbox to its line for the run's folder."""

import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from fhir_sandbox.errors import InputError, SandboxError
from fhir_sandbox.grading.episode import Episode
from fhir_sandbox.grading.verdict import Check, Verdict
from fhir_sandbox.r4.lossless import Json
from fhir_sandbox.runs.agents import Agent, AgentUnavailable, Conduct
from fhir_sandbox.runs.control import Control, ControlError, Opened
from fhir_sandbox.runs.leasing import Lease
from fhir_sandbox.runs.model_agent.memory import Memory
from fhir_sandbox.runs.notebooks import Notebooks
from fhir_sandbox.runs.results import Record, record_of
from fhir_sandbox.runs.visitor import timed_out
from fhir_sandbox.tasks.faults import TaskError
from fhir_sandbox.tasks.task import Task
from fhir_sandbox.tools.endings import refusal

_POLL_SECONDS = 0.05
_SEEDS_APART = 1_000_003


def check_fit(control: Control, tasks: Sequence[Task], settings: Json, in_force: dict[str, Json]) -> None:
    """Before any agent runs, that the server takes the settings, and each task file. Raises InputError.

    `in_force` has the server's own settings too.
    """
    for task in tasks:
        try:
            task.staged(task.shape.settings.model_dump() | in_force).require_fit()
        except InputError as error:
            raise InputError(f"{task.id}: {error}") from None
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


class Played(NamedTuple):
    record: Record
    halts: str | None = None  # whose error it is, if every episode would meet it


def errored(task: Task, trial: int, cause: str, seconds: float = 0, **more: Json) -> Record:
    """The line of an episode that says nothing of the agent."""
    verdict = Verdict(None, 0.0, [Check("episode", "error", cause)])
    return record_of(task, trial, Episode(), verdict, seconds=seconds, **more, error=cause)


@dataclass
class Episodes:
    """Plays them on one server, from any number of threads."""

    control: Control
    agent: Agent
    settings: dict[str, Json]
    timeout: float
    lease: Lease | None = None
    memory: Memory | None = None
    notebooks: Notebooks | None = None
    _stopping: threading.Event = field(default_factory=threading.Event)

    def stop(self) -> None:
        self._stopping.set()
        self.agent.stop()

    def play(self, task: Task, trial: int) -> Played | None:
        """None if the run was stopped first."""
        started = time.monotonic()
        more: Record = {}
        try:
            sandbox = self._open(task, trial)
            started, more["prompt"] = time.monotonic(), sandbox.prompt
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
            halts = None
            if isinstance(error, AgentUnavailable):
                halts = "the provider's error" if error.lasting else None
                more |= error.kept
            return Played(errored(task, trial, str(error), _since(started), **more), halts)
        record = record_of(task, trial, episode, verdict, seconds=_since(started), **more)
        if self.notebooks:
            self.notebooks.keep(record)
        return Played(record)

    def _open(self, task: Task, trial: int) -> Opened:
        if self.lease:
            self.lease.wait_for_quiet(self._stopping)
        notes = {"notes": self.notebooks.before(task.id, trial)} if self.notebooks else {}
        settings = for_trial(task, self.settings, trial) | notes
        return self.control.open(task.document, settings, self.lease.name if self.lease else None)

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


def _since(started: float) -> float:
    return round(time.monotonic() - started, 3)
