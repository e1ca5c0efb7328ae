"""Calls that cannot be interrupted."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")
# On Windows, Ctrl-C is noticed only once a wait has ended, so the main thread waits this long at a time.
CTRL_C_SECONDS = 0.2


def in_own_thread(call: Callable[[], T], name: str | None = None) -> Future[T]:
    """Unlike a pool's, its thread keeps no other call waiting, and cannot hold up the exit."""
    result: Future[T] = Future()
    result.set_running_or_notify_cancel()

    def work() -> None:
        try:
            result.set_result(call())
        except Exception as error:
            result.set_exception(error)

    threading.Thread(target=work, name=name, daemon=True).start()
    return result
