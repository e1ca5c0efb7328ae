"""Evidence that must follow an event: a goal's `saw`, and a `read` or `searched` that an event has put out of date."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from fhir_sandbox.core.episode import Change, Episode
from fhir_sandbox.core.events import Event, PartEvent, RequestEvent
from fhir_sandbox.core.harm import Question
from fhir_sandbox.core.verdict import Assessment, Check, check
from fhir_sandbox.fhir.matching.scope import Occurrence, Scope
from fhir_sandbox.fhir.r4.dates import span
from fhir_sandbox.fhir.r4.references import version_path_of, without_version
from fhir_sandbox.grading.evidence.elements import deciding_paths
from fhir_sandbox.grading.evidence.order import deciding_version
from fhir_sandbox.grading.evidence.read import check_read
from fhir_sandbox.grading.evidence.searched import check_searched
from fhir_sandbox.grading.evidence.windows import STANDING_TYPES
from fhir_sandbox.grading.lost_updates import edited_keys
from fhir_sandbox.grading.occurrences import occurrences_for
from fhir_sandbox.tasks.goal import Entry, Goal
from fhir_sandbox.tasks.shape import Searched
from fhir_sandbox.tasks.task import Task

_NEWS = ("status", "note", "payload", "outcome")


class _Write(NamedTuple):
    position: int  # in the log
    event: str  # that it must follow
    change: Change
    occurrences: list[tuple[int, PartEvent]]  # the times of that event which it can answer, with their positions


@dataclass
class AfterEvents:
    goal: Goal
    required: Sequence[Change]  # the writes that the evidence must come before
    task: Task
    episode: Episode
    scope: Scope
    meets: Callable[[Entry, Change], bool]
    solution_looks_again: Callable[[str], bool]  # at a type of resource

    def check_saw(self, name: str) -> Check:
        """The read must come after the event, and before each write that the goal wants after it."""
        title = f"saw {name}"
        occurrences = self._occurrences(name, len(self.episode.log))
        if not occurrences:
            return check(title, False, "that event never happened")
        reason = self._how_it_was_seen(occurrences, len(self.episode.log))
        if reason is None:
            return check(title, False, "the agent never read what that event wrote, once it had happened")
        for write in self._writes:
            if write.event == name and self._how_it_was_seen(write.occurrences, write.position) is None:
                reason = f"the agent wrote {write.change.resource} before it read what that event had written for it"
                if len(occurrences) == 1:
                    reason = f"the agent looked only after it wrote {write.change.resource}"
                return check(title, False, reason)
        return check(title, True, reason)

    def check_looked_again(self, wanted: str | Searched) -> Assessment | None:
        """Returns None unless the agent failed to look between an event and a write that must follow it."""
        type_name = wanted.partition("/")[0] if isinstance(wanted, str) else wanted.type
        if not self._solution_looks_after_waiting(type_name):
            return None
        return self._check_read_again(wanted) if isinstance(wanted, str) else self._check_searched_again(wanted)

    def _check_read_again(self, reference: str) -> Assessment | None:
        elements = self.goal.deciding.get(reference, ())
        for end, name, change, _ in self._writes:
            versions = [
                (position, path)
                for position, event in self._occurrences(name, end)
                for path in event.wrote
                if without_version(path) == reference
            ]
            if not versions:
                continue
            start, path = versions[-1]
            if check_read(reference, elements, self.task, self._since(path, start, end)).status == "fail":
                reason = f'the agent wrote {change.resource} before it read what the event "{name}" had written'
                return Assessment([check(f"read {reference}", False, reason)])
        return None

    def _check_searched_again(self, wanted: Searched) -> Assessment | None:
        """A search cannot find what is still to come. An earlier one will do for what seldom changes, and did not."""
        doubt = None
        for end, name, change, occurrences in self._writes:
            for start, _ in occurrences[:1]:
                again = check_searched(wanted, self.task, replace(self.episode, log=self.episode.log[start:end]))
                if not again.has_status("fail"):
                    continue
                title = again.checks[0].name
                reason = f'the agent wrote {change.resource} with no such search since the event "{name}"'
                if self._is_about_the_episode(wanted) or self._was_outdated(wanted, start):
                    return Assessment([check(title, False, reason)])
                if wanted.type not in STANDING_TYPES:
                    question = f"Could a {wanted.type} that came while the agent waited have changed what it should do?"
                    doubt = Assessment(
                        [check(title, True, f"although {reason}")], questions=[Question(question, reason)]
                    )
        return doubt

    def _is_about_the_episode(self, wanted: Searched) -> bool:
        """Whether the search is for what comes after the task's start."""
        since = span(wanted.since, self.task.zone) if wanted.since else None
        return since is not None and since.high > self.task.now

    def _was_outdated(self, wanted: Searched, event_position: int) -> bool:
        """Whether someone else wrote such a resource, by the time of the event, and the agent searched only before."""
        for position in reversed(range(event_position + 1)):
            event = self.episode.log[position]
            if not isinstance(event, PartEvent) or (wanted.patient and wanted.patient not in event.patients):
                continue
            if any(path.startswith(f"{wanted.type}/") for path in event.wrote):
                later = replace(self.episode, log=self.episode.log[position:])
                return check_searched(wanted, self.task, later).has_status("fail")
        return False

    def _solution_looks_after_waiting(self, type_name: str) -> bool:
        """If it does not, the task's author has said that the earlier look will do."""
        return not self.task.solution_steps or self.solution_looks_again(type_name)

    @cached_property
    def _writes(self) -> list[_Write]:
        """Each write that must follow an event, the first first."""
        positions = self.scope.log.versions
        placed = [(positions.get(deciding_version(change), len(self.episode.log)), change) for change in self.required]
        placed.sort(key=lambda write: write[0])
        writes = []
        for entry in self.goal.entries:
            if not entry.after:
                continue
            earlier_writes: Counter[tuple[Occurrence, ...]] = Counter()
            for end, change in placed:
                if not self.meets(entry, change):
                    continue
                times = tuple(occurrences_for(change, entry.after, self.scope))
                own = {time.position for time in times}
                so_far = [(at, event) for at, event in self._occurrences(entry.after, end) if at in own]
                # As with deadlines, an entry's second write answers the second time.
                answered = min(earlier_writes[times], entry.least - 1, len(so_far) - 1)
                writes.append(_Write(end, entry.after, change, so_far[max(answered, 0) :]))
                earlier_writes[times] += 1
        return sorted(writes, key=lambda write: write.position)

    def _occurrences(self, name: str, end: int) -> list[tuple[int, PartEvent]]:
        return [(position, event) for position, event in self.scope.log.named_events.get(name, ()) if position < end]

    def _how_it_was_seen(self, occurrences: list[tuple[int, PartEvent]], end: int) -> str | None:
        """Looks in the log up to `end`. Any one of the resources, from any of these times of the event, will do."""
        bodies = {change.resource: change.after for change in self.episode.changes}
        referenced = self.episode.referenced | bodies
        for position, event in occurrences:
            for path in self._sources(event):
                reference = without_version(path)
                later = replace(self._since(path, position, end), referenced=referenced)
                read = check_read(reference, self._news_in(path), self.task, later)
                if read.status == "pass":
                    return f"{reference} was {read.reason}"
        return None

    def _sources(self, event: PartEvent) -> Iterator[str]:
        """Yields the versions that the event wrote, and each report that lists one of those among its results."""
        yield from event.wrote
        written = [without_version(path) for path in event.wrote]
        for change in self.episode.changes:
            results = change.after.get("result", ()) if change.type == "DiagnosticReport" and change.after else ()
            if not change.is_by_agent and any(result.get("reference") in written for result in results):
                yield change.resource

    def _news_in(self, path: str) -> list[str]:
        """Returns the elements that say what the event did, where the resource's type does not settle that."""
        change = self.scope.shared.get(without_version(path))
        if change is None or deciding_paths(change.type):
            return []
        previous = change.before
        for version in change.versions:
            if version.body and version_path_of(version.body) == path:
                return sorted(edited_keys(previous, version.body).intersection(_NEWS))
            previous = version.body
        return []

    def _since(self, path: str, start: int, end: int) -> Episode:
        """Returns a stretch of the episode, without the reads of versions that are older than the one at `path`."""
        reference, _, number = path.partition("/_history/")
        log = self.episode.log[start:end]
        return replace(self.episode, log=[_without_older(event, reference, int(number or 0)) for event in log])


def _without_older(event: Event, reference: str, number: int) -> Event:
    if not isinstance(event, RequestEvent):
        return event
    if event.entries:
        return replace(event, entries=[_without_older(entry, reference, number) for entry in event.entries])
    if "/_history/" not in event.url:
        return event
    asked_for = event.url.partition("?")[0].partition(f"{reference}/_history/")[2]
    return replace(event, returned=[]) if asked_for.isdecimal() and int(asked_for) < number else event
