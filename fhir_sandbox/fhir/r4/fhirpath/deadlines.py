"""A limit on the time of an evaluation, for the expressions that agents send."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from fhir_sandbox.fhir.r4.fhirpath.errors import FhirPathError

_DEADLINE = ContextVar("fhirpath_deadline", default=math.inf)


@contextmanager
def until(deadline: float) -> Iterator[None]:
    """The deadline is by the monotonic clock."""
    token = _DEADLINE.set(deadline)
    try:
        yield
    finally:
        _DEADLINE.reset(token)


def seconds_left() -> float:
    return max(0.0, _DEADLINE.get() - time.monotonic())


def check() -> None:
    if time.monotonic() > _DEADLINE.get():
        raise FhirPathError("it takes too long")
