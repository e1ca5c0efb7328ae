"""The places where a resource has an element, or could have one, by R4's definitions."""

from collections.abc import Iterator
from copy import deepcopy
from typing import NamedTuple

from fhir_sandbox.core.lossless_json import Json, Resource, as_list
from fhir_sandbox.fhir.r4.definitions import Element, elements, type_of

_LEFT_ALONE = ("id", "meta", "implicitRules", "extension", "modifierExtension")
_PARTS = ("Dosage", "Timing", "Annotation")  # data types that are entered like backbone elements
_DEEPEST = 4  # some backbone elements hold themselves


class Slot(NamedTuple):
    """The elements that lead to a place. In a list, the way leads through the first item."""

    steps: tuple[Element, ...]

    def __str__(self) -> str:
        return ".".join(step.key for step in self.steps)

    @property
    def element(self) -> Element:
        return self.steps[-1]

    def value_in(self, resource: Resource) -> Json:
        """Returns None where the resource has nothing."""
        value: Json = resource
        for step in self.steps:
            items = as_list(value.get(step.key))
            if not items:
                return None
            value = items[0]
        return value

    def filled(self, resource: Resource, value: Json) -> Resource:
        """Returns a copy of the resource with the value here."""
        copy = deepcopy(resource)
        holder = copy
        for step in self.steps[:-1]:
            holder = as_list(holder.setdefault(step.key, [{}] if step.many else {}))[0]
        key = self.element.key
        holder[key] = [value, *holder.get(key, [])[1:]] if self.element.many else value
        return copy


def slots(resource: Resource) -> Iterator[Slot]:
    """Yields each slot that can be filled alone: not a choice's other type, nor one that needs a new neighbour."""
    return _slots_of(resource, resource["resourceType"], ())


def _slots_of(holder: Json, type_name: str, above: tuple[Element, ...]) -> Iterator[Slot]:
    children = elements(type_name).values()
    present = {element.name for element in children if element.key in holder}
    missing = {element.name for element in children if element.required} - present
    for element in children:
        is_another_type = element.name in present and element.key not in holder
        if element.key in _LEFT_ALONE or is_another_type or missing - {element.name}:
            continue
        steps = (*above, element)
        yield Slot(steps)
        items = as_list(holder.get(element.key))
        is_a_part = "." in element.type or element.type in _PARTS
        if len(steps) == _DEEPEST:
            continue
        if items and (is_a_part or element.type == "Resource"):
            yield from _slots_of(items[0], type_of(element, items[0]), steps)
        elif is_a_part and element.type != "Timing":
            yield from _slots_of({}, element.type, steps)
