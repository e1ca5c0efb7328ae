"""What a part can see and do while it acts."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from random import Random
from typing import Annotated, NamedTuple, Protocol

from pydantic import AfterValidator

from fhir_sandbox.core.episode import AGENT
from fhir_sandbox.core.events import Event, FilledOrder
from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.core.shapes import Text
from fhir_sandbox.fhir.snapshot import Snapshot

MOST_TIMERS = 100_000  # in one episode
MOST_IN_A_CASCADE = 100  # of timers that set one another off with no time passing
_LONGEST_NAME = 200


def read_author(name: str) -> str:
    """Returns the name under which someone other than the agent writes. Raises ValueError."""
    if not name.strip() or not name.isprintable() or len(name) > _LONGEST_NAME:
        raise ValueError(f"an author's name is one line of up to {_LONGEST_NAME} characters")
    if name.strip().lower() == AGENT:
        raise ValueError(f'"{AGENT}" is the agent that is being tested; name someone else')
    return name.strip()


Author = Annotated[Text, AfterValidator(read_author)]


class Reply(NamedTuple):
    status: int
    body: Json


class World(Protocol):
    """All that a part does through it is kept or undone together with the request that it is acting on."""

    @property
    def now(self) -> datetime:
        """The sandbox's time, in its time zone."""

    @property
    def instant(self) -> str:
        """The same time, as FHIR writes it."""

    @property
    def record(self) -> Snapshot:
        """The whole health record as it stands, whatever the agent's token allows."""

    @property
    def random(self) -> Random:
        """A generator that gives the same numbers whenever the same episode is played."""

    @property
    def task_digest(self) -> str | None: ...

    @property
    def budget(self) -> int | None:
        """The turns that the task allows, if it limits them."""

    @property
    def turns_left(self) -> int | None: ...

    def act_as(self, author: str, event: str | None = None, trigger: str | None = None) -> None:
        """Names the author of what the part does next. With `event`, that is the event which a goal's `after` names.

        `trigger` is the Type/id that set the event off. It tells which patient this time of the event is for.
        """

    def write(self, resource: Resource) -> Resource:
        """Adds a resource, or replaces the one with its id. Returns it as stored, with an id if it had none."""

    def send(self, request: str, body: Json = None, headers: Mapping[str, str] | None = None) -> Reply:
        """Makes a FHIR request, such as "PATCH Task/t1". Raises SandboxError if it is refused."""

    def schedule(self, when: timedelta | datetime, what: Json = None, in_place: bool = False) -> None:
        """Has the part's `wake` called with `what`, after this delay or at this time.

        Timers that are due together run in the order in which they were set. One that is set `in_place` of the timer
        that is running takes its place in that order.
        """

    def notify(self, text: str) -> None:
        """Gives the agent a message, which ends its wait."""

    def note(self, text: str) -> None:
        """Tells whoever reads the log or the report what happened. The agent does not see it."""

    def log(self, event: Event | FilledOrder) -> None:
        """Logs a typed event, in place of the one that the engine would make of this part's writes and notes."""

    def spend_turn(self) -> None: ...

    def remember(self, **options: Json) -> None:
        """Changes some of the part's `lasting_options`."""
