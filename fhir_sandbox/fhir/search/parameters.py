"""R4's search parameters (R4 searchparameter-registry.html) and those that US Core adds, compiled to paths.

The index holds paths, not parameters: `code` and `combo-code` share the rows of Observation.code, and
`patient` those of `subject`.
"""

import pathlib
import re
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from typing import TypeAlias
from zlib import crc32

from fhir_sandbox.core.lossless_json import Json, loads
from fhir_sandbox.fhir.r4.definitions import (
    DATE_TYPES,
    NUMBER_TYPES,
    QUANTITY_TYPES,
    RESOURCE_TYPES,
    TABLE,
    URI_TYPES,
    Element,
    elements,
    named,
    value_set,
)
from fhir_sandbox.fhir.search.expression import SearchExpression

ANY_TYPE = "Resource"
COMPARTMENTS: dict[str, dict[str, list[str]]] = TABLE["compartments"]
R4_DEFINITIONS = "http://hl7.org/fhir/SearchParameter/"
US_CORE: list[Json] = loads(pathlib.Path(__file__).with_name("us_core.json").read_bytes())
UNSUPPORTED = {
    "near": "search by distance is not supported",
    "_filter": "_filter is not supported; use plain parameters",
    "_query": "there are no named queries",
    "_list": "_list is not supported; use _has:List:item:_id",
    "_contained": "contained resources are not searched",
    "_containedType": "contained resources are not searched",
}

# A key, a filter (key, value), or a position.
Step: TypeAlias = str | tuple[str, str] | int

TYPES_BY_KIND = {
    "token": {"code", "Coding", "CodeableConcept", "Identifier", "ContactPoint", "boolean", "id", "string", "uri"},
    "string": {"string", "markdown", "HumanName", "Address"},
    "date": {*DATE_TYPES, "Period", "Timing"},
    "number": {*NUMBER_TYPES, "Range"},
    "quantity": {*QUANTITY_TYPES, "Money", "Range"},
    "reference": {"Reference", "canonical", "uri", "Resource"},
    "uri": URI_TYPES,
}
CASELESS_TYPES = frozenset({"string", "ContactPoint"})  # of a token; the case of a code or an identifier counts
_STEP = re.compile(r"where\((\w+)='([^']+)'\)|where\(resolve\(\) is (\w+)\)|as\((\w+)\)|\[(\d)\]|(\w+)")
_FIRST_ENTRY = {"composition": "Composition", "message": "MessageHeader"}
_DECEASED = "Patient.deceased.exists() and Patient.deceased != false"


def index_key(name: str) -> int:
    """Databases store this, so a name must keep its key."""
    return crc32(name.encode()) >> 1


@dataclass(frozen=True)
class Path:
    name: str  # the same for each type of a choice
    kind: str  # a search type, or `phonetic` or `deceased`
    steps: tuple[Step, ...]
    element: Element

    @cached_property
    def key(self) -> int:
        return index_key(f"{self.kind}:{self.name}")

    @cached_property
    def second_key(self) -> int:
        """The key of the token rows that serve `:identifier` on a reference, and `:of-type` on an identifier."""
        return index_key(f"{self.kind}+:{self.name}")

    @cached_property
    def contained_key(self) -> int:
        """The key of the token rows that give the type of a contained resource that is referred to here."""
        return index_key(f"contained:{self.name}")


@lru_cache(maxsize=4096)
def within(outer: Path, type_name: str, inner: Path) -> Path:
    """Returns a path of a contained resource, as it is indexed on the container whose `outer` refers to it."""
    return replace(inner, name=f"{outer.name}>{type_name}>{inner.name}")


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: str
    paths: tuple[Path, ...] = ()
    only: str | None = None  # from `where(resolve() is Patient)`
    definition: str = ""
    # A composite's parts, once for each element that it starts from.
    components: tuple[tuple["Parameter", ...], ...] = ()
    same_item: bool = False  # of a part: its value must lie in the same list item as the other parts'
    expression: SearchExpression | None = None  # of a custom parameter, whose paths have no steps and no index

    @cached_property
    def keys(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(path.key for path in self.paths))

    @cached_property
    def types(self) -> frozenset[str]:
        return frozenset(path.element.type for path in self.paths)

    @cached_property
    def targets(self) -> frozenset[str]:
        if self.only:
            return frozenset({self.only})
        return frozenset(target for path in self.paths for target in path.element.targets or RESOURCE_TYPES)

    @property
    def is_phonetic(self) -> bool:
        return bool(self.paths) and self.paths[0].kind == "phonetic"

    @property
    def canonical(self) -> bool:
        return not self.types.isdisjoint(("canonical", "uri"))


# The rows by which a canonical reference finds its target: `url`, and `url|version`.
CANONICAL_KEY = index_key("canonical")


@cache
def parameters(type_name: str) -> dict[str, Parameter]:
    by_name = {} if type_name == ANY_TYPE else dict(parameters(ANY_TYPE))
    for name, facts in TABLE["search"].get(type_name, {}).items():
        if name not in UNSUPPORTED:
            by_name[name] = _compile(type_name, name, facts, R4_DEFINITIONS + facts["id"])
    for facts in US_CORE:
        if facts["type"] == type_name:
            by_name[facts["name"]] = _compile(type_name, facts["name"], facts, facts["url"])
    return by_name


def status_parameter(type_name: str) -> Parameter | None:
    """Returns the parameter that says whether a resource of the type still stands."""
    by_name = parameters(type_name)
    return by_name.get("status") or by_name.get("clinical-status") or by_name.get("lifecycle-status")


def known_codes(parameter: Parameter) -> dict[str, str]:
    """Returns each code that R4 allows in a token parameter, with its system, or none where it allows any."""
    binding = parameter.paths[0].element.binding
    if binding in TABLE["value_sets"]:
        return value_set(binding)
    return {}


@cache
def indexed_paths(type_name: str) -> dict[str, list[Path]]:
    """Returns the paths to index, by the top-level key that each starts with. `_id` is a column of the version."""
    indexed = [parameter for parameter in parameters(type_name).values() if parameter.name != "_id"]
    parts = [part for parameter in indexed for group in parameter.components for part in group]
    by_key: dict[str, list[Path]] = {}
    for path in dict.fromkeys(path for parameter in indexed + parts for path in parameter.paths):
        by_key.setdefault(str(path.steps[0]), []).append(path)
    return by_key


def _compile(type_name: str, name: str, facts: Json, definition: str) -> Parameter:
    kind = facts["kind"]
    expression = facts["expression"]
    if kind == "composite":
        groups = tuple(
            tuple(_component(type_name, base, *part) for part in facts["components"])
            for base in expression.split(" | ")
        )
        return Parameter(name, kind, definition=definition, components=groups)
    if expression == _DECEASED:
        # It has a value even where the element is absent, so it starts from the resource.
        path = Path("Patient.deceased", "deceased", ("resourceType",), elements("Patient")["deceasedBoolean"])
        return Parameter(name, kind, (path,), definition=definition)
    resolved = re.search(r"resolve\(\) is (\w+)", expression)
    only = None
    if resolved:
        only = resolved[1]
    elif type_name == "Bundle":
        only = _FIRST_ENTRY.get(name)
    paths = _paths(type_name, expression, kind, "phonetic" if name == "phonetic" else kind)
    return Parameter(name, kind, paths, only, definition)


def _component(type_name: str, base: str, kind: str, expression: str) -> Parameter:
    if expression.startswith("%resource"):
        return Parameter(expression, kind, _paths(type_name, expression.replace("%resource", type_name), kind, kind))
    whole = " | ".join(f"{base}.{part}" for part in expression.split(" | "))
    return Parameter(expression, kind, _paths(type_name, whole, kind, kind), same_item=base != type_name)


def _paths(type_name: str, expression: str, kind: str, stored_as: str) -> tuple[Path, ...]:
    paths = []
    for part in expression.split(" | "):
        plain = re.sub(r"\(([\w.]+) as (\w+)\)", r"\1.as(\2)", part).removeprefix(f"{type_name}.")
        name = type_name
        trails: list[tuple[tuple[Step, ...], Element | None]] = [((), None)]
        for key, value, _, cast, position, child in _STEP.findall(plain):
            if child:
                name += f".{child}"
                trails = [
                    ((*steps, element.key), element)
                    for steps, at in trails
                    for element in named(at.type if at else type_name, child)
                ]
            elif cast:
                if cast in URI_TYPES:  # ConceptMap has a parameter for each of two
                    name += f"({cast})"
                trails = [(steps, at) for steps, at in trails if at and at.key.lower() == (at.name + cast).lower()]
            elif key or position:
                name += f"[{key}={value}]" if key else f"[{position}]"
                step: Step = (key, value) if key else int(position)
                trails = [((*steps, step), at) for steps, at in trails]
        paths += [Path(name, stored_as, steps, at) for steps, at in trails if at and at.type in TYPES_BY_KIND[kind]]
    return tuple(paths)
