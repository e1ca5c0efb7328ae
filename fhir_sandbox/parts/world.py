"""What a part can see and do while it acts."""

from datetime import datetime
from random import Random
from typing import Protocol

from fhir_sandbox.core.events import Event, FilledOrder
from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.snapshot import Snapshot


class World(Protocol):
    """All that a part does through it is kept or undone together with the request that it is acting on."""

    @property
    def now(self) -> datetime:
        """The sandbox's time."""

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

    def write(self, resource: Resource) -> Resource:
        """Adds a resource, or replaces one that this part added. Returns it as stored, with an id if it had none."""

    def note(self, text: str) -> None:
        """Tells whoever reads the log or the report what happened. The agent does not see it."""

    def log(self, event: Event | FilledOrder) -> None:
        """Logs a typed event, in place of the one that the engine would make of this part's writes and notes."""

    def spend_turn(self) -> None: ...

    def remember(self, **options: Json) -> None:
        """Changes some of the part's `lasting_options`."""
