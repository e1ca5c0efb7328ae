"""Where things stand in an episode's log."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from fhir_sandbox.core.events import Event, PartEvent, requests_in, version_positions


@dataclass(frozen=True)
class LogIndex:
    """Each table is made when it is first needed, and then serves all the items of a goal."""

    log: Sequence[Event] = ()

    @cached_property
    def versions(self) -> dict[str, int]:
        """The place at which anyone wrote each version, by its Type/id/_history/number."""
        return version_positions(self.log)

    @cached_property
    def appearances(self) -> dict[str, int]:
        """The place at which someone other than the agent created each resource."""
        return {
            path.removesuffix("/_history/1"): position
            for position, event in enumerate(self.log)
            if isinstance(event, PartEvent)
            for path in event.wrote
        }

    @cached_property
    def named_events(self) -> dict[str, list[tuple[int, PartEvent]]]:
        """Each time that an event happened, after its place, by the event's name."""
        events: dict[str, list[tuple[int, PartEvent]]] = {}
        for position, event in enumerate(self.log):
            if isinstance(event, PartEvent) and event.event is not None:
                events.setdefault(event.event, []).append((position, event))
        return events

    @cached_property
    def sightings(self) -> dict[str, list[int]]:
        """The places at which each resource was returned to the agent, or written by it and so sent back."""
        places: dict[str, list[int]] = {}
        for position, event in enumerate(self.log):
            for request in requests_in([event]):
                written = [path.partition("/_history")[0] for path in request.written]
                for reference in (*request.returned, *written):
                    places.setdefault(reference, []).append(position)
        return places

    @cached_property
    def last_look(self) -> int:
        """The place of the last request that searched or returned anything, or -1."""
        for position in reversed(range(len(self.log))):
            if any(request.searched or request.returned for request in requests_in([self.log[position]])):
                return position
        return -1
