"""A note's text. It is written from the coded data, so the two agree."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from fhir_sandbox.population.chart import Chart
from fhir_sandbox.r4.lossless import Resource


def note_text(chart: Chart, at: datetime, opening: str, results: Sequence[Resource], done: Sequence[str]) -> str:
    """`opening` goes on from the patient's name and age; `done` says what was decided or done."""
    sections = {
        "Problems": _names(chart.conditions.values()) or ["None"],
        "Allergies": _names(chart.allergies.values()) or ["None known"],
        "Results": [_result(each) for each in results],
        "Plan": done or ["No change"],
        "Medications": [order_line(each) for each in chart.orders.values()] or ["None"],
    }
    lines = [f"{chart.name}, a {chart.age(at)}-year-old {'woman' if chart.gender == 'female' else 'man'}, {opening}."]
    for heading, items in sections.items():
        lines += ["", f"{heading}:", *(f"- {item}" for item in items)] if items else []
    return "\n".join(lines) + "\n"


def order_line(order: Resource) -> str:
    return f"{order['medicationCodeableConcept']['text']}: {order['dosageInstruction'][0]['text']}"


def _names(resources: Iterable[Resource]) -> list[str]:
    return [each["code"]["text"] for each in resources]


def _result(result: Resource) -> str:
    amounts = [each["valueQuantity"] for each in result.get("component", [result])]
    return f"{result['code']['text']}: {'/'.join(str(each['value']) for each in amounts)} {amounts[0]['unit']}"
