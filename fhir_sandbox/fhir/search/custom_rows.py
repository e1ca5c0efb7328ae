"""From a resource to the index rows that it would have for some custom parameters. No index holds these."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

import msgspec

from fhir_sandbox.core.lossless_json import Json, Raw, Resource, dumps, loads
from fhir_sandbox.fhir.r4.definitions import Element, elements
from fhir_sandbox.fhir.r4.fhirpath.errors import FhirPathError
from fhir_sandbox.fhir.r4.fhirpath.quantities import Quantity
from fhir_sandbox.fhir.r4.fhirpath.times import Moment
from fhir_sandbox.fhir.r4.fhirpath.values import Item, Node, has_content
from fhir_sandbox.fhir.r4.units import UCUM
from fhir_sandbox.fhir.search.extraction import IndexRows, Located, add_contained, add_value, indexed_values
from fhir_sandbox.fhir.search.parameters import ANY_TYPE, CASELESS_TYPES, Parameter, Path

_TOP_LEVEL = msgspec.json.Decoder(dict[str, Raw])
_CODED = frozenset({"boolean", "canonical", "CodeableConcept", "Coding", "Identifier"})


class CustomExtractor:
    """With `follows_contained`, the rows also serve a chain that goes into a contained resource."""

    def __init__(self, parameters: Sequence[tuple[str, Parameter]], follows_contained: bool) -> None:
        """Each parameter comes with the type that has it, which is `Resource` for the one being searched."""
        self._parameters = parameters
        self._follows_contained = follows_contained
        self._keys: dict[str, list[str]] = {}
        self._paths: dict[tuple[str, str, int], Path | None] = {}
        self._searched: set[str] = set()  # the names of the paths that have had a value
        self._unsearchable: dict[str, tuple[Parameter, str]] = {}

    def excerpt(self, type_name: str, body: bytes) -> bytes:
        """Returns as much of a stored resource as the rows depend on. Many resources then have the same excerpt."""
        by_key = _TOP_LEVEL.decode(body)
        if type_name not in self._keys:
            self._keys[type_name] = self._keys_read(type_name)
        keys = by_key if self._follows_contained and "contained" in by_key else self._keys[type_name]
        return dumps({key: by_key[key] for key in keys if key in by_key})

    def rows(self, excerpt: bytes) -> IndexRows:
        """Raises FhirPathError."""
        resource = loads(excerpt)
        values = self._custom_values(resource, ANY_TYPE)
        rows = IndexRows()
        if self._follows_contained and "contained" in resource:
            values += indexed_values(resource)
            pointers = [
                (path, value.get("reference", "")) for path, _, value in values if path.element.type == "Reference"
            ]
            add_contained(rows, resource, pointers, self._values_of_contained)
        for path, item, value in values:
            add_value(rows, path, item, value)
        return rows

    def mismatch(self) -> str | None:
        """Describes a parameter that has met values, and none that it can search. Its type is likely to be wrong."""
        for name, (parameter, type_name) in self._unsearchable.items():
            if name not in self._searched and parameter.expression:
                cause = f"gives {type_name}, which a {parameter.kind} parameter cannot search"
                return f"{parameter.name}: {parameter.expression.source} {cause}; change its type or its expression"
        return None

    def _keys_read(self, type_name: str) -> list[str]:
        parts = [part for _, whole in self._parameters for part in (whole, *sum(whole.components, ()))]
        read = [part.expression.names for part in parts if part.expression]
        keys = ["resourceType"]
        for element in elements(type_name).values():
            if any(names is None or element.name in names or element.key in names for names in read):
                keys += [element.key, f"_{element.key}"]
        return keys

    def _values_of_contained(self, inner: Resource) -> list[Located]:
        return indexed_values(inner) + self._custom_values(inner, inner["resourceType"])

    def _custom_values(self, resource: Resource, owner: str) -> list[Located]:
        root = Node.of_resource(resource)
        values: list[Located] = []
        for type_name, parameter in self._parameters:
            if type_name != owner:
                continue
            try:
                items = self._select(parameter, root, root)
                if not parameter.components:
                    values += self._located(parameter, 0, items)
                    continue
                for position, item in enumerate(items):
                    for part in parameter.components[0]:
                        values += self._located(part, position, self._select(part, root, item))
            except FhirPathError as error:
                assert parameter.expression
                raise FhirPathError(f"{parameter.name}: {parameter.expression.source} fails, as {error}") from None
        return values

    def _select(self, parameter: Parameter, root: Node, focus: Item) -> list[Item]:
        assert parameter.expression
        return parameter.expression.select(root, focus)

    def _located(self, parameter: Parameter, position: int, items: Sequence[Item]) -> Iterator[Located]:
        for item in items:
            if isinstance(item, Node) and item.type == "Extension":
                yield from self._located(parameter, position, list(filter(has_content, item.children("value"))))
                continue
            type_name, value = _typed(item)
            element = item.element if isinstance(item, Node) else None
            key = (parameter.paths[0].name, type_name, id(element))  # elements last, and are slow to hash
            if key not in self._paths:
                self._paths[key] = self._path_for(parameter, type_name, element)
            path = self._paths[key]
            if path:
                yield path, position, str(value) if path.element.type == "code" else value
            elif not isinstance(item, Node) or (item.parent and item.parent.type == "Extension"):
                # Only here can the type not be known beforehand. The other types of a choice are just passed over.
                self._unsearchable[parameter.paths[0].name] = (parameter, type_name)

    def _path_for(self, parameter: Parameter, type_name: str, element: Element | None) -> Path | None:
        """Returns the path by which a value of this type is indexed, or None if it cannot be searched."""
        path = next((path for path in parameter.paths if path.element.type == type_name), None)
        if path is None:
            return None
        self._searched.add(path.name)
        element = element or path.element
        if parameter.kind == "uri":
            element = replace(element, type="uri")
        elif parameter.kind == "token" and type_name not in _CODED and not parameter.types <= CASELESS_TYPES:
            # A search is caseless only where every value is a string or a contact point.
            element = replace(element, type="Identifier" if type_name == "ContactPoint" else "code")
        return replace(path, element=element)


def _typed(item: Item) -> tuple[str, Json]:
    """Returns an item's FHIR type and its JSON, whether it lies in the resource or was computed."""
    match item:
        case Node():
            return item.type, item.data
        case bool():
            return "boolean", item
        case int():
            return "integer", item
        case Decimal():
            return "decimal", item
        case Moment():
            return "time" if item.kind == "Time" else "dateTime", str(item)
        case Quantity():
            return "Quantity", {"value": item.value, "system": UCUM, "code": item.code}
        case str():
            if "\0" in item or item != item.encode(errors="replace").decode():
                raise FhirPathError("it makes a text that FHIR does not allow")
            return "string", item
    return "TypeInfo", None
