"""The filtering and sorting that a client does for itself, where a server will not. It knows the usual cases."""

import re
from collections.abc import Iterator
from datetime import tzinfo
from functools import partial

from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.core.lossless_json import Json, Resource, strings_in
from fhir_sandbox.fhir.r4.dates import FOREVER, Span, span
from fhir_sandbox.fhir.search.extraction import date_span, values_at
from fhir_sandbox.fhir.search.parameters import Parameter, parameters
from fhir_sandbox.fhir.search.text import starts_alike


class CannotSearch(SandboxError, ValueError):
    """No search that the server offers can stand in for this one. A tool passes it on to the agent, as a refusal."""


def matches(resource: Resource, key: str, text: str, zone: tzinfo) -> bool:
    """Whether the resource meets one filter of a search. Raises CannotSearch for one that only a server can apply."""
    name, _, modifier = key.partition(":")
    parameter = parameters(resource["resourceType"]).get(name)
    is_plain = modifier in ("", "exact", "not") or modifier[:1].isupper()
    if parameter is None or parameter.kind not in ("token", "reference", "date", "string") or not is_plain:
        raise CannotSearch(f'this server does not search {resource["resourceType"]} by "{key}"')
    values = [value for path in parameter.paths for _, value in values_at(resource, path)]
    wanted = text.split(",")
    if parameter.kind == "date":
        return any(_is_in_range(dated, bound, zone) for dated in _spans(resource, parameter, zone) for bound in wanted)
    if parameter.kind == "reference":
        links = [link for value in values for link in strings_in(value)]
        return any(link == target or link.endswith(f"/{target}") for link in links for target in wanted)
    if parameter.kind == "token":
        tokens = {token for value in values for token in _tokens(value)}
        if not any(isinstance(value, dict) for value in values):  # a plain code has its system implied
            wanted = [token.rpartition("|")[2] for token in wanted]
        return tokens.isdisjoint(wanted) == (modifier == "not")
    if modifier == "exact":
        return any(held in wanted for held in strings_in(values))
    return any(starts_alike(held, start) for held in strings_in(values) for start in wanted)


def sort_by(resources: list[Resource], keys: str, zone: tzinfo) -> list[Resource]:
    """`keys` is the value of `_sort`. Raises CannotSearch unless each is a date."""
    for key in reversed(list(filter(None, keys.split(",")))):
        is_descending = key.startswith("-")
        resources = sorted(resources, key=partial(_sort_key, key.removeprefix("-"), is_descending, zone))
    return resources


def _sort_key(name: str, is_descending: bool, zone: tzinfo, resource: Resource) -> int:
    parameter = parameters(resource["resourceType"]).get(name)
    if parameter is None or parameter.kind != "date":
        raise CannotSearch(f'this server does not sort by "{name}"')
    times = [-dated.high if is_descending else dated.low for dated in _spans(resource, parameter, zone)]
    return min(times, default=FOREVER)


def _spans(resource: Resource, parameter: Parameter, zone: tzinfo) -> Iterator[Span]:
    for path in parameter.paths:
        for _, value in values_at(resource, path):
            dated = date_span(path.element.type, value, zone)
            if dated:
                yield dated


def _is_in_range(dated: Span, bound: str, zone: tzinfo) -> bool:
    """R4 search.html#prefix"""
    prefix = bound[:2] if re.match("[a-z]", bound) else "eq"
    asked = span(bound.removeprefix(prefix).replace(" ", "+"), zone)
    if asked is None or prefix not in ("eq", "ne", "gt", "ge", "lt", "le"):
        raise CannotSearch(f'this server does not search by the date "{bound}"')
    is_within = asked.low <= dated.low and dated.high <= asked.high
    is_later = dated.high > asked.high
    is_earlier = dated.low < asked.low
    outcomes = {"eq": is_within, "ne": not is_within, "gt": is_later, "lt": is_earlier}
    return (outcomes | {"ge": is_later or is_within, "le": is_earlier or is_within})[prefix]


def _tokens(value: Json) -> Iterator[str]:
    if not isinstance(value, dict):
        yield str(value).lower() if isinstance(value, bool) else str(value)
        return
    for coding in value.get("coding", [value]):
        code = coding.get("code", coding.get("value"))
        if code is not None:
            yield from (code, f"{coding.get('system', '')}|{code}", f"{coding.get('system', '')}|")
