"""How a route runs work that may block, without holding up the event loop."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import ParamSpec, TypeVar

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request

from fhir_sandbox.core import event_loop
from fhir_sandbox.core.event_loop import Scheduler
from fhir_sandbox.core.threads import in_own_thread
from fhir_sandbox.server.inline import INLINE

P = ParamSpec("P")
T = TypeVar("T")


class LoopScheduler(Scheduler):
    def __init__(self, request: Request) -> None:
        self._request = request

    async def quickly(self, work: Callable[[], T]) -> T:
        with suppress(event_loop.TooSlow):
            return event_loop.try_on_loop(work)
        return await self.blocking(work)

    async def blocking(self, work: Callable[[], T]) -> T:
        return await run_in_threadpool(work)

    async def patiently(self, work: Callable[[], T]) -> T:
        return await asyncio.wrap_future(in_own_thread(work))

    async def pause(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    async def has_hung_up(self) -> bool:
        return await self._request.is_disconnected()


def scheduler_of(request: Request) -> Scheduler:
    return event_loop.INLINE if INLINE in request.scope else LoopScheduler(request)


async def blocking(request: Request, function: Callable[P, T], *given: P.args, **named: P.kwargs) -> T:
    return await scheduler_of(request).blocking(partial(function, *given, **named))
