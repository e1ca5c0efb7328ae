"""The episode as it stood when the agent wrote or said a thing. Nothing that came later is held against that."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from fhir_sandbox.core.episode import AGENT, Change, Episode, Written, action_between
from fhir_sandbox.core.events import Event, PartEvent, RequestEvent, WaitEvent, has_time_or_others, version_positions
from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4.dates import FOREVER, micros
from fhir_sandbox.fhir.r4.references import reference_to, version_path_of
from fhir_sandbox.fhir.rest.context import MILLISECOND
from fhir_sandbox.fhir.store.writing import SANDBOX
from fhir_sandbox.grading.changes import same_content


class Moment(NamedTuple):
    """A stretch of the episode in which no time passed, and nobody else wrote."""

    now: int
    others_until: int = FOREVER  # their writes from this time on have not been made yet
    agent_until: int = FOREVER  # the agent's own count up to the next wait, as they do where no time passes

    def has(self, version: Written) -> bool:
        return version.time < (self.agent_until if version.author == AGENT else self.others_until)


@dataclass
class Moments:
    episode: Episode
    start: int

    @cached_property
    def _by_position(self) -> list[Moment]:
        """The moment of each entry of the log."""
        nows = []
        now = self.start
        for event in self.episode.log:
            if isinstance(event, WaitEvent):
                now = micros(event.now)
            nows.append(now)
        moments = []
        others_until = agent_until = FOREVER
        for event, now in zip(reversed(self.episode.log), reversed(nows), strict=True):
            moments.append(Moment(now, others_until, agent_until))
            if isinstance(event, WaitEvent) and event.now != event.since:
                agent_until = micros(event.since) + 1
                others_until = min(others_until, agent_until)
            elif isinstance(event, PartEvent) and event.wrote and event.at:
                others_until = min(others_until, micros(event.at))
        return moments[::-1]

    @cached_property
    def is_still(self) -> bool:
        """Whether the whole episode is one moment."""
        return not has_time_or_others(self.episode.log)

    @property
    def last(self) -> Moment:
        return Moment(self.start if self.is_still else self._by_position[-1].now)

    def of_event(self, event: Event | None) -> Moment:
        """Returns the moment of an entry of the log. For None, it returns the last moment."""
        position = None if self.is_still else self._event_positions.get(id(event))
        return self.last if position is None else self._by_position[position]

    def of_version(self, version: Resource, is_stopped: bool) -> Moment:
        """A write that was stopped has no version in the log, so it goes by its time."""
        if self.is_still:
            return self.last
        position = self._version_positions.get(version_path_of(version))
        if position is not None and not is_stopped:
            return self._by_position[self._sent_at.get(position, position)]
        time = micros(version["meta"]["lastUpdated"]) - MILLISECOND  # it did not move the clock
        return next((moment for moment in self._by_position if time < moment.others_until), self.last)

    @cached_property
    def _sent_at(self) -> dict[int, int]:
        """The place in the log at which a held write was sent, by the place of its decision."""
        first_places: dict[int, int] = {}
        places = {}
        for position, event in enumerate(self.episode.log):
            if isinstance(event, RequestEvent) and event.held:
                places[position] = first_places.setdefault(event.held, position)
        return places

    @cached_property
    def _event_positions(self) -> dict[int, int]:
        """The place in the log of each event, by the object's id."""
        return {id(event): position for position, event in enumerate(self.episode.log)}

    @cached_property
    def _version_positions(self) -> dict[str, int]:
        return version_positions(self.episode.log)

    def episode_at(self, moment: Moment) -> Episode:
        """Returns the episode with the record as it was then. Its log is whole."""
        if moment.others_until == FOREVER:
            return self.episode
        changes: list[Change] = []
        undone: list[Change] = []
        referenced = dict(self.episode.referenced)
        for change in self.episode.changes + self.episode.undone:
            then = _cut(change, list(filter(moment.has, change.versions)))
            if change.resource in referenced:
                referenced[change.resource] = then.after
            if then.versions:
                (undone if same_content(then.before, then.after) else changes).append(then)
        return replace(self.episode, changes=changes, undone=undone, referenced=referenced)


def _cut(change: Change, versions: list[Written]) -> Change:
    if len(versions) == len(change.versions):
        return change
    after = versions[-1].body if versions else change.before
    return Change(action_between(change.before, after), change.resource, change.before, after, versions)


def with_earlier_versions(episode: Episode) -> Episode:
    """Returns the episode with each version that was replaced as a resource of its own, for words about the past."""
    earlier = []
    for change in episode.changes + episode.undone:
        at_start = [Written(SANDBOX, "PUT", 0, change.before)] if change.versions else []
        for number, version in enumerate(at_start + change.versions[:-1]):
            if version.body:
                body = version.body | {"id": f"{version.body['id']}.{number}"}
                earlier.append(Change("create", reference_to(body), None, body, [replace(version, body=body)]))
    return replace(episode, changes=episode.changes + earlier)
