"""What a solution did in a task in which time passes or others act, step by step."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from fhir_sandbox.core.episode import AGENT, Change, Episode
from fhir_sandbox.core.events import CallEvent, MessageEvent, PartEvent, RequestEvent, WaitEvent
from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4.dates import SECOND, micros
from fhir_sandbox.fhir.r4.references import without_version

# Each write moves the clock by a millisecond, so times that are this close are the same moment of a task.
MOMENT = SECOND // 2


@dataclass(frozen=True)
class Read:
    url: str
    returned: tuple[str, ...] = ()  # references
    searched: tuple[str, ...] = ()  # types


@dataclass(frozen=True)
class Wait:
    """The agent waits until this time, through any notifications."""

    until: int
    is_quiet: bool = False  # the play is given up if anything would happen meanwhile
    marks_an_event: bool = False  # it is only the part of a longer wait that leads up to an event


@dataclass(frozen=True)
class Edit:
    """The agent writes one version, which turns `stored` into `body`."""

    reference: str
    method: str
    time: int  # in the solution. The edits of one transaction have the same.
    stored: Resource | None
    body: Resource | None
    is_last: bool = True  # of the agent's versions of this resource
    is_shared: bool = False  # someone else writes this resource too
    older_copies: tuple[Resource, ...] = ()  # what others have changed since the agent last wrote it, oldest first
    is_stale: bool = False  # the body is sent as it is, whatever has become of `stored`
    is_guarded: bool = False  # by If-Match, which fails at first


# A PartEvent is no act of the agent's. It marks where someone else acted, just after the step that led to it.
Step = Read | Wait | Edit | MessageEvent | CallEvent | PartEvent


def read_script(episode: Episode, start: int) -> list[Step]:
    edits = {change.resource: _edits_of(change) for change in episode.changes + episode.undone}
    steps: list[Step] = []
    written: set[str] = set()
    now = start
    for event in episode.interactions():
        if isinstance(event, RequestEvent):
            if event.returned or event.searched:
                steps.append(as_read(event))
            for path in event.written:
                if path not in written:
                    steps.append(next(edits[without_version(path)]))
                    written.add(path)
        elif isinstance(event, WaitEvent):
            now = micros(event.now)
            steps.append(Wait(now))
        elif isinstance(event, PartEvent) and event.at:
            if micros(event.at) > now + MOMENT:
                now = micros(event.at)
                steps.append(Wait(now, marks_an_event=True))
            steps.append(event)
        elif isinstance(event, CallEvent) or (isinstance(event, MessageEvent) and event.sender == "agent"):
            steps.append(event)
    return steps


def written_by(event: PartEvent) -> set[str]:
    return set(map(without_version, event.wrote))


def as_read(entry: RequestEvent) -> Read:
    """Returns the GET that sees what a logged request saw, even if that was a POST or a conditional create."""
    url = entry.url
    searches = entry.searched
    if entry.method == "POST" and searches:
        path = url.partition("?")[0].replace("/_search", "")
        url = f"{path}?{searches[0].query}"
    return Read(url, tuple(entry.returned), tuple(search.type for search in searches))


def _edits_of(change: Change) -> Iterator[Edit]:
    left = sum(version.author == AGENT for version in change.versions)
    stored = change.before
    older_copies: list[Resource] = []
    for version in change.versions:
        if version.author == AGENT:
            left -= 1
            yield Edit(
                change.resource,
                version.method,
                version.time,
                stored,
                version.body,
                is_last=not left,
                is_shared=change.is_shared,
                older_copies=tuple(older_copies),
            )
            older_copies = []
        elif stored:
            older_copies.append(stored)
        stored = version.body


def in_runs(steps: Sequence[Step]) -> Iterator[Step | list[Edit]]:
    """Yields the steps, with edits of different resources that follow one another gathered in a list."""
    run: list[Edit] = []
    for step in steps:
        joins_the_run = isinstance(step, Edit) and all(step.reference != edit.reference for edit in run)
        if run and not joins_the_run:
            yield run
            run = []
        if isinstance(step, Edit):
            run.append(step)
        else:
            yield step
    if run:
        yield run


def with_runs_reversed(steps: Sequence[Step]) -> tuple[Step, ...]:
    return tuple(step for run in in_runs(steps) for step in (run[::-1] if isinstance(run, list) else [run]))


def closing_words(steps: Sequence[Step]) -> list[MessageEvent]:
    """Returns the messages that the script ends with."""
    closing = takewhile(lambda step: isinstance(step, MessageEvent), reversed(steps))
    return [step for step in closing if isinstance(step, MessageEvent)][::-1]
