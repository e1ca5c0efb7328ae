"""Functions that evaluate their arguments themselves, as a rule once for each item (FHIRPath sections 5.2 and 7)."""

from dataclasses import replace
from functools import cmp_to_key

from fhir_sandbox.fhir.r4.fhirpath.comparison import is_among
from fhir_sandbox.fhir.r4.fhirpath.errors import FhirPathError
from fhir_sandbox.fhir.r4.fhirpath.evaluation import Scope
from fhir_sandbox.fhir.r4.fhirpath.functions.adapters import on_trees
from fhir_sandbox.fhir.r4.fhirpath.functions.collections import known_order
from fhir_sandbox.fhir.r4.fhirpath.syntax import Expression, Signed, Variable
from fhir_sandbox.fhir.r4.fhirpath.values import Item, Node, mismatch, single_value, truth_of

_MOST_REPEATED_VALUES = 1000


def _where(scope: Scope, items: list[Item], test: Expression) -> list[Item]:
    return [item for index, item in enumerate(items) if truth_of(scope.at(item, index).evaluate(test))]


def _select(scope: Scope, items: list[Item], projection: Expression) -> list[Item]:
    return [found for index, item in enumerate(items) for found in scope.at(item, index).evaluate(projection)]


def _exists(scope: Scope, items: list[Item], test: Expression | None = None) -> list[Item]:
    if test is not None:
        items = _where(scope, items, test)
    return [bool(items)]


def _all(scope: Scope, items: list[Item], test: Expression) -> list[Item]:
    return [len(_where(scope, items, test)) == len(items)]


def _repeat(scope: Scope, items: list[Item], projection: Expression) -> list[Item]:
    found: list[Item] = []
    values: list[Item] = []
    objects = set()  # the JSON objects that were met, which need no comparing
    while items:
        fresh: list[Item] = []
        for item in _select(scope, items, projection):
            if isinstance(item, Node) and not item.is_primitive:
                if id(item.data) not in objects:
                    objects.add(id(item.data))
                    fresh.append(item)
            elif not is_among(item, values):
                values.append(item)
                fresh.append(item)
        if len(values) > _MOST_REPEATED_VALUES:
            raise FhirPathError(f"repeat() gives more than {_MOST_REPEATED_VALUES:,} values")
        found += fresh
        items = fresh
    return found


def _aggregate(scope: Scope, items: list[Item], step: Expression, start: Expression | None = None) -> list[Item]:
    total = [] if start is None else scope.evaluate(start)
    for index, item in enumerate(items):
        total = replace(scope.at(item, index), total=total).evaluate(step)
    return total


def _iif(
    scope: Scope, items: list[Item], test: Expression, then: Expression, otherwise: Expression | None = None
) -> list[Item]:
    if len(items) > 1:
        raise FhirPathError(f"it has {len(items)} values where iif() needs one; use select()")
    inner = replace(scope, this=items)
    truth = single_value(inner.evaluate(test))
    if truth is not None and not isinstance(truth, bool):
        raise mismatch("the test of iif()", truth)
    chosen = then if truth else otherwise
    return [] if chosen is None else inner.evaluate(chosen)


def _coalesce(scope: Scope, items: list[Item], first: Expression, *others: Expression) -> list[Item]:
    inner = replace(scope, this=items)
    for argument in (first, *others):
        found = inner.evaluate(argument)
        if found:
            return found
    return []


def _sort(scope: Scope, items: list[Item], *keys: Expression) -> list[Item]:
    """A minus before a key reverses its order. An item that lacks a key comes first either way."""
    ordered = items
    for key in reversed(keys or [Variable("$this")]):
        is_descending = False
        if isinstance(key, Signed) and key.sign == "-":
            is_descending = True
            key = key.operand
        missing = []
        keyed = []
        for index, item in enumerate(ordered):
            value = single_value(scope.at(item, index).evaluate(key))
            if value is None:
                missing.append(item)
            else:
                keyed.append((cmp_to_key(known_order)(value), item))
        keyed.sort(key=lambda pair: pair[0], reverse=is_descending)
        ordered = missing + [item for _, item in keyed]
    return ordered


def _trace(scope: Scope, items: list[Item], name: Expression, projection: Expression | None = None) -> list[Item]:
    """There is no log to write to."""
    return items


FUNCTIONS = {
    "where": on_trees(_where, iterates=True, keeps_type=True),
    "select": on_trees(_select, iterates=True),
    "exists": on_trees(_exists, iterates=True),
    "all": on_trees(_all, iterates=True),
    "repeat": on_trees(_repeat, iterates=True),
    "aggregate": on_trees(_aggregate, iterates=True),
    "iif": on_trees(_iif, iterates=True),
    "coalesce": on_trees(_coalesce, iterates=True),
    "sort": on_trees(_sort, iterates=True, keeps_type=True),
    "trace": on_trees(_trace, iterates=True, keeps_type=True),
}
