"""Who wrote a chart's entries, and who passed them on."""

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.tasks.population.codes import hl7_concept, pointer
from fhir_sandbox.tasks.population.lived_in.chart import LivedInChart
from fhir_sandbox.tasks.population.lived_in.records import last_updated

_TRANSMITTER = {
    "system": "http://hl7.org/fhir/us/core/CodeSystem/us-core-provenance-participant-type",
    "code": "transmitter",
}


def add_provenance(chart: LivedInChart, resources: list[Resource]) -> None:
    """Adds one Provenance for each author in each encounter, and one for each author's other entries.

    The resources are in order of time. Only those of US Core's profiles are covered.
    """
    attending = {reference_to(visit): visit["participant"][0]["individual"] for _, visit in chart.encounters}
    groups: dict[tuple[str, str], tuple[dict[str, str], list[Resource]]] = {}
    for resource in resources:
        if "profile" in resource["meta"]:
            encounter = _encounter_of(resource)
            author = _named_author(resource) or attending.get(encounter, chart.primary.person)
            groups.setdefault((encounter, author["reference"]), (author, []))[1].append(resource)
    hospital = chart.directory.medical_center
    for author, targets in groups.values():
        written_by: dict[str, Json] = {
            "type": hl7_concept("provenance-participant-type", "author"),
            "who": dict(author),
        }
        if author["reference"].startswith("Practitioner/"):
            written_by["onBehalfOf"] = dict(hospital)
        at = last_updated(targets[-1])
        chart.hospital.add(
            "Provenance",
            at,
            target=[pointer(target) for target in targets],
            recorded=chart.hospital.instant(at),
            agent=[written_by, {"type": {"coding": [dict(_TRANSMITTER)]}, "who": dict(hospital)}],
        )


def _encounter_of(resource: Resource) -> str:
    if resource["resourceType"] == "Encounter":
        return reference_to(resource)
    if resource["resourceType"] == "DocumentReference":
        return str(resource.get("context", {}).get("encounter", [{}])[0].get("reference", ""))
    return str(resource.get("encounter", {}).get("reference", ""))


def _named_author(resource: Resource) -> Json:
    """Returns a Reference to whoever the entry itself says wrote it, if it says so."""
    type_name = resource["resourceType"]
    author = None
    if type_name == "MedicationDispense":
        author = resource["performer"][0]["actor"]
    elif type_name == "DocumentReference":
        author = resource.get("author", [None])[0]
    elif type_name == "MedicationRequest":
        author = resource["requester"]
    elif type_name == "Observation" and "encounter" not in resource:
        author = resource.get("performer", [None])[0]
    return author if author and "reference" in author else None
