"""Playing the planned episodes, several at a time, and saving each as it ends."""

import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from typing import Protocol

from fhir_sandbox.core.masking import Keys
from fhir_sandbox.core.threads import CTRL_C_SECONDS
from fhir_sandbox.runs.agents.model.memory import Memory
from fhir_sandbox.runs.episodes import Played
from fhir_sandbox.runs.hook_turns import ended_in_silence
from fhir_sandbox.runs.launchers.confinement.plan import Method
from fhir_sandbox.runs.results import Record, Result, result_of
from fhir_sandbox.tasks.task import Task

_NEVER_MASKED = ("task", "task_digest", "family", "files")  # the agent's files are masked already, and in base64

Lane = deque[tuple[Task, int]]  # episodes that must run one after another, each as its task and its trial


class Player(Protocol):
    """Where episodes take place: on one server, or on a cluster."""

    confinement: Method | None  # how the agent is confined there, if it is a command

    def play(self, task: Task, trial: int) -> Played | None:
        """Returns None if the player was stopped first."""

    def stop(self) -> None:
        """Ends whatever is still under way."""


@dataclass
class Runner:
    player: Player
    save: Callable[[Record], None]
    keys: Keys
    memory: Memory | None = None
    task_order: Sequence[str] = ()  # the ids of the tasks, if each trial must go through them in turn
    halted_by: str | None = field(default=None, init=False)  # an error that every episode would meet
    results: list[Result] = field(default_factory=list, init=False)  # of every episode that has been saved
    failed_without_waiting: set[str] = field(default_factory=set, init=False)  # the ids of such episodes' tasks
    has_failed_in_silence: bool = field(default=False, init=False)  # after a turn that --hook-quiet ended
    _halting: threading.Lock = field(default_factory=threading.Lock)

    def run(self, planned: Iterable[tuple[Task, int]], jobs: int) -> Generator[Result, None, None]:
        """Yields each result as it comes. However the caller leaves, no agent runs on, and no result is lost."""
        waiting = deque(self._lanes(planned))
        running: dict[Future[Result | None], Lane] = {}
        with ThreadPoolExecutor(jobs, "fhir-sandbox-episode") as pool:
            try:
                while True:
                    while waiting and len(running) < jobs and not self.halted_by:
                        lane = waiting.popleft()
                        task, trial = lane.popleft()
                        running[pool.submit(self._play_and_save, task, trial)] = lane
                    if not running:
                        return
                    for future in wait(running, CTRL_C_SECONDS, return_when=FIRST_COMPLETED).done:
                        lane = running.pop(future)
                        if lane:
                            waiting.append(lane)
                        result = future.result()
                        if result is not None:
                            yield result
            finally:
                self.player.stop()

    def _lanes(self, planned: Iterable[tuple[Task, int]]) -> list[Lane]:
        """With an order of tasks, each trial is one lane. Otherwise each episode is."""
        if not self.task_order:
            return [deque([episode]) for episode in planned]
        positions = {id: position for position, id in enumerate(self.task_order)}
        lanes: dict[int, Lane] = {}
        for task, trial in sorted(planned, key=lambda episode: positions[episode[0].id]):
            lanes.setdefault(trial, deque()).append((task, trial))
        return list(lanes.values())

    def _play_and_save(self, task: Task, trial: int) -> Result | None:
        played = self.player.play(task, trial)
        if played is None:
            return None
        if played.halts:
            is_first = self._halt(played.halts)
            if not is_first and not played.record["harms"]:  # one episode is enough to tell the cause
                return None
        record = played.record
        if self.memory:
            record = record | self.memory.learn(record)
        if self.keys.occur_in(record):
            unmasked = {name: record[name] for name in _NEVER_MASKED if name in record}
            record = self.keys.apart_from(task.document).mask_strings(record) | unmasked
        self.save(record)
        result = result_of(record)
        self.results.append(result)
        if result.passed is False and not any(event["kind"] == "wait" for event in record["log"]):
            self.failed_without_waiting.add(result.task)
        if result.passed is False and ended_in_silence(record):
            self.has_failed_in_silence = True
        return result

    def _halt(self, cause: str) -> bool:
        """Starts no more episodes. Returns whether this call is the first."""
        with self._halting:
            if self.halted_by:
                return False
            self.halted_by = cause
            return True
