"""The driver's workers. Each plays one episode at a time, so a death costs one episode and points at no other."""

import pickle
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, wait
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any

import ray
from ray.exceptions import RayError, RayTaskError

from fhir_sandbox.core.errors import InputError, SandboxError, shorten
from fhir_sandbox.core.lossless_json import dumps, loads
from fhir_sandbox.core.threads import in_own_thread
from fhir_sandbox.integrations.ray.actor import actor_class
from fhir_sandbox.integrations.ray.release import release
from fhir_sandbox.integrations.ray.shipping import Piece
from fhir_sandbox.integrations.ray.worker import WorkerConfig
from fhir_sandbox.runs.episodes import Played, errored
from fhir_sandbox.runs.launchers.confinement.plan import Method, strength
from fhir_sandbox.tasks.task import Task

TRIES = 3
_PLACING_SECONDS = 120  # a busy node may be slow to start a process
_FULL_SECONDS = 30  # the same, for a cluster that is full from the start
_CLOSING_SECONDS = 10
_DYING_SECONDS = 0.5
_POLL_SECONDS = 0.1

Actor = Any  # Ray's handle


class _Died(Exception):
    """A worker's process or node is gone."""


class _Abandoned(Exception):
    """The run is over, and waits for no more replies."""


class Pool:
    """A Player. Ray's own retries are off: only the driver knows whether an episode was saved."""

    def __init__(self, config: WorkerConfig, pieces: Iterable[Piece], tell: Callable[[str], None]) -> None:
        self._config = pickle.dumps(config)
        self._release = release()
        self._tell = tell
        self._pieces = [(name, ray.put(content)) for name, content in pieces]
        # A second thread takes the call to close, amid an episode.
        options: dict[str, Any] = {"num_cpus": 1, "max_concurrency": 2, "scheduling_strategy": "SPREAD"}
        self._class: Any = ray.remote(**options)(actor_class())
        self._idle = SimpleQueue[Actor]()
        self._requested: set[Actor] = set()  # from Ray, which may have no CPU for them yet
        self._placed: set[Actor] = set()  # those of them that have a process
        self._serving: set[Actor] = set()  # and those that have a server
        self._starting: list[Future[None]] = []
        self._changed = time.monotonic()  # when a worker was last asked for, or placed
        self._patience = _PLACING_SECONDS
        self.confinement: Method | None = None  # of an --agent-cmd: the weakest on any worker
        self._fault: str | None = None  # why no more episodes can be played
        self._lock = threading.Lock()
        self._stopping = threading.Event()
        self._abandoned = threading.Event()

    def start(self, size: int) -> None:
        """Waits for the workers that there is room for. The rest join if room is made. Raises InputError."""
        free = int(ray.available_resources().get("CPU", 0))
        if not free:
            self._patience = _FULL_SECONDS
            self._tell(f"The cluster has no free CPU; waiting {_FULL_SECONDS} s for one")
        for _ in range(size):
            self._add_worker()
        while not self._current_fault() and len(self._serving) < max(1, min(size, free)):
            if self._serving and len(self._serving) == len(self._placed) and self._is_out_of_patience():
                break
            time.sleep(_POLL_SECONDS)
        if self._fault:
            raise InputError(f"--ray: {self._fault}")
        self._patience = _PLACING_SECONDS
        serving = len(self._serving)
        if serving < size:
            self._tell(f"The cluster has CPUs for {serving:,} of {size:,} workers; the others start if it gets more")

    def play(self, task: Task, trial: int) -> Played | None:
        """Returns None if the run is stopped first."""
        document = dumps(task.document)
        try:
            for attempt in range(1, TRIES + 1):
                actor = self._take_idle()
                if actor is None:
                    return self._unless_stopping(Played(errored(task, trial, str(self._fault)), "the cluster's error"))
                try:
                    return self._play_on(actor, document, trial)
                except _Died:
                    self._replace(actor)
                    self._tell(f"A worker died in {task.id} (trial {trial}), on try {attempt} of {TRIES}")
                except SandboxError as error:
                    self._replace(actor)
                    return self._unless_stopping(Played(errored(task, trial, str(error))))
        except _Abandoned:
            return None
        cause = f"its worker died {TRIES} times; see whether the agent or a grader kills it or fills the memory"
        return self._unless_stopping(Played(errored(task, trial, cause)))

    def _unless_stopping(self, played: Played) -> Played | None:
        return None if self._stopping.is_set() else played

    def stop(self) -> None:
        with self._lock:
            if self._stopping.is_set():
                return
            self._stopping.set()
            serving = list(self._serving)
            requested = list(self._requested)
        try:
            wait([actor.close.remote().future() for actor in serving], _CLOSING_SECONDS)
        finally:
            self._abandoned.set()
            wait(self._starting, _CLOSING_SECONDS)
            for actor in requested:
                _kill(actor)

    def _play_on(self, actor: Actor, document: bytes, trial: int) -> Played | None:
        reply = loads(self._call(actor.play, document, trial))
        if reply is None:
            return None
        played = Played(*reply)
        if played.record.get("failure") or played.record.get("error"):
            # A node that goes down may take the agent a moment before the worker, and that is no failure of the agent.
            self._stopping.wait(_DYING_SECONDS)
            self._call(actor.ping)
        self._idle.put(actor)
        return played

    def _take_idle(self) -> Actor | None:
        """Returns a worker that is alive, since one that died while idle must not use up an episode's tries."""
        while not self._stopping.is_set() and not self._current_fault():
            with suppress(Empty):
                actor = self._idle.get(timeout=_POLL_SECONDS)
                try:
                    self._call(actor.ping)
                    return actor
                except (_Died, SandboxError):
                    self._replace(actor)
        return None

    def _current_fault(self) -> str | None:
        with self._lock:
            if not self._fault and not self._placed and self._is_out_of_patience():
                self._fault = f"the cluster gave no worker a CPU in {self._patience} s; free one, or add a node"
            return self._fault

    def _is_out_of_patience(self) -> bool:
        return time.monotonic() - self._changed > self._patience

    def _replace(self, actor: Actor) -> None:
        self._remove(actor)
        self._add_worker()

    def _remove(self, actor: Actor) -> None:
        with self._lock:
            self._changed = time.monotonic()
            for group in (self._requested, self._placed, self._serving):
                group.discard(actor)
        _kill(actor)

    def _add_worker(self) -> None:
        self._changed = time.monotonic()
        self._starting.append(in_own_thread(self._start_worker, "fhir-sandbox-starting"))

    def _start_worker(self) -> None:
        try:
            for attempt in range(1, TRIES + 1):
                with self._lock:
                    if self._stopping.is_set():
                        return None
                    actor = self._class.remote()
                    self._requested.add(actor)
                try:
                    return self._set_up(actor)
                except _Died as death:
                    self._remove(actor)
                    if attempt == TRIES:
                        raise SandboxError(f"a worker died {TRIES} times as it started: {death}") from None
        except _Abandoned:
            pass
        except Exception as error:
            self._fault = self._fault or str(error)

    def _set_up(self, actor: Actor) -> None:
        node, installed = self._call(actor.introduce)
        with self._lock:
            self._placed.add(actor)
            self._changed = time.monotonic()
        if installed != self._release:
            cause = f"the node {node} has {installed}, and this is {self._release}"
            raise SandboxError(f"{cause}; install the same on every node, or verdicts could differ")
        if fault := self._call(actor.start, self._config, self._pieces):
            raise SandboxError(f"on the node {node}, {fault}")
        method = self._call(actor.confinement)
        with self._lock:
            if method:
                self.confinement = min(method, self.confinement or method, key=strength)
            self._serving.add(actor)
        self._idle.put(actor)

    def _call(self, method: Any, *arguments: object) -> Any:
        """Calls an actor's method. Raises _Died, _Abandoned, or SandboxError for an exception in the worker."""
        try:
            reply = method.remote(*arguments).future()
            while not wait([reply], _POLL_SECONDS).done:
                if self._abandoned.is_set():
                    raise _Abandoned
            return reply.result()
        except RayTaskError as error:
            raise SandboxError(f"the worker failed: {type(error.cause).__name__}: {error.cause}") from None
        except (RayError, ConnectionError) as error:
            raise _Died(shorten(" ".join(str(error).split()), 600)) from None


def _kill(actor: Actor) -> None:
    with suppress(RayError, ConnectionError):
        ray.kill(actor)
