"""Where a request's work runs: on the server's event loop if it is quick, and otherwise in a thread.

Handing every request to a thread would make the small ones up to a third slower (`python -m benchmarks dispatch`),
and whether a search is quick shows only as it runs. So work is tried on the loop, and whatever may be slow or may wait
says so first. That ends the attempt, and it starts again in a thread. So it must come before anything is committed.
"""

import math
import threading
import time
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from fhir_sandbox.core.errors import SandboxError

T = TypeVar("T")
SMALL_BODY = 16_384  # bytes
_SECONDS = 0.005


class Scheduler:
    """Runs each step of a request in the caller's thread. A server on a socket has one that spares its event loop."""

    async def quickly(self, work: Callable[[], T]) -> T:
        """Runs work that calls `may_be_slow` before it is, and that can then be started again."""
        return work()

    async def blocking(self, work: Callable[[], T]) -> T:
        return work()

    async def patiently(self, work: Callable[[], T]) -> T:
        """Runs work that may wait for minutes, on a model or at the gate, and so must not fill a pool of threads."""
        return work()

    async def pause(self, seconds: float) -> None:
        time.sleep(seconds)

    async def has_hung_up(self) -> bool:
        """Whether whoever sent the request has closed the connection."""
        return False


INLINE = Scheduler()


def run_inline(call: Coroutine[Any, Any, T]) -> T:
    """Runs a coroutine to its end with no event loop, which works while it awaits nothing but `INLINE`."""
    try:
        call.send(None)
    except StopIteration as stop:
        result: T = stop.value
        return result
    call.close()
    raise SandboxError("this route needs a server that listens on a socket")


class TooSlow(BaseException):
    """Ends an attempt on the loop. It is not an Exception, so that nothing on the way takes it for a failure."""


class _Attempt(threading.local):
    deadline = math.inf


_attempt = _Attempt()


def try_on_loop(work: Callable[[], T]) -> T:
    """Raises TooSlow."""
    _attempt.deadline = time.monotonic() + _SECONDS
    try:
        return work()
    finally:
        _attempt.deadline = math.inf


def deadline() -> float:
    """Returns the end of the attempt, by the monotonic clock. Outside an attempt it is infinite."""
    return _attempt.deadline


def may_be_slow(is_so: bool = True) -> None:
    if is_so and _attempt.deadline != math.inf:
        raise TooSlow


def acquire(lock: threading.Lock) -> None:
    if not lock.acquire(blocking=False):
        may_be_slow()
        lock.acquire()
