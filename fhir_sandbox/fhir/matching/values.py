"""One written value, as a test of one value of a resource, by the element's FHIR type."""

import re
from collections.abc import Callable, Iterator
from datetime import UTC, timedelta, timezone, tzinfo
from typing import NamedTuple, TypeAlias

from fhir_sandbox.core.errors import shorten, suggest
from fhir_sandbox.core.lossless_json import Json, as_list, as_number, as_text, show
from fhir_sandbox.fhir.matching.text import has_phrase, phone_digits, squeezed
from fhir_sandbox.fhir.matching.timing import has_doses, read_timing, write_timing
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.dates import Span, span
from fhir_sandbox.fhir.r4.definitions import DATE_TYPES, NUMBER_TYPES, QUANTITY_TYPES, Element, elements, value_set
from fhir_sandbox.fhir.r4.quantities import amount_of, compare, read_amount, write_quantity
from fhir_sandbox.fhir.search.extraction import attachment_text

CODED_TYPES = ("Coding", "CodeableConcept")
_FURTHEST_ZONES = (timezone(timedelta(hours=-12)), timezone(timedelta(hours=14)))
_PROSE_KEYS = ("text", "display", "title", "div", "family", "given", "line", "city")


class EmptyRange(ValueError):
    """A written `min` is above its `max`."""


class Found(NamedTuple):
    """A value at a path."""

    value: Json
    element: Element
    holder: Json
    alias: "Found | None" = None  # the same in another form: a referenced medication's code, or tablets as mg
    zone: tzinfo = UTC  # of a date or a time that has no offset, here or in the goal


Test: TypeAlias = Callable[[Found], bool]
Code: TypeAlias = tuple[str | None, str]  # the system is None where a goal leaves it open


def read_test(written: Json, element: Element) -> Test:
    """Raises ValueError, with the fix, if an element of this type cannot be written so."""
    if isinstance(written, dict) and "contains" in written:
        return _read_contains(written["contains"], element)
    if isinstance(written, dict) and ("min" in written or "max" in written):
        return _read_range(written, element)
    if element.type == "Timing" and isinstance(written, dict):
        holds = read_timing(written)
        return lambda found: holds(found.value, found.zone)
    if isinstance(written, dict | list) or written is None:
        fix = "write {absent: true}" if written is None else _how_to_write(element)
        raise ValueError(f"{element.key} cannot be matched with {show(written)}; {fix}")
    if element.type in ("Period", "Timing") or element.type in DATE_TYPES:
        return _at_time(written, element)
    if element.type in QUANTITY_TYPES:
        amount = read_amount(written)

        def is_amount(found: Found) -> bool:
            actual = amount_of(found.value)
            return (
                actual is not None and compare(actual, amount) == 0 and amount.comparator in (None, actual.comparator)
            )

        return is_amount
    if element.type in CODED_TYPES:
        code = read_code(as_text(written))
        return lambda found: any(is_code(coding, code) for coding in codings(found))
    if element.type == "Identifier":
        system, value = read_code(as_text(written))
        return lambda found: found.value.get("value") == value and system in (None, found.value.get("system", ""))
    if element.type == "Reference":
        return _read_reference(as_text(written), element)
    if not element.primitive:
        raise ValueError(f"{element.key} is a {element.type}, which has parts; {_how_to_write(element)}")
    return _read_primitive(written, element)


def _how_to_write(element: Element) -> str:
    examples = {"Reference": "Patient/p1", "Coding": "system|code", "CodeableConcept": "system|code"}
    examples |= dict.fromkeys(QUANTITY_TYPES, "40 mEq") | {"Timing": "{per_day: 2, for: 7 d}"}
    if element.type in examples:
        return f"write it as {examples[element.type]}"
    parts = [key for key in elements(element.type) if key not in ("id", "extension", "modifierExtension")]
    if parts:
        return f"name a part in the path, such as {element.key}.{'text' if 'text' in parts else parts[0]}"
    return "write a value, a list, or one of {exactly}, {min, max}, {contains} and {absent}"


def _read_primitive(written: Json, element: Element) -> Test:
    text = as_text(written)
    if element.type == "boolean":
        if text not in ("true", "false"):
            raise ValueError(f"{element.key} is true or false, not {text}")
        return lambda found: found.value is (text == "true")
    if element.type in NUMBER_TYPES:
        number = _read_number(written, element)
        return lambda found: bool(found.value == number)
    if element.type == "time":
        time = _read_time(written)
        return lambda found: _read_time(found.value) == time
    if element.binding and text not in value_set(element.binding):
        raise ValueError(f'"{text}" is not a code of {element.key}{suggest(text, value_set(element.binding))}')
    if element.key == "reference" and references.target(text):
        return lambda found: _unversioned(found.value) == _unversioned(text)
    if element.type not in ("string", "markdown") or element.key in ("id", "reference"):
        return lambda found: bool(found.value == text)

    def same_string(found: Found) -> bool:
        if element.key == "value" and found.holder.get("system") in ("phone", "fax", "sms", "pager"):
            digits = phone_digits(text)
            if digits and phone_digits(found.value):
                return digits == phone_digits(found.value)
        return squeezed(found.value) == squeezed(text)

    return same_string


def _read_number(written: Json, element: Element) -> Json:
    number = as_number(written)
    if number is None:
        raise ValueError(f"{element.key} is a number, and {show(written)} is not")
    return number


def _read_time(written: Json) -> float:
    match = re.fullmatch(r"([01]?\d|2[0-3]):([0-5]\d)(?::([0-6]\d(?:\.\d+)?))?", as_text(written))
    if not match:
        raise ValueError(f"{show(written)} is not a time of day, such as 08:00")
    return int(match[1]) * 3600 + int(match[2]) * 60 + float(match[3] or 0)


def _read_span(written: Json, element: Element, zone: tzinfo = UTC) -> Span:
    when = span(as_text(written), zone)
    if when is None:
        fix = _how_to_write(element) if element.type == "Timing" else "write one such as 2026-01-16T08:00:00Z"
        raise ValueError(f"{show(written)} is not a date or time; {fix}")
    return when


def _all_moments(found: Found, written: Json, holds: Callable[[Span, Span], bool]) -> bool:
    """Whether the value names a time, and every time that it names holds against the written one.

    A Period or a Timing may name several.
    """
    wanted = _read_span(written, found.element, found.zone)
    value = found.value
    if found.element.type == "Period":
        texts = [value.get("start"), value.get("end")] if "start" in value else []
    elif found.element.type == "Timing":
        texts = value["event"] if len(value.get("event", ())) == 1 and has_doses(value, 1) else []
    else:
        texts = [value]
    moments = list(filter(None, (span(text, found.zone) for text in texts if text)))
    return bool(moments) and all(holds(moment, wanted) for moment in moments)


def _at_time(written: Json, element: Element) -> Test:
    def holds(moment: Span, wanted: Span) -> bool:
        if wanted.has_time:
            return moment.has_time and moment.low == wanted.low
        return wanted.low <= moment.low and moment.high <= wanted.high

    if _read_span(written, element).has_time and element.type == "date":
        raise ValueError(f"{element.key} is a date with no time; write one such as 2026-01-16")
    return lambda found: _all_moments(found, written, holds)


def _read_range(bounds: dict[str, Json], element: Element) -> Test:
    for key in bounds:
        if key not in ("min", "max"):
            raise ValueError(f'"{key}" cannot stand beside min and max')
    sides = [_read_bound(bounds[key], element, key == "min") for key in ("min", "max") if key in bounds]
    if len(sides) == 2:
        least = _bound_as_value(bounds["min"], element)
        # The order of a local time and one with an offset depends on the zone, which is not known yet.
        if least and not any(sides[1](Found(least, element, {}, zone=zone)) for zone in _FURTHEST_ZONES):
            raise EmptyRange(f"nothing lies between min {as_text(bounds['min'])} and max {as_text(bounds['max'])}")
    return lambda found: all(side(found) for side in sides)


def _bound_as_value(bound: Json, element: Element) -> Json:
    """Returns the lower bound as a value of the element, to test that the upper one admits it."""
    if element.type in QUANTITY_TYPES:
        match = re.fullmatch(r"(-?[\d.]+)\s*([^\d\s].*)", as_text(bound))
        return match and {"value": as_number(match[1]), "unit": match[2]}
    if element.type in DATE_TYPES:
        when = span(as_text(bound))
        return as_text(bound) if when and when.has_time else None
    return as_number(bound) if element.type in NUMBER_TYPES else None


def _read_bound(bound: Json, element: Element, is_lower: bool) -> Test:
    """Bounds are inclusive."""
    sign = 1 if is_lower else -1
    if element.type in QUANTITY_TYPES:
        amount = read_amount(bound)
        return lambda found: compare(amount_of(found.value), amount) in (0, sign)
    if element.type in NUMBER_TYPES:
        number = _read_number(bound, element)
        return lambda found: bool(found.value >= number if is_lower else found.value <= number)
    if element.type == "time":
        time = _read_time(bound)
        return lambda found: (_read_time(found.value) - time) * sign >= 0
    if element.type not in (*DATE_TYPES, "Period", "Timing"):
        raise ValueError(f"min and max are for numbers, quantities and times, and {element.key} is a {element.type}")
    _read_span(bound, element)

    def holds(moment: Span, edge: Span) -> bool:
        if is_lower:
            return moment.low >= edge.low
        return _last_of(moment) <= _last_of(edge)

    return lambda found: _all_moments(found, bound, holds)


def _last_of(moment: Span) -> int:
    return moment.low if moment.has_time else moment.high - 1


def _read_contains(written: Json, element: Element) -> Test:
    items = as_list(written)
    phrases = [as_text(item) for item in items]
    if not phrases or not all(phrase.strip() for phrase in phrases) or any(isinstance(item, dict) for item in items):
        raise ValueError("contains needs a phrase, or a list of phrases that must all be there")
    if element.type in (*NUMBER_TYPES, *DATE_TYPES, *QUANTITY_TYPES, "boolean"):
        raise ValueError(f"contains is for text, and {element.key} is a {element.type}")

    def holds(found: Found) -> bool:
        is_data = found.element.type == "base64Binary"
        texts = list(_prose(found.holder if is_data else found.value))
        return all(any(has_phrase(text, phrase) for text in texts) for phrase in phrases)

    return holds


def _prose(value: Json) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield attachment_text(value)
        for key, held in value.items():
            if key in ("extension", "meta"):
                continue
            is_prose = key in _PROSE_KEYS or (key.endswith("String") and key != "authorString")
            for item in as_list(held):
                if is_prose or isinstance(item, dict):
                    yield from _prose(item)


def _unversioned(reference: str) -> str:
    return str(references.target(reference) or reference)


def _read_reference(text: str, element: Element) -> Test:
    target = references.target(text)
    if (target is None and not text.startswith(("http://", "https://", "urn:"))) or "|" in text:
        example = "Patient" if "Patient" in element.targets or not element.targets else element.targets[0]
        id = text if references.HELD_ID.fullmatch(text) else "1"
        raise ValueError(f'"{text}" is not a reference; write one such as {example}/{id}')
    if target and element.targets and target.type not in element.targets:
        raise ValueError(f"{element.key} refers to {' or '.join(element.targets)}, not {target.type}")
    wanted = _unversioned(text)

    def refers_to_it(found: Found) -> bool:
        reference = found.value.get("reference", "")
        return reference.startswith(wanted) and _unversioned(reference) == wanted

    return refers_to_it


def read_code(text: str) -> Code:
    system, bar, code = text.partition("|")
    if not (code if bar else system).strip():
        raise ValueError(f'"{text}" has no code; write system|code')
    return (system.strip(), code.strip()) if bar else (None, text)


def is_code(coding: dict[str, Json], code: Code) -> bool:
    return coding.get("code") == code[1] and code[0] in (None, coding.get("system", ""))


def codings(found: Found) -> list[Json]:
    return list(found.value.get("coding", ())) if found.element.type == "CodeableConcept" else [found.value]


def readings(found: Found) -> list[Found]:
    """Returns each amount that `forbid` could take a value for: a range's ends, and a unit by its text or code."""
    if found.element.type == "Range":
        ends = [
            Found(found.value[key], elements("Range")[key], found.value)
            for key in ("low", "high")
            if key in found.value
        ]
        return [found, *(reading for end in ends for reading in readings(end))]
    if found.element.type in QUANTITY_TYPES and amount_of(found.value) is None:
        sides = [{key: value for key, value in found.value.items() if key != side} for side in ("unit", "code")]
        return [found._replace(value=side) for side in sides]
    return [found]


def written_forms(found: Found) -> list[Json]:
    """Returns the ways that a goal would write the value, or none for a type that has no such form."""
    value = found.value
    type_name = found.element.type
    if type_name in CODED_TYPES:
        return [f"{coding.get('system', '')}|{coding['code']}" for coding in codings(found) if "code" in coding]
    if type_name in QUANTITY_TYPES:
        return [f"{value['value']} {value.get('code', value.get('unit', ''))}".strip()] if "value" in value else []
    if type_name == "Identifier":
        return [f"{value.get('system', '')}|{value['value']}"] if "value" in value else []
    if type_name == "Reference":
        return as_list(value.get("reference"))
    return [value] if found.element.primitive else []


def describe(found: Found) -> str:
    """Writes the value for the reason of a failed check."""
    found = found.alias or found
    if found.element.type in QUANTITY_TYPES:
        return write_quantity(found.value)
    if found.element.type == "Timing":
        return write_timing(found.value)
    forms = written_forms(found)
    if found.element.type in ("string", "markdown") or not forms:
        return show(found.value)
    return shorten(" with ".join(map(as_text, forms)), 200)
