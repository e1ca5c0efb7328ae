"""The requests for reading that a task's solution makes, or that its instruction spells out."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import parse_qsl

from fhir_sandbox.core.lossless_json import Json, as_list
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.fhir.r4.references import patients_named
from fhir_sandbox.fhir.search.criteria import RESULT_PARAMETERS
from fhir_sandbox.tasks.task import Task

_SPELT_OUT = re.compile(r"\b[A-Z][A-Za-z]+(?:/[\w.-]+)?(?:/\$[\w-]+|\?[\w-]+=)[^\s`]*")
# A search of the type does what each of these does.
_AS_SEARCH = {"$lastn": "Observation", "$docref": "DocumentReference", "$match": "Patient"}
_OF_THE_RECORD = ("$everything", "$validate", "$meta", "$meta-add", "$meta-delete")  # nothing needs these themselves


class Lookup(NamedTuple):
    type: str  # empty for an operation on the whole server
    id: str = ""
    operation: str = ""  # without its $
    keys: tuple[str, ...] = ()  # of a search's filters
    included: tuple[str, ...] = ()  # the types that a search has come with its matches by _revinclude
    patients: frozenset[str] = frozenset()
    filters: tuple[tuple[str, str], ...] = ()  # with their values, where those are known


def requests_of_solution(task: Task) -> Iterator[tuple[str, str, Json]]:
    """Yields the method, the URL and the body of each request that is to succeed, and of each entry of a bundle."""
    for step in task.solution_steps:
        if step.status and min(map(int, as_list(step.status))) >= 400:
            continue
        method, _, url = step.request.partition(" ")
        url = url.strip().removeprefix("${base}").strip("/")
        if method == "POST" and not url and isinstance(step.body, dict):
            for entry in as_list(step.body.get("entry")):
                request = entry.get("request") if isinstance(entry, dict) else None
                if isinstance(request, dict):
                    yield str(request.get("method")), str(request.get("url")), entry.get("resource")
        else:
            yield method, url, step.body


def lookups_of_solution(task: Task) -> list[Lookup]:
    lookups = []
    for method, url, body in requests_of_solution(task):
        if method == "POST" and url.partition("?")[0].endswith("/_search"):
            lookups.append(_read(f"{url}{'&' if '?' in url else '?'}{body or ''}"))
        elif method == "GET" or (method == "POST" and re.search(r"(^|/)\$\w", url)):
            lookups.append(_read(url))
    return list(filter(None, lookups))


def lookups_of_instruction(task: Task) -> list[Lookup]:
    urls = [url.rstrip(".,;:)\"'") for url in _SPELT_OUT.findall(task.shape.instruction)]
    return list(filter(None, map(_read, urls)))


def _read(url: str) -> Lookup | None:
    """Returns None for a request that shows no need, such as one for the next page."""
    path, _, query = url.partition("?")
    parts = [part for part in path.split("/") if part and part != "_search"]
    if "_history" in parts:
        parts = parts[: parts.index("_history")]
    if not parts or parts[-1] in _OF_THE_RECORD:
        return None
    pairs = parse_qsl(query, keep_blank_values=True)
    filters = tuple(pair for pair in pairs if pair[0].partition(":")[0] not in (*RESULT_PARAMETERS, "_format"))
    keys = tuple(key for key, _ in filters)
    patients = frozenset(patients_named(url))
    if parts[-1] in _AS_SEARCH:
        type_name = _AS_SEARCH[parts[-1]]
        keys += ("name", "birthdate") if type_name == "Patient" else ("patient",)
        return Lookup(type_name, keys=keys, patients=patients)
    if re.fullmatch(r"\$[\w-]+", parts[-1]):
        return Lookup(parts[0] if parts[0] in RESOURCE_TYPES else "", operation=parts[-1][1:])
    if parts[0] not in RESOURCE_TYPES:
        return None
    if len(parts) == 3 and parts[2] in RESOURCE_TYPES:  # a compartment
        return Lookup(parts[2], keys=(parts[0].lower(), *keys), patients=patients)
    if len(parts) > 1:
        return Lookup(parts[0], id=parts[1])
    sources = [value.partition(":")[0] for key, value in pairs if key.startswith("_revinclude")]
    included = tuple(source for source in sources if source in RESOURCE_TYPES)
    return Lookup(parts[0], keys=keys, included=included, patients=patients, filters=filters)
