"""What a goal wants of all the values at one path: any of a list, exactly these, or none."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from fhir_sandbox.core.errors import shorten, suggest
from fhir_sandbox.core.lossless_json import Json, as_list, as_text
from fhir_sandbox.fhir.matching import timing
from fhir_sandbox.fhir.matching.assignment import pair_off
from fhir_sandbox.fhir.matching.scope import Scope
from fhir_sandbox.fhir.matching.values import (
    CODED_TYPES,
    EmptyRange,
    Found,
    Test,
    codings,
    describe,
    is_code,
    read_code,
    read_test,
)
from fhir_sandbox.fhir.r4.definitions import QUANTITY_TYPES, Element, elements
from fhir_sandbox.fhir.r4.quantities import UnknownUnit

_OPERATORS = ("exactly", "min", "max", "contains", "absent")
# A second dose or a second schedule is a second order, so one right value is not enough.
_TYPES_WHERE_ALL_COUNT = (*QUANTITY_TYPES, "Timing")
_AMOUNT = re.compile(r"(^|')[\d.]+ ?[A-Za-z][^\s:]*($|')")


class _Option(NamedTuple):
    written: Json
    tests: dict[str, Test]  # by type

    def admits(self, found: Found) -> bool:
        for form in (found, found.alias):
            test = self.tests.get(_kind(form.element)) if form else None
            if form and test and test(form):
                return True
        return False


def _kind(element: Element) -> str:
    return "Quantity" if element.type in QUANTITY_TYPES else element.type


class Wanted:
    def __init__(self, written: Json, targets: Sequence[Element], repeats: bool) -> None:
        """`targets` are the types that the path can end in. Raises ValueError."""
        self.repeats = repeats
        self.exactly = _has_operator(written, "exactly")
        listed = written["exactly"] if self.exactly else written
        listed = listed if isinstance(listed, list) else [listed]
        if not listed and not self.exactly:
            raise ValueError("an empty list matches nothing; for no value, write {absent: true}")
        absences = [item["absent"] for item in listed if _has_operator(item, "absent")]
        if not all(isinstance(item, bool) for item in absences) or (absences and self.exactly):
            raise ValueError("write {absent: true} or {absent: false}, and not within exactly")
        self.may_be_absent = True in absences
        self.may_be_anything = False in absences
        plain = [item for item in listed if not _has_operator(item, "absent") and not _has_unknown(item)]
        self.options = [_read_option(item, targets) for item in plain]
        self.every = any(type_name in _TYPES_WHERE_ALL_COUNT for option in self.options for type_name in option.tests)
        coded = [
            option
            for option in self.options
            if not isinstance(option.written, dict) and option.tests.keys() & CODED_TYPES
        ]
        self.codes = [read_code(as_text(option.written)) for option in coded]

    def admits(self, found: Found) -> bool:
        return self.may_be_anything or any(option.admits(found) for option in self.options)

    def is_met_by(self, values: Sequence[Found], scope: Scope) -> bool:
        """Whether there is no `miss`. Most values are plainly wrong, and need not be described."""
        if values and not self.exactly and not any(map(self.admits, values)):
            return False
        return self.miss(values, scope) is None

    def miss(self, values: Sequence[Found], scope: Scope) -> str | None:
        """Returns the rest of a sentence that starts with the path, or None if the values are as wanted."""
        if not values:
            met = self.may_be_absent or (self.exactly and not self.options)
            return None if met else f"is missing; it should be {self}"
        if self.exactly:
            return None if self._is_exactly(values) else f"is {describe_all(values)}, not {self}"
        right = [found for found in values if self.admits(found)]
        if not right:
            if not self.options:
                return f"is {describe_all(values)}, and should be absent"
            return f"is {describe_all(values)}, not {self}"
        if scope.loose or self.may_be_anything:
            return None
        if len(right) < len(values) and any(found.element.type in _TYPES_WHERE_ALL_COUNT for found in right):
            wrong = [found for found in values if not self.admits(found)]
            return f"is also {describe_all(wrong)}; each one must be {self}"
        strays = [self._stray_code(found, scope) for found in right]
        return f"also has the code {strays[0]}, which the goal does not list" if all(strays) else None

    def _stray_code(self, found: Found, scope: Scope) -> str | None:
        """Returns a code of the same system beside the right one, which could mean another drug or test."""
        found = found.alias or found
        if found.element.type not in CODED_TYPES:
            return None
        beside = codings(found) if found.element.key != "coding" else as_list(found.holder["coding"])
        listed = [coding for coding in beside if any(is_code(coding, code) for code in self.codes)]
        systems = {coding.get("system") for coding in listed}
        strays = [
            coding for coding in beside if coding not in listed and coding.get("system") in systems and "code" in coding
        ]
        strays = [stray for stray in strays if not scope.is_same_thing(stray, listed[0])]
        return f"{strays[0].get('system', '')}|{strays[0]['code']}" if strays else None

    def _is_exactly(self, values: Sequence[Found]) -> bool:
        first = values[0].alias or values[0]
        if first.element.type == "CodeableConcept" and len(self.codes) == len(self.options):
            if self.repeats:  # a concept may carry translations, and meet several of the codes
                all_met = all(any(map(option.admits, values)) for option in self.options)
                return all_met and all(self.admits(found) and not self._stray_code(found, Scope()) for found in values)
            concept = elements("Medication")["code"]
            values = [Found({"coding": [coding]}, concept, {}) for coding in codings(first)]
        return pair_off(values, self.options, lambda found, option: option.admits(found))

    def __str__(self) -> str:
        texts = [_write(option.written) for option in self.options]
        if self.exactly:
            return shorten(f"exactly {' and '.join(texts) or 'nothing'}", 300)
        return shorten(" or ".join(texts + ["present"] * self.may_be_anything + ["absent"] * self.may_be_absent), 300)


def _has_operator(written: Json, name: str) -> bool:
    """Whether the written value is `{name: ...}`. Raises ValueError if other keys stand beside that one."""
    if isinstance(written, dict) and name in written and len(written) > 1:
        raise ValueError(f"{name} must stand alone")
    return isinstance(written, dict) and name in written


def _has_unknown(written: Json) -> bool:
    """Whether the written value holds a variable that has no value yet."""
    if isinstance(written, dict):
        return any(map(_has_unknown, written.values()))
    if isinstance(written, list):
        return any(map(_has_unknown, written))
    return written is ...


def _read_option(written: Json, targets: Sequence[Element]) -> _Option:
    """Reads a test for each type of a choice that can be written so. Raises ValueError if none can."""
    _has_operator(written, "contains")  # which must stand alone
    if isinstance(written, dict) and written and not written.keys() & {*_OPERATORS, *timing.KEYS}:
        key = next(iter(written))
        known = list(_OPERATORS)
        if any(element.type == "Timing" for element in targets):
            known += timing.KEYS
        if not any(key in elements(element.type) for element in targets):
            raise ValueError(f'there is no test "{key}"{suggest(key, known)}')
    tests = {}
    faults = []
    for element in targets:
        try:
            tests[_kind(element)] = read_test(written, element)
        except ValueError as fault:
            # Of a choice, "5 mgg" would otherwise pass for a string, and "min 5, max 1" for some other type.
            is_bad_amount = _kind(element) == "Quantity" and isinstance(fault, UnknownUnit | EmptyRange)
            if is_bad_amount and _AMOUNT.search(str(written)):
                raise
            faults.append(fault)
    if not tests:
        raise faults[0]
    return _Option(written, tests)


def _write(written: Json) -> str:
    if not isinstance(written, dict):
        return as_text(written)
    if "contains" in written:
        return "text that contains " + " and ".join(f'"{as_text(phrase)}"' for phrase in as_list(written["contains"]))
    words = {"min": "at least {}", "max": "at most {}", "per_day": "{} per day", "for": "for {}", "doses": "{} in all"}
    separator = " and " if "min" in written else " "
    return separator.join(words[key].format(as_text(value)) for key, value in written.items())


def describe_all(values: Sequence[Found]) -> str:
    text = shorten(" and ".join(map(describe, values[:5])), 300)
    return f"{text} and {len(values) - 5} more" if len(values) > 5 else text
