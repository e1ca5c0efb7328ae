"""Whose chart a resource lies in."""

from functools import cache

from fhir_sandbox.r4 import references
from fhir_sandbox.r4.lossless import Json, Resource
from fhir_sandbox.search.extraction import values_at
from fhir_sandbox.search.parameters import Path, parameters


def subjects_of(resource: Resource) -> list[Json]:
    values = [
        value for path in _paths_to_the_subject(resource["resourceType"]) for _, value in values_at(resource, path)
    ]
    return [value for value in values if isinstance(value, dict)]


def patients_of(resource: Resource) -> set[str]:
    if resource["resourceType"] == "Patient":
        return {references.reference_to(resource)}
    targets = [references.target(value.get("reference", "")) for value in subjects_of(resource)]
    return {str(target) for target in targets if target and target.type == "Patient"}


@cache
def _paths_to_the_subject(type_name: str) -> list[Path]:
    own = parameters(type_name)
    return list(dict.fromkeys(path for name in ("patient", "subject") if name in own for path in own[name].paths))
