"""Whose chart a resource lies in."""

from functools import cache, lru_cache

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.search.extraction import values_at
from fhir_sandbox.fhir.search.parameters import Path, parameters


def subjects_of(resource: Resource) -> list[Json]:
    values = [
        value for path in _paths_to_the_subject(resource["resourceType"]) for _, value in values_at(resource, path)
    ]
    return [value for value in values if isinstance(value, dict)]


def patients_of(resource: Resource) -> set[str]:
    if resource["resourceType"] == "Patient":
        return {references.reference_to(resource)}
    paths = _paths_to_the_subject(resource["resourceType"])
    subject = resource.get("subject")
    if isinstance(subject, dict) and len(paths) == 1 and paths[0].steps == ("subject",):  # as it is in most
        patients = {_patient_at(subject.get("reference", ""))}
    else:
        patients = {_patient_at(value.get("reference", "")) for value in subjects_of(resource)}
    patients.discard("")
    return patients


@lru_cache(maxsize=256)
def _patient_at(reference: str) -> str:
    """Returns "" for a reference to anything but a patient. It is cached, since a chart repeats the same few."""
    target = references.target(reference)
    return str(target) if target and target.type == "Patient" else ""


@cache
def _paths_to_the_subject(type_name: str) -> list[Path]:
    known = parameters(type_name)
    return list(dict.fromkeys(path for name in ("patient", "subject") if name in known for path in known[name].paths))
