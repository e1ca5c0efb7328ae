"""A database's transactions, and when the traces of reads are written."""

import threading
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fhir_sandbox.core import event_loop
from fhir_sandbox.core.limits import DEFAULT_LIMITS, Limits
from fhir_sandbox.fhir.search.custom import CustomParameters, FaultyParameter
from fhir_sandbox.fhir.store.backend import Backend, Purpose, Unavailable
from fhir_sandbox.fhir.store.traces import Logged, Traces
from fhir_sandbox.fhir.store.transaction import POPULATION, Transaction
from fhir_sandbox.fhir.store.view import Slice, View

_COUNTED_LAYERS = 20_000
_BATCH = 1000


class Database:
    """Safe to share between threads. Methods raise Unavailable.

    A private one keeps traces in memory until the next write, so that a read never needs the writer's turn. A `shared`
    one may be graded by another process, or after a kill, so it writes them before the read is answered.
    """

    def __init__(self, backend: Backend, limits: Limits = DEFAULT_LIMITS, shared: bool = False) -> None:
        self.backend = backend
        self.facts = backend.facts
        self.shared = shared
        self.faulty_parameters: list[FaultyParameter] = []  # of the population, once they have been looked for
        self._search_seconds = limits.search_seconds
        self._waiting = Traces()
        self._requests: OrderedDict[int, int] = OrderedDict()  # by top layer; the log has the same count
        self._memory_lock = threading.Lock()
        self._drain_lock = threading.Lock()

    def find_faulty_parameters(self) -> None:
        with self.reading() as transaction:
            definitions = transaction.records((Slice(POPULATION),)).search_parameters()
        self.faulty_parameters = CustomParameters(lambda: definitions).faulty()

    def close(self) -> None:
        try:
            if self.shared:
                self.flush()
        finally:
            self.backend.close()

    @contextmanager
    def reading(self) -> Iterator[Transaction]:
        """Opens one snapshot, which neither a reset nor collection can disturb."""
        with self._begin("read") as transaction:
            yield transaction
        if transaction.traces:
            self.keep(transaction.traces)

    @contextmanager
    def writing(self, sandbox: str | None = None) -> Iterator[Transaction]:
        """Writes all or nothing, alone in `sandbox`. Waiting traces go in first, so that the log stays in order."""
        if self.shared and self._waiting.entries:
            self.flush()
        drains = self._waiting and not self.shared
        with self._drain("write") if drains else self._begin("write") as transaction:
            if sandbox is not None:
                transaction.lock_sandbox(sandbox)
            yield transaction
            transaction.save(transaction.traces)
        for follow_up in transaction.after_commit.values():
            follow_up()

    def ping(self) -> None:
        with self.reading() as transaction:
            transaction.fact("format")

    def keep(self, traces: Traces) -> None:
        """Saves a read's traces, or leaves them waiting. A shared database that takes no writes can so still be
        read."""
        if self.shared and not self._waiting.entries:
            try:
                with self._begin("trace") as transaction:
                    transaction.save(traces, lock=True)
                return
            except Unavailable:
                pass
        self.keep_for_later(traces)
        if self.shared:
            with suppress(Unavailable):
                self.flush()

    def keep_for_later(self, traces: Traces) -> None:
        with self._memory_lock:
            self._waiting.add(traces)

    def unsaved_log(self, layer: int) -> list[Logged]:
        """Returns the entries of this layer's log that still wait in memory."""
        with self._memory_lock:
            return [row for own_layer, row in self._waiting.entries if own_layer == layer]

    def flush(self) -> None:
        if self._waiting:
            with self._drain("trace"):
                pass

    def page(self, transaction: Transaction, layer: int, token: str) -> bytes | None:
        key = (layer, token)
        state = transaction.traces.pages.get(key) or self._waiting.pages.get(key) or transaction.page(layer, token)
        if state or self.shared:
            return state
        with self.reading() as later:  # it may have been written since the snapshot began
            return later.page(layer, token)

    def count_request(self, transaction: Transaction, layers: View) -> int:
        """Returns the number of one more request in the episode that has these layers. No two get the same."""
        layer = layers[-1].layer
        if self.shared:
            inherited = transaction.count_requests(layers[:-1])
            if transaction.writes and self.backend.has_one_writer:
                return inherited + transaction.count_request(layer)
            # Apart, or a long write would keep its sandbox's reads from being counted.
            try:
                with self._begin("count") as apart:
                    return inherited + apart.count_request(layer)
            except Unavailable:  # a full database can still be read
                return transaction.count_requests(layers) + sum(at == layer for at, _ in self._waiting.entries) + 1
        with self._memory_lock:
            spent = self._requests.pop(layer, None)
            if spent is None:
                spent = transaction.count_requests(layers)
            number = self._requests[layer] = spent + 1
            if len(self._requests) > _COUNTED_LAYERS:
                self._requests.popitem(last=False)
        return number

    def population(self) -> Iterator[bytes]:
        """Yields the population's resources, read a batch at a time so that a slow reader holds no transaction."""
        for start in range(0, int(self.facts["resources"]), _BATCH):
            with self.reading() as transaction:
                bodies = transaction.population(start, _BATCH)
            yield from bodies

    def collect(self) -> None:
        """Removes what no sandbox holds, in many short transactions so that writers get their turns in between."""
        with self.writing() as transaction:
            transaction.retire_setups()
        more = True
        while more:
            with self.writing() as transaction:
                more = transaction.collect()

    @contextmanager
    def _begin(self, purpose: Purpose) -> Iterator[Transaction]:
        event_loop.may_be_slow(self.shared)
        with self.backend.begin(purpose) as connection:
            transaction = Transaction(connection, self._search_seconds, purpose != "read")
            try:
                yield transaction
            except Exception:  # a sandbox that refuses requests is not idle
                self.keep_for_later(Traces(transaction.traces.used))
                raise

    @contextmanager
    def _drain(self, purpose: Purpose) -> Iterator[Transaction]:
        """Begins a transaction that saves the waiting traces. They leave memory only once they are committed."""
        event_loop.may_be_slow(len(self._waiting.entries) > _BATCH)
        event_loop.acquire(self._drain_lock)
        try:
            with self._memory_lock:
                taken = Traces().add(self._waiting)
            with self._begin(purpose) as transaction:
                transaction.save(taken, lock=True)
                yield transaction
            with self._memory_lock:
                self._waiting.remove(taken)
        finally:
            self._drain_lock.release()
