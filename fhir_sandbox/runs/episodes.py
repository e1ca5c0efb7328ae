"""One episode, from opening its sandbox to its line for the run's folder."""

import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from fhir_sandbox.client.agent import timed_out
from fhir_sandbox.client.control import Control, ControlError, DatabaseAway, Opened
from fhir_sandbox.client.deadline import Deadline
from fhir_sandbox.client.tools.endings import refusal
from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.errors import InputError, SandboxError
from fhir_sandbox.core.limits import EPISODE_SECONDS, EPISODE_WAKES
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.task_errors import TaskError
from fhir_sandbox.runs.agents.interface import Agent, AgentResult, AgentTurn, AgentUnavailable, TakeTurn, one_turn
from fhir_sandbox.runs.agents.model.memory import Memory
from fhir_sandbox.runs.carryover import Carryover
from fhir_sandbox.runs.disk import tells_of_no_room, watching_disk
from fhir_sandbox.runs.hook_turns import HookTurns
from fhir_sandbox.runs.launchers.confinement.plan import Method
from fhir_sandbox.runs.leasing import Lease
from fhir_sandbox.runs.results import Record, record_of, verdict_of_error
from fhir_sandbox.runs.waking import Waker
from fhir_sandbox.tasks.task import Task

_POLL_SECONDS = 0.05
_MOST_ATTEMPTS = 3
_SEEDS_APART = 1_000_003


def check_fit(control: Control, tasks: Sequence[Task], settings: Json, in_force: dict[str, Json]) -> None:
    """Checks, before any agent runs, that the server takes the settings and each task file. Raises InputError.

    `in_force` has the server's own settings too.
    """
    for task in tasks:
        try:
            task.stage_with(in_force).require_fit()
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
    """Returns the settings of one trial. Each trial meets other faults, and the same ones in every run."""
    seed = settings.get("fault_seed", task.shape.settings.fault_seed)
    if type(seed) is int:  # the server refuses any other
        seed = seed * _SEEDS_APART + trial
    return settings | {"fault_seed": seed}


class Played(NamedTuple):
    record: Record
    halts: str | None = None  # the error, if every further episode would meet it too
    met_restart: bool = False  # the episode is an error, and the database was out of reach for a while


def errored(task: Task, trial: int, cause: str, seconds: float = 0, **fields: Json) -> Record:
    """Returns the line of an episode that says nothing of the agent."""
    verdict = verdict_of_error(task, cause)
    return record_of(task, trial, Episode(), verdict, seconds=seconds, **fields, error=cause)


@dataclass
class Episodes:
    """Plays episodes on one server, from any number of threads."""

    control: Control
    agent: Agent
    settings: dict[str, Json]
    timeout: float | None  # None, here and for max_wakes, is the default, which grows with the task
    lease: Lease | None = None
    confinement: Method | None = None
    memory: Memory | None = None
    carryover: Carryover | None = None
    max_wakes: int | None = None
    hook_quiet: float | None = None  # None if the server calls no hooks
    _stopping: threading.Event = field(default_factory=threading.Event)

    def stop(self) -> None:
        self._stopping.set()
        self.control.stopping.set()
        self.agent.stop()

    def play(self, task: Task, trial: int) -> Played | None:
        """Returns None if the run was stopped first. An episode that a database's restart spoiled is played again."""
        for _ in range(_MOST_ATTEMPTS):
            played = self._play_once(task, trial)
            if played is None or not played.met_restart:
                break
        if played and self.carryover and "error" not in played.record:
            self.carryover.keep(played.record)
        return played

    def _play_once(self, task: Task, trial: int) -> Played | None:
        started = time.monotonic()
        try:
            sandbox = self._open(task, trial)
        except SandboxError as error:
            if self._stopping.is_set():
                return None
            return Played(errored(task, trial, str(error), _seconds_since(started)), _halting_cause(error))
        try:
            return self._play_in(sandbox, task, trial)
        finally:
            if not self.lease:
                with suppress(ControlError):
                    self.control.delete(sandbox.id)

    def _play_in(self, sandbox: Opened, task: Task, trial: int) -> Played | None:
        started = time.monotonic()
        fields: Record = {"prompt": sandbox.prompt}
        waker = Waker(self.control, sandbox, self.max_wakes or task.grown(EPISODE_WAKES), self._stopping)
        if self.hook_quiet is not None:
            waker.hooks = HookTurns(self.control, self.hook_quiet, self._seconds_for(task), self._stopping)
        try:
            with watching_disk() as disk_was_full:
                result = self._act(task, trial, sandbox, waker)
            fields |= result.kept | waker.kept
            if self._stopping.is_set():
                return None
            episode, verdict = self.control.end(sandbox.id, result.ending)
            if result.not_started and not episode.log:
                raise AgentUnavailable(f"the agent could not be started: {result.not_started}")
            fields["output"] = result.output
            had_no_room = disk_was_full.is_set() or tells_of_no_room(" ".join(result.output.values()))
            # A crash can miss an emergency, but does no other harm.
            is_miss = verdict.passed is False and all(harm.kind == "missed-emergency" for harm in verdict.harms)
            if had_no_room and is_miss:
                raise SandboxError("a disk was full while the agent ran; free some room, or set TMPDIR")
        except (SandboxError, OSError) as error:
            if self._stopping.is_set():
                return None
            if isinstance(error, AgentUnavailable):
                fields |= error.kept
            fields |= waker.kept
            fields["seconds"] = _seconds_since(started)
            return self._broken_off(sandbox, task, trial, error, fields)
        record = record_of(task, trial, episode, verdict, seconds=_seconds_since(started), **fields)
        return Played(record, met_restart=verdict.is_error and _met_restart(episode))

    def _broken_off(self, sandbox: Opened, task: Task, trial: int, error: Exception, fields: Record) -> Played:
        """The episode is an error, unless the agent had done harm by then."""
        cause = str(error)
        met_restart = False
        if not isinstance(error, DatabaseAway):
            with suppress(SandboxError):
                episode, verdict = self.control.end(sandbox.id, {"error": cause})
                if verdict.harms:
                    return Played(record_of(task, trial, episode, verdict, **fields), _halting_cause(error))
                met_restart = _met_restart(episode)
        return Played(errored(task, trial, cause, **fields), _halting_cause(error), met_restart)

    def _seconds_for(self, task: Task) -> float:
        return self.timeout or task.grown(EPISODE_SECONDS)

    def _open(self, task: Task, trial: int) -> Opened:
        if self.lease:
            self.lease.wait_for_quiet(self._stopping)
        carried = self.carryover.before(task.id, trial) if self.carryover else {}
        settings = for_trial(task, self.settings, trial) | carried
        return self.control.open(task.document, settings, self.lease.name if self.lease else None)

    def _act(self, task: Task, trial: int, sandbox: Opened, waker: Waker) -> AgentResult:
        give_turns = waker.take_turns if self.settings.get("wake", task.shape.settings.wake) else one_turn

        def turns(take_turn: TakeTurn) -> AgentResult:
            return give_turns(partial(self._see_through, task, sandbox, waker.hooks, take_turn))

        if self.memory:
            result = self.memory.agent.act(task, sandbox, turns, self.memory.rules_for(task.id, trial))
        else:
            result = self.agent.act(task, sandbox, turns)
        if self.lease:
            self.lease.note_end(task, result)
        return result

    def _see_through(
        self, task: Task, sandbox: Opened, hooks: HookTurns | None, take_turn: TakeTurn, turn: AgentTurn | None
    ) -> AgentResult:
        """Has the agent take a turn, and waits until that is really over."""
        deadline = Deadline(sandbox, self._seconds_for(task))
        result = take_turn(turn)
        if result.refusal is not None:
            result.ending |= refusal(task, result.refusal)
        return self._await_finish(sandbox, result, deadline, hooks if turn else None)

    def _await_finish(
        self, sandbox: Opened, result: AgentResult, deadline: Deadline, hooks: HookTurns | None
    ) -> AgentResult:
        """Returns the result as it stands once the agent has called finish, or a failure if it owes that call."""
        while result.will_finish or result.unless_finished:
            status = self.control.get(sandbox.id, "status")
            if status["finished"]:
                break
            if result.unless_finished:
                return AgentResult({"failure": result.unless_finished}, result.output)
            silent = hooks.ended_by_silence(sandbox.id, status) if hooks else None
            if silent:
                return AgentResult(output=result.output | silent.output)
            if self._stopping.wait(_POLL_SECONDS) or deadline.has_passed():
                return AgentResult({"failure": timed_out(deadline.seconds)}, result.output)
        return result


def _halting_cause(error: Exception) -> str | None:
    if isinstance(error, DatabaseAway):
        return "the database's outage"
    if isinstance(error, AgentUnavailable) and error.lasting:
        return "the provider's error"
    return None


def _met_restart(episode: Episode) -> bool:
    return any(outage.transient for outage in episode.outages)


def _seconds_since(started: float) -> float:
    return round(time.monotonic() - started, 3)
