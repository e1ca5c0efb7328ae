"""Quantities, their comparison and their arithmetic (FHIRPath sections 4.1.8, 6.1 and 6.6)."""

from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.fhir.r4.quantities import Amount, amount_of, compare
from fhir_sandbox.fhir.r4.units import ATOMS, Unit, product, unit

_CALENDAR = ("year", "month", "week", "day", "hour", "minute", "second", "millisecond")
CALENDAR_WORDS = frozenset(word + ending for word in _CALENDAR for ending in ("", "s"))
_MONTHS = {ATOMS["mo"]: 1, ATOMS["a"]: 12}
_CALENDAR_DAYS = {1: 30, 12: 365}  # by the number of months


@dataclass(frozen=True)
class Quantity:
    value: Decimal
    code: str  # a UCUM code, a word such as `days`, or the text of a resource's unit
    measure: Unit | None  # None if the unit is missing or unknown, or if a resource gives two that disagree
    is_recorded: bool = False  # it comes from a resource, and not from a literal

    @property
    def months(self) -> int:
        """How many months its unit is. Zero unless the unit is a month or a year."""
        return _MONTHS.get(self.measure, 0) if self.measure else 0

    @property
    def is_mean_length(self) -> bool:
        """Whether it counts UCUM's months or years, of 30.4375 or 365.25 days. A resource's are the calendar's."""
        return bool(self.months) and self.code not in CALENDAR_WORDS and not self.is_recorded

    def __str__(self) -> str:
        if self.code in CALENDAR_WORDS:
            return f"{self.value:f} {self.code}"
        return f"{self.value:f} '{self.code}'"


def quantity_of(value: Decimal | int, code: str = "1") -> Quantity:
    return Quantity(Decimal(value), code, unit(code))


def recorded_quantity(element: Json) -> Quantity | None:
    """None if the element has no value."""
    if "value" not in element:
        return None
    texts = {key: str(part) for key, part in element.items()}  # in the midst of a patch they can be of any type
    amount = amount_of(texts)
    measure = amount.unit if amount else None
    return Quantity(Decimal(texts["value"]), texts.get("code") or texts.get("unit", ""), measure, True)


def _commensurate(left: Quantity, right: Quantity) -> tuple[Amount, Amount] | None:
    """The two amounts, if their units measure the same thing."""
    if left.measure is None and right.measure is None and left.code == right.code:
        return Amount(Fraction(left.value), None), Amount(Fraction(right.value), None)
    if left.measure is None or right.measure is None or left.measure.dimension != right.measure.dimension:
        return None
    if left.months and right.months:
        if (left.is_mean_length or right.is_mean_length) and not CALENDAR_WORDS.isdisjoint((left.code, right.code)):
            return None
        return Amount(Fraction(left.value), left.measure), Amount(Fraction(right.value), right.measure)
    return _amount(left), _amount(right)


def _amount(quantity: Quantity) -> Amount:
    """Beside days, the calendar's month has 30 and its year 365 (FHIRPath section 5.5.7)."""
    if quantity.months and quantity.code in CALENDAR_WORDS:
        return Amount(Fraction(quantity.value) * _CALENDAR_DAYS[quantity.months], ATOMS["d"])
    return Amount(Fraction(quantity.value), quantity.measure)


def order_of_quantities(left: Quantity, right: Quantity) -> int | None:
    """Returns below zero if the left is less, and None if the units cannot be compared."""
    amounts = _commensurate(left, right)
    return compare(*amounts) if amounts else None


def converted(quantity: Quantity, like: Quantity) -> Quantity | None:
    """The quantity in the unit of another. None if it does not convert."""
    amounts = _commensurate(quantity, replace(like, value=Decimal(1)))
    if amounts is None:
        return None
    own, one = amounts
    if own.unit is None or one.unit is None or quantity.measure == like.measure:
        return replace(like, value=quantity.value)
    exact = own.unit.convert(own.value, one.unit)
    assert exact is not None
    exact /= one.value
    return replace(like, value=Decimal(exact.numerator) / exact.denominator)


def multiplied(left: Quantity, right: Quantity, power: int) -> Quantity | None:
    """The product for a power of 1, and the quotient for -1. None where there is none."""
    if power < 0 and right.value == 0:
        return None
    value = left.value * right.value if power > 0 else left.value / right.value
    if right.code == "1" and not right.is_recorded:
        return replace(left, value=value)
    if left.code == "1" and not left.is_recorded and power > 0:
        return replace(right, value=value)
    right_code = f"({right.code})" if "/" in right.code or "." in right.code else right.code
    code = left.code + ("." if power > 0 else "/") + right_code
    is_recorded = left.is_recorded or right.is_recorded
    if left.measure is None or right.measure is None or left.measure.offset or right.measure.offset:
        return Quantity(value, code, None, is_recorded)
    measure = product([(left.measure, 1), (right.measure, power)])
    if not measure.dimension:  # 1 g / 500 mg is 2
        return quantity_of(value * measure.factor.numerator / measure.factor.denominator)
    return Quantity(value, code, measure, is_recorded)
