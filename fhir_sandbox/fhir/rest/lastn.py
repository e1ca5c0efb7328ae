"""Observation/$lastn: the latest results of each code (R4 observation-operation-lastn.html)."""

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4.definitions import named
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.messages import Response
from fhir_sandbox.fhir.rest.options import options
from fhir_sandbox.fhir.rest.search import searchset
from fhir_sandbox.fhir.search.extraction import date_span
from fhir_sandbox.fhir.search.parsing import read_count, read_query
from fhir_sandbox.fhir.store.records import Row
from fhir_sandbox.fhir.store.view import Version

Key = tuple[str, str, str]  # a subject, a system and a code


class _Result(NamedTuple):
    time: float
    id: str
    keys: list[Key]
    row: Row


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
    return searchset(context, call, query, lambda records: _latest(records.scan(query.branches), most))


def _latest(versions: Iterable[Version], most: int) -> list[Row]:
    """Codes that share a concept are one group. Results that tie for the last place all stay."""
    results = []
    for version in versions:
        resource = version.resource or {}
        results.append(_Result(_time(resource), version.id, _keys(resource), Row.of(version)))
    joined: dict[Key, Key] = {}

    def first(key: Key) -> Key:
        while joined.setdefault(key, key) != key:
            key = joined[key]
        return key

    for result in results:
        firsts = {first(key) for key in result.keys}
        joined |= dict.fromkeys(firsts, min(firsts))
    groups: dict[Key, list[_Result]] = {}
    for result in results:
        groups.setdefault(first(result.keys[0]), []).append(result)
    kept = []
    for key in sorted(groups):
        newest = sorted(groups[key], key=lambda result: (-result.time, result.id))
        oldest_kept = newest[:most][-1].time
        kept += [result.row for result in newest if result.time >= oldest_kept]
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
