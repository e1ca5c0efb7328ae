"""A sandbox's state in time: its queue of timers, the notifications that wait, and a woken agent's turn."""

from bisect import insort

import msgspec

from fhir_sandbox.core.episode import Ending
from fhir_sandbox.core.events import Notification
from fhir_sandbox.core.lossless_json import Raw


class Timer(msgspec.Struct, array_like=True, gc=False):
    due: int
    number: int
    part: str  # its key
    what: Raw  # JSON, which is read only when it is due, since every request loads the queue
    depth: int = 0  # how many timers led to it with no time passing


class Timeline(msgspec.Struct, omit_defaults=True):
    has_begun: bool = False
    watches_reads: bool = False  # so a read may write
    timers: list[Timer] = []  # in the order of their time, and then of their making
    timers_set: int = 0
    notifications: list[Notification] = []  # that the agent has not had yet
    hook_notifications: list[Notification] = []  # of its Subscriptions that others have set off since its last wait
    waits: int = 0
    arrived: int | None = None  # when the last wait ended
    # These three are for an agent that is woken.
    has_ended_turn: bool = False
    last_words: Ending | None = None  # with which the episode ends, unless a later turn says something
    has_said_outcome: bool = False  # in its last words

    @property
    def next_due(self) -> int | None:
        return self.timers[0].due if self.timers else None

    @property
    def has_news(self) -> bool:
        return bool(self.notifications or self.hook_notifications)

    def add(self, timer: Timer) -> None:
        """A timer that has no number yet gets the next."""
        self.timers_set += 1
        timer.number = timer.number or self.timers_set
        insort(self.timers, timer, key=lambda queued: (queued.due, queued.number))

    def take_due(self, now: int) -> Timer | None:
        return self.timers.pop(0) if self.timers and self.timers[0].due <= now else None
