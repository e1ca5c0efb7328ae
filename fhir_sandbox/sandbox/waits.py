"""The time for which a part's model keeps an agent waiting. It is not the agent's time."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from fhir_sandbox.sandbox.lifecycle import Sandboxes
from fhir_sandbox.sandbox.state import State, Wait

_LONG_SECONDS = 1


@contextmanager
def keeping_agent_waiting(sandboxes: Sandboxes, id: str, most_seconds: float) -> Iterator[None]:
    """The wait is saved as it starts, since any worker may be asked about it. If this one dies, it runs out."""
    started = time.time()
    opened = Wait(started, started + most_seconds)
    with sandboxes.enter(id, writes=True) as sandbox:
        state = sandbox.state
        state.waits = [*state.waits, opened]
        sandbox.save()
    try:
        yield
    finally:
        with sandboxes.enter(id, writes=True) as sandbox:
            state = sandbox.state
            state.waits = [Wait(started, time.time()) if wait.start == started else wait for wait in state.waits]
            sandbox.save()


def waited_seconds(state: State) -> float:
    """Waits that overlap count once."""
    now = time.time()
    total = counted_until = 0.0
    for wait in sorted(state.waits):
        end = min(wait.end, now)
        total += max(0, end - max(wait.start, counted_until))
        counted_until = max(counted_until, end)
    return total


def is_kept_waiting(state: State) -> bool:
    now = time.time()
    return any(wait.start + _LONG_SECONDS < now < wait.end for wait in state.waits)
