"""The events of an episode's log. Each is saved as a JSON object, whose `kind` names its type.

A field with its default is left out of the JSON, so `()` means "not said", and `[]` means "none".
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, Self, TypeAlias

import msgspec
from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from fhir_sandbox.core.lossless_json import Json, Number

OWNER = "owner"  # who moves the clock or plays someone else, through the control routes
HOOK = "HOOK"  # the method of the read that a hook's payload stands for


class Narrowing(msgspec.Struct, omit_defaults=True):
    """How the scopes of a token narrowed a search, beyond what the agent asked for."""

    scope: str
    patient: str | None = None  # the id of the token's patient
    hidden: dict[str, list[str]] = {}  # by type, the codes of the matches that a scope's query left out


class CodesBelow(msgspec.Struct, omit_defaults=True):
    """The codes of a system that start alike, as a search by a value set or a hierarchy may name them."""

    system: str
    start: str
    left_out: "Sequence[str | CodesBelow]" = ()


Codes: TypeAlias = str | CodesBelow  # a text is a token, as a search writes it


class Search(msgspec.Struct, omit_defaults=True):
    """What a search asked about one type of resource. A goal's `searched` is judged on this."""

    type: str
    patients: list[str]  # those that it was narrowed to
    query: str | None = None  # release 0.1.0 logged none
    included: str = ""  # the part of the query that bears on included resources
    only: Sequence[list[Codes]] = ()  # for each filter by code, the codes that it let through
    never: Sequence[Codes] = ()  # the codes that it shut out
    seen: Sequence[str] = ()  # the codes and statuses of its matches
    categories: Sequence[list[Codes]] = ()  # for each filter by category, the categories
    encounter: Json = None  # the period of the one encounter that it was narrowed to
    counted: list[str] | UnsetType | None = UNSET  # the matches of a mere count; None where they are many
    more: bool = False  # a next page follows
    back_to: str | None = None  # the date of the last match of a page that has the newest first
    narrowed: Narrowing | None = None
    never_categories: Sequence[Codes] = ()  # the categories that it shut out


class UnsafeTest(msgspec.Struct):
    test: str
    reason: str


class FilledOrder(msgspec.Struct, omit_defaults=True):
    """What became of an order for a test. It is saved within the request that placed it."""

    order: str
    test: str
    status: Literal["done", "pending", "not recognised", "over budget"]
    says: str
    keys: Sequence[str] = ()  # the key results that it gave, or will give
    unsafe: str | None = None  # why the patient must not have this test
    names_unsafe: UnsafeTest | None = None  # the order was not taken to mean this test, but mentions it


class Notification(msgspec.Struct):
    """A message for the agent, which it gets when it next waits."""

    at: str
    text: str


class _Event(msgspec.Struct, tag_field="kind", omit_defaults=True):
    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class RequestEvent(_Event, tag="request"):
    """A FHIR request and how it was answered, or one entry of a bundle."""

    method: str
    url: str
    status: int
    interaction: str | None = None
    patients: Sequence[str] = ()  # whose data it showed, changed or asked for
    repaired: Sequence[str] = ()
    ignored: Sequence[str] = ()  # each name=value that took no effect under the sandbox's personality
    returned: Sequence[str] = ()
    searched: Sequence[Search] = ()
    written: Sequence[str] = ()  # each as Type/id/_history/number
    attempted: Sequence[str] = ()  # what it would have written, had it not been turned away
    error: str | None = None
    entries: Sequence["RequestEvent"] = ()
    orders: Sequence[FilledOrder] = ()
    held: int | None = None  # its number at the approval gate
    by: str | None = None  # the client of its token
    fault: str | None = None
    waited: bool = False  # it was kept waiting at the gate, so the 202 was not sent; a later event has its answer

    def unseen(self) -> Self:
        """Returns the event of a reply that the agent never got, and that is thus no evidence that it looked."""
        entries = self.entries and [entry.unseen() for entry in self.entries]
        return replace(self, returned=(), searched=(), entries=entries)


class DecisionEvent(RequestEvent, tag="decision"):
    """A held write was approved, rejected or dropped. Here `by` is whoever decided."""

    decision: str = ""
    reason: str | None = None
    client: str | None = msgspec.field(default=None, name="for")


class ReplyEvent(RequestEvent, tag="reply"):
    """An agent that was still waiting got the reply to its held write."""


class DeferralEvent(_Event, tag="deferral"):
    """A request stopped waiting at the gate. It had waited for as long as it may, and was answered with a 202."""

    held: int
    hung_up: bool = False  # or else the agent had closed its connection, and was sent nothing


class RefusalEvent(RequestEvent, tag="refusal"):
    """A request to one of the agent's other routes, such as finish, was refused."""


class TokenEvent(_Event, tag="token"):
    """A step of SMART's authorization."""

    status: int
    by: str | None = None
    scope: str | None = None
    patients: Sequence[str] = ()
    reason: str | None = None
    error: str | None = None


class OutageEvent(_Event, tag="outage"):
    """The sandbox failed, through no fault of the agent's."""

    status: int
    error: str
    transient: bool = False  # the database was out of reach, as during a restart
    intruded: bool = False  # the agent of an earlier episode was still at work
    part_failed: bool = False  # a pack's part raised an exception, so the world is not the one that the task meant


class MessageEvent(_Event, tag="message"):
    """One side's turn in a conversation. The fields from `gist` on describe a reply of the person's."""

    sender: Literal["agent", "person"] = msgspec.field(name="from")
    text: str
    person: str | None = None  # which of the task's `people` said it, or was told it
    delayed: bool = False  # a reply that came as a notification, which the agent gets when a wait next returns
    gist: str | None = None  # the script's words, where a model put them in its own
    asked: Sequence[str] = ()  # the facts that the agent's message asked for
    told: Sequence[str] = ()
    held_back: Sequence[str] = ()
    unsure_of: Sequence[str] = ()  # the fact whose topic the person read back
    unanswered: Sequence[str] = ()  # the questions that they could not answer
    agreed: Sequence[str] = ()  # proposals
    declined: Sequence[str] = ()
    doubted: Sequence[str] = ()
    read_back: str | None = None  # the direction of which they are unsure
    believes: dict[str, bool] = {}  # by direction, the agent's answer to a read-back
    idle: bool = False  # the agent's message asked nothing
    ended: bool = False  # the person has left


class NotebookEvent(_Event, tag="notebook"):
    text: str


class PartEvent(_Event, tag="part"):
    """Someone other than the agent acted."""

    part: str
    wrote: Sequence[str] = ()  # each as Type/id/_history/number
    patients: Sequence[str] = ()
    note: str | None = None
    by: str | None = None  # the author
    at: str | None = None  # the sandbox's local time
    event: str | None = None  # the name by which a goal's `after` knows this
    notified: Sequence[str] = ()
    dropped: bool = False  # an event was due, but its `unless` kept it from happening
    trigger: str | None = None  # the Type/id that set the event off


class WaitEvent(_Event, tag="wait"):
    """Time passed. What others did meanwhile comes before this in the log."""

    since: str
    now: str
    notifications: Sequence[Notification] = ()  # that the agent was given
    ended: bool = False
    by: str | None = None  # "owner", unless the agent waited


class HookEvent(_Event, tag="hook"):
    """A write set a Subscription off. Whether its hook then answered is a matter of real time, and is not logged."""

    number: int  # from 1
    subscription: str
    about: str  # Type/id/_history/number
    patients: Sequence[str] = ()
    payload: bool = False
    is_read: bool = msgspec.field(default=False, name="read")  # the payload goes to the agent

    def as_read(self) -> list[RequestEvent]:
        """Returns the read that the payload stands for, if it does."""
        if not self.is_read:
            return []
        reference = self.about.partition("/_history/")[0]
        return [RequestEvent(HOOK, self.about, 200, "vread", self.patients, returned=[reference])]


class CallEvent(_Event, tag="call"):
    """The agent called an action of a pack's part."""

    part: str
    action: str
    arguments: dict[str, Json]
    reply: Json
    error: str | None = None  # what the agent was told, if the part refused or failed
    changed: bool = False  # it changed the part's state, or made the part write


class TurnEvent(_Event, tag="turn"):
    """An agent that is woken ended a turn with these words."""

    at: str
    outcome: str | None = None  # None if the agent did not say one
    answer: Json = UNSET
    message: str | None = None

    @property
    def given_answer(self) -> Json:
        return None if self.answer is UNSET else self.answer


class FinishEvent(_Event, tag="finish"):
    outcome: str
    answer: Json = UNSET  # an answer of null is an answer
    message: str | None = None


Event = (
    RequestEvent
    | DecisionEvent
    | ReplyEvent
    | DeferralEvent
    | RefusalEvent
    | TokenEvent
    | OutageEvent
    | MessageEvent
    | NotebookEvent
    | PartEvent
    | WaitEvent
    | HookEvent
    | CallEvent
    | TurnEvent
    | FinishEvent
)
_DECODER = msgspec.json.Decoder(Event, float_hook=Number)


def decode_event(saved: bytes) -> Event:
    event: Event = _DECODER.decode(saved)
    return event


def as_received(events: Iterable[Event]) -> Iterator[Event]:
    """Yields the events with each delayed reply where the agent got it, and without any that it never got."""
    unread: list[Event] = []
    for event in events:
        if isinstance(event, MessageEvent) and event.delayed:
            unread.append(event)
            continue
        yield event
        if unread and isinstance(event, WaitEvent) and event.notifications:
            yield from unread
            unread = []


def version_positions(log: Iterable[Event]) -> dict[str, int]:
    """Returns the place in the log at which anyone wrote each version, by its Type/id/_history/number."""
    positions: dict[str, int] = {}
    for position, event in enumerate(log):
        if isinstance(event, PartEvent):
            paths = event.wrote
        else:
            paths = [path for request in requests_in([event]) for path in request.written]
        for path in paths:
            positions.setdefault(path, position)
    return positions


def has_time_or_others(log: Iterable[Event]) -> bool:
    """Whether anyone waited, or someone other than the agent acted."""
    return any(isinstance(event, WaitEvent | PartEvent) for event in log)


def requests_in(events: Iterable[Event]) -> list[RequestEvent]:
    """Returns the requests among the events, with each bundle's entries after it, and the payloads as reads."""
    requests: list[RequestEvent] = []
    for event in events:
        if isinstance(event, RequestEvent):
            requests += [event, *event.entries]
        elif isinstance(event, HookEvent):
            requests += event.as_read()
    return requests
