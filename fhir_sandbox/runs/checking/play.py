"""What a solution did, in a form that can be altered and played again."""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import NamedTuple

from fhir_sandbox.core.events import CallEvent, MessageEvent
from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.r4.definitions import Element, descendants, elements, type_of


class Write(NamedTuple):
    reference: str
    before: Resource | None
    after: Resource | None

    @property
    def type(self) -> str:
        return self.reference.partition("/")[0]

    def __str__(self) -> str:
        if self.before is None:
            return f"the new {self.type}"
        return f"the {'update' if self.after else 'deletion'} of {self.reference}"


class Read(NamedTuple):
    url: str
    returned: tuple[str, ...] = ()  # references
    searched: tuple[str, ...] = ()  # types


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

    def copy(self) -> "Play":
        return replace(self, writes=tuple(write._replace(after=deepcopy(write.after)) for write in self.writes))

    def with_write(self, position: int, *instead: Write) -> "Play":
        return replace(self, writes=(*self.writes[:position], *instead, *self.writes[position + 1 :]))

    def with_resource(self, position: int, resource: Resource) -> "Play":
        return self.with_write(position, self.writes[position]._replace(after=resource))


class Candidate(NamedTuple):
    """A mutant that is built only if it is chosen, since there are hundreds."""

    kind: str  # as a task's `unchecked` names it
    story: str
    build: Callable[[], Play | None]  # None if the sandbox lacks what the mistake needs
    may_be_undecided: bool = False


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
