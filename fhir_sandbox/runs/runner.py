"""Running an agent on tasks, several episodes at a time."""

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
from fhir_sandbox.runs.results import Record, Result, result_of
from fhir_sandbox.tasks.task import Task

_NOT_THE_AGENTS = ("task", "task_digest", "family", "files")  # its files are masked already, and come in base64


class Player(Protocol):
    """Where episodes take place: on one server, or on a cluster."""

    def play(self, task: Task, trial: int) -> Played | None:
        """None if it was stopped first."""

    def stop(self) -> None:
        """Ends whatever is still under way."""


@dataclass
class Runner:
    player: Player
    save: Callable[[Record], None]
    keys: Keys
    memory: Memory | None = None
    order: Sequence[str] = ()  # the ids of the tasks, if each trial must go through them in turn
    halted: str | None = field(default=None, init=False)  # by this error, which every episode would meet
    results: list[Result] = field(default_factory=list, init=False)  # of every episode that it has saved
    _halting: threading.Lock = field(default_factory=threading.Lock)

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
                    done = wait(running, CTRL_C_SECONDS, return_when=FIRST_COMPLETED).done
                    waiting.extend(filter(None, map(running.pop, done)))
                    yield from filter(None, (future.result() for future in done))
            finally:
                self.player.stop()

    def _lanes(self, planned: Iterable[tuple[Task, int]]) -> Iterable[deque[tuple[Task, int]]]:
        """The episodes of a lane run one after another. With an order, each trial is one."""
        if not (places := {id: place for place, id in enumerate(self.order)}):
            return (deque([each]) for each in planned)
        lanes: dict[int, deque[tuple[Task, int]]] = {}
        for task, trial in sorted(planned, key=lambda each: places[each[0].id]):
            lanes.setdefault(trial, deque()).append((task, trial))
        return lanes.values()

    def _episode(self, task: Task, trial: int) -> Result | None:
        played = self.player.play(task, trial)
        if played is None or (played.halts and not self._halt(played.halts) and not played.record["harms"]):
            return None
        record = played.record | (self.memory.learn(played.record) if self.memory else {})
        if self.keys.occur_in(record):
            own = {name: record[name] for name in _NOT_THE_AGENTS if name in record}
            record = self.keys.apart_from(task.document).mask_strings(record) | own
        self.save(record)
        result = result_of(record)
        self.results.append(result)
        return result

    def _halt(self, error: str) -> bool:
        """True the first time, so that the cause is told once."""
        with self._halting:
            was, self.halted = self.halted, self.halted or error
        return not was
