"""The value of a search parameter, read by its type (R4 search.html#ptypes)."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, tzinfo
from decimal import Decimal

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import as_number
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.dates import span
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES, no_such_type
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.r4.units import UCUM
from fhir_sandbox.fhir.search.base_units import BASE_UNITS, convertible, dimension_code, in_base_units
from fhir_sandbox.fhir.search.custom import CustomParameters
from fhir_sandbox.fhir.search.parameters import CASELESS_TYPES, Parameter
from fhir_sandbox.fhir.search.query import Bounds, Pointer, Text, Token, Value
from fhir_sandbox.fhir.search.text import caseless, fold, soundex
from fhir_sandbox.fhir.terminology.terminology import Terminology

PREFIXES = ("eq", "ne", "gt", "lt", "ge", "le", "sa", "eb", "ap")


@dataclass(frozen=True)
class Setting:
    """What a value can depend on, beyond its text."""

    now: int = 0
    localize: Callable[[str], str] = str  # takes this server's base off a URL
    zone: tzinfo = UTC
    terminology: Terminology = field(default_factory=Terminology)
    custom: CustomParameters = field(default_factory=CustomParameters)


def split(text: str, separator: str) -> list[str]:
    """Splits at each separator that no backslash escapes. The escapes stay (R4 search.html#escaping)."""
    if "\\" not in text:
        return text.split(separator)
    pieces: list[list[str]] = [[]]
    for unit in re.findall(r"\\.|.", text, re.DOTALL):
        if unit == separator:
            pieces.append([])
        else:
            pieces[-1].append(unit)
    return ["".join(piece) for piece in pieces]


def unescape(text: str) -> str:
    return re.sub(r"\\([,$|\\])", r"\1", text) if "\\" in text else text


def bad_value(parameter: Parameter, text: str, wanted: str) -> FhirError:
    return FhirError(400, f'{parameter.name}: "{shorten(text)}" is not {wanted}', "value")


def read_value(parameter: Parameter, text: str, setting: Setting) -> Value:
    """Reads one value that has no modifier. Raises FhirError."""
    match parameter.kind:
        case "token":
            return read_token(parameter, text)
        case "uri":
            return Token(None, unescape(text))
        case "string":
            return _read_string(parameter, text)
        case "date":
            return _read_date(parameter, text, setting)
        case "reference":
            return read_pointer(parameter, text, setting)
    return _read_quantity(parameter, text)


def read_token(parameter: Parameter, text: str) -> Token:
    *system, code = [unescape(piece) for piece in split(text, "|")]
    if len(system) > 1 or not (code or any(system)):
        raise bad_value(parameter, text, "code, system|code, |code or system|")
    if parameter.types == {"boolean"} and code not in ("true", "false"):
        raise bad_value(parameter, text, "true or false")
    if code.startswith(" ") and "ContactPoint" in parameter.types:
        code = "+" + code[1:]  # a bare + in a URL arrives as a space
    if parameter.types <= CASELESS_TYPES and parameter.name != "_id":
        code = caseless(code)
    return Token(system[0] if system else None, code or None)


def _read_string(parameter: Parameter, text: str) -> Text:
    if not fold(text):
        raise bad_value(parameter, text, "text to search for")
    if parameter.is_phonetic:
        return Text("equals", soundex(unescape(text)))
    return Text("starts", unescape(text))


def read_pointer(parameter: Parameter, text: str, setting: Setting) -> Pointer:
    typed = unescape(text).strip()
    if parameter.canonical and ":" in typed:
        is_local_reference = "Reference" in parameter.types and setting.localize(typed) != typed
        if not is_local_reference:
            return Pointer(None, typed)
    typed = setting.localize(typed)
    if references.HELD_ID.fullmatch(typed):
        return Pointer(None, typed)
    target = references.target(typed)
    if target:
        return Pointer(target.type, str(target) if target.base else target.id, target.version)
    if ":" in typed:
        return Pointer(None, typed)
    type_name, slash, _ = typed.partition("/")
    if slash and type_name not in RESOURCE_TYPES:
        raise FhirError(400, f"{parameter.name}: {no_such_type(type_name)}", "value")
    raise bad_value(parameter, text, f"an id, Type/id or a URL; to search by name, use {parameter.name}.name")


def _split_prefix(text: str) -> tuple[str, str]:
    text = text.strip()
    return (text[:2], text[2:]) if text[:2] in PREFIXES else ("eq", text)


def restore_plus(text: str) -> str:
    """A bare + before a zone arrives as a space."""
    return re.sub(r"(:\d\d(?:\.\d+)?) (?=\d\d:\d\d$)", r"\1+", text)


def _read_date(parameter: Parameter, text: str, setting: Setting) -> Bounds:
    prefix, typed = _split_prefix(text)
    when = span(restore_plus(typed), setting.zone)
    if when is None:
        raise bad_value(parameter, text, "a date such as 2026-01-15 or ge2026-01-15T09:00:00Z")
    slack = abs(setting.now - when.low) // 10 if prefix == "ap" else 0
    return Bounds(prefix, when.low - slack, when.high + slack, zone=setting.zone)


def _read_quantity(parameter: Parameter, text: str) -> Bounds:
    first, *unit = [unescape(piece) for piece in split(text, "|")]
    prefix, typed = _split_prefix(first)
    number = as_number(re.sub(r"(?<=[eE]) ", "+", typed))
    if parameter.kind == "number" and (number is None or unit):
        raise bad_value(parameter, text, "a number such as 5.4 or gt5.4")
    if number is None or len(unit) not in (0, 2):
        raise bad_value(parameter, text, "a quantity such as gt5.4, 5.4||mg or 5.4|http://unitsofmeasure.org|mg")
    exponent = int(number.as_tuple().exponent)
    if re.fullmatch(r"-?\d[eE].*", typed):
        exponent -= 1  # R4 reads 1e2 as 95 to 105
    slack = Decimal(5).scaleb(exponent - 1)
    if prefix == "ap":
        slack = max(slack, abs(number) / 10)
    measure = convertible(unit[1]) if unit and unit[0] == UCUM else None
    if measure:
        low, high, exact = (in_base_units(bound, measure) for bound in (number - slack, number + slack, number))
        return Bounds(prefix, low, high, exact, BASE_UNITS, dimension_code(measure))
    system, code = unit or ("", "")
    return Bounds(prefix, float(number - slack), float(number + slack), float(number), system, code)
