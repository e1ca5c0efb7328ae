"""The world in which a part acts on one thing, and the record of what it did there."""

from collections.abc import Mapping
from contextlib import nullcontext
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property
from random import Random

from fhir_sandbox.core.durations import in_micros
from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.core.events import Event, FilledOrder, Notification, PartEvent
from fhir_sandbox.core.lossless_json import Json, Raw, Resource, dumps, loads
from fhir_sandbox.fhir.r4.dates import instant, micros_at, moment
from fhir_sandbox.fhir.r4.validation import refuse_new_flaws, require_readable
from fhir_sandbox.fhir.rest.context import MILLISECOND, Clock, Context, derived_id
from fhir_sandbox.fhir.rest.messages import JSON_TYPES, patients_in
from fhir_sandbox.fhir.rest.steps import inner_request
from fhir_sandbox.fhir.rest.versions import version_path
from fhir_sandbox.fhir.snapshot import Snapshot, stored_snapshot
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.fhir.store.view import Version
from fhir_sandbox.fhir.store.writing import Draft
from fhir_sandbox.parts.part import Part, PartFailed
from fhir_sandbox.parts.registry import BUNDLED
from fhir_sandbox.parts.world import MOST_IN_A_CASCADE, MOST_TIMERS, Reply, read_author
from fhir_sandbox.sandbox import inner_requests
from fhir_sandbox.sandbox.loaded import LoadedSandbox
from fhir_sandbox.sandbox.timeline import Timer
from fhir_sandbox.tasks.settings import updated


@dataclass
class Stamps:
    """Gives others' writes their time, which is always later than any that the agent has seen."""

    clock: Clock
    seen: int

    def stamp(self) -> int:
        if self.clock.last <= self.seen:
            self.clock.tick()
        return self.clock.last


@dataclass
class _Deed:
    """What one author did, which becomes one event of the log."""

    author: str
    name: str | None = None
    trigger: str | None = None
    written: list[Version] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    notified: list[str] = field(default_factory=list)


class PartsWorld:
    """The `World` of one part. Its timers and notifications count only once `keep` is called."""

    def __init__(
        self,
        part: Part,
        sandbox: LoadedSandbox,
        records: Records,
        stamps: Stamps,
        cause: Timer | None = None,
        depth: int = 0,
    ) -> None:
        """`cause` is the part's own timer that is running. `depth` counts the timers of any part that led here."""
        self.part = part
        self._sandbox = sandbox
        self._progress = sandbox.state.progress
        self._records = records
        self._stamps = stamps
        self._cause = cause
        self._depth = depth
        self._deeds = [_Deed(part.author)]
        self._logged: list[Event | FilledOrder] = []
        self._timers: list[Timer] = []

    @property
    def now(self) -> datetime:
        return moment(self._sandbox.now, self._sandbox.zone)

    @property
    def instant(self) -> str:
        return instant(self._sandbox.now, self._sandbox.zone)

    @property
    def record(self) -> Snapshot:
        sandbox = self._sandbox
        return stored_snapshot(lambda: nullcontext(self._records), sandbox.now, sandbox.zone, sandbox.tasks.packs)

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

    def act_as(self, author: str, event: str | None = None, trigger: str | None = None) -> None:
        self._deeds.append(_Deed(read_author(author), event and _as_text(event), trigger and _as_text(trigger)))

    def write(self, resource: Resource) -> Resource:
        resource = loads(dumps(resource))  # as an agent's would be: with floats as decimals, and times as text
        flaws = require_readable(resource).flaws if type(self.part) not in BUNDLED else []
        type_name = resource["resourceType"]
        id = resource.get("id") or self._new_id(type_name)
        previous = self._records.peek(type_name, id)
        if flaws:
            refuse_new_flaws(flaws, previous and previous.resource)
        method = "PUT" if previous else "POST"
        deed = self._deeds[-1]
        draft = Draft(type_name, id, resource, self._stamps.stamp(), previous, method, deed.author)
        [version] = self._records.append([draft])
        deed.written.append(version)
        return version.resource or {}

    def send(self, request: str, body: Json = None, headers: Mapping[str, str] | None = None) -> Reply:
        deed = self._deeds[-1]
        self._fhir.author = deed.author
        response, written = inner_requests.send(self._fhir, inner_request(request, body, headers))
        deed.written += written
        is_json = response.headers.get("Content-Type", JSON_TYPES[0]) in JSON_TYPES
        return Reply(response.status, loads(response.body) if response.body and is_json else None)

    def schedule(self, when: timedelta | datetime, what: Json = None, in_place: bool = False) -> None:
        now = self._sandbox.now
        due = now + in_micros(when) if isinstance(when, timedelta) else micros_at(when)
        if due < now and isinstance(when, timedelta):
            raise ValueError("a timer's delay cannot be negative")
        timer = Timer(due - due % MILLISECOND, 0, self.part.key, Raw(dumps(what)))
        replaced = self._cause if in_place else None
        if replaced:
            timer.number = replaced.number
        if timer.due <= now:
            timer.depth = replaced.depth if replaced else self._depth
        if timer.depth > MOST_IN_A_CASCADE:
            raise PartFailed(f"{self.part.key} set off a cascade of over {MOST_IN_A_CASCADE} timers with no delay")
        if self._progress.timeline.timers_set + len(self._timers) >= MOST_TIMERS:
            raise PartFailed(f"{self.part.key} set more than the {MOST_TIMERS:,} timers that an episode can have")
        self._timers.append(timer)

    def notify(self, text: str) -> None:
        self._deeds[-1].notified.append(_as_text(text))

    def note(self, text: str) -> None:
        self._deeds[-1].notes.append(_as_text(text))

    def log(self, event: Event | FilledOrder) -> None:
        self._logged.append(event)

    def spend_turn(self) -> None:
        if self.turns_left:
            self._progress.spent += 1

    def remember(self, **options: Json) -> None:
        if not options.keys() <= set(self.part.lasting_options):
            raise SandboxError(f"{', '.join(options)} must be among the part's lasting_options")
        self._sandbox.state.settings = updated(self._sandbox.state.settings, options)

    @property
    def written(self) -> list[Version]:
        return [version for deed in self._deeds for version in deed.written]

    @property
    def has_set_anything_off(self) -> bool:
        return bool(self._timers) or any(deed.written or deed.notified for deed in self._deeds)

    def keep(self) -> list[Event | FilledOrder]:
        """Queues the part's timers and notifications, and returns what the log is to say of all that it did."""
        timeline = self._progress.timeline
        for timer in self._timers:
            timeline.add(timer)
        logged = list(self._logged)
        for deed in self._deeds:
            timeline.notifications += [Notification(self.instant, text) for text in deed.notified]
            is_logged_already = self._logged and deed is self._deeds[0]
            if deed.name or deed.notified or ((deed.written or deed.notes) and not is_logged_already):
                logged.append(self._event_of(deed))
        return logged

    def abandon(self) -> None:
        """Keeps only a timer that stands in place of the one that failed, so that the rest of a series is not lost."""
        for timer in self._timers:
            if timer.number:
                self._progress.timeline.add(timer)

    def _event_of(self, deed: _Deed) -> PartEvent:
        # A deletion has no body, so the version before it says whose chart it was in.
        deleted = [self._records.peek(gone.type, gone.id, gone.number - 1) for gone in deed.written if not gone.body]
        return PartEvent(
            self.part.key,
            wrote=tuple(map(version_path, deed.written)),
            patients=tuple(sorted(patients_in(*deed.written, *filter(None, deleted)))),
            note=" ".join(deed.notes) or None,
            by=deed.author,
            at=self.instant,
            event=deed.name,
            notified=tuple(deed.notified),
            trigger=deed.trigger if deed.name else None,
        )

    @cached_property
    def _fhir(self) -> Context:
        return inner_requests.inner_context(self._sandbox, self._records, self._stamps.stamp, self._new_id)

    def _new_id(self, type_name: str) -> str:
        """Parts draw ids apart from the agent, whose own ids must not depend on what the parts have done."""
        personality = self._sandbox.state.settings.personality
        while True:
            id = derived_id(self._draw(), 0, is_long=bool(personality and personality.long_ids))
            if self._records.peek(type_name, id) is None:
                return id

    def _draw(self) -> str:
        self._progress.draws += 1
        return f"{self._progress.ids.seed}/{self.part.key}/{self._progress.draws}"


def _as_text(text: object) -> str:
    return str(text).encode(errors="replace").decode()
