"""Functions of whole collections: existence, subsetting, combining and aggregates (FHIRPath sections 5.1 to 5.4)."""

from collections.abc import Callable
from functools import cmp_to_key

from fhir_sandbox.fhir.r4.fhirpath.arithmetic import add, divide
from fhir_sandbox.fhir.r4.fhirpath.comparison import distinct, is_among, order
from fhir_sandbox.fhir.r4.fhirpath.errors import FhirPathError
from fhir_sandbox.fhir.r4.fhirpath.functions.adapters import on_collections
from fhir_sandbox.fhir.r4.fhirpath.values import Item, mismatch, single, single_value, truth_of, values_of


def _not(items: list[Item]) -> bool | None:
    truth = truth_of(items)
    return None if truth is None else not truth


def _booleans(items: list[Item]) -> list[Item]:
    values = values_of(items)
    for value in values:
        if not isinstance(value, bool):
            raise mismatch("a test of booleans", value)
    return values


def _count(argument: list[Item]) -> int:
    number = single_value(argument)
    if type(number) is not int:
        raise FhirPathError("skip() and take() need a whole number")
    return max(number, 0)


def _is_subset(items: list[Item], others: list[Item]) -> bool:
    return all(is_among(item, others) for item in items)


def _intersect(items: list[Item], others: list[Item]) -> list[Item]:
    return distinct([item for item in items if is_among(item, others)])


def _exclude(items: list[Item], others: list[Item]) -> list[Item]:
    return [item for item in items if not is_among(item, others)]


def _sum(items: list[Item]) -> Item:
    total, *rest = values_of(items) or [0]
    for value in rest:
        added = add(total, value)
        if added is None:
            raise FhirPathError(f"{total} and {value} cannot be added")
        total = added
    return total


def _average(items: list[Item]) -> Item | None:
    return divide(_sum(items), len(values_of(items)))


def known_order(left: Item, right: Item) -> int:
    sign = order(left, right)
    if sign is None:
        raise FhirPathError(f"{left} and {right} cannot be put in order")
    return sign


def _extreme(choose: Callable[..., Item | None]) -> Callable[[list[Item]], Item | None]:
    return lambda items: choose(values_of(items), key=cmp_to_key(known_order), default=None)


FUNCTIONS = {
    "empty": on_collections(lambda items: not items),
    "not": on_collections(_not),
    "count": on_collections(lambda items: len(items)),
    "allTrue": on_collections(lambda items: all(_booleans(items))),
    "anyTrue": on_collections(lambda items: any(_booleans(items))),
    "allFalse": on_collections(lambda items: not any(_booleans(items))),
    "anyFalse": on_collections(lambda items: not all(_booleans(items))),
    "subsetOf": on_collections(_is_subset),
    "supersetOf": on_collections(lambda items, others: _is_subset(others, items)),
    "isDistinct": on_collections(lambda items: len(distinct(items)) == len(items)),
    "distinct": on_collections(distinct, keeps_type=True),
    "single": on_collections(single, keeps_type=True),
    "first": on_collections(lambda items: items[:1], keeps_type=True),
    "last": on_collections(lambda items: items[-1:], keeps_type=True),
    "tail": on_collections(lambda items: items[1:], keeps_type=True),
    "skip": on_collections(lambda items, count: items[_count(count) :], keeps_type=True),
    "take": on_collections(lambda items, count: items[: _count(count)], keeps_type=True),
    "intersect": on_collections(_intersect, keeps_type=True),
    "exclude": on_collections(_exclude, keeps_type=True),
    "union": on_collections(lambda items, others: distinct(items + others)),
    "combine": on_collections(lambda items, others: items + others),
    "sum": on_collections(_sum),
    "avg": on_collections(_average),
    "min": on_collections(_extreme(min)),
    "max": on_collections(_extreme(max)),
}
