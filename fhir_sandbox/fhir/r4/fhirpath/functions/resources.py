"""Functions that walk a resource (FHIRPath section 5.8, and R4 fhirpath.html#functions)."""

from fhir_sandbox.fhir.r4.fhirpath.evaluation import Scope
from fhir_sandbox.fhir.r4.fhirpath.functions.adapters import on_collections, on_trees
from fhir_sandbox.fhir.r4.fhirpath.values import (
    Item,
    Node,
    has_content,
    single_value,
    type_name_of,
    value_of,
    values_of,
)


def _children(items: list[Item], name: str | None = None) -> list[Item]:
    return [child for item in items if isinstance(item, Node) for child in item.children(name)]


def _descendants(items: list[Item]) -> list[Item]:
    found = []
    level = _children(items)
    while level:
        found += level
        level = _children(level)
    return found


def _extension(items: list[Item], url: list[Item]) -> list[Item]:
    wanted = single_value(url)
    extensions = _children(items, "extension")
    return [extension for extension in extensions if values_of(_children([extension], "url")) == [wanted]]


def _has_value(items: list[Item]) -> bool:
    if len(items) != 1:
        return False
    return has_content(items[0]) and (not isinstance(items[0], Node) or items[0].is_primitive)


def _get_value(items: list[Item]) -> Item | None:
    return value_of(items[0]) if _has_value(items) else None


def _resolve(scope: Scope, items: list[Item]) -> list[Item]:
    found: list[Item] = []
    for value in values_of(items):
        reference = value.holder.get("reference") if isinstance(value, Node) else value
        resource = scope.resolve(reference) if isinstance(reference, str) else None
        if resource:
            found.append(Node.of_resource(resource, scope.zone))
    return found


FUNCTIONS = {
    "children": on_collections(lambda items: _children(items)),
    "descendants": on_collections(_descendants),
    "extension": on_collections(_extension),
    "hasValue": on_collections(_has_value),
    "getValue": on_collections(_get_value),
    "resolve": on_trees(_resolve),
    "type": on_collections(lambda items: [type_name_of(item) for item in items]),
}
