"""The query of a SMART scope, as in patient/Observation.rs?category=laboratory.

A query tests each version of a resource by what that version holds. So it has no chain and no value set: either could
change, and widen the scope, while a token lasts.
"""

from collections.abc import Sequence
from functools import lru_cache

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.fhir.r4.dates import read_zone
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.search.coded_values import CODED_MODIFIERS
from fhir_sandbox.fhir.search.criteria import CriteriaReader
from fhir_sandbox.fhir.search.parameters import ANY_TYPE
from fhir_sandbox.fhir.search.parsing import read_pairs
from fhir_sandbox.fhir.search.query import Bounds, Criterion, HasValue, Not, Present, Token, Value
from fhir_sandbox.fhir.search.values import Setting


@lru_cache(1024)
def read_filter(type_name: str, text: str, zone: str = "UTC") -> Criterion:
    """Reads one `name=value` of a query. Raises ValueError for one that cannot be enforced."""
    try:
        pairs = read_pairs(text)
        if not pairs or not pairs[0][1]:
            raise ValueError(f'"{shorten(text)}" must be written as name=value')
        [(key, value)] = pairs
        if "." in key or key.startswith("_has") or key.partition(":")[2] in CODED_MODIFIERS:
            raise ValueError(f"{shorten(key)} depends on other resources, and a scope's query may not")
        reader = CriteriaReader(Setting(zone=read_zone(zone)))
        criterion = reader.read(ANY_TYPE if type_name == "*" else type_name, key, value)
    except FhirError as error:
        raise ValueError(str(error)) from None
    test = criterion.criterion if isinstance(criterion, Not) else criterion
    if not isinstance(test, HasValue | Present):
        raise ValueError(f"{shorten(key)} is a composite or a search by words, which a scope's query cannot have")
    if isinstance(test, HasValue) and test.parameter.kind == "date" and any(map(_is_approximate, test.values)):
        raise ValueError("the prefix ap moves with the clock; use ge and le")
    return criterion


def implies(type_name: str, query: Sequence[str], other: Sequence[str]) -> bool:
    """Whether all that the query finds is sure to be found by the other too."""
    return all(any(_filter_implies(type_name, given, wanted) for given in query) for wanted in other)


def both(type_name: str, query: Sequence[str], other: Sequence[str]) -> tuple[str, ...] | None:
    """Returns a query for what both find, or None if they ask for different codes in one parameter."""
    for first in query:
        for second in other:
            if _have_no_common_code(read_filter(type_name, first), read_filter(type_name, second)):
                return None
    added = [text for text in other if not implies(type_name, query, [text])]
    kept = [text for text in query if not implies(type_name, added, [text])]
    return (*kept, *added)


def _is_approximate(value: Value) -> bool:
    return isinstance(value, Bounds) and value.prefix == "ap"


def _filter_implies(type_name: str, given: str, wanted: str) -> bool:
    if given == wanted:
        return True
    tokens = _tokens_of_one_parameter(read_filter(type_name, given), read_filter(type_name, wanted))
    if tokens is None:
        return False
    narrow, wide = tokens
    return all(any(_token_implies(token, other) for other in wide) for token in narrow)


def _token_implies(token: Token, other: Token) -> bool:
    return other.system in (None, token.system) and other.code in (None, token.code)


def _have_no_common_code(first: Criterion, second: Criterion) -> bool:
    tokens = _tokens_of_one_parameter(first, second)
    if tokens is None:
        return False
    own, others = ({token.code for token in side} for side in tokens)
    return None not in own | others and own.isdisjoint(others)


def _tokens_of_one_parameter(first: Criterion, second: Criterion) -> tuple[list[Token], list[Token]] | None:
    """Returns the values of each, if both are plain lists of codes for the same parameter."""
    if not isinstance(first, HasValue) or not isinstance(second, HasValue):
        return None
    if first.parameter.name != second.parameter.name or first.second != second.second:
        return None
    own = [value for value in first.values if isinstance(value, Token)]
    others = [value for value in second.values if isinstance(value, Token)]
    if len(own) < len(first.values) or len(others) < len(second.values):
        return None
    return own, others
