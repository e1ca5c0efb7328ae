"""FHIRPath that ends in time and in memory, since an agent can write the profile that holds the expression."""

import math
import re

import regex

from fhir_sandbox.fhir.r4.fhirpath import FhirPathError, deadlines
from fhir_sandbox.fhir.r4.fhirpath.evaluation import Function, Scope
from fhir_sandbox.fhir.r4.fhirpath.functions import FUNCTIONS as R4_FUNCTIONS
from fhir_sandbox.fhir.r4.fhirpath.functions.adapters import on_values
from fhir_sandbox.fhir.r4.fhirpath.functions.strings import group_template
from fhir_sandbox.fhir.r4.fhirpath.syntax import Expression
from fhir_sandbox.fhir.r4.fhirpath.values import Item, as_json

_MOST_ITEMS = 1_000_000
_MOST_CHARACTERS = 10_000_000
_MOST_BITS = 1000
_MOST_REPEATS = 100_000


class BoundedScope(Scope):
    def evaluate(self, tree: Expression | None) -> list[Item]:
        items = super().evaluate(tree)
        first = items[0] if items else None
        _refuse_if(len(items) > _MOST_ITEMS)
        _refuse_if(isinstance(first, str) and len(first) > _MOST_CHARACTERS)
        _refuse_if(isinstance(first, int) and first.bit_length() > _MOST_BITS)
        return items


def _refuse_if(is_too_large: bool) -> None:
    if is_too_large:
        raise FhirPathError("it builds too large a value")


def _pattern(text: str) -> "regex.Pattern[str]":
    """Python's own engine cannot be stopped. This one can, but it unrolls each counted repeat as it compiles."""
    on_groups = math.prod(max(1, int(count)) for count in re.findall(r"\)\{(\d{1,9})", text))
    within = len(text) + sum(int(count) for count in re.findall(r"[^)]\{(\d{1,9})", text))
    _refuse_if(on_groups * within > _MOST_REPEATS)
    try:
        return regex.compile(text, regex.DOTALL)
    except regex.error as error:
        raise FhirPathError(f"its regular expression is wrong: {error}") from None


def _matches(text: str, pattern: str) -> bool:
    return _pattern(pattern).search(text, timeout=deadlines.seconds_left()) is not None


def _matches_full(text: str, pattern: str) -> bool:
    return _pattern(pattern).fullmatch(text, timeout=deadlines.seconds_left()) is not None


def _replace_matches(text: str, pattern: str, substitution: str) -> str:
    _refuse_if(len(text) * len(substitution) > _MOST_CHARACTERS)
    if not pattern:
        return text
    try:
        return _pattern(pattern).sub(group_template(substitution), text, timeout=deadlines.seconds_left())
    except (regex.error, IndexError):
        raise FhirPathError("its substitution names a group that the pattern lacks") from None


def _replace(text: str, old: str, new: str) -> str:
    _refuse_if(text.count(old) * len(new) > _MOST_CHARACTERS)
    return text.replace(old, new)


def _join(scope: Scope, items: list[Item], *separator: Expression) -> list[Item]:
    between = sum(len(str(as_json(item))) for tree in separator for item in scope.evaluate(tree))
    _refuse_if(sum(len(str(as_json(item))) + between for item in items) > _MOST_CHARACTERS)
    return R4_FUNCTIONS["join"].apply(scope, items, *separator)


def _power(scope: Scope, items: list[Item], exponent: Expression) -> list[Item]:
    exponents = map(as_json, scope.evaluate(exponent))
    _refuse_if(any(isinstance(number, int) and number > _MOST_BITS // 10 for number in exponents))
    return R4_FUNCTIONS["power"].apply(scope, items, exponent)


FUNCTIONS: dict[str, Function] = R4_FUNCTIONS | {
    "matches": on_values("matches", _matches, "String", "String"),
    "matchesFull": on_values("matchesFull", _matches_full, "String", "String"),
    "replaceMatches": on_values("replaceMatches", _replace_matches, "String", "String", "String"),
    "replace": on_values("replace", _replace, "String", "String", "String"),
    "join": R4_FUNCTIONS["join"]._replace(apply=_join),
    "power": R4_FUNCTIONS["power"]._replace(apply=_power),
}
