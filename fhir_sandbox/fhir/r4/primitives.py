"""What each primitive type accepts in JSON (R4 datatypes.html#primitive)."""

import re
from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple

from fhir_sandbox.core.limits import MEGABYTE
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.fhir.r4.dates import span
from fhir_sandbox.fhir.r4.references import ID


class Primitive(NamedTuple):
    accepts: Callable[[Json], object]
    description: str


def _pattern(pattern: str, description: str) -> Primitive:
    matches = re.compile(pattern, re.ASCII).fullmatch
    return Primitive(lambda value: type(value) is str and matches(value), description)


def _date(pattern: str, description: str) -> Primitive:
    matches = re.compile(pattern, re.ASCII).fullmatch
    return Primitive(lambda value: type(value) is str and matches(value) and span(value), description)


def _integer(least: int, description: str) -> Primitive:
    return Primitive(lambda value: type(value) is int and least <= value < 2**31, description)


def _is_base64(value: Json) -> bool:
    if type(value) is not str:
        return False
    packed = "".join(value.split())
    return len(packed) % 4 == 0 and _BASE64.fullmatch(packed) is not None


_BASE64 = re.compile(r"[A-Za-z0-9+/]+={0,2}")
_TIME = r"([01]\d|2[0-3]):[0-5]\d:([0-5]\d|60)(\.\d+)?"
_ZONED_TIME = rf"T{_TIME}(Z|[+-]((0\d|1[0-3]):[0-5]\d|14:00))"
_URI = _pattern(r"[^\s\0]+", "a URI with no spaces")
_STRING = Primitive(
    lambda value: type(value) is str and 0 < len(value) <= MEGABYTE and "\0" not in value,
    "a string of 1 character to 1 MB, with no NUL",
)

PRIMITIVES: dict[str, Primitive] = {
    "base64Binary": Primitive(_is_base64, "base64 text"),
    "boolean": Primitive(lambda value: type(value) is bool, "true or false, without quotes"),
    "canonical": _URI,
    "code": _pattern(r"[^\s\0]+(\s[^\s\0]+)*", "a code: a string with no leading, trailing or double spaces"),
    "date": _date(r"\d{4}(-\d\d(-\d\d)?)?", "a date that exists, such as 2026-01-15"),
    "dateTime": _date(
        rf"\d{{4}}(-\d\d(-\d\d({_ZONED_TIME})?)?)?",
        "a date that exists, or a time with seconds and a zone, such as 2026-01-15T09:00:00Z",
    ),
    "decimal": Primitive(
        lambda value: isinstance(value, Decimal | float) or (type(value) is int and abs(value) < 10**300),
        "a number, without quotes",
    ),
    "id": _pattern(ID.pattern, "an id of 1 to 64 letters, digits, - and ."),
    "instant": _date(
        rf"\d{{4}}-\d\d-\d\d{_ZONED_TIME}", "a time with seconds and a zone, such as 2026-01-15T09:00:00Z"
    ),
    "integer": _integer(-(2**31), "a whole number of 32 bits, without quotes"),
    "markdown": _STRING,
    "oid": _pattern(r"urn:oid:[0-2](\.(0|[1-9]\d*))+", "an OID such as urn:oid:1.2.3"),
    "positiveInt": _integer(1, "a whole number from 1, without quotes"),
    "string": _STRING,
    "time": _pattern(_TIME, "a time of day with seconds, such as 08:00:00"),
    "unsignedInt": _integer(0, "a whole number from 0, without quotes"),
    "uri": _URI,
    "url": _URI,
    "uuid": _pattern(r"urn:uuid:[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", "urn:uuid: and a lower-case UUID"),
    "xhtml": _pattern(r"\s*<div[^\0]*", 'XHTML in one <div xmlns="http://www.w3.org/1999/xhtml">'),
}
