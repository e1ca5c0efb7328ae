"""Stopping a hook that writes back, and so sets itself off without end.

In a task, the budget of requests does that. Elsewhere, such a loop looks just like a client with much to write. So
the calls rest now and then: a loop stands still meanwhile, and any other writer goes on or has paused.
"""

from fhir_sandbox.sandbox.hooks.state import Chain

MOST_LINKS = 1000
_LINKS_BETWEEN_RESTS = 250
_LONGEST_GAP_SECONDS = 1  # between two links. A slower loop costs the server no more than any client does.
LOOPING = f"its hook seems to set it off: it was set off {MOST_LINKS:,} times in a row, each time just after a call"


def add_link(chain: Chain, now: float) -> None:
    """Notes that a request has set the Subscription off, at this time of the real clock.

    A rest lasts for two gaps. In the first, the hook may still answer the last call. In the second, only another
    writer can write, and one that does not has paused for longer than a gap.
    """
    if now < chain.rest_end - _LONGEST_GAP_SECONDS:
        return
    has_paused = now - max(chain.last, chain.rest_end) > _LONGEST_GAP_SECONDS
    if now < chain.rest_end or has_paused:
        chain.links = 0
        chain.rest_end = 0
    chain.links += 1
    chain.last = now
    if chain.links % _LINKS_BETWEEN_RESTS == 0:
        chain.rest_end = now + 2 * _LONGEST_GAP_SECONDS


def is_a_loop(chain: Chain) -> bool:
    return chain.links >= MOST_LINKS
