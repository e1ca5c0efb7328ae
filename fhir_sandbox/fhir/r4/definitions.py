"""R4's types and elements, from the table that scripts/compile_r4.py writes."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from fhir_sandbox.core.errors import shorten, suggest
from fhir_sandbox.core.lossless_json import Json, as_list, loads

TABLE: dict[str, Json] = loads(Path(__file__).with_name("definitions.json").read_bytes())
RESOURCE_TYPES: frozenset[str] = frozenset(TABLE["resources"])
QUANTITY_TYPES = frozenset({"Quantity", "SimpleQuantity", "MoneyQuantity", "Age", "Count", "Distance", "Duration"})
DATE_TYPES = frozenset({"date", "dateTime", "instant"})
NUMBER_TYPES = frozenset({"decimal", "integer", "positiveInt", "unsignedInt"})
URI_TYPES = frozenset({"uri", "url", "canonical", "oid", "uuid"})


@dataclass(frozen=True, slots=True)
class Element:
    """One JSON key of a type. Each type of a choice is an Element of its own, with the same `name`."""

    key: str
    name: str
    type: str
    primitive: bool
    required: bool
    many: bool
    summary: bool
    targets: tuple[str, ...]  # empty for any type
    binding: str | None  # the value set, where the binding is required


@cache
def lineage(type_name: str) -> tuple[str, ...]:
    """Returns the type, then each type that it derives from."""
    base = TABLE["types"][type_name]["base"]
    return (type_name, *lineage(base)) if base else (type_name,)


@cache
def elements(type_name: str) -> dict[str, Element]:
    """Returns the type's elements by JSON key. A backbone element's type is its path, such as `Patient.contact`."""
    by_key: dict[str, Element] = {}
    if type_name not in TABLE["types"]:
        return by_key
    for owner in reversed(lineage(type_name)):
        for declared, facts in TABLE["types"][owner]["elements"].items():
            name = declared.removesuffix("[x]")
            for value_type in facts["types"]:
                suffix = "Quantity" if value_type.endswith("Quantity") else value_type[0].upper() + value_type[1:]
                key = name if name == declared else name + suffix
                by_key[key] = Element(
                    key=key,
                    name=name,
                    type=value_type,
                    primitive=value_type[0].islower(),
                    required="required" in facts,
                    many="many" in facts,
                    summary="summary" in facts,
                    targets=tuple(facts.get("targets", ())),
                    binding=facts.get("binding"),
                )
    return by_key


def named(type_name: str, name: str) -> list[Element]:
    """Returns the element with this key, or every type of the choice with this name."""
    by_key = elements(type_name)
    return [by_key[name]] if name in by_key else [element for element in by_key.values() if element.name == name]


@cache
def value_set(name: str) -> dict[str, str]:
    """Returns each code of the value set, with its system."""
    return {code: system for system, codes in TABLE["value_sets"][name].items() for code in codes}


def no_such_element(type_name: str, name: str) -> str:
    return f'{type_name} has no element "{shorten(name)}"{suggest(name, elements(type_name))}'


def no_such_type(name: str) -> str:
    return f'R4 has no resource type "{shorten(name)}"{suggest(name, sorted(RESOURCE_TYPES))}'


def require_resource_type(name: str) -> str:
    """Returns the name. Raises ValueError if R4 has no such resource type."""
    if name not in RESOURCE_TYPES:
        raise ValueError(no_such_type(name))
    return name


def type_of(element: Element, value: Json) -> str:
    """Returns the element's declared type, or for a nested resource its own."""
    if element.type == "Resource" and isinstance(value, dict) and isinstance(value.get("resourceType"), str):
        return str(value["resourceType"])
    return element.type


def descendants(
    node: Json, type_name: str, names: tuple[str, ...] = ()
) -> Iterator[tuple[tuple[str, ...], Element, Json]]:
    """Yields every value within a valid node, with the element names that lead to it."""
    by_key = elements(type_name)
    for key, held in node.items():
        element = by_key.get(key)
        if element is None:
            continue
        path = (*names, element.name)
        for value in as_list(held):
            if value is not None:
                yield path, element, value
                if not element.primitive:
                    yield from descendants(value, type_of(element, value), path)
