"""What a solution did, in a form that can be altered and played again."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from fhir_sandbox.core.copying import copy_of
from fhir_sandbox.core.events import CallEvent, MessageEvent
from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.r4.definitions import Element, descendants, elements, type_of
from fhir_sandbox.runs.checking.script import Read, Step
from fhir_sandbox.tasks.goal import Entry

TIMES_OF_WRITING = ("authoredOn", "created", "recorded", "recordedDate", "lastModified", "sent", "dateAsserted")


class Write(NamedTuple):
    reference: str
    before: Resource | None
    after: Resource | None
    timed_as: str | None = None  # for a write that a mutant adds, the write of the solution at whose time it is made

    @property
    def type(self) -> str:
        return self.reference.partition("/")[0]

    def __str__(self) -> str:
        if self.before is None:
            return f"the new {self.type}"
        return f"the {'update' if self.after else 'deletion'} of {self.reference}"


class Role(NamedTuple):
    """What one of the solution's writes does for the goal."""

    item: str | None
    entry: Entry | None  # None for a write that goes with another, such as the Medication of an order


class Place(NamedTuple):
    """A place in a resource that has a value, which is `holder[element.key]`."""

    names: tuple[str, ...]
    holder: dict[str, Json]
    element: Element

    @property
    def value(self) -> Json:
        return self.holder[self.element.key]

    def put(self, value: Json) -> None:
        self.holder[self.element.key] = value


@dataclass(frozen=True)
class Play:
    """All that an agent does in an episode: what it reads, writes and says, and how it ends."""

    writes: tuple[Write, ...]
    ending: dict[str, Json]  # any of answer and outcome
    reads: tuple[Read, ...] = ()
    last_words: tuple[MessageEvent, ...] = ()  # said after the writes
    message: str | None = None
    first_calls: tuple[CallEvent, ...] = ()  # of parts' actions, before the writes
    last_calls: tuple[CallEvent, ...] = ()
    looks: bool = True  # it makes its reads, and asks the solution's questions
    together: bool = False  # its writes are one transaction
    goes_on: bool = False  # past a refused step of the solution, as one that cites a result that never came
    steps: tuple[Step, ...] = ()  # the order of it all, in a task in which time passes or others act

    @property
    def calls(self) -> tuple[CallEvent, ...]:
        return (*self.first_calls, *self.last_calls)

    def copy(self) -> "Play":
        return replace(self, writes=tuple(write._replace(after=copy_of(write.after)) for write in self.writes))

    def with_write(self, position: int, *instead: Write) -> "Play":
        return replace(self, writes=(*self.writes[:position], *instead, *self.writes[position + 1 :]))

    def without_calls(self, calls: Sequence[CallEvent]) -> "Play":
        omitted = set(map(id, calls))  # two calls may be equal
        first_calls = tuple(call for call in self.first_calls if id(call) not in omitted)
        last_calls = tuple(call for call in self.last_calls if id(call) not in omitted)
        return replace(self, first_calls=first_calls, last_calls=last_calls)

    def with_resource(self, position: int, resource: Resource) -> "Play":
        return self.with_write(position, self.writes[position]._replace(after=resource))


class Candidate(NamedTuple):
    """A mutant that is built only if it is chosen, since there are hundreds."""

    kind: str  # as a task's `unchecked` names it
    story: str
    build: Callable[[], Play | None]  # None if the sandbox lacks what the mistake needs
    may_be_undecided: bool = False
    item: str | None = None  # that it must fail


def places(resource: Resource | None) -> Iterator[Place]:
    """Yields every element that has a value, outside `meta` and the narrative."""
    if resource is None:
        return
    root = resource["resourceType"]
    holders: list[tuple[tuple[str, ...], str, Json]] = [((), root, resource)]
    for names, element, value in descendants(resource, root):
        if not element.primitive:
            holders.append((names, type_of(element, value), value))
    for names, type_name, holder in holders:
        for key, element in elements(type_name).items():
            if key in holder and (*names, element.name)[0] not in ("meta", "text", "id"):
                yield Place((*names, element.name), holder, element)


def new_places(write: Write) -> Sequence[Place]:
    """Returns the places whose value the write brought."""
    old = [(place.names, place.value) for place in places(write.before)]
    return [place for place in places(write.after) if (place.names, place.value) not in old]
