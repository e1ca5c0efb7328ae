"""A personality's rate limit. It goes by the sandbox's clock, so in a task the same requests meet the same 429s."""

import math
from typing import TYPE_CHECKING

from fhir_sandbox.fhir.r4.dates import SECOND
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.sandbox.state import Progress

if TYPE_CHECKING:
    from fhir_sandbox.fhir.personalities.personality import RateLimit

RATE_LIMIT = "rate-limit"  # its name among the faults, in the log


def over_limit(progress: Progress, limit: "RateLimit", requests: int) -> FhirError | None:
    """Counts so many requests. Returns the refusal if the window was full already."""
    now = progress.clock.now()
    if progress.window_end is None or now >= progress.window_end:
        progress.window_end = now + limit.seconds * SECOND
        progress.window_used = 0
    if progress.window_used < limit.requests:
        progress.window_used += requests
        return None

    pause = math.ceil((progress.window_end - now) / SECOND)
    if progress.clock.frozen:
        # No sleep moves this clock, so the agent is taken to have waited, and its next request opens a new window.
        pause = 1
        progress.window_end = None
    cause = f"this server answers {limit.requests:,} requests in {limit.seconds:,} s; try again in {pause:,} s"
    error = FhirError(429, cause)
    error.headers["Retry-After"] = str(pause)
    return error
