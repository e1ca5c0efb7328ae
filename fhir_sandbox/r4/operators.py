"""FHIRPath's comparisons and date arithmetic (hl7.org/fhirpath, sections 6.1, 6.2 and 6.7).

fhirpathpy compares two times as text, only the first items of two lists, and no quantity of a resource.
"""

import operator
from calendar import monthrange
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from functools import partial
from typing import Any

from fhirpathpy.engine.invocations import math
from fhirpathpy.engine.nodes import FP_DateTime, FP_Quantity, FP_Time
from fhirpathpy.engine.util import get_data

from fhir_sandbox.r4.dates import DAY, SECOND, Span, instant, moment, span
from fhir_sandbox.r4.lossless import Json
from fhir_sandbox.r4.quantities import Amount, amount_of, compare
from fhir_sandbox.r4.units import ATOMS, unit

_MONTHS = {"mo": 1, "a": 12}


def _values(items: list[Any]) -> list[Json]:
    """The engine lists a primitive's extensions beside it, as if they were a value."""
    found = [get_data(item) for item in items]
    return [each for each in found if not (isinstance(each, dict) and each.keys() <= {"id", "extension"})]


def _single(items: list[Any]) -> list[Json]:
    if len(values := _values(items)) > 1:
        raise ValueError(f"it has {len(values)} values where it needs one; use all() or exists()")
    return values


def _text(value: Json) -> Json:
    return value.asStr if isinstance(value, FP_DateTime | FP_Time) else value


def _spans(left: Json, right: Json) -> tuple[Span, Span] | None:
    """A resource's dates are plain strings here. Only their form tells them from an id such as 2020."""
    texts = [_text(each) for each in (left, right)]
    one, other = (span(text.removesuffix("T")) if isinstance(text, str) else None for text in texts)
    typed = isinstance(left, FP_DateTime) or isinstance(right, FP_DateTime) or any("-" in str(each) for each in texts)
    return (one, other) if one and other and typed else None


def _is_quantity(value: Json) -> bool:
    return isinstance(value, FP_Quantity) or (isinstance(value, dict) and isinstance(value.get("value"), int | Decimal))


def _amount(value: Json) -> Amount | None:
    if isinstance(value, FP_Quantity):
        return Amount(Fraction(value.value), unit(value.unit.strip("'")))
    return amount_of(value)


def _order(left: Json, right: Json) -> int | None:
    """None where it cannot be known, as between a day and a time on that day."""
    if spans := _spans(left, right):
        one, other = spans
        if one == other or (one.has_time and other.has_time):
            return one.low - other.low
        return -1 if one.high <= other.low else 1 if one.low >= other.high else None
    if _is_quantity(left) and _is_quantity(right):
        wanted = _amount(right)
        return compare(_amount(left), wanted) if wanted and wanted.unit else None
    if isinstance(left, FP_Time) or isinstance(right, FP_Time):
        left, right = (_text(each) + ":00" * (2 - _text(each).count(":")) for each in (left, right))
    if not any(isinstance(left, kind) and isinstance(right, kind) for kind in (str, int | Decimal)):
        raise ValueError("it compares values of different types")
    return int(left > right) - int(left < right)


def _same(left: Json, right: Json) -> bool | None:
    if left == right and isinstance(left, dict):
        return True
    timed = isinstance(left, FP_Time) or isinstance(right, FP_Time)
    if timed or _spans(left, right) or (_is_quantity(left) and _is_quantity(right)):
        return None if (order := _order(left, right)) is None else order == 0
    return isinstance(left, bool) == isinstance(right, bool) and _text(left) == _text(right)


def _equal(expected: bool, lefts: list[Any], rights: list[Any]) -> list[bool]:
    ones, others = _values(lefts), _values(rights)
    found = [_same(*pair) for pair in zip(ones, others, strict=True)] if len(ones) == len(others) else [False]
    if not (ones and others) or (None in found and False not in found):
        return []
    return [all(found) == expected]


def _compare(test: Callable[[int, int], bool], lefts: list[Any], rights: list[Any]) -> list[bool]:
    orders = [_order(left, right) for left in _single(lefts) for right in _single(rights)]
    return [test(order, 0) for order in orders if order is not None]


def _add(sign: int, lefts: list[Any], rights: list[Any]) -> Any:
    ones, others = _single(lefts), _single(rights)
    if not (ones and others):
        return []
    text = _text(ones[0])
    if not (isinstance(text, str) and (start := span(text)) and _is_quantity(others[0])):
        return (math.plus if sign > 0 else math.minus)(None, ones, others)
    amount = _amount(others[0])
    if amount is None or amount.unit is None or (seconds := amount.unit.convert(amount.value, ATOMS["s"])) is None:
        raise ValueError("only a length of time can be added to a date")
    if months := sum(int(amount.value) * count for code, count in _MONTHS.items() if amount.unit == ATOMS[code]):
        at = moment(start.low)
        year, month = divmod(at.year * 12 + at.month - 1 + sign * months, 12)
        shift = at.replace(year, month + 1, min(at.day, monthrange(year, month + 1)[1])) - at
        micros = shift.days * DAY
    else:
        micros = sign * int(seconds * SECOND)
    if start.has_time:
        return FP_DateTime(instant(start.low + micros))
    return FP_DateTime(instant(start.low + int(micros / DAY) * DAY)[: len(text)])


OPERATORS: dict[str, dict[str, object]] = {
    name: {"fn": function, "arity": {2: ["Any", "Any"]}}
    for name, function in {
        "=": partial(_equal, True),
        "!=": partial(_equal, False),
        "<": partial(_compare, operator.lt),
        "<=": partial(_compare, operator.le),
        ">": partial(_compare, operator.gt),
        ">=": partial(_compare, operator.ge),
        "+": partial(_add, 1),
        "-": partial(_add, -1),
    }.items()
} | {"single": {"fn": _single}}
