"""What an expression works on: the elements of a resource, and FHIRPath's own values."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, tzinfo
from decimal import Decimal
from itertools import zip_longest
from typing import NamedTuple, Self, TypeAlias, TypeGuard

from fhir_sandbox.core.lossless_json import Json, Resource, as_list
from fhir_sandbox.fhir.r4.definitions import QUANTITY_TYPES, TABLE, Element, elements, lineage, type_of
from fhir_sandbox.fhir.r4.fhirpath.errors import FhirPathError
from fhir_sandbox.fhir.r4.fhirpath.quantities import Quantity, recorded_quantity
from fhir_sandbox.fhir.r4.fhirpath.times import Kind, Moment, read_moment
from fhir_sandbox.fhir.r4.primitives import PRIMITIVES

SYSTEM_TYPES = ("Boolean", "String", "Integer", "Decimal", "Date", "DateTime", "Time", "Quantity")
_MOMENT_KINDS: dict[str, Kind] = {"date": "Date", "dateTime": "DateTime", "instant": "DateTime", "time": "Time"}
_PRIMITIVE_BASES = {
    **dict.fromkeys(("code", "id", "markdown"), "string"),
    **dict.fromkeys(("url", "canonical", "oid", "uuid"), "uri"),
    **dict.fromkeys(("positiveInt", "unsignedInt"), "integer"),
}


class TypeName(NamedTuple):
    namespace: str  # FHIR or System, or empty where an expression gives none
    name: str


@dataclass(eq=False, slots=True)
class Node:
    """A resource or one of its elements."""

    data: Json  # None for a primitive that has only extensions
    type: str
    extras: Json = None  # a primitive's id and extensions, which JSON keeps apart
    parent: "Node | None" = None
    element: Element | None = None
    position: int = 0
    home: tzinfo = UTC  # the sandbox's time zone

    @classmethod
    def of_resource(cls, resource: Resource, home: tzinfo = UTC) -> Self:
        return cls(resource, resource["resourceType"], home=home)

    @property
    def is_primitive(self) -> bool:
        return self.type in PRIMITIVES

    @property
    def holder(self) -> dict[str, Json]:
        """The JSON object in which its children lie."""
        return (self.extras if self.is_primitive else self.data) or {}

    @property
    def holder_type(self) -> str:
        return "Element" if self.is_primitive else self.type

    @property
    def ancestry(self) -> tuple[str, ...]:
        """Its type, and each type that this derives from."""
        if self.is_primitive:
            return (self.type, _PRIMITIVE_BASES.get(self.type, self.type), "Element")
        return lineage(self.type) if self.type in TABLE["types"] else (self.type,)

    def children(self, name: str | None = None) -> list["Node"]:
        """Returns all its children, or those with this name. A choice may be named with or without its type."""
        holder = self.holder
        by_key = elements(self.holder_type)
        children = []
        for key in dict.fromkeys(key.removeprefix("_") for key in holder):
            element = by_key.get(key)
            if element is None or name not in (None, element.name, element.key):
                continue
            pairs = zip_longest(as_list(holder.get(key)), as_list(holder.get("_" + key)))
            for position, (data, extras) in enumerate(pairs):
                children.append(Node(data, type_of(element, data), extras, self, element, position, self.home))
        return children


Item: TypeAlias = Node | bool | int | Decimal | str | Moment | Quantity | TypeName


def has_content(item: Item) -> bool:
    return not isinstance(item, Node) or item.data is not None


def value_of(item: Item) -> Item:
    """A primitive or a quantity of a resource as FHIRPath's own value. Any other item stays as it is."""
    if not isinstance(item, Node) or item.data is None:
        return item
    if item.type in _MOMENT_KINDS:
        text = str(item.data)  # in the midst of a patch it can be of any type
        return read_moment(text, _MOMENT_KINDS[item.type], is_recorded=True, home=item.home) or text
    if item.type == "decimal":
        return Decimal(str(item.data))
    if item.type in QUANTITY_TYPES:
        return recorded_quantity(item.data) or item
    if isinstance(item.data, bool | int | str):
        return item.data
    return item


def values_of(items: Sequence[Item]) -> list[Item]:
    return [value_of(item) for item in items if has_content(item)]


def single(items: Sequence[Item]) -> Item | None:
    """The one item that has content, if there is any. Raises FhirPathError if there are several."""
    present = [item for item in items if has_content(item)]
    if len(present) > 1:
        raise FhirPathError(f"it has {len(present)} values where it needs one; use all() or exists()")
    return present[0] if present else None


def single_value(items: Sequence[Item]) -> Item | None:
    item = single(items)
    return None if item is None else value_of(item)


def truth_of(items: Sequence[Item]) -> bool | None:
    """Returns None for an empty collection. One value that is no boolean is true (FHIRPath section 4.5)."""
    value = single_value(items)
    return None if value is None else value is not False


def as_items(value: Item | None) -> list[Item]:
    return [] if value is None else [value]


def is_number(value: object) -> TypeGuard[int | Decimal]:
    return isinstance(value, int | Decimal) and not isinstance(value, bool)


def type_name_of(item: Item) -> TypeName:
    if isinstance(item, Node):
        return TypeName("FHIR", next(name for name in item.ancestry if "." not in name))
    if isinstance(item, Moment):
        return TypeName("System", item.kind)
    names = {bool: "Boolean", int: "Integer", str: "String", Quantity: "Quantity", TypeName: "TypeInfo"}
    return TypeName("System", names.get(type(item), "Decimal"))


def is_of_type(item: Item, wanted: TypeName) -> bool:
    """The test of `is`, which the types that derive from the wanted one pass too."""
    if isinstance(item, Node):
        return wanted.namespace != "System" and wanted.name in item.ancestry
    return wanted.namespace != "FHIR" and type_name_of(item).name == wanted.name


def can_be_cast(item: Item, wanted: TypeName) -> bool:
    """The test of `as` and ofType(). A primitive must be of the very type, or convert to FHIRPath's own."""
    if isinstance(item, Node) and item.is_primitive:
        if wanted.name in SYSTEM_TYPES:
            return is_of_type(value_of(item), wanted)
        return wanted.namespace != "System" and wanted.name == item.type
    return is_of_type(item, wanted)


def as_json(item: Item) -> Json:
    if isinstance(item, Node):
        return item.data
    if isinstance(item, Moment | Quantity):
        return str(item)
    if isinstance(item, TypeName):
        return item._asdict()
    return item


def mismatch(action: str, *values: Item) -> FhirPathError:
    return FhirPathError(f"{action} cannot take {' and '.join(type_name_of(value).name for value in values)}")
