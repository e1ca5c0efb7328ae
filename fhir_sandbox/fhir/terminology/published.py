"""R4's and US Core's code systems and value sets, from the tables that scripts/compile_terminology.py writes."""

from functools import cache
from pathlib import Path

from fhir_sandbox.core.lossless_json import Resource, loads
from fhir_sandbox.fhir.terminology.code_system import CodeSystem


def published_value_set(canonical: str) -> Resource | None:
    url, _, version = canonical.partition("|")
    resource = _table("value_sets.json").get(url)
    if resource and version and resource.get("version", version) != version:
        return None
    return resource


def published_code_system(url: str) -> CodeSystem | None:
    return _code_system(url) if url in _table("code_systems.json") else None


def completed(part: Resource) -> Resource:
    """Returns a stored part of a code system, with the rest of that system if it is published."""
    url = part.get("url", "")
    if part.get("content") == "complete" or url not in _table("code_systems.json"):
        return part
    whole = _resource(url)
    return whole | {"concept": [*part["concept"], *whole.get("concept", ())]}


@cache
def _code_system(url: str) -> CodeSystem:
    return CodeSystem(_resource(url))


def _resource(url: str) -> Resource:
    return {"url": url, "content": "complete"} | _table("code_systems.json")[url]


@cache
def _table(file_name: str) -> dict[str, Resource]:
    table: dict[str, Resource] = loads(Path(__file__).with_name(file_name).read_bytes())
    return table
