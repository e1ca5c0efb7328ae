"""A task's events, sorted by what sets them off. Reading them refuses any event that could never happen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property

from fhir_sandbox.core.durations import in_micros, write_duration
from fhir_sandbox.core.lossless_json import as_list, dumps
from fhir_sandbox.core.packs.document import Location
from fhir_sandbox.core.task_errors import TaskError, at
from fhir_sandbox.fhir.matching.pattern import Pattern, read_pattern
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.definitions import require_resource_type
from fhir_sandbox.parts.events.requests import Samples, check_requests, resources_put
from fhir_sandbox.parts.events.spec import AgentsWrite, TaskEvent, When
from fhir_sandbox.parts.part import Scene
from fhir_sandbox.parts.world import MOST_IN_A_CASCADE, MOST_TIMERS

START = 0  # the number of the cause that is the task's start


@dataclass
class Cause:
    """One thing that sets events off."""

    number: int
    when: When | None
    pattern: Pattern | None = None  # of a create or an update
    resource: str | None = None  # of a read, or of a write that is about one resource
    events: list[TaskEvent] = field(default_factory=list)  # in the order in which they fall due

    @cached_property
    def most_times(self) -> int:
        return max(event.times for event in self.events)

    @property
    def samples(self) -> Samples:
        if self.when and self.when.event:  # another part's
            return {"trigger": None}
        trigger = self.resource or (self.pattern and f"{self.pattern.type}/any")
        return {"trigger": trigger} if trigger else {}

    def resources_written(self) -> set[str]:
        """Leaves out the resource that sets the events off, since they cannot be what brings it into being."""
        return set(resources_put(step for event in self.events for step in event.requests)) - {self.resource}


class Causes:
    def __init__(self, events: Sequence[TaskEvent], scene: Scene) -> None:
        """Raises TaskError."""
        if len(events) > MOST_TIMERS:
            raise TaskError([(("events",), f"a task can have {MOST_TIMERS:,} events at most")])
        self.events = events
        self.positions = _positions_by_name(events)
        self.all = [Cause(START, None)]
        self.by_type: dict[str, list[Cause]] = {}
        self.by_read: dict[str, Cause] = {}
        self.by_event: dict[str, Cause] = {}
        self.of_other_parts: dict[str, Location] = {}  # the names of events that are not in this list
        self.needed: list[tuple[Location, str]] = []  # the resources without which an event could not be set off
        by_when = {b"null": self.all[START]}
        for position, event in enumerate(events):
            key = dumps(event.when and event.when.model_dump())
            if key not in by_when:
                assert event.when
                by_when[key] = self._add(event.when, ("events", position, "when"))
            by_when[key].events.append(event)
        for cause in self.all:
            cause.events.sort(key=lambda event: event.after)
        self._check_chains(scene)
        self.written = {reference for cause in self.all for reference in cause.resources_written()}
        self.take_time = any(event.after or event.notify for event in events)

    def first_cause(self, name: str) -> Cause:
        """Returns what sets off this event, or the chain that leads to it."""
        when = self.events[self.positions[name]].when
        while when and when.event and when.event in self.positions:
            when = self.events[self.positions[when.event]].when
        return next(cause for cause in self.all if cause.when == when)

    def _add(self, when: When, location: Location) -> Cause:
        cause = Cause(len(self.all), when)
        self.all.append(cause)
        write = when.create or when.update
        if write:
            self._read_write(cause, write, (*location, "create" if when.create else "update"))
        elif when.read:
            with at(*location, "read"):
                cause.resource = str(references.read_reference(when.read))
            self.by_read[cause.resource] = cause
            self.needed.append(((*location, "read"), cause.resource))
        elif when.event:
            self.by_event[when.event] = cause
            if when.event not in self.positions:
                self.of_other_parts[when.event] = (*location, "event")
        return cause

    def _read_write(self, cause: Cause, write: AgentsWrite, location: Location) -> None:
        if write.resource:
            with at(*location, "resource"):
                type_name = references.read_reference(write.resource, write.type).type
            cause.resource = write.resource
            if location[-1] == "update":
                self.needed.append(((*location, "resource"), write.resource))
        else:
            with at(*location, "type"):
                type_name = require_resource_type(str(write.type))
        cause.pattern = read_pattern(location, type_name, "match", write.match, write.where, {})
        self.by_type.setdefault(type_name, []).append(cause)
        for path, wanted in write.match.items():
            for value in as_list(wanted):
                if isinstance(value, str) and references.patients_named(value) == {value}:
                    self.needed.append(((*location, "match", path), value))

    def _check_chains(self, scene: Scene) -> None:
        """Follows each chain from its first event. An event that no chain reaches is in a circle, or follows one."""
        unreached = {id(event): position for position, event in enumerate(self.events)}
        first_causes = [cause for cause in self.all if not (cause.when and cause.when.event in self.positions)]
        chains = [_Chain(event, event.after, 1, cause.samples) for cause in first_causes for event in cause.events]
        chains.reverse()
        while chains:
            chain = chains.pop()
            event = chain.last
            location = ("events", unreached.pop(id(event)))
            if scene.until is not None and scene.now + in_micros(chain.earliest) > scene.until:
                fault = f"it is due {write_duration(chain.earliest)} after the start at the earliest, which is past"
                raise TaskError([((*location, "after"), f"{fault} the task's until, so it can never happen")])
            if chain.at_once > MOST_IN_A_CASCADE:
                fault = f"a cascade can have {MOST_IN_A_CASCADE} events that follow one another with no delay"
                raise TaskError([((*location, "when"), f"{fault}; give one of them an after")])
            samples = check_requests(event, chain.samples, location, scene)
            followers = self.by_event.get(event.name or "")
            chains += [chain.followed_by(follower, samples) for follower in (followers.events if followers else ())]
        if unreached:
            circle = list(self._circle_behind(min(unreached.values())))
            fault = f"these events wait for one another in a circle, so none can happen: {' after '.join(circle)}"
            raise TaskError([(("events", self.positions[circle[0]], "when", "event"), fault)])

    def _circle_behind(self, position: int) -> Iterator[str]:
        visited: dict[str, None] = {}
        name = self._cause_of(position)
        while name not in visited:
            visited[name] = None
            name = self._cause_of(self.positions[name])
        names = list(visited)
        yield from names[names.index(name) :][:10]
        yield name

    def _cause_of(self, position: int) -> str:
        when = self.events[position].when
        assert when and when.event
        return when.event


@dataclass(frozen=True)
class _Chain:
    """An event, and what is known of it from the events that lead to it."""

    last: TaskEvent
    earliest: timedelta  # from the task's start
    at_once: int  # how many events lead up to it with no delay, itself included
    samples: Samples

    def followed_by(self, event: TaskEvent, samples: Samples) -> "_Chain":
        return _Chain(event, self.earliest + event.after, 1 if event.after else self.at_once + 1, samples)


def _positions_by_name(events: Sequence[TaskEvent]) -> dict[str, int]:
    positions: dict[str, int] = {}
    for position, event in enumerate(events):
        if event.name and positions.setdefault(event.name, position) != position:
            fault = f'events[{positions[event.name]}] is named "{event.name}" too; change one name'
            raise TaskError([(("events", position, "name"), fault)])
    return positions
