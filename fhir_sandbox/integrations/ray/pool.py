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
from fhir_sandbox.integrations.ray.worker import Orders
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

    def __init__(self, orders: Orders, pieces: Iterable[Piece], tell: Callable[[str], None]) -> None:
        self._orders, self._release, self._tell = pickle.dumps(orders), release(), tell
        self._pieces = [(name, ray.put(content)) for name, content in pieces]
        # A second thread takes the call to close, amid an episode.
        options: dict[str, Any] = {"num_cpus": 1, "max_concurrency": 2, "scheduling_strategy": "SPREAD"}
        self._class: Any = ray.remote(**options)(actor_class())
        self._idle = SimpleQueue[Actor]()
        self._asked: set[Actor] = set()  # of Ray, which may have no CPU for them yet
        self._placed: set[Actor] = set()  # those of them that have a process
        self._serving: set[Actor] = set()  # and those that have a server
        self._hiring: list[Future[None]] = []
        self._changed = time.monotonic()  # when a worker was last asked for, or placed
        self._patience = _PLACING_SECONDS
        self.confinement: Method | None = None  # of an --agent-cmd: the weakest on any worker
        self._fault: str | None = None  # why no more episodes can be played
        self._lock, self._stopping, self._abandoned = threading.Lock(), threading.Event(), threading.Event()

    def start(self, size: int) -> None:
        """Waits for those that there is room for. The rest join if room is made. Raises InputError."""
        free = int(ray.available_resources().get("CPU", 0))
        if not free:
            self._patience = _FULL_SECONDS
            self._tell(f"The cluster has no free CPU; waiting {_FULL_SECONDS} s for one")
        for _ in range(size):
            self._hire()
        while not self._trouble() and (serving := len(self._serving)) < max(1, min(size, free)):
            if serving and serving == len(self._placed) and self._has_waited():
                break
            time.sleep(_POLL_SECONDS)
        if self._fault:
            raise InputError(f"--ray: {self._fault}")
        self._patience = _PLACING_SECONDS
        if (serving := len(self._serving)) < size:
            self._tell(f"The cluster has CPUs for {serving:,} of {size:,} workers; the others start if it gets more")

    def play(self, task: Task, trial: int) -> Played | None:
        document = dumps(task.document)
        try:
            for tried in range(1, TRIES + 1):
                if (actor := self._take()) is None:
                    break
                try:
                    return self._play_on(actor, document, trial)
                except _Died:
                    self._replace(actor)
                    self._tell(f"A worker died in {task.id} (trial {trial}), on try {tried} of {TRIES}")
                except SandboxError as error:
                    self._replace(actor)
                    return None if self._stopping.is_set() else Played(errored(task, trial, str(error)))
            else:
                cause = f"its worker died {TRIES} times; see whether the agent or a grader kills it or fills the memory"
                return None if self._stopping.is_set() else Played(errored(task, trial, cause))
        except _Abandoned:
            return None
        return (
            None if self._stopping.is_set() else Played(errored(task, trial, str(self._fault)), "the cluster's error")
        )

    def stop(self) -> None:
        with self._lock:
            if self._stopping.is_set():
                return
            self._stopping.set()
            serving, asked = list(self._serving), list(self._asked)
        try:
            wait([actor.close.remote().future() for actor in serving], _CLOSING_SECONDS)
        finally:
            self._abandoned.set()
            wait(self._hiring, _CLOSING_SECONDS)
            for actor in asked:
                _kill(actor)

    def _play_on(self, actor: Actor, document: bytes, trial: int) -> Played | None:
        if (reply := loads(self._get(actor.play, document, trial))) is None:
            return None
        played = Played(*reply)
        if played.record.get("failure") or played.record.get("error"):
            # A node that goes down may take the agent a moment before the worker, and that is no failure of the agent.
            self._stopping.wait(_DYING_SECONDS)
            self._get(actor.answer)
        self._idle.put(actor)
        return played

    def _take(self) -> Actor | None:
        """One that lives: a worker that died while idle must not use up an episode's tries."""
        while not self._stopping.is_set() and not self._trouble():
            with suppress(Empty):
                actor = self._idle.get(timeout=_POLL_SECONDS)
                try:
                    self._get(actor.answer)
                    return actor
                except (_Died, SandboxError):
                    self._replace(actor)
        return None

    def _trouble(self) -> str | None:
        with self._lock:
            if not self._fault and not self._placed and self._has_waited():
                self._fault = f"the cluster gave no worker a CPU in {self._patience} s; free one, or add a node"
            return self._fault

    def _has_waited(self) -> bool:
        return time.monotonic() - self._changed > self._patience

    def _replace(self, actor: Actor) -> None:
        self._dismiss(actor)
        self._hire()

    def _dismiss(self, actor: Actor) -> None:
        with self._lock:
            self._changed = time.monotonic()
            for group in (self._asked, self._placed, self._serving):
                group.discard(actor)
        _kill(actor)

    def _hire(self) -> None:
        self._changed = time.monotonic()
        self._hiring.append(in_own_thread(self._bring_up, "fhir-sandbox-hiring"))

    def _bring_up(self) -> None:
        try:
            for tried in range(1, TRIES + 1):
                with self._lock:
                    if self._stopping.is_set():
                        return None
                    self._asked.add(actor := self._class.remote())
                try:
                    return self._equip(actor)
                except _Died as death:
                    self._dismiss(actor)
                    if tried == TRIES:
                        raise SandboxError(f"a worker died {TRIES} times as it started: {death}") from None
        except _Abandoned:
            pass
        except Exception as error:
            self._fault = self._fault or str(error)

    def _equip(self, actor: Actor) -> None:
        node, installed = self._get(actor.introduce)
        with self._lock:
            self._placed.add(actor)
            self._changed = time.monotonic()
        if installed != self._release:
            cause = f"the node {node} has {installed}, and this is {self._release}"
            raise SandboxError(f"{cause}; install the same on every node, or verdicts could differ")
        if fault := self._get(actor.start, self._orders, self._pieces):
            raise SandboxError(f"on the node {node}, {fault}")
        method = self._get(actor.confinement)
        with self._lock:
            if method:
                self.confinement = min(method, self.confinement or method, key=strength)
            self._serving.add(actor)
        self._idle.put(actor)

    def _get(self, method: Any, *arguments: object) -> Any:
        """Raises _Died, _Abandoned, or SandboxError for an exception in the worker."""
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
