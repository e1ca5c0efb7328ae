"""Finding the rule that each ElementDefinition of a StructureDefinition speaks of (R4 elementdefinition.html#id)."""

from typing import NamedTuple

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.fhir.profiles.rules import BY_TYPE, BY_URL, Rule, TypeRule, type_code
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES, Element, named, no_such_element
from fhir_sandbox.fhir.r4.primitives import PRIMITIVES

_MAX_DEPTH = 40  # names and slices, in one id


class Misplaced(ValueError):
    """The element is not one of the profile's type."""


class Place(NamedTuple):
    rule: Rule
    in_r4: list[Element]  # several for a choice; none for the root, or for a primitive's own value
    sliced: Rule | None = None  # for a slice, the rule of its element


class Placer:
    """Takes the elements in their order, since one with no id belongs to the slice that was last named."""

    def __init__(self, root: Rule, type_name: str, is_snapshot: bool) -> None:
        self._root = root
        self._type_name = type_name
        self._is_snapshot = is_snapshot
        self._renamed: dict[int, dict[str, TypeRule]] = {}  # the types named so far, by the identity of their choice
        self._open_slices: dict[tuple[str, ...], str] = {}  # by path

    def place(self, written: Json) -> Place:
        """Returns the element's rule, which it adds to the tree if it is new. Raises Misplaced."""
        path = tuple(written.get("path", "").split("."))
        if path[0] != self._type_name:
            raise Misplaced(f"its path does not start with {self._type_name}")
        id_parts = written.get("id", "").split(".")
        if len(id_parts) != len(path):
            id_parts = []
        if len(path) + (written.get("id", "") + written.get("sliceName", "")).count("/") > _MAX_DEPTH:
            raise Misplaced("it is nested too deeply")
        place = Place(self._root, [])
        is_in_slice = False
        for depth in range(1, len(path)):
            is_in_extension = path[depth - 1] in ("Extension", "extension", "modifierExtension")
            place = self._child(place, path[depth])
            if place.sliced and (self._is_snapshot or is_in_slice or is_in_extension) and written.get("max") != "0":
                self._keep_only_named_types(place.sliced, place.in_r4[0])
            in_id = id_parts[depth].partition(":")[2] if id_parts else None
            if depth == len(path) - 1:
                slice_name = written.get("sliceName", in_id or "")
            else:
                slice_name = self._enclosing_slice(place, path[: depth + 1], in_id)
            place = _slice(place, slice_name)
            is_in_slice = is_in_slice or place.sliced is not None
        self._open_slices = {start: name for start, name in self._open_slices.items() if start[: len(path)] != path}
        if "sliceName" in written:
            self._open_slices[path] = written["sliceName"]
        return place

    def _keep_only_named_types(self, choice: Rule, element: Element) -> None:
        """HL7's snapshots let `valueQuantity` rule out the other types only within a slice or an extension."""
        code = type_code(element.type)
        types = self._renamed.setdefault(id(choice), {})
        types[code] = choice.types.get(code, TypeRule())
        choice.types = types

    def _enclosing_slice(self, place: Place, path: tuple[str, ...], in_id: str | None) -> str:
        """The order decides where the id names a slice that nothing declared, as one id of US Core does."""
        last_named = self._open_slices.get(path, "")
        if in_id is None:
            return last_named
        if in_id and last_named and in_id.partition("/")[0] not in place.rule.slices:
            return last_named
        return in_id

    def _child(self, parent: Place, part: str) -> Place:
        key = part.removesuffix("[x]")
        owners = self._types_at(parent)
        in_r4 = [element for owner in owners for element in named("Element" if owner in PRIMITIVES else owner, key)]
        if not in_r4:
            if key == "value" and owners[0] in PRIMITIVES:
                return Place(parent.rule.children.setdefault(key, Rule()), [])
            raise Misplaced(no_such_element(owners[0], key))
        name = in_r4[0].name
        place = Place(parent.rule.children.setdefault(name, Rule()), in_r4)
        if name == key:
            return place
        return _type_slice(place, in_r4[0])  # `valueQuantity` is short for a slice of `value[x]`

    def _types_at(self, place: Place) -> list[str]:
        if place.rule is self._root:
            return [self._type_name]
        if not place.in_r4:
            return ["string"]  # HL7's tools take a primitive's value for the primitive itself
        stated = place.rule.types or (place.sliced.types if place.sliced else {})
        if place.in_r4[0].type == "Resource":
            return [code for code in stated if code in RESOURCE_TYPES] or sorted(RESOURCE_TYPES)
        types = [element.type for element in place.in_r4]
        return [name for name in types if type_code(name) in stated] or types


def _slice(place: Place, slice_name: str) -> Place:
    if not slice_name or place.sliced:
        return place
    if not place.in_r4:
        raise Misplaced(f'a primitive\'s value cannot have the slice "{shorten(slice_name)}"')
    first = place.in_r4[0]
    sliced = place.rule
    if first.name != first.key:
        for element in place.in_r4:
            if element.key == slice_name:
                return _type_slice(place, element)
        sliced.slicing = sliced.slicing or BY_TYPE
    elif first.type == "Extension":
        sliced.slicing = sliced.slicing or BY_URL
    elif not first.many and not sliced.slicing:
        return place  # it only gives the element a name
    rule = sliced
    for name in slice_name.split("/"):  # `a/b` is a slice of the slice `a`
        rule = rule.slices.setdefault(name, Rule())
    return Place(rule, place.in_r4, sliced)


def _type_slice(choice: Place, element: Element) -> Place:
    sliced = choice.rule
    sliced.slicing = sliced.slicing or BY_TYPE
    rule = sliced.slices.setdefault(element.key, Rule(types={type_code(element.type): TypeRule()}))
    return Place(rule, [element], sliced)
