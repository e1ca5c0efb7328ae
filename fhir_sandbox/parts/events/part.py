"""A task's events as a part.

Each time that a cause occurs, one timer walks through the events that it sets off. So the queue stays short, however
many events a task has.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace

from fhir_sandbox.core.durations import in_micros
from fhir_sandbox.core.episode import AGENT
from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.core.events import PartEvent
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.packs.document import Location
from fhir_sandbox.fhir.r4.dates import micros_at, moment
from fhir_sandbox.fhir.store.backend import Unavailable
from fhir_sandbox.parts.events.causes import START, Cause, Causes
from fhir_sandbox.parts.events.requests import carry_out, finds_anything
from fhir_sandbox.parts.events.spec import TaskEvent
from fhir_sandbox.parts.matching import matches
from fhir_sandbox.parts.part import Part, PartFailed, ResourceWrite, Scene
from fhir_sandbox.parts.world import World


@dataclass
class Counts:
    by_cause: dict[str, int] = field(default_factory=dict)  # how often each has occurred, by its number


@dataclass(frozen=True)
class _Walk:
    """One occurrence of a cause, and how far its events have got."""

    cause: int
    count: int  # from 1
    since: int
    values: dict[str, str]  # for ${names}
    position: int = 0


class EventsPart(Part):
    """What others do while the agent works, and when."""

    key = "events"
    Spec = list[TaskEvent] | None
    State = Counts
    spec: Causes

    @classmethod
    def read(cls, spec: list[TaskEvent], written: Json, scene: Scene) -> Causes:
        return Causes(spec, scene)

    @property
    def takes_time(self) -> bool:
        return self.spec.take_time

    @property
    def watches_reads(self) -> bool:
        return bool(self.spec.by_read)

    @property
    def event_names(self) -> Collection[str]:
        return self.spec.positions.keys()

    @property
    def awaited_events(self) -> Mapping[str, Location]:
        return self.spec.of_other_parts

    @property
    def later_resources(self) -> Collection[str]:
        return self.spec.written

    def needed_resources(self) -> Iterable[tuple[Location, str]]:
        return self.spec.needed

    def begin(self, state: Counts, world: World) -> None:
        self._walk_on(_Walk(START, 1, self.scene.now, {}), world)

    def react(self, state: Counts, write: ResourceWrite, world: World) -> None:
        if write.author == AGENT:
            for cause in self.spec.by_type.get(write.type, ()):
                if _is_set_off(cause, write, world):
                    self._set_off(cause, state, {"trigger": write.reference}, world)

    def notice_read(self, state: Counts, returned: Sequence[str], world: World) -> None:
        causes = [self.spec.by_read[reference] for reference in returned if reference in self.spec.by_read]
        for cause in sorted(causes, key=lambda cause: cause.number):
            self._set_off(cause, state, {"trigger": str(cause.resource)}, world)

    def notice_event(self, state: Counts, name: str, wrote: Sequence[str], world: World) -> None:
        self._set_off(self.spec.by_event[name], state, {"trigger": wrote[0]} if wrote else {}, world)

    def wake(self, state: Counts, what: Json, world: World) -> None:
        walk = _Walk(**what)
        event = self.spec.all[walk.cause].events[walk.position]
        self._walk_on(replace(walk, position=walk.position + 1), world, in_place=True)
        label = f'the event "{event.name}"' if event.name else f"an event by {event.by}"
        try:
            if event.unless and finds_anything(event.unless, walk.values, world):
                note = f"{label[0].upper()}{label[1:]} was dropped, since {event.unless} found something."
                world.log(PartEvent(self.key, note=note, by=event.by, at=world.instant, dropped=True))
                return
            world.act_as(event.by, event.name, walk.values.get("trigger"))
            values = carry_out(event, walk.values, world, self.scene.packs)
        except Unavailable:
            raise
        except SandboxError as error:
            raise PartFailed(f"{label} failed: {error}") from None
        followers = self.spec.by_event.get(event.name or "")
        if followers and event.times == 1:  # it cannot occur again, so a long chain need not be counted
            self._walk_on(_Walk(followers.number, 1, micros_at(world.now), values), world)
        elif followers:
            self._set_off(followers, state, values, world)

    def _set_off(self, cause: Cause, state: Counts, values: dict[str, str], world: World) -> None:
        count = state.by_cause.get(str(cause.number), 0) + 1
        if count <= cause.most_times:
            state.by_cause[str(cause.number)] = count
            self._walk_on(_Walk(cause.number, count, micros_at(world.now), values), world)

    def _walk_on(self, walk: _Walk, world: World, in_place: bool = False) -> None:
        """Sets a timer for the next event that this occurrence can still set off, if there is one."""
        events = self.spec.all[walk.cause].events
        for position in range(walk.position, len(events)):
            if walk.count <= events[position].times:
                due = moment(walk.since + in_micros(events[position].after))
                world.schedule(due, asdict(replace(walk, position=position)), in_place)
                return


def _is_set_off(cause: Cause, write: ResourceWrite, world: World) -> bool:
    """A resource of the agent's counts as created when it first matches, as when a draft is made active."""
    assert cause.pattern
    if write.resource is None or cause.resource not in (None, write.reference):
        return False
    if cause.when and cause.when.update:
        return write.before is not None and matches(cause.pattern, write.resource, world)
    if write.creator != AGENT or not matches(cause.pattern, write.resource, world):
        return False
    return write.before is None or not matches(cause.pattern, write.before, world)
