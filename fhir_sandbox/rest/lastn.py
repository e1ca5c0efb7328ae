"""Observation/$lastn: the latest results of each code (R4 observation-operation-lastn.html)."""

import math
from dataclasses import replace

from fhir_sandbox.r4.definitions import named
from fhir_sandbox.r4.lossless import Resource
from fhir_sandbox.r4.outcome import FhirError
from fhir_sandbox.rest.call import Call
from fhir_sandbox.rest.context import Context
from fhir_sandbox.rest.messages import Response
from fhir_sandbox.rest.options import options
from fhir_sandbox.rest.search import searchset
from fhir_sandbox.search.extraction import date_span
from fhir_sandbox.search.parsing import read_count, read_query
from fhir_sandbox.store.view import Version

Key = tuple[str, str, str]  # a subject, a system and a code


def lastn(context: Context, call: Call) -> Response:
    given = options(replace(call, pairs=[pair for pair in call.pairs if pair[0] == "max"]), "max")
    if not (most := read_count("max", given.get("max", "1"))):
        raise FhirError(400, "max must be 1 or more", "value")
    query = read_query(
        ["Observation"], [pair for pair in call.pairs if pair[0] != "max"], context.setting, call.lenient
    )
    names = [key for key, _ in query.used]
    if not any(name.startswith(("patient", "subject")) for name in names):
        raise FhirError(400, "$lastn needs the parameter patient or subject", "required")
    if not any(name.startswith(("category", "code", "combo-code", "component-code")) for name in names):
        raise FhirError(400, "$lastn needs the parameter category or code", "required")
    if "_sort" in names:
        raise FhirError(400, "$lastn takes no _sort: it gives each code's results, newest first", "not-supported")
    query = replace(query, used=(*query.used, *given.items()))
    return searchset(context, call, query, lambda records: _latest(records.search(query.branches).versions, most))


def _latest(versions: list[Version], most: int) -> list[Version]:
    """Codes that share a concept are one group. Results that tie for the last place all stay."""
    resources = [version.resource or {} for version in versions]
    keys = [_keys(resource) for resource in resources]
    joined: dict[Key, Key] = {}

    def first(key: Key) -> Key:
        while joined.setdefault(key, key) != key:
            key = joined[key]
        return key

    for own in keys:
        firsts = {first(key) for key in own}
        joined |= dict.fromkeys(firsts, min(firsts))
    groups: dict[Key, list[tuple[float, Version]]] = {}
    for version, resource, own in zip(versions, resources, keys, strict=True):
        groups.setdefault(first(own[0]), []).append((_time(resource), version))
    kept = []
    for key in sorted(groups):
        newest = sorted(groups[key], key=lambda each: -each[0])
        kept += [version for time, version in newest if time >= newest[:most][-1][0]]
    return kept


def _keys(observation: Resource) -> list[Key]:
    subject = observation.get("subject", {}).get("reference", "").partition("/_history")[0]
    code = observation.get("code", {})
    coded = [(subject, each.get("system", ""), each["code"]) for each in code.get("coding", ()) if "code" in each]
    return coded or [(subject, "text", code.get("text", ""))]


def _time(observation: Resource) -> float:
    present = [each for each in named("Observation", "effective") if each.key in observation]
    span = date_span(present[0].type, observation[present[0].key]) if present else None
    return span.low if span else -math.inf
