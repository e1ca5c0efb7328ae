"""Arithmetic on numbers, strings, quantities and times (FHIRPath sections 6.6 and 6.7)."""

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

from fhir_sandbox.fhir.r4.fhirpath.comparison import require_known_units
from fhir_sandbox.fhir.r4.fhirpath.errors import FhirPathError
from fhir_sandbox.fhir.r4.fhirpath.quantities import Quantity, converted, multiplied, quantity_of
from fhir_sandbox.fhir.r4.fhirpath.times import Moment, add_months, add_seconds
from fhir_sandbox.fhir.r4.fhirpath.values import Item, is_number, mismatch
from fhir_sandbox.fhir.r4.units import ATOMS


def negate(value: Item) -> Item:
    if isinstance(value, Quantity):
        return replace(value, value=-value.value)
    if is_number(value):
        return -value
    raise mismatch("a sign", value)


def add(left: Item, right: Item) -> Item | None:
    if is_number(left) and is_number(right):
        return left + right
    if isinstance(left, str) and isinstance(right, str):
        return left + right
    if isinstance(left, Moment) and isinstance(right, Quantity):
        return _shifted(left, right)
    if isinstance(left, Quantity) and isinstance(right, Quantity):
        addend = converted(right, left)
        if addend is None:
            require_known_units(left, right)
            return None
        return replace(left, value=left.value + addend.value)
    raise mismatch("+ or -", left, right)


def subtract(left: Item, right: Item) -> Item | None:
    if isinstance(left, Quantity) and isinstance(right, Quantity):
        # A temperature must be converted before it is negated.
        right = converted(right, left) or right
    if not (is_number(right) or isinstance(right, Quantity)):
        raise mismatch("-", left, right)
    return add(left, negate(right))


def require_calendar_length(length: Quantity) -> None:
    if length.is_mean_length:
        word = "months" if length.months == 1 else "years"
        raise FhirPathError(f"'{length.code}' is a mean length, and cannot be added to a date; write {word}")


def _shifted(moment: Moment, length: Quantity) -> Moment:
    require_calendar_length(length)
    if length.months:
        return add_months(moment, int(length.value) * length.months)
    # FHIRPath drops the fraction. On a time of the record that would move a goal's deadline, so there it counts.
    count = Fraction(length.value) if moment.is_recorded else Fraction(int(length.value))
    seconds = length.measure.convert(count, ATOMS["s"]) if length.measure else None
    if seconds is None:
        raise FhirPathError("only a length of time can be added to a date")
    return add_seconds(moment, seconds)


def _as_quantities(operator: str, left: Item, right: Item) -> list[Quantity]:
    quantities = []
    for value in (left, right):
        if isinstance(value, Quantity):
            quantities.append(value)
        elif is_number(value):
            quantities.append(quantity_of(value))
        else:
            raise mismatch(operator, left, right)
    return quantities


def multiply(left: Item, right: Item) -> Item | None:
    if is_number(left) and is_number(right):
        return left * right
    one, other = _as_quantities("*", left, right)
    return multiplied(one, other, 1)


def divide(left: Item, right: Item) -> Item | None:
    if is_number(left) and is_number(right):
        return Decimal(left) / right if right else None
    dividend, divisor = _as_quantities("/", left, right)
    return multiplied(dividend, divisor, -1)


def whole_quotient(left: Item, right: Item) -> Item | None:
    """Divides and rounds towards zero, as Decimal does and int does not."""
    if not (is_number(left) and is_number(right)):
        raise mismatch("div", left, right)
    return int(Decimal(left) // right) if right else None


def remainder(left: Item, right: Item) -> Item | None:
    if not (is_number(left) and is_number(right)):
        raise mismatch("mod", left, right)
    if not right:
        return None
    rest = Decimal(left) % right
    return int(rest) if isinstance(left, int) and isinstance(right, int) else rest


ARITHMETIC: dict[str, Callable[[Item, Item], Item | None]] = {
    "+": add,
    "-": subtract,
    "*": multiply,
    "/": divide,
    "div": whole_quotient,
    "mod": remainder,
}
