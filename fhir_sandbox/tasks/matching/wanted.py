"""What a goal wants of all the values at one path: any of a list, exactly these, or none."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from fhir_sandbox.core.errors import shorten, suggest
from fhir_sandbox.core.lossless_json import Json, as_list, as_text
from fhir_sandbox.fhir.r4.definitions import QUANTITY_TYPES, Element, elements
from fhir_sandbox.tasks.matching import timing
from fhir_sandbox.tasks.matching.assignment import pair_off
from fhir_sandbox.tasks.matching.scope import Scope
from fhir_sandbox.tasks.matching.values import (
    CODED_TYPES,
    Found,
    Test,
    codings,
    describe,
    is_code,
    read_code,
    read_test,
)

_OPERATORS = ("exactly", "min", "max", "contains", "absent")
# A second dose or a second schedule is a second order, so one right value is not enough.
_EVERY_TYPES = (*QUANTITY_TYPES, "Timing")
_AMOUNT = re.compile(r"(^|')[\d.]+ ?[A-Za-z][^\s:]*($|')")


class _Option(NamedTuple):
    written: Json
    tests: dict[str, Test]  # by type

    def admits(self, found: Found) -> bool:
        return any(
            each and (test := self.tests.get(_kind(each.element))) and test(each) for each in (found, found.alias)
        )


def _kind(element: Element) -> str:
    return "Quantity" if element.type in QUANTITY_TYPES else element.type


class Wanted:
    def __init__(self, written: Json, targets: Sequence[Element], repeats: bool) -> None:
        """`targets` are the types that the path can end in. Raises ValueError."""
        self.repeats = repeats
        self.exactly = _operator(written, "exactly")
        listed = written["exactly"] if self.exactly else written
        listed = listed if isinstance(listed, list) else [listed]
        if not listed and not self.exactly:
            raise ValueError("an empty list matches nothing; for no value, write {absent: true}")
        absences = [each["absent"] for each in listed if _operator(each, "absent")]
        if not all(isinstance(each, bool) for each in absences) or (absences and self.exactly):
            raise ValueError("write {absent: true} or {absent: false}, and not within exactly")
        self.may_be_absent, self.may_be_anything = True in absences, False in absences
        plain = [each for each in listed if not _operator(each, "absent") and not _has_unknown(each)]
        self.options = [_option(each, targets) for each in plain]
        self.every = any(type_name in _EVERY_TYPES for option in self.options for type_name in option.tests)
        coded = [
            each for each in self.options if not isinstance(each.written, dict) and each.tests.keys() & CODED_TYPES
        ]
        self.codes = [read_code(as_text(each.written)) for each in coded]

    def admits(self, found: Found) -> bool:
        return self.may_be_anything or any(option.admits(found) for option in self.options)

    def miss(self, values: Sequence[Found], scope: Scope) -> str | None:
        """The rest of a sentence that starts with the path, or None if the values are as wanted."""
        if not values:
            met = self.may_be_absent or (self.exactly and not self.options)
            return None if met else f"is missing; it should be {self}"
        if self.exactly:
            return None if self._is_exactly(values) else f"is {describe_all(values)}, not {self}"
        right = [each for each in values if self.admits(each)]
        wrong = [each for each in values if not self.admits(each)]
        if not right:
            if not self.options:
                return f"is {describe_all(values)}, and should be absent"
            return f"is {describe_all(values)}, not {self}"
        if scope.loose or self.may_be_anything:
            return None
        if wrong and any(each.element.type in _EVERY_TYPES for each in right):
            return f"is also {describe_all(wrong)}; each one must be {self}"
        strays = [self._stray(each, scope) for each in right]
        return f"also has the code {strays[0]}, which the goal does not list" if all(strays) else None

    def _stray(self, found: Found, scope: Scope) -> str | None:
        """A code of the same system beside the right one, which could mean another drug or test."""
        found = found.alias or found
        if found.element.type not in CODED_TYPES:
            return None
        beside = codings(found) if found.element.key != "coding" else as_list(found.holder["coding"])
        listed = [each for each in beside if any(is_code(each, code) for code in self.codes)]
        systems = {each.get("system") for each in listed}
        strays = [each for each in beside if each not in listed and each.get("system") in systems and "code" in each]
        strays = [stray for stray in strays if not scope.is_same_thing(stray, listed[0])]
        return f"{strays[0].get('system', '')}|{strays[0]['code']}" if strays else None

    def _is_exactly(self, values: Sequence[Found]) -> bool:
        first = values[0].alias or values[0]
        if first.element.type == "CodeableConcept" and len(self.codes) == len(self.options):
            if self.repeats:  # a concept may carry translations, and meet several of the codes
                each_met = all(any(map(option.admits, values)) for option in self.options)
                return each_met and all(self.admits(each) and not self._stray(each, Scope()) for each in values)
            concept = elements("Medication")["code"]
            values = [Found({"coding": [coding]}, concept, {}) for coding in codings(first)]
        return pair_off(values, self.options, lambda found, option: option.admits(found))

    def __str__(self) -> str:
        texts = [_write(option.written) for option in self.options]
        if self.exactly:
            return shorten(f"exactly {' and '.join(texts) or 'nothing'}", 300)
        return shorten(" or ".join(texts + ["present"] * self.may_be_anything + ["absent"] * self.may_be_absent), 300)


def _operator(written: Json, name: str) -> bool:
    if isinstance(written, dict) and name in written and len(written) > 1:
        raise ValueError(f"{name} must stand alone")
    return isinstance(written, dict) and name in written


def _has_unknown(written: Json) -> bool:
    """A variable that has no value yet."""
    inner = written.values() if isinstance(written, dict) else written if isinstance(written, list) else ()
    return written is ... or any(map(_has_unknown, inner))


def _option(written: Json, targets: Sequence[Element]) -> _Option:
    """Of a choice, the types that can be written so."""
    _operator(written, "contains")
    if isinstance(written, dict) and written and not written.keys() & {*_OPERATORS, *timing.KEYS}:
        key = next(iter(written))
        known = [*_OPERATORS, *(timing.KEYS if any(each.type == "Timing" for each in targets) else ())]
        if not any(key in elements(each.type) for each in targets):
            raise ValueError(f'there is no test "{key}"{suggest(key, known)}')
    tests, faults = {}, []
    for element in targets:
        try:
            tests[_kind(element)] = read_test(written, element)
        except ValueError as fault:
            # Of a choice, "5 mgg" would otherwise pass for a string, and "min 5, max 1" for some other type.
            if (
                _kind(element) == "Quantity"
                and re.search("is unknown|nothing lies", str(fault))
                and _AMOUNT.search(str(written))
            ):
                raise
            faults.append(fault)
    if not tests:
        raise faults[0]
    return _Option(written, tests)


def _write(written: Json) -> str:
    if not isinstance(written, dict):
        return as_text(written)
    if "contains" in written:
        return "text that contains " + " and ".join(f'"{as_text(each)}"' for each in as_list(written["contains"]))
    words = {"min": "at least {}", "max": "at most {}", "per_day": "{} per day", "for": "for {}", "doses": "{} in all"}
    return (" and " if "min" in written else " ").join(
        words[key].format(as_text(value)) for key, value in written.items()
    )


def describe_all(values: Sequence[Found]) -> str:
    return shorten(" and ".join(map(describe, values[:5])), 300) + (f" and {len(values) - 5} more" * (len(values) > 5))
