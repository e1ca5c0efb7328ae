"""What a solution did, in a form that can be altered and played again."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import NamedTuple

from fhir_sandbox.r4.definitions import Element, descendants, elements, type_of
from fhir_sandbox.r4.lossless import Json, Resource


class Write(NamedTuple):
    reference: str
    before: Resource | None
    after: Resource | None

    def __str__(self) -> str:
        if self.before is None:
            return f"the new {self.reference.partition('/')[0]}"
        return f"the {'update' if self.after else 'deletion'} of {self.reference}"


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
    looks: bool = True  # it makes the solution's reads
    together: bool = False  # its writes are one transaction

    def copy(self) -> "Play":
        return replace(self, writes=tuple(each._replace(after=deepcopy(each.after)) for each in self.writes))

    def with_write(self, position: int, *instead: Write) -> "Play":
        return replace(self, writes=(*self.writes[:position], *instead, *self.writes[position + 1 :]))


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
