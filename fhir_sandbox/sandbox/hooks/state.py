"""What a sandbox keeps of its Subscriptions. It holds no header, since those may be secret."""

from typing import Literal

import msgspec
from msgspec.structs import replace

from fhir_sandbox.fhir.search.scopes import Access
from fhir_sandbox.fhir.subscriptions.criteria import Criteria


class Creator(msgspec.Struct, omit_defaults=True):
    """Whoever a Subscription tells."""

    is_agent: bool = False
    accesses: list[Access] = []  # of each SMART token that has written it. It is told only what all may see.
    # The FHIR base, as the creator reached it. None stands for the server's own root, and the sandbox's usual path.
    root: str | None = None
    path: str | None = None
    grant_id: str | None = None  # of the SMART launch whose token wrote it last


class Chain(msgspec.Struct, omit_defaults=True):
    """The writes that have set a Subscription off in a row, by the real clock. See loops.py."""

    links: int = 0
    last: float = 0
    rest_end: float = 0


class Subscriber(msgspec.Struct, omit_defaults=True):
    """A Subscription that is on."""

    version: int  # the one whose channel is called
    criteria: Criteria
    has_payload: bool
    end: int | None
    chain: Chain = msgspec.field(default_factory=Chain)


class Call(msgspec.Struct, array_like=True, gc=False):
    number: int  # as in the log
    row_id: int  # of the version that set it off
    version: int  # of the Subscription


class Failure(msgspec.Struct):
    # `unanswered`: the hook was sent all, and took too long. `unsent`: the server would not send it, or had no room.
    kind: Literal["unreachable", "refused", "broken", "unanswered", "unsent"]
    cause: str  # the agent can read it, so it has nothing of the hook's reply but its status
    status: int | None = None


class Queue(msgspec.Struct, omit_defaults=True):
    """One Subscription's calls, which are made one at a time."""

    creator: Creator
    waiting: list[Call] = []
    attempts: int = 0  # that the first has failed
    is_sending: bool = False
    busy_until: float = 0  # by the real clock: some process is sending the first, or it is not due again yet
    is_failing: bool = False
    delivered: int = 0
    failed: int = 0
    last_failure: Failure | None = None

    @property
    def unsent(self) -> list[int]:
        """The numbers of the calls that the hook cannot have had yet."""
        start = 1 if self.is_sending and not self.attempts else 0
        return [call.number for call in self.waiting[start:]]


class Hooks(msgspec.Struct, omit_defaults=True):
    creators: dict[str, Creator] = {}  # by the id of each Subscription, until it is deleted
    subscribers: dict[str, Subscriber] = {}  # by the same id
    queues: dict[str, Queue] = {}  # by the same id. One outlasts its Subscription until it is empty.
    calls: int = 0
    missed: list[int] = []  # in a task, the calls that never arrived, and so are no evidence
    # These are of the agent's own Subscriptions, for whoever wakes it.
    has_called_agent: bool = False
    has_reached_agent: bool = False
    unfinished: int = 0  # the calls since the clock last moved that no `finish` has answered
    failure: Failure | None = None  # the first

    @property
    def undelivered(self) -> set[int]:
        return set(self.missed).union(*(queue.unsent for queue in self.queues.values()))

    def remove(self, id: str) -> None:
        """Nothing more sets the Subscription off. The calls that it has queued are still made."""
        self.subscribers.pop(id, None)
        if id in self.queues and not self.queues[id].waiting:
            del self.queues[id]

    def forked(self) -> "Hooks":
        """A fork has the Subscriptions, under its own base. The calls that are on their way stay the parent's."""
        creators = {id: replace(creator, path=None) for id, creator in self.creators.items()}
        return replace(self, creators=creators, queues={}, missed=sorted(self.undelivered), failure=None)
