"""Notes. Their text is written last, from the coded data, so it agrees even with what a family has backdated."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import TYPE_CHECKING

from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.tasks.population.chart import Chart
from fhir_sandbox.tasks.population.codes import attachment

if TYPE_CHECKING:
    from fhir_sandbox.tasks.population.hospital import Hospital


def begin_note(
    chart: Chart, kind: str, at: datetime, opening: str, results: Sequence[Resource], done: Sequence[str]
) -> None:
    """`opening` goes on from the patient's name and age; `done` says what was decided or done."""
    note = chart.note(kind, at, opening)
    first = f"{chart.name}, a {chart.age(at)}-year-old {'woman' if chart.gender == 'female' else 'man'}, {opening}."
    chart.hospital.unfinished_notes.append((note, first, [_result(each) for each in results], list(done)))


def finish_notes(hospital: "Hospital") -> None:
    charts: dict[tuple[str, str], list[Resource]] = {}
    for each in hospital.resources:
        if each["resourceType"] in ("Condition", "AllergyIntolerance", "MedicationRequest"):
            whose = each.get("subject") or each.get("patient", {})
            charts.setdefault((whose.get("reference", ""), each["resourceType"]), []).append(each)
    for note, first, results, done in hospital.unfinished_notes:
        problems, allergies, orders = (
            [each for each in charts.get((note["subject"]["reference"], name), ()) if _holds(each, note["date"])]
            for name in ("Condition", "AllergyIntolerance", "MedicationRequest")
        )
        sections = {
            "Problems": _names(problems) or ["None"],
            "Allergies": _names(allergies) or ["None known"],
            "Results": results,
            "Plan": done or ["No change"],
            "Medications": [order_line(each) for each in orders] or ["None"],
        }
        lines = [first]
        for heading, items in sections.items():
            lines += ["", f"{heading}:", *(f"- {item}" for item in items)] if items else []
        note["content"] = [{"attachment": attachment("\n".join(lines) + "\n")}]
    hospital.unfinished_notes.clear()


def _holds(resource: Resource, at: str) -> bool:
    """At that time. What a family has written in a shape of its own is left out."""
    if resource["resourceType"] == "MedicationRequest":
        named = (
            "text" in resource.get("medicationCodeableConcept", {})
            and "text" in resource.get("dosageInstruction", [{}])[0]
        )
        lasts = resource.get("status") == "active" or resource["meta"]["lastUpdated"] > at
        return named and lasts and resource.get("authoredOn", "9") <= at
    is_active = any(each.get("code") == "active" for each in resource.get("clinicalStatus", {}).get("coding", ()))
    return is_active and "text" in resource.get("code", {}) and resource.get("recordedDate", "9") <= at


def order_line(order: Resource) -> str:
    return f"{order['medicationCodeableConcept']['text']}: {order['dosageInstruction'][0]['text']}"


def _names(resources: Iterable[Resource]) -> list[str]:
    return [each["code"]["text"] for each in resources]


def _result(result: Resource) -> str:
    amounts = [each["valueQuantity"] for each in result.get("component", [result])]
    return f"{result['code']['text']}: {'/'.join(str(each['value']) for each in amounts)} {amounts[0]['unit']}"
