"""Functions of numbers and quantities, and the boundaries of a value's precision (FHIRPath section 5.7)."""

import math
from collections.abc import Callable
from dataclasses import replace
from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_UP, Decimal
from functools import partial

from fhir_sandbox.fhir.r4.fhirpath.comparison import decimal_places
from fhir_sandbox.fhir.r4.fhirpath.errors import FhirPathError
from fhir_sandbox.fhir.r4.fhirpath.functions.adapters import on_values
from fhir_sandbox.fhir.r4.fhirpath.functions.dates import digits_of, moment_boundary
from fhir_sandbox.fhir.r4.fhirpath.quantities import Quantity, order_of_quantities
from fhir_sandbox.fhir.r4.fhirpath.times import Moment

Number = int | Decimal

_NUMBER = "Integer Decimal"
_AMOUNT = "Integer Decimal Quantity"
_IMPRECISE = "Integer Decimal Quantity Date DateTime Time"
_USUAL_PLACES = 8
_MOST_PLACES = 20


def _on_amount(amount: Number | Quantity, function: Callable[[Number], Number | None]) -> Number | Quantity | None:
    """A quantity keeps its unit."""
    if not isinstance(amount, Quantity):
        return function(amount)
    number = function(amount.value)
    return None if number is None else replace(amount, value=Decimal(number))


def _rounded(number: Number, places: int, rounding: str = ROUND_HALF_UP) -> Decimal:
    return Decimal(number).quantize(Decimal(1).scaleb(-places), rounding)


def _round(amount: Number | Quantity, places: int = 0) -> Number | Quantity | None:
    if places < 0:
        raise FhirPathError("round() cannot take a number of places below 0")
    return _on_amount(amount, lambda number: _rounded(number, places))


def _square_root(number: Number) -> Decimal | None:
    return Decimal(number).sqrt() if number >= 0 else None


def _natural_log(number: Number) -> Decimal | None:
    return Decimal(number).ln() if number > 0 else None


def _log(number: Number, base: Number) -> Decimal | None:
    """The last digits of the quotient are noise, which would keep 8.log(2) from being 3."""
    if number <= 0 or base <= 0 or base == 1:
        return None
    return _rounded(Decimal(number).ln() / Decimal(base).ln(), _MOST_PLACES).normalize()


def _power(base: Number, exponent: Number) -> Number | None:
    if exponent == 0:
        return 1
    if (base < 0 and exponent != int(exponent)) or (base == 0 and exponent < 0):
        return None
    result = Decimal(base) ** exponent
    is_whole = isinstance(base, int) and isinstance(exponent, int) and exponent > 0
    return int(result) if is_whole else result


def _boundary(side: int, value: Number | Quantity | Moment, digits: int | None = None) -> object:
    """The least value that it could stand for with a side of -1, and the greatest with 1."""
    if isinstance(value, Moment):
        return moment_boundary(value, side, digits)
    places = _USUAL_PLACES if digits is None else digits
    if not 0 <= places <= _MOST_PLACES:
        return None

    def bound(number: Number) -> Decimal:
        edge = number + side * Decimal(5).scaleb(-decimal_places(Decimal(number)) - 1)
        nearest = _rounded(edge, places)
        if nearest == 0:  # HL7's tests give zero for what is too small to show at that precision
            return nearest
        return _rounded(edge, places, ROUND_CEILING if side > 0 else ROUND_FLOOR)

    return _on_amount(value, bound)


def _precision(value: Number | Quantity | Moment) -> int:
    if isinstance(value, Moment):
        return digits_of(value)
    if isinstance(value, Quantity):
        return decimal_places(value.value)
    return decimal_places(Decimal(value))


def _comparable(left: Quantity, right: Quantity) -> bool:
    return order_of_quantities(left, right) is not None


FUNCTIONS = {
    "abs": on_values("abs", lambda amount: _on_amount(amount, lambda number: max(number, -number)), _AMOUNT),
    "ceiling": on_values("ceiling", lambda amount: _on_amount(amount, math.ceil), _AMOUNT),
    "floor": on_values("floor", lambda amount: _on_amount(amount, math.floor), _AMOUNT),
    "truncate": on_values("truncate", lambda amount: _on_amount(amount, int), _AMOUNT),
    "round": on_values("round", _round, _AMOUNT, "Integer"),
    "sqrt": on_values("sqrt", _square_root, _NUMBER),
    "exp": on_values("exp", lambda number: Decimal(number).exp(), _NUMBER),
    "ln": on_values("ln", _natural_log, _NUMBER),
    "log": on_values("log", _log, _NUMBER, _NUMBER),
    "power": on_values("power", _power, _NUMBER, _NUMBER),
    "lowBoundary": on_values("lowBoundary", partial(_boundary, -1), _IMPRECISE, "Integer"),
    "highBoundary": on_values("highBoundary", partial(_boundary, 1), _IMPRECISE, "Integer"),
    "precision": on_values("precision", _precision, _IMPRECISE),
    "comparable": on_values("comparable", _comparable, "Quantity", "Quantity"),
}
