"""Having a chart's documents written, and adding what only they say to its truth."""

from dataclasses import replace
from datetime import datetime

from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.tasks.population.codes import OURS, hl7_concept, pointer
from fhir_sandbox.tasks.population.lived_in.chart import LivedInChart
from fhir_sandbox.tasks.population.lived_in.claims import first_code
from fhir_sandbox.tasks.population.lived_in.records import last_updated
from fhir_sandbox.tasks.population.lived_in.truth import Medication
from fhir_sandbox.tasks.population.lived_in.writing import NoteFact, write_documents
from fhir_sandbox.tasks.population.lived_in.writing.concepts import generic_name

_RADIOLOGY = ("LP29684-5", "RAD")
_ECG = "11524-6"


def add_documents(chart: LivedInChart, resources: list[Resource], left_on_list: list[str]) -> None:
    lapses = {}
    for name, order in chart.orders.items():
        habit = chart.habits.get(chart.hospital.catalogue("medications", name)["class"])
        if habit and habit.kind == "not-taking":
            lapses[reference_to(order)] = habit.since
    first = len(chart.hospital.resources)
    by_chance = "facts" not in chart.outline.without
    zone = chart.hospital.zone
    facts = write_documents(chart, resources, zone, chart.outline.facts, lapses, left_on_list, by_chance=by_chance)
    for report in chart.hospital.resources[first:]:
        if report["resourceType"] == "DiagnosticReport" and first_code(report["category"][0]) in _RADIOLOGY:
            _link_image(chart, report)
        elif report["resourceType"] == "DiagnosticReport" and first_code(report["code"]) == _ECG:
            _add_impression(chart, report)
    chart.truth.note_facts += facts
    if chart.died is None:
        _add_drugs(chart, [fact for fact in facts if fact.standing == "true" and fact.until is None])


def _link_image(chart: LivedInChart, report: Resource) -> None:
    """The image itself lies in the hospital's archive, which is not served."""
    study = f"{chart.hospital.random.randrange(10**10):010}"
    image = chart.add(
        "Media",
        datetime.fromisoformat(report["effectiveDateTime"]),
        status="completed",
        type=hl7_concept("media-type", "image", "Image"),
        createdDateTime=report["effectiveDateTime"],
        content={"contentType": "application/dicom", "url": f"{OURS}archive/{study}", "title": report["code"]["text"]},
    )
    report["media"] = [{"link": pointer(image)}]


def _add_impression(chart: LivedInChart, report: Resource) -> None:
    impression = chart.add(
        "Observation",
        last_updated(report),
        status="final",
        category=[hl7_concept("observation-category", "procedure", "Procedure")],
        code=chart.hospital.concept("findings", "ecg-impression"),
        encounter=report.get("encounter"),
        effectiveDateTime=report["effectiveDateTime"],
        valueString=report["conclusion"],
    )
    report["result"] = [pointer(impression)]


def _add_drugs(chart: LivedInChart, facts: list[NoteFact]) -> None:
    """The truth of what the patient takes must agree with what the patient has said."""
    medications = chart.truth.medications
    stopped = {fact.key: fact.since for fact in facts if fact.kind == "stopped-drug"}
    for place, drug in enumerate(medications):
        name = generic_name(chart.hospital.catalogue("medications", drug.drug)["name"])
        if name in stopped:
            medications[place] = replace(drug, taken=None, discrepancy="not-taking", since=stopped[name])
    bought = {fact.key: fact.value for fact in facts if fact.kind == "over-the-counter" and fact.value != "stopped"}
    medications += [Medication(name, None, None, how, discrepancy="not-ordered") for name, how in bought.items()]
