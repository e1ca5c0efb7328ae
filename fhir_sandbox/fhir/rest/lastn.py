"""Observation/$lastn: the latest results of each code (R4 observation-operation-lastn.html)."""

import math
from collections.abc import Iterable
from dataclasses import replace
from datetime import tzinfo
from typing import NamedTuple

from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4.definitions import named
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.r4.references import without_version
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.messages import Response
from fhir_sandbox.fhir.rest.options import options
from fhir_sandbox.fhir.rest.paging import setting_of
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
    # `max` is the operation's own parameter. All the others are those of a search.
    max_pairs = [(key, value) for key, value in call.pairs if key == "max"]
    search_pairs = [(key, value) for key, value in call.pairs if key != "max"]
    arguments = options(replace(call, pairs=max_pairs), "max")
    most = read_count("max", arguments.get("max", "1"))
    if not most:
        raise FhirError(400, "max must be 1 or more", "value")
    query = read_query(["Observation"], search_pairs, setting_of(context, call), call.lenient)
    names = [key for key, _ in query.used]
    if not any(name.startswith(("patient", "subject")) for name in names):
        raise FhirError(400, "$lastn needs the parameter patient or subject", "required")
    if not any(name.startswith(("category", "code", "combo-code", "component-code")) for name in names):
        raise FhirError(400, "$lastn needs the parameter category or code", "required")
    if "_sort" in names:
        raise FhirError(400, "$lastn takes no _sort: it gives each code's results, newest first", "not-supported")
    query = replace(query, used=(*query.used, *arguments.items()))
    return searchset(context, call, query, lambda records: _latest(records.scan(query.branches), most, context.zone))


def _latest(versions: Iterable[Version], most: int, zone: tzinfo) -> list[Row]:
    """Returns the newest `most` results of each group of codes. Results that tie for the last place all stay."""
    results = []
    for version in versions:
        resource = version.resource or {}
        results.append(_Result(_effective_time(resource, zone), version.id, _code_keys(resource), Row.of(version)))
    kept = []
    for group in _grouped(results):
        newest = sorted(group, key=lambda result: (-result.time, result.id))
        oldest_kept = newest[:most][-1].time
        kept += [result.row for result in newest if result.time >= oldest_kept]
    return kept


def _grouped(results: list[_Result]) -> list[list[_Result]]:
    """Groups the results by code, in the order of the codes. Codes that share a concept are one group."""
    joined: dict[Key, Key] = {}  # leads from each key towards the least key of its group

    def least(key: Key) -> Key:
        while joined.setdefault(key, key) != key:
            key = joined[key]
        return key

    for result in results:
        keys = {least(key) for key in result.keys}
        joined |= dict.fromkeys(keys, min(keys))
    groups: dict[Key, list[_Result]] = {}
    for result in results:
        groups.setdefault(least(result.keys[0]), []).append(result)
    return [groups[key] for key in sorted(groups)]


def _code_keys(observation: Resource) -> list[Key]:
    subject = without_version(observation.get("subject", {}).get("reference", ""))
    code = observation.get("code", {})
    codings = [coding for coding in code.get("coding", ()) if "code" in coding]
    coded = [(subject, coding.get("system", ""), coding["code"]) for coding in codings]
    return coded or [(subject, "text", code.get("text", ""))]


def _effective_time(observation: Resource, zone: tzinfo) -> float:
    present = [element for element in named("Observation", "effective") if element.key in observation]
    span = date_span(present[0].type, observation[present[0].key], zone) if present else None
    return span.low if span else -math.inf
