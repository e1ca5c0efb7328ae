"""Making a FHIRPath function of a plain Python one. Its parameters say how many arguments the function takes."""

import inspect
from collections.abc import Callable
from typing import Any

from fhir_sandbox.fhir.r4.fhirpath.evaluation import Function, Scope
from fhir_sandbox.fhir.r4.fhirpath.syntax import MAX_LENGTH, Expression
from fhir_sandbox.fhir.r4.fhirpath.values import Item, Node, mismatch, single, type_name_of, value_of


def _arity(function: Callable[..., Any], leading: int) -> range:
    parameters = list(inspect.signature(function).parameters.values())[leading:]
    named = [parameter for parameter in parameters if parameter.kind == parameter.POSITIONAL_OR_KEYWORD]
    least = sum(parameter.default is parameter.empty for parameter in named)
    if any(parameter.kind == parameter.VAR_POSITIONAL for parameter in parameters):
        return range(least, MAX_LENGTH)
    return range(least, len(named) + 1)


def _as_collection(result: Any) -> list[Item]:
    if result is None:
        return []
    return result if isinstance(result, list) else [result]


def on_trees(function: Callable[..., list[Item]], iterates: bool = False, keeps_type: bool = False) -> Function:
    """The function takes the scope, the input, and the arguments unevaluated."""
    return Function(function, _arity(function, 2), iterates, keeps_type)


def on_collections(function: Callable[..., Any], keeps_type: bool = False) -> Function:
    """The function takes the input and each argument as a list. It returns a list, one value or None."""

    def apply(scope: Scope, items: list[Item], *arguments: Expression) -> list[Item]:
        return _as_collection(function(items, *map(scope.evaluate, arguments)))

    return Function(apply, _arity(function, 1), keeps_type=keeps_type)


def on_values(name: str, function: Callable[..., Any], *types: str) -> Function:
    """The function takes one value for the input and for each argument. If any is missing, so is the result.

    `types` has the FHIRPath types of each, such as "Integer Decimal". With an empty one, any type will do.
    """

    def apply(scope: Scope, items: list[Item], *arguments: Expression) -> list[Item]:
        values = []
        for collection, allowed in zip([items, *map(scope.evaluate, arguments)], types, strict=False):
            item = single(collection)
            if item is None:
                return []
            values.append(_typed(name, item, allowed.split()))
        return _as_collection(function(*values))

    return Function(apply, _arity(function, 1), needs_value=bool(types[0]))


def _typed(name: str, item: Item, allowed: list[str]) -> Item:
    if allowed == ["String"] and isinstance(item, Node) and isinstance(item.data, str):
        return item.data  # a date too, as it was written
    value = value_of(item)
    if allowed and (isinstance(value, Node) or type_name_of(value).name not in allowed):
        raise mismatch(f"{name}()", item)
    return value
