"""Waiting for a call that cannot itself be interrupted."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.core.threads import in_own_thread

T = TypeVar("T")
_POLL_SECONDS = 0.05


class Stopped(SandboxError):
    def __init__(self) -> None:
        super().__init__("the run was stopped")


def call_within(seconds: float, stopping: threading.Event, call: Callable[[], T]) -> T:
    """Returns the call's result, or raises TimeoutError or Stopped and leaves the call to end in its own thread."""
    deadline = time.monotonic() + seconds
    result: Future[T] | None = None
    while result is None or not result.done():
        if stopping.is_set():
            raise Stopped
        if time.monotonic() >= deadline:
            raise TimeoutError
        result = result or in_own_thread(call)
        wait([result], _POLL_SECONDS)
    return result.result()
