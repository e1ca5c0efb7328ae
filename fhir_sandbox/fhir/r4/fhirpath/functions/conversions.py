"""toInteger(), convertsToInteger() and their like (FHIRPath section 5.5)."""

import re
from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal

from fhir_sandbox.fhir.r4.fhirpath.evaluation import Function
from fhir_sandbox.fhir.r4.fhirpath.functions.adapters import on_collections, on_values
from fhir_sandbox.fhir.r4.fhirpath.functions.dates import date_of
from fhir_sandbox.fhir.r4.fhirpath.quantities import CALENDAR_WORDS, Quantity, converted, quantity_of
from fhir_sandbox.fhir.r4.fhirpath.times import Moment, read_moment
from fhir_sandbox.fhir.r4.fhirpath.values import Item, Node, TypeName, is_number, single, value_of

_DECIMAL = r"[+-]?[0-9]+(?:\.[0-9]+)?"
_QUANTITY = re.compile(rf"(?P<number>{_DECIMAL})\s*(?:'(?P<code>[^']+)'|(?P<word>[a-z]+))?")
_TRUTHS = {
    **dict.fromkeys(("true", "t", "yes", "y", "1", "1.0"), True),
    **dict.fromkeys(("false", "f", "no", "n", "0", "0.0"), False),
}


def _to_boolean(value: Item) -> bool | None:
    if isinstance(value, str):
        return _TRUTHS.get(value.lower())
    if isinstance(value, int | Decimal) and value in (0, 1):
        return bool(value)
    return None


def _to_integer(value: Item) -> int | None:
    # FHIRPath converts no decimal. But a quantity's 30 is one, and giving nothing would let it past a bound.
    if isinstance(value, Decimal) and value.as_tuple().exponent == 0:
        return int(value)
    if isinstance(value, int) or (isinstance(value, str) and re.fullmatch(r"[+-]?[0-9]{1,100}", value)):
        return int(value)
    return None


def _to_decimal(value: Item) -> Decimal | None:
    if isinstance(value, int | Decimal) or (isinstance(value, str) and re.fullmatch(_DECIMAL, value)):
        return Decimal(value)
    return None


def _to_string(value: Item) -> str | None:
    if isinstance(value, Node | TypeName):
        return None
    if isinstance(value, bool):
        return str(value).lower()
    if is_number(value):
        return f"{Decimal(value):f}"
    return str(value)


def _to_string_as_written(items: list[Item]) -> str | None:
    """A time of the record keeps all its digits."""
    item = single(items)
    if isinstance(item, Node) and isinstance(item.data, str):
        return item.data
    return None if item is None else _to_string(value_of(item))


def _to_date_time(value: Item) -> Moment | None:
    if isinstance(value, str):
        return read_moment(value, "DateTime")
    if isinstance(value, Moment) and value.kind != "Time":
        return replace(value, kind="DateTime")
    return None


def _to_date(value: Item) -> Moment | None:
    moment = _to_date_time(value)
    return date_of(moment) if moment else None


def _to_time(value: Item) -> Moment | None:
    if isinstance(value, str):
        return read_moment(value, "Time")
    if isinstance(value, Moment) and value.kind == "Time":
        return value
    return None


def _read_quantity(value: Item) -> Quantity | None:
    if isinstance(value, Quantity):
        return value
    if isinstance(value, int | Decimal):
        return quantity_of(value)
    match = _QUANTITY.fullmatch(value) if isinstance(value, str) else None
    if match is None or (match["word"] and match["word"] not in CALENDAR_WORDS):
        return None
    return quantity_of(Decimal(match["number"]), match["code"] or match["word"] or "1")


def _to_quantity(value: Item, code: str | None = None) -> Quantity | None:
    quantity = _read_quantity(value)
    if quantity is None or code is None:
        return quantity
    return converted(quantity, quantity_of(1, code))


def _converts_to_quantity(value: Item, code: str | None = None) -> bool:
    return _to_quantity(value, code) is not None


def _to_and_converts_to(type_name: str, convert: Callable[[Item], object]) -> dict[str, Function]:
    to = f"to{type_name}"
    converts = f"convertsTo{type_name}"
    return {to: on_values(to, convert, ""), converts: on_values(converts, lambda value: convert(value) is not None, "")}


FUNCTIONS = {
    **_to_and_converts_to("Boolean", _to_boolean),
    **_to_and_converts_to("Integer", _to_integer),
    **_to_and_converts_to("Decimal", _to_decimal),
    **_to_and_converts_to("Date", _to_date),
    **_to_and_converts_to("DateTime", _to_date_time),
    **_to_and_converts_to("Time", _to_time),
    "toString": on_collections(_to_string_as_written),
    "convertsToString": on_values("convertsToString", lambda value: _to_string(value) is not None, ""),
    "toQuantity": on_values("toQuantity", _to_quantity, "", "String"),
    "convertsToQuantity": on_values("convertsToQuantity", _converts_to_quantity, "", "String"),
}
