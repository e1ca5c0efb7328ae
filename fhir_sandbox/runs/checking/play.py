"""What a solution did, in a form that can be altered and played again."""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import NamedTuple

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
    """`holder[element.key]`, within a resource."""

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
    writes: tuple[Write, ...]
    ending: dict[str, Json]  # any of answer and outcome
    reads: tuple[Read, ...] = ()
    last_words: tuple[str, ...] = ()  # said to the person after the writes
    message: str | None = None
    looks: bool = True  # it makes its reads, and asks the solution's questions
    together: bool = False  # its writes are one transaction

    def copy(self) -> "Play":
        return replace(self, writes=tuple(each._replace(after=deepcopy(each.after)) for each in self.writes))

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
    """Every element that has a value, outside `meta` and the narrative."""
    if resource is None:
        return
    root = resource["resourceType"]
    inner = [
        (names, type_of(each, value), value) for names, each, value in descendants(resource, root) if not each.primitive
    ]
    for names, type_name, holder in [((), root, resource), *inner]:
        for key, element in elements(type_name).items():
            if key in holder and (*names, element.name)[0] not in ("meta", "text", "id"):
                yield Place((*names, element.name), holder, element)


def new_places(write: Write) -> Sequence[Place]:
    """Those whose value the write brought."""
    old = [(each.names, each.value) for each in places(write.before)]
    return [each for each in places(write.after) if (each.names, each.value) not in old]
