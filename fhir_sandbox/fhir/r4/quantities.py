"""Quantities, in any convertible unit."""

import re
from fractions import Fraction
from typing import NamedTuple

from fhir_sandbox.core.lossless_json import Json, as_number, as_text
from fhir_sandbox.fhir.r4.units import COUNTED, UCUM, Unit, unit

# People round 70 kg to 154.3 lb. Between metric units nothing is forgiven.
_ROUNDING = Fraction(1, 1000)
_WRITTEN = re.compile(r"(<=|>=|<|>)?\s*(-?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d{1,2})?)\s*(.*)")


class UnknownUnit(ValueError):
    """A written quantity has a unit that the table lacks."""


class Amount(NamedTuple):
    value: Fraction
    unit: Unit | None  # in a goal, None leaves the unit open
    comparator: str | None = None


def read_amount(written: Json) -> Amount:
    """Reads a quantity such as `40 mEq`. Raises ValueError."""
    match = _WRITTEN.fullmatch(as_text(written).strip())
    if not match or match[3].startswith(","):
        raise ValueError(f'{as_text(written)} is not a quantity; write one such as "40 mEq" or "2.5 mg"')
    comparator, number, unit_text = match.groups()
    measure = unit(unit_text.strip("'")) if unit_text else None
    if unit_text and measure is None:
        raise UnknownUnit(f'the unit "{unit_text}" is unknown; use a UCUM code such as mg, mL/h or mm[Hg]')
    return Amount(Fraction(number), measure, comparator)


def amount_of(quantity: dict[str, Json]) -> Amount | None:
    """Returns None if the Quantity has no value, or if its code and its text name different units."""
    written = quantity.get("value")
    number = written if type(written) is int else as_number(written)
    if number is None:
        return None
    by_code = unit(quantity.get("code", ""))
    by_text = unit(quantity.get("unit", ""))
    if by_code and by_text and by_code is not by_text and not _agree(by_code, by_text):
        return None
    if by_code is None and "code" in quantity and quantity.get("system") == UCUM:
        return Amount(Fraction(number), None)  # a UCUM unit that the table lacks; its text cannot vouch for it
    # UCUM writes a count as 1, and leaves what is counted to the text.
    measure = by_text if by_text and (by_code is None or not by_code.dimension) else by_code
    return Amount(Fraction(*number.as_integer_ratio()), measure, quantity.get("comparator"))


def value_in(amount: Amount | None, measure: Unit) -> Fraction | None:
    """Returns the amount's value in another unit, or None if there is no amount or it cannot be converted."""
    return amount.unit.convert(amount.value, measure) if amount and amount.unit else None


def _agree(code: Unit, text: Unit) -> bool:
    counts = not code.dimension and all(name in COUNTED.values() for name, _ in text.dimension)
    return code.factor == text.factor and code.offset == text.offset and (counts or code.dimension == text.dimension)


def compare(actual: Amount | None, wanted: Amount) -> int | None:
    """Returns below zero if the actual amount is less, above if it is more, and None if they cannot be compared."""
    if actual is None:
        return None
    value: Fraction | None = actual.value
    slack = Fraction(0)
    if wanted.unit:
        value = value_in(actual, wanted.unit)
        if actual.unit and actual.unit.customary != wanted.unit.customary:
            slack = abs(wanted.value) * _ROUNDING
    if value is None:
        return None
    if abs(value - wanted.value) <= slack:
        return 0
    return -1 if value < wanted.value else 1


def write_quantity(quantity: dict[str, Json]) -> str:
    units = dict.fromkeys(quantity[key] for key in ("unit", "code") if key in quantity)
    if amount_of(quantity) is not None:
        units = dict.fromkeys(list(units)[:1])
    value = f"{quantity.get('comparator', '')}{quantity.get('value', 'no value')}"
    return f"{value} {' coded as '.join(units) or 'with no unit'}"
