"""Whose chart a resource lies in."""

from fhir_sandbox.r4 import references
from fhir_sandbox.r4.lossless import Json, Resource
from fhir_sandbox.search.extraction import values_at
from fhir_sandbox.search.parameters import parameters


def subjects_of(resource: Resource) -> list[Json]:
    own = parameters(resource["resourceType"])
    whose = [own[name] for name in ("patient", "subject") if name in own]
    values = [value for each in whose for path in each.paths for _, value in values_at(resource, path)]
    return [value for value in values if isinstance(value, dict)]


def patients_of(resource: Resource) -> set[str]:
    if resource["resourceType"] == "Patient":
        return {references.reference_to(resource)}
    targets = [references.target(value.get("reference", "")) for value in subjects_of(resource)]
    return {str(target) for target in targets if target and target.type == "Patient"}
