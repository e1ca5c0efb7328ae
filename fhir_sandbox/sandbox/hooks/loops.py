"""Stopping a hook that writes back, and so sets itself off without end.

In a task, the budget of requests does that. Elsewhere, such a loop looks just like a client with much to write. So
the calls rest now and then: a loop stands still meanwhile, and any other writer goes on.
"""

import time

from fhir_sandbox.sandbox.hooks.state import Chain

MOST_LINKS = 1000
_LINKS_BETWEEN_RESTS = 250
_LEAST_REST_SECONDS = 1
_GAPS_IN_A_REST = 4
_LONGEST_GAP_SECONDS = 60
LOOPING = f"its hook seems to set it off: it was set off {MOST_LINKS:,} times in a row, each time just after a call"


def add_link(chain: Chain) -> None:
    """Notes that a request has set the Subscription off."""
    now = time.time()
    if now < chain.rest_middle:  # it may answer the last call before the rest
        return
    is_independent = now < chain.rest_end or now - max(chain.last, chain.rest_end) > _LONGEST_GAP_SECONDS
    if is_independent:
        chain.links = 0
        chain.began = now
        chain.rest_end = 0
    chain.links += 1
    chain.last = now
    if chain.links % _LINKS_BETWEEN_RESTS == 0:
        mean_gap = (now - chain.began) / chain.links
        rest = max(_LEAST_REST_SECONDS, _GAPS_IN_A_REST * mean_gap)
        chain.rest_middle = now + rest / 2
        chain.rest_end = now + rest


def is_a_loop(chain: Chain) -> bool:
    return chain.links >= MOST_LINKS
