"""Work that is tried on the event loop, since handing it to a thread would cost as much as doing it.

Whatever may be slow, or may wait, says so first. That ends the attempt, and its caller starts again in a thread. So it
must come before anything is committed.
"""

import math
import threading
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
SMALL_BODY = 16_384  # bytes
_SECONDS = 0.005


class TooSlow(BaseException):
    """Not an Exception, so that nothing on the way takes it for a failure."""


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
    """By the monotonic clock. Outside an attempt it is infinite."""
    return _attempt.deadline


def may_be_slow(is_so: bool = True) -> None:
    if is_so and _attempt.deadline != math.inf:
        raise TooSlow


def acquire(lock: threading.Lock) -> None:
    if not lock.acquire(blocking=False):
        may_be_slow()
        lock.acquire()
