"""Notes as the DocumentReferences of US Core."""

from collections.abc import Sequence
from datetime import tzinfo

from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4.dates import micros, moment
from fhir_sandbox.tasks.population.chart import Chart
from fhir_sandbox.tasks.population.codes import attachment, pointer, pointer_to_doctor

_US_CORE = "http://hl7.org/fhir/us/core/"
_CLINICAL_NOTE = {"system": _US_CORE + "CodeSystem/us-core-documentreference-category", "code": "clinical-note"}


def file_visit_notes(chart: Chart, resources: Sequence[Resource], zone: tzinfo) -> None:
    for encounter in resources:
        if encounter["resourceType"] != "Encounter" or "end" not in encounter.get("period", {}):
            continue
        at = moment(micros(encounter["period"]["end"], zone), zone)
        note = chart.add(
            "DocumentReference",
            at,
            status="current",
            type=chart.hospital.concept("documents", "progress"),
            category=[{"coding": [_CLINICAL_NOTE]}],
            date=chart.hospital.instant(at),
            author=[pointer_to_doctor(chart.practitioner)],
            content=[{"attachment": attachment(f"{chart.name} was seen on {at:%m/%d/%Y}.\n")}],
            context={"encounter": [pointer(encounter)], "period": encounter["period"]},
        )
        note["meta"]["profile"] = [_US_CORE + "StructureDefinition/us-core-documentreference"]
