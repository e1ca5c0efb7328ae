"""Notes. Their text is written last, from the coded data, so it agrees even with what a family has backdated."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.tasks.population.chart import Chart
from fhir_sandbox.tasks.population.codes import attachment
from fhir_sandbox.tasks.population.records import HospitalRecords, UnfinishedNote

_LISTED_TYPES = ("Condition", "AllergyIntolerance", "MedicationRequest")


def begin_note(
    chart: Chart, kind: str, at: datetime, opening: str, results: Sequence[Resource], done: Sequence[str]
) -> None:
    """`opening` goes on from the patient's name and age; `done` says what was decided or done."""
    note = chart.note(kind, at, opening)
    person = "woman" if chart.gender == "female" else "man"
    first_line = f"{chart.name}, a {chart.age(at)}-year-old {person}, {opening}."
    chart.hospital.unfinished_notes.append(
        UnfinishedNote(note, first_line, list(map(_result_line, results)), list(done))
    )


def finish_notes(hospital: HospitalRecords) -> None:
    by_patient_and_type: dict[tuple[str, str], list[Resource]] = {}
    for resource in hospital.resources:
        if resource["resourceType"] in _LISTED_TYPES:
            patient = resource.get("subject") or resource.get("patient", {})
            by_patient_and_type.setdefault((patient.get("reference", ""), resource["resourceType"]), []).append(
                resource
            )
    for note, first_line, results, plan in hospital.unfinished_notes:
        subject = note["subject"]["reference"]
        problems, allergies, orders = (
            [entry for entry in by_patient_and_type.get((subject, type_name), ()) if _is_active(entry, note["date"])]
            for type_name in _LISTED_TYPES
        )
        sections = {
            "Problems": _names(problems) or ["None"],
            "Allergies": _names(allergies) or ["None known"],
            "Results": results,
            "Plan": plan or ["No change"],
            "Medications": [order_line(order) for order in orders] or ["None"],
        }
        lines = [first_line]
        for heading, items in sections.items():
            if items:
                lines += ["", f"{heading}:", *(f"- {item}" for item in items)]
        note["content"] = [{"attachment": attachment("\n".join(lines) + "\n")}]
    hospital.unfinished_notes.clear()


def _is_active(resource: Resource, at: str) -> bool:
    """Tells whether it was active at that time. What a family has written in a shape of its own is left out."""
    if resource["resourceType"] == "MedicationRequest":
        named = (
            "text" in resource.get("medicationCodeableConcept", {})
            and "text" in resource.get("dosageInstruction", [{}])[0]
        )
        lasts = resource.get("status") == "active" or resource["meta"]["lastUpdated"] > at
        return named and lasts and resource.get("authoredOn", "9") <= at
    is_active = any(coding.get("code") == "active" for coding in resource.get("clinicalStatus", {}).get("coding", ()))
    return is_active and "text" in resource.get("code", {}) and resource.get("recordedDate", "9") <= at


def order_line(order: Resource) -> str:
    return f"{order['medicationCodeableConcept']['text']}: {order['dosageInstruction'][0]['text']}"


def _names(resources: Iterable[Resource]) -> list[str]:
    return [resource["code"]["text"] for resource in resources]


def _result_line(result: Resource) -> str:
    amounts = [part["valueQuantity"] for part in result.get("component", [result])]
    return f"{result['code']['text']}: {'/'.join(str(amount['value']) for amount in amounts)} {amounts[0]['unit']}"
