"""From a stored SearchParameter to the parameter that it defines for one of its base types."""

import re
from collections.abc import Callable
from functools import cache

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES, TABLE, Element, lineage
from fhir_sandbox.fhir.r4.fhirpath.checking import Types
from fhir_sandbox.fhir.r4.fhirpath.errors import FhirPathError
from fhir_sandbox.fhir.r4.primitives import PRIMITIVES
from fhir_sandbox.fhir.search.expression import SearchExpression, are_alike, read_expression, require_supported
from fhir_sandbox.fhir.search.fulltext import FIELDS
from fhir_sandbox.fhir.search.parameters import (
    ANY_TYPE,
    R4_DEFINITIONS,
    TYPES_BY_KIND,
    US_CORE,
    Parameter,
    Path,
)

_TEXTS = {"string", "markdown", "code", "id", *TYPES_BY_KIND["uri"]}
# An extension can hold any type, so these take more than R4's own parameters need.
SEARCHABLE = TYPES_BY_KIND | {
    "token": {*TYPES_BY_KIND["token"], *_TEXTS, "integer", "positiveInt", "unsignedInt"},
    "string": {*TYPES_BY_KIND["string"], *_TEXTS},
    "uri": _TEXTS,
    "reference": {"Reference", "canonical", "uri", "url"},
}
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]*")
_MOST_COMPONENTS = 8


class BadDefinition(Exception):
    """Why a SearchParameter cannot take effect."""

    def __init__(self, element: str, cause: str) -> None:
        super().__init__(cause)
        self.element = element


@cache
def types_under(base: str) -> list[str]:
    if base == ANY_TYPE:
        return [ANY_TYPE, *sorted(RESOURCE_TYPES)]
    if base == "DomainResource":
        return sorted(RESOURCE_TYPES - {"Binary", "Bundle", "Parameters"})
    return [base]


def restates_built_in(definition: Resource, base: str) -> bool:
    """Returns False if the name is free. Raises BadDefinition if it is built in, and means something else here."""
    name = definition["code"]
    if definition["type"] == "special":
        return False
    if name in FIELDS and "expression" not in definition:
        return True
    for type_name in (ANY_TYPE, *types_under(base)):
        facts = _built_in(type_name, name)
        if facts and type_name in (ANY_TYPE, base) and _means_the_same(definition, base, facts):
            return True
        if facts:
            means = f"the {facts['kind']} {shorten(facts['expression'], 200)}"
            raise BadDefinition("code", f'"{name}" of {type_name} is built in, as {means}; choose another code')
    return False


def _built_in(type_name: str, name: str) -> Resource | None:
    added = (facts for facts in US_CORE if (facts["type"], facts["name"]) == (type_name, name))
    return TABLE["search"].get(type_name, {}).get(name) or next(added, None)


def _means_the_same(definition: Resource, base: str, facts: Resource) -> bool:
    if definition["type"] != facts["kind"]:
        return False
    parts = sorted(component["expression"] for component in definition.get("component", ()))
    if parts != sorted(expression for _, expression in facts.get("components", ())):
        return False
    given = _read(definition.get("expression"), base, definition)
    spellings: list[str] = [facts["expression"]]
    if "published" in facts:
        spellings.append(facts["published"])
        # Other versions of US Core may name the type, and then the code.
        spellings += [facts["expression"] + ending for ending in (".code", ".coding", ".coding.code")]
    return any(are_alike(given, read_expression(text, base, "")) for text in spellings)


def compile_definition(definition: Resource, base: str, kind_of: Callable[[str], str | None]) -> Parameter:
    """`kind_of` gives the type of another stored SearchParameter, by its URL. Raises BadDefinition."""
    name = definition["code"]
    kind = definition["type"]
    own_url = definition.get("url") or f"SearchParameter/{definition.get('id')}"
    if not _NAME.fullmatch(name):
        raise BadDefinition(
            "code", f'"{shorten(name)}" must start with a letter, and have only letters, digits, - and _'
        )
    if kind == "special":
        raise BadDefinition("type", "the type special is not supported, since no expression says what it means")
    usage = definition.get("xpathUsage", "normal")
    is_phonetic = usage == "phonetic" and kind == "string"
    if usage != "normal" and not is_phonetic:
        raise BadDefinition("xpathUsage", f"{usage} is not supported for a {kind}; leave it out")
    expression = _read(definition.get("expression"), base, definition)
    root = ANY_TYPE if base == "DomainResource" else base
    types = _types_of(expression, root, frozenset({root}))
    if kind != "composite":
        paths = _paths(f"{base}.{name}", kind, types, definition, "phonetic" if is_phonetic else kind)
        return Parameter(name, kind, paths, definition=own_url, expression=expression)

    components = definition.get("component", ())
    if not 2 <= len(components) <= _MOST_COMPONENTS:
        raise BadDefinition("component", f"a composite needs from 2 to {_MOST_COMPONENTS} components")
    parts = []
    for position, component in enumerate(components):
        url = component["definition"].partition("|")[0]
        part_kind = _built_in_kinds().get(url) or kind_of(url)
        if part_kind not in SEARCHABLE:
            cause = f"{shorten(url, 200)} must be a SearchParameter of this server, and not a composite; store it first"
            raise BadDefinition("component", cause)
        part = _read(component["expression"], base, definition)
        paths = _paths(f"{base}.{name}${position}", part_kind, _types_of(part, root, types), definition, part_kind)
        parts.append(Parameter(name, part_kind, paths, same_item=True, expression=part))
    return Parameter(name, kind, definition=own_url, components=(tuple(parts),), expression=expression)


def _read(text: str | None, base: str, definition: Resource) -> SearchExpression:
    if text is None:
        raise BadDefinition("expression", "it needs an expression, in FHIRPath")
    try:
        return read_expression(text, base, f"SearchParameter/{definition.get('id', '')}")
    except FhirPathError as error:
        raise BadDefinition("expression", str(error)) from None
    except RecursionError:
        raise BadDefinition("expression", "it is nested too deeply") from None


def _types_of(expression: SearchExpression, root: str, focus: Types) -> Types:
    try:
        require_supported(expression)
        return expression.types(root, focus)
    except FhirPathError as error:
        raise BadDefinition("expression", str(error)) from None
    except RecursionError:
        raise BadDefinition("expression", "it is nested too deeply") from None


def _paths(name: str, kind: str, types: Types, definition: Resource, stored_as: str) -> tuple[Path, ...]:
    """Returns a path for each type that a value may have. An Extension stands for its value."""
    searchable = set(SEARCHABLE[kind])
    if types is not None and "Extension" not in types:
        searchable = {name for name in searchable if name in types or _derives_from(name, types)}
    if not searchable:
        given = " or ".join(sorted(types or ()))
        raise BadDefinition("type", f"the expression gives {given}, which a {kind} parameter cannot search")
    targets = tuple(definition.get("target", ()))
    if not RESOURCE_TYPES.issuperset(targets):
        targets = ()
    paths = []
    for type_name in sorted(searchable):
        element = Element("", "", type_name, type_name in PRIMITIVES, False, True, False, targets, None)
        paths.append(Path(f"custom:{name}", stored_as, (), element))
    return tuple(paths)


def _derives_from(type_name: str, types: frozenset[str]) -> bool:
    return type_name not in PRIMITIVES and not types.isdisjoint(lineage(type_name))


@cache
def _built_in_kinds() -> dict[str, str]:
    of_r4 = [facts for by_name in TABLE["search"].values() for facts in by_name.values()]
    kinds = {R4_DEFINITIONS + facts["id"]: facts["kind"] for facts in of_r4}
    return kinds | {facts["url"]: facts["kind"] for facts in US_CORE}
