"""The world in which the parts act during one request, and the record of what they did in it."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from random import Random

from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.core.events import Event, FilledOrder, PartEvent, RequestEvent
from fhir_sandbox.core.lossless_json import Json, Resource, dumps, loads
from fhir_sandbox.fhir.r4.dates import instant, moment
from fhir_sandbox.fhir.r4.validation import require_valid
from fhir_sandbox.fhir.rest.context import derived_id
from fhir_sandbox.fhir.rest.messages import patients_in
from fhir_sandbox.fhir.rest.versions import version_path
from fhir_sandbox.fhir.snapshot import Snapshot, stored_snapshot
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.fhir.store.view import Version
from fhir_sandbox.fhir.store.writing import Draft
from fhir_sandbox.parts.part import Part
from fhir_sandbox.parts.registry import BUNDLED
from fhir_sandbox.sandbox.loaded import LoadedSandbox
from fhir_sandbox.tasks.settings import updated


@dataclass
class Reactions:
    """What the parts have to say in the log about one request."""

    logged: list[Event | FilledOrder] = field(default_factory=list)

    def logged_after(self, cause: RequestEvent) -> list[Event]:
        """Returns the cause, with the orders that it placed, and then the parts' own events."""
        cause.orders = tuple(entry for entry in self.logged if isinstance(entry, FilledOrder))
        return [cause, *self.events]

    @property
    def events(self) -> list[Event]:
        return [entry for entry in self.logged if not isinstance(entry, FilledOrder)]


class PartsWorld:
    """The `World` of one part, for one write or one call."""

    def __init__(self, part: Part, sandbox: LoadedSandbox, records: Records, stamp: Callable[[], int]) -> None:
        """`stamp` gives the time of the request's writes, and moves the clock when it is first asked."""
        self._part = part
        self._sandbox = sandbox
        self._progress = sandbox.state.progress
        self._records = records
        self._stamp = stamp
        self._written: list[Version] = []
        self._notes: list[str] = []
        self._logged: list[Event | FilledOrder] = []

    @property
    def now(self) -> datetime:
        return moment(self._stamp())

    @property
    def instant(self) -> str:
        return instant(self._stamp())

    @property
    def record(self) -> Snapshot:
        return stored_snapshot(lambda: nullcontext(self._records.seen_with(None)), self._progress.clock.now())

    @cached_property
    def random(self) -> Random:
        return Random(self._draw())

    @property
    def task_digest(self) -> str | None:
        return self._sandbox.state.task

    @property
    def budget(self) -> int | None:
        return self._sandbox.budget

    @property
    def turns_left(self) -> int | None:
        return self._sandbox.turns_left

    def write(self, resource: Resource) -> Resource:
        resource = loads(dumps(resource))  # as an agent's would be: with floats as decimals, and times as text
        if type(self._part) not in BUNDLED:
            require_valid(resource)
        type_name = resource["resourceType"]
        id = resource.get("id") or self._new_id(type_name)
        previous = self._records.peek(type_name, id)
        # The goal could not tell this part's edits of such a resource from the agent's, nor an end state from its work.
        if previous and not self._has_added(previous):
            raise SandboxError(f"{type_name}/{id} is not this part's own; a part can only replace what it added")
        method = "PUT" if previous else "POST"
        draft = Draft(type_name, id, resource, self._stamp(), previous, method, self._part.author)
        [version] = self._records.append([draft])
        self._written.append(version)
        return version.resource or {}

    def note(self, text: str) -> None:
        self._notes.append(str(text).encode(errors="replace").decode())

    def log(self, event: Event | FilledOrder) -> None:
        self._logged.append(event)

    def spend_turn(self) -> None:
        if self.turns_left:
            self._progress.spent += 1

    def remember(self, **options: Json) -> None:
        if not options.keys() <= set(self._part.lasting_options):
            raise SandboxError(f"{', '.join(options)} must be among the part's lasting_options")
        self._sandbox.state.settings = updated(self._sandbox.state.settings, options)

    def account(self) -> list[Event | FilledOrder]:
        """Returns what the log is to say of all that the part did."""
        if self._logged or not (self._written or self._notes):
            return self._logged
        wrote = tuple(map(version_path, self._written))
        patients = tuple(sorted(patients_in(*self._written)))
        return [PartEvent(self._part.key, wrote, patients, " ".join(self._notes) or None)]

    def _has_added(self, version: Version) -> bool:
        first = self._records.peek(version.type, version.id, 1)
        return first is not None and first.author == self._part.author

    def _new_id(self, type_name: str) -> str:
        """Parts draw ids apart from the agent, whose own ids must not depend on what the parts have done."""
        while True:
            id = derived_id(self._draw(), 0)
            if self._records.peek(type_name, id) is None:
                return id

    def _draw(self) -> str:
        self._progress.draws += 1
        return f"{self._progress.ids.seed}/{self._part.key}/{self._progress.draws}"
