"""Writes an entry of cases.yaml into a chart."""

from datetime import datetime, timedelta
from decimal import Decimal

from ...ehr._fhir import Spec, quantity
from .._kit.charting import add_outside_fill, add_uncoded_result
from .patient import Patient


def plant(patient: Patient, entry: Spec, delay: int) -> list[Spec]:
    """Returns what it added. Everything lies `delay` days further back than the entry says."""
    if "problem" in entry:
        return [patient.has_problem(entry["problem"])]
    if "lists" in entry:
        return [patient.lists(medicine, dosage) for medicine, dosage in entry["lists"].items()]
    if "series" in entry:
        series = zip(entry["days"], entry["values"], strict=True)
        return [_result(patient, entry, days + delay, value) for days, value in series]
    if "fills" in entry:
        return [_fill(patient, entry, days + delay) for days in entry["days"]]
    if "writes" in entry:
        return [patient.writes(entry["days"] + delay, _words(patient, entry["writes"], entry, delay))]
    return [patient.letter(entry["days"] + delay, _words(patient, entry["letter"], entry, delay))]


def _words(patient: Patient, wordings: list[str], entry: Spec, delay: int) -> str:
    clinic = patient.clinic
    blanks = dict(entry)
    if "n" in entry:
        blanks["n"] = clinic.random.randint(*entry["n"])
    if "dated" in entry:
        blanks["day"] = clinic.spoken_day(entry["dated"] + delay)
    return clinic.random.choice(wordings).format(**blanks)


def _result(patient: Patient, entry: Spec, days_ago: int, value: float) -> Spec:
    clinic, chart = patient.clinic, patient.chart
    at = _same_time_each_day(patient, days_ago)
    value = float(value) * clinic.random.uniform(0.99, 1.01)
    if "unit" in entry:
        digits = 0 if entry["unit"] == "%" else 1
        return add_uncoded_result(
            chart,
            at,
            entry["series"],
            valueQuantity=quantity(Decimal(f"{value:.{digits}f}"), entry["unit"]),
            performer=[{"display": "Lakeside Labs"}],
        )
    result = chart.observe(entry["series"], at, value, other_unit=entry.get("pounds", False))
    if entry.get("outside"):
        result["performer"] = [{"display": "Lakeside Labs"}]
        del result["interpretation"], result["referenceRange"]
    return result


def _fill(patient: Patient, entry: Spec, days_ago: int) -> Spec:
    at = _same_time_each_day(patient, days_ago)
    amount = {"value": entry["quantity"], "unit": entry["fills"].split()[-1]}
    return add_outside_fill(patient.chart, at, entry["fills"], quantity=amount)


def _same_time_each_day(patient: Patient, days_ago: int) -> datetime:
    """So the results of one day are those of one sample."""
    return patient.clinic.shift.start + timedelta(days=-days_ago, hours=2)
