"""All that the parts do within one transaction: about the agent's request, about one another's writes, and on time."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from fhir_sandbox.core import event_loop
from fhir_sandbox.core.events import Event, FilledOrder, OutageEvent, PartEvent, RequestEvent
from fhir_sandbox.core.lossless_json import loads
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.r4.references import without_version
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.store.backend import Unavailable
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.fhir.store.view import Slice, Version
from fhir_sandbox.parts.part import Part, PartFailed, ResourceWrite
from fhir_sandbox.parts.registry import BUNDLED, running
from fhir_sandbox.parts.stage import load_state, save_state
from fhir_sandbox.sandbox.hooks.status import end_expired
from fhir_sandbox.sandbox.hooks.triggers import Triggers, is_watched
from fhir_sandbox.sandbox.loaded import LoadedSandbox
from fhir_sandbox.sandbox.timeline import Timer
from fhir_sandbox.sandbox.world import PartsWorld, Stamps

MOST_ROUNDS = 10
_News = list[tuple[Version | PartEvent, Part | None]]  # versions and named events, each with the part that made it


class Reactions:
    """Each public method leaves the sandbox's state up to date. The caller saves that, and logs the `events`."""

    def __init__(self, sandbox: LoadedSandbox) -> None:
        self._sandbox = sandbox
        self._progress = sandbox.state.progress
        self._stamps = Stamps(self._progress.clock, seen=self._progress.clock.last)
        self._logged: list[Event | FilledOrder] = []
        self._depth = 0  # how many timers have led to what is happening, with no time passing
        self._open_states: dict[Part, Any] = {}  # of bundled parts, until they are saved

    @property
    def events(self) -> list[Event]:
        return [entry for entry in self._logged if not isinstance(entry, FilledOrder)]

    def logged_after(self, cause: RequestEvent) -> list[Event]:
        """Returns the cause, with the orders that it placed, and then the parts' own events."""
        cause.orders = tuple(entry for entry in self._logged if isinstance(entry, FilledOrder))
        return [cause, *self.events]

    def save(self) -> None:
        """Logs the events and saves the sandbox, where no request of the agent's is to be logged before them."""
        for event in self.events:
            self._sandbox.log(event)
        self._sandbox.save()

    def begin(self) -> None:
        """Starts the episode."""
        timeline = self._progress.timeline
        timeline.has_begun = True
        timeline.watches_reads = any(part.watches_reads for part in self._sandbox.stage.parts)
        self._triggers.adopt_setup()
        for part in self._sandbox.stage.having("begin"):
            self._hand_round(self._act(part, part.begin))
        self._settle()

    def after_write(self, fhir: Context, since: Slice) -> None:
        """Lets the parts act on each version that the agent has just written. What they do at once shares its time."""
        concerns_hooks = fhir.has_written_subscription or is_watched(self._sandbox)
        if self._reacting or concerns_hooks:
            event_loop.may_be_slow(bool(self._reacting))
            self._stamps.seen = -1
            versions = list(self._records.at(self._records.view[-1:]).versions(since.head))
            if concerns_hooks:
                self._logged += self._triggers.after_writes(versions, fhir)
            self._hand_round([(version, None) for version in versions])
        self._settle()

    def after_read(self, references: Sequence[str]) -> None:
        """Lets the parts act on the resources that a request has returned to the agent."""
        self._stamps.seen = self._progress.clock.last
        for part in self._sandbox.stage.parts:
            if part.watches_reads:
                self._hand_round(self._act(part, part.notice_read, references))
        self._settle()

    def world_of(self, part: Part) -> PartsWorld:
        """Returns a world for a caller that has a part act by itself, and then calls `keep`."""
        return PartsWorld(part, self._sandbox, self._records, self._stamps)

    def keep(self, world: PartsWorld) -> None:
        self._hand_round(self._keep(world))
        self._settle()

    def pass_time(self, until: int, stops_to_notify: bool) -> None:
        """Moves the clock from one timer to the next. All that is due at one time happens before it stops."""
        timeline = self._progress.timeline
        clock = self._progress.clock
        self._run_due()
        while clock.now() < until and not (stops_to_notify and timeline.has_news):
            clock.move_to(until if timeline.next_due is None else min(timeline.next_due, until))
            self._run_due()
        self._save_states()

    @cached_property
    def _records(self) -> Records:
        return self._sandbox.records()

    @cached_property
    def _triggers(self) -> Triggers:
        return Triggers(self._sandbox, self._records)

    @cached_property
    def _reacting(self) -> list[Part]:
        return self._sandbox.stage.having("react", "notice_event")

    def _settle(self) -> None:
        """Runs the timers that have no delay, which come after the request that set them off."""
        self._stamps.seen = self._progress.clock.last
        self._run_due()
        self._save_states()

    def _save_states(self) -> None:
        for part, parts_state in self._open_states.items():
            save_state(part, parts_state, self._progress.parts)
        self._open_states.clear()

    def _run_due(self) -> None:
        if self._progress.hooks:
            end_expired(self._sandbox, self._records)
        while timer := self._progress.timeline.take_due(self._sandbox.now):
            event_loop.may_be_slow()
            part = self._sandbox.stage.part(timer.part)
            if part is None:
                self._fail(f'the part "{timer.part}" has a timer that is due, but is no longer in the sandbox')
            else:
                self._depth = timer.depth + 1
                self._hand_round(self._act(part, part.wake, loads(timer.what), cause=timer))
        self._depth = 0

    def _hand_round(self, news: _News) -> None:
        """Hands each piece to the parts in their order, but not to its own maker, and then what those did about it."""
        for _ in range(MOST_ROUNDS):
            answers: _News = []
            for part in self._reacting:
                for piece, maker in news:
                    if maker is not part:
                        answers += self._tell(part, piece)
            if not answers:
                return
            news = answers
        names = " and ".join(part.key for part in self._reacting)
        self._fail(f"the parts {names} were still answering one another's writes after {MOST_ROUNDS} rounds")

    def _tell(self, part: Part, piece: Version | PartEvent) -> _News:
        if isinstance(piece, Version):
            return self._act(part, part.react, self._write_of(piece))
        if piece.event not in part.awaited_events:
            return []
        wrote = [without_version(path) for path in piece.wrote]
        return self._act(part, part.notice_event, piece.event, wrote)

    def _act(self, part: Part, method: Callable[..., None], *about: Any, cause: Timer | None = None) -> _News:
        """Calls the part's method with its state, `about` and a world. If that fails, only what it did is undone.

        All else stands, or an agent could hide a harm that a part has noted by sending a write that breaks one.
        """
        state = self._sandbox.state
        spent_before = self._progress.spent
        settings_before = state.settings
        world = PartsWorld(part, self._sandbox, self._records, self._stamps, cause, self._depth)
        try:
            with self._records.savepoint(), running(type(part)):
                self._call(part, method, *about, world)
        except PartFailed as error:
            self._progress.spent = spent_before
            state.settings = settings_before
            world.abandon()
            self._fail(str(error))
            return []
        return self._keep(world)

    def _call(self, part: Part, method: Callable[..., None], *arguments: Any) -> None:
        """Raises PartFailed.

        A bundled part's state may be long, so it is saved once, after all the calls. A failure thus leaves that state
        as the part left it, which at most drops the piece of work that failed.
        """
        if type(part) not in BUNDLED:
            parts_state = load_state(part, self._progress.parts)
            method(parts_state, *arguments)
            save_state(part, parts_state, self._progress.parts)
            return
        if part not in self._open_states:
            self._open_states[part] = load_state(part, self._progress.parts)
        try:
            method(self._open_states[part], *arguments)
        except Unavailable:
            raise
        except FhirError as error:  # such as a search of its own that took too long, which is no fault of the agent's
            raise PartFailed(f"{part.key} failed: {error}") from None

    def _keep(self, world: PartsWorld) -> _News:
        logged = world.keep()
        self._logged += logged
        self._sandbox.state.top = self._records.view[-1]
        if is_watched(self._sandbox) or any(version.type == "Subscription" for version in world.written):
            self._logged += self._triggers.after_writes(world.written)
        named = [event for event in logged if isinstance(event, PartEvent) and event.event]
        pieces: list[Version | PartEvent] = [*world.written, *named]
        return [(piece, world.part) for piece in pieces]

    def _fail(self, cause: str) -> None:
        self._logged.append(OutageEvent(500, cause, part_failed=True))

    def _write_of(self, version: Version) -> ResourceWrite:
        first = previous = None
        if version.number > 1:
            first = self._records.peek(version.type, version.id, 1)
            previous = self._records.peek(version.type, version.id, version.number - 1)
        before = previous.resource if previous else None
        creator = first.author if first and before else version.author
        return ResourceWrite(version.reference, version.number, version.author, version.resource, before, creator)
