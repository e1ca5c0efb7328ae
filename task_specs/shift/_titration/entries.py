"""The entries that others write in a chart: results, fills, prescriptions, problems and clinical notes."""

from datetime import datetime
from typing import Any

from fhir_sandbox import Chart

from ...ehr._fhir import Spec, quantity
from .._kit import charting
from .._kit.days import long_date

_PHARMACY = "Corner Drug, Route 9"


def add_result(chart: Chart, name: str, at: datetime, value: Any) -> Spec:
    """Like the titration's own results, it has no flag."""
    result = chart.observe(name, at, value)
    for measured in [result, *result.get("component", ())]:
        measured.pop("interpretation", None)
        measured.pop("referenceRange", None)
    return result


def add_fill(chart: Chart, at: datetime, label: str, sig: str, count: int, supply: int | None = None) -> Spec:
    return charting.add_outside_fill(
        chart,
        at,
        label,
        performer=[{"actor": {"display": _PHARMACY}}],
        quantity={"value": count},
        daysSupply=quantity(supply, "d") if supply else None,
        dosageInstruction=[{"text": sig}],
    )


def add_prescription(chart: Chart, at: datetime, label: str, sig: str) -> Spec:
    return charting.add_prescription(chart, at, label, sig, requester=chart.patient["generalPractitioner"][0])


def add_problem(chart: Chart, name: str) -> Spec:
    at = chart.hospital.ago(24 * 400, 24 * 2000)
    return charting.add_problem(chart, at, {"text": name}, onsetDateTime=str(at.date()))


def add_note(chart: Chart, at: datetime, kind: str, author: Spec, remarks: list[str], *sentences: str) -> Spec:
    """Adds a note in which the sentences stand together among some of the remarks."""
    random = chart.hospital.random
    drawn = random.sample(remarks, random.randint(5, 8))
    if sentences:
        drawn.insert(random.randint(1, len(drawn) - 1), " ".join(sentences))
    note = chart.note(kind, at, f"{chart.name}, {long_date(at)}\n\n{' '.join(drawn)}\n")
    note["author"] = [author]
    return note
