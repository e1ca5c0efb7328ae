"""Making the calls that are queued, on an event loop in a thread of its own, so that no request waits for a hook."""

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar
from weakref import WeakValueDictionary

from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.store.backend import Unavailable
from fhir_sandbox.sandbox.hooks.outbox import Outbox, unfinished_outboxes
from fhir_sandbox.sandbox.hooks.sending import Sender
from fhir_sandbox.sandbox.lifecycle import Sandboxes

T = TypeVar("T")
Key = tuple[str, str]  # the ids of a sandbox and of its Subscription
MOST_CONNECTIONS = 256
MOST_CONNECTIONS_TO_AN_ENDPOINT = 32  # so that one slow hook, which many sandboxes call, leaves room for others
_POLL_SECONDS = 0.1
_DATABASE_POLL_SECONDS = 1


class Courier:
    """`alert` and `close` can be called from any thread."""

    def __init__(self, sandboxes: Sandboxes) -> None:
        self._sandboxes = sandboxes
        self._sender = Sender(sandboxes.hook_service.urls)
        self._transactions = ThreadPoolExecutor(2, "fhir-sandbox-outbox")
        self._connections = asyncio.Semaphore(MOST_CONNECTIONS)
        self._by_endpoint: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self._serving: dict[Key, asyncio.Task[None]] = {}
        self._alerted: set[Key] = set()  # since they were last looked at
        self._endings: dict[Key, asyncio.TimerHandle] = {}
        self._closing = asyncio.Event()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._run, name="fhir-sandbox-hooks", daemon=True)
        self._thread.start()

    def alert(self, sandbox_id: str, subscription_id: str) -> None:
        self._loop.call_soon_threadsafe(self._start_serving, (sandbox_id, subscription_id))

    def close(self) -> None:
        """Breaks off the calls that are under way."""
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()
        self._transactions.shutdown()
        self._loop.close()

    def _run(self) -> None:
        self._loop.run_until_complete(self._serve_until_closed())

    async def _serve_until_closed(self) -> None:
        resuming = asyncio.create_task(self._resume())
        await self._closing.wait()
        tasks = [resuming, *self._serving.values()]
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)

    async def _resume(self) -> None:
        if self._sandboxes.database.shared:
            for outbox in await self._transact(unfinished_outboxes, self._sandboxes):
                self._start_serving((outbox.sandbox_id, outbox.id))

    def _start_serving(self, key: Key) -> None:
        self._alerted.add(key)
        if key not in self._serving and not self._closing.is_set():
            self._serving[key] = asyncio.create_task(self._serve(key))

    async def _serve(self, key: Key) -> None:
        try:
            while key in self._alerted:
                self._alerted.discard(key)
                with suppress(FhirError):  # the sandbox is gone
                    await self._empty(key, Outbox(self._sandboxes, *key))
        except Exception:
            logging.getLogger("fhir_sandbox").exception("calling the hook of Subscription/%s failed", key[1])
        finally:
            del self._serving[key]

    async def _empty(self, key: Key, outbox: Outbox) -> None:
        while True:
            outlook = await self._transact(outbox.look)
            if outlook.ends_in is not None and outlook.ends_in <= 0:
                await self._transact(outbox.end_if_expired)
            elif outlook.number is None:
                self._look_again(key, outlook.ends_in)
                return
            elif outlook.due_in > 0:
                await asyncio.sleep(min(outlook.due_in, _POLL_SECONDS))
            else:
                await self._call(outbox, outlook.number, outlook.endpoint)

    def _look_again(self, key: Key, seconds: float | None) -> None:
        if key in self._endings:
            self._endings.pop(key).cancel()
        if seconds is not None:
            self._endings[key] = self._loop.call_later(seconds, self._start_serving, key)

    async def _call(self, outbox: Outbox, number: int, endpoint: str) -> None:
        to_endpoint = asyncio.Semaphore(MOST_CONNECTIONS_TO_AN_ENDPOINT)
        to_endpoint = self._by_endpoint.setdefault(endpoint.partition("?")[0], to_endpoint)
        async with to_endpoint, self._connections:  # first, or the claim could lapse meanwhile
            claim = await self._transact(outbox.claim, number)
            if claim is None:
                return
            try:
                failure = await self._sender.send(claim.request)
            except asyncio.CancelledError:
                self._transactions.submit(outbox.release, claim)
                raise
        await self._transact(outbox.settle, claim, failure)

    async def _transact(self, work: Callable[..., T], *arguments: object) -> T:
        """Runs the work in a thread, and waits while the database is away. A shutdown lets it run to its end."""
        while True:
            with suppress(Unavailable):
                return await asyncio.shield(self._loop.run_in_executor(self._transactions, work, *arguments))
            await asyncio.sleep(_DATABASE_POLL_SECONDS)
