"""FHIRPath Patch (R4 fhirpatch.html)."""

import time
from collections.abc import Callable
from datetime import UTC, tzinfo
from typing import NamedTuple

from fhir_sandbox.core.errors import shorten, suggest
from fhir_sandbox.core.lossless_json import Json, Resource, as_list, show
from fhir_sandbox.fhir.r4 import fhirpath
from fhir_sandbox.fhir.r4.definitions import Element, elements, named, no_such_element, type_of
from fhir_sandbox.fhir.r4.outcome import FhirError

# Other writers wait for a patch, so its time is bounded, and it has no function that can build without end.
MAX_OPERATIONS = 1000
MAX_SECONDS = 3
_FUNCTIONS = (
    *("where", "first", "last", "single", "skip", "take", "tail", "ofType", "as", "is", "extension", "exists", "all"),
    *("empty", "not", "count", "hasValue", "startsWith", "endsWith", "contains", "lower", "upper"),
)
_PARTS = {
    "add": ("name", "value"),
    "insert": ("index", "value"),
    "delete": (),
    "replace": ("value",),
    "move": ("source", "destination"),
}

Item = tuple[Json, Json]  # a value, and a primitive's extensions, which JSON keeps apart in `_key`


class _Place(NamedTuple):
    holder: dict[str, Json]
    owner: str  # the holder's type
    element: Element
    position: int

    def items(self) -> list[Item]:
        values, extras = (as_list(self.holder.get(prefix + self.element.key)) for prefix in ("", "_"))
        return list(zip(values or [None] * len(extras), extras or [None] * len(values), strict=True))

    def store(self, items: list[Item]) -> None:
        for side, key in enumerate((self.element.key, "_" + self.element.key)):
            column = [item[side] for item in items]
            if any(cell is not None for cell in column):
                self.holder[key] = column if self.element.many else column[0]
            else:
                self.holder.pop(key, None)


def apply_fhirpath_patch(resource: Resource, parameters: Resource, now: int, zone: tzinfo = UTC) -> Resource:
    """Changes the resource. `parameters` is valid. Raises FhirError: 400 if it is no patch, 422 if it does not fit."""
    operations = parameters.get("parameter", ())
    if len(operations) > MAX_OPERATIONS:
        raise FhirError(400, f"a FHIRPath Patch can have {MAX_OPERATIONS:,} operations at most", "too-costly")
    deadline = time.monotonic() + MAX_SECONDS
    for position, operation in enumerate(operations):
        try:
            _apply(resource, operation, now, zone, deadline)
        except (FhirError, fhirpath.FhirPathError) as error:
            raise FhirError(getattr(error, "status", 400), f"operation {position}: {error}", "processing") from None
    return resource


def _apply(resource: Resource, operation: Json, now: int, zone: tzinfo, deadline: float) -> None:
    parts = {part.get("name"): part for part in operation.get("part", ())}
    if operation.get("name") != "operation" or len(parts) != len(operation.get("part", ())):
        raise FhirError(400, 'each parameter must be named "operation", and have each of its parts once')
    kind = _part_value(parts, "type", str)
    path = _part_value(parts, "path", str)
    if kind not in _PARTS:
        raise FhirError(400, f"type cannot be {show(kind)}{suggest(kind, _PARTS)}")
    if parts.keys() != {"type", "path", *_PARTS[kind]}:
        raise FhirError(400, f"{kind} takes the parts {', '.join(('type', 'path', *_PARTS[kind]))}")
    fhirpath.check(path, resource["resourceType"], only=_FUNCTIONS)
    trails = _find_trails(resource, path, now, zone, deadline)
    if kind == "delete" and not trails:
        return
    if not trails:
        raise FhirError(422, f"{shorten(path)} finds nothing; add the element that it names first")
    if kind in ("insert", "move"):
        _reorder(kind, parts, trails)
    elif len(trails) > 1:
        raise FhirError(422, f"{shorten(path)} finds {len(trails)} elements; narrow it to one, with where() or [0]")
    elif kind == "add":
        _add_within(resource, trails[0], _part_value(parts, "name", str), parts["value"])
    elif not trails[0]:
        raise FhirError(422, f"{kind} needs an element, not the whole resource")
    elif kind == "delete":
        _delete(trails[0])
    else:
        _replace(trails[0][-1], parts["value"])


def _part_value(parts: dict[str, Json], name: str, kind: type) -> Json:
    values = [value for key, value in parts.get(name, {}).items() if key.startswith("value")]
    if not values or type(values[0]) is not kind:
        raise FhirError(400, f'the part "{name}" is needed, as {"text" if kind is str else "a valueInteger"}')
    return values[0]


def _find_trails(resource: Resource, path: str, now: int, zone: tzinfo, deadline: float) -> list[list[_Place]]:
    """Returns, for each element that the path finds, the places that lead down to it."""
    trails = {}
    for item in fhirpath.select(path, resource, now, zone, deadline):
        if not isinstance(item, fhirpath.Node):
            raise FhirError(422, f"{shorten(path)} gives a value that is not an element of the resource")
        trail = _trail(item)
        trails[tuple((place.element.key, place.position) for place in trail)] = trail
    return list(trails.values())


def _trail(node: fhirpath.Node) -> list[_Place]:
    if node.parent is None or node.element is None:
        return []
    return [*_trail(node.parent), _Place(node.parent.holder, node.parent.holder_type, node.element, node.position)]


def _holder_within(place: _Place) -> tuple[Json, str]:
    value, extra = place.items()[place.position]
    return (extra, "Element") if place.element.primitive else (value, type_of(place.element, value))


def _add_within(resource: Resource, trail: list[_Place], name: str, part: Json) -> None:
    holder, owner = _holder_within(trail[-1]) if trail else (resource, resource["resourceType"])
    if holder is None:  # a primitive's first extension
        holder = {}
        _edit(trail[-1], lambda item: [(item[0], holder)])
    _add(holder, owner, name, part)


def _add(holder: dict[str, Json], owner: str, name: str, part: Json) -> None:
    element, item = _element_and_value(owner, name, part)
    place = _Place(holder, owner, element, 0)
    if not element.many and any(option.key in holder for option in named(owner, element.name)):
        raise FhirError(422, f"{owner}.{element.name} has a value already; use replace")
    place.store([*place.items(), item] if element.many else [item])


def _element_and_value(owner: str, name: str, part: Json) -> tuple[Element, Item]:
    """Returns the element that takes a part's value, and the value. Of a choice, it is the one of the value's type."""
    options = named(owner, name)
    if not options:
        raise FhirError(422, no_such_element(owner, name))
    if "part" in part or "resource" in part:
        element = options[0]
        if len(options) > 1 or element.primitive or (element.type == "Resource") != ("resource" in part):
            raise FhirError(422, f"{owner}.{name} needs a typed value, such as value{_capital(element.type)}")
        built = part.get("resource", {})
        for inner in part.get("part", ()):
            _add(built, element.type, inner.get("name", ""), inner)
        return element, (built, None)
    key = next(key.removeprefix("_") for key in part if key.removeprefix("_").startswith("value"))
    sent = elements("Parameters.parameter")[key]
    suffix = key.removeprefix("value")
    same = [option for option in options if option.key == option.name + suffix]
    # Clients send a dateTime as valueDate, and a code as valueString; validation then judges the value itself.
    near = [option for option in options if option.primitive and _capital(option.type).startswith(suffix)]
    alone = options if len(options) == 1 and options[0].primitive == sent.primitive else []
    fitting = same or near or alone
    if not fitting:
        types = " or ".join(option.type for option in options)
        raise FhirError(422, f"{owner}.{name} cannot be a {sent.type}; it is {types}")
    return fitting[0], (part.get(key), part.get("_" + key))


def _capital(type_name: str) -> str:
    return type_name[0].upper() + type_name[1:]


def _edit(place: _Place, change: Callable[[Item], list[Item]]) -> None:
    items = place.items()
    items[place.position : place.position + 1] = change(items[place.position])
    place.store(items)


def _replace(place: _Place, part: Json) -> None:
    element, (value, extra) = _element_and_value(place.owner, place.element.name, part)
    if element == place.element:
        _edit(place, lambda old: [(value, extra or old[1])])
    else:
        place.store([])
        place._replace(element=element).store([(value, extra)])


def _delete(trail: list[_Place]) -> None:
    """What is left empty goes too, since FHIR has no empty elements."""
    _edit(trail[-1], lambda _: [])
    for place in reversed(trail[:-1]):
        if _holder_within(place)[0]:
            return
        _edit(place, lambda item: [] if item[0] in (None, {}) else [(item[0], None)])


def _reorder(kind: str, parts: dict[str, Json], trails: list[list[_Place]]) -> None:
    places = [trail[-1] for trail in trails if trail]
    in_one_list = all(place.holder is places[0].holder and place.element == places[0].element for place in places)
    if not (places and in_one_list and places[0].element.many):
        raise FhirError(422, f"{kind} needs a path that names one list")
    place = places[0]
    items = place.items()

    def index(name: str, most: int) -> int:
        number = int(_part_value(parts, name, int))
        if not 0 <= number <= most:
            raise FhirError(422, f"{name} is {number}, but must be from 0 to {most}")
        return number

    if kind == "insert":
        items.insert(index("index", len(items)), _element_and_value(place.owner, place.element.name, parts["value"])[1])
    else:
        items.insert(index("destination", len(items) - 1), items.pop(index("source", len(items) - 1)))
    place.store(items)
