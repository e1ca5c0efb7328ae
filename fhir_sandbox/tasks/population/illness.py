"""An acute illness: a visit and a course of drugs, or a stay in hospital."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import NamedTuple

from fhir_sandbox.tasks.population.chart import Chart
from fhir_sandbox.tasks.population.codes import pointer
from fhir_sandbox.tasks.population.notes import begin_note, order_line
from fhir_sandbox.tasks.population.samples import measure

_WARD_VITALS = ("blood-pressure", "heart-rate", "respiratory-rate", "temperature", "oxygen-saturation")
_MORNING_HOUR = 11  # UTC
_MINUTE = timedelta(minutes=1)


class Stays(NamedTuple):
    extra: int = 0  # for each patient, beyond those that come by chance
    vitals_minutes: int = 360


def write_illness(
    chart: Chart,
    name: str,
    start: datetime,
    days: int,
    choose: Callable[[list[str]], str | None],
    without: frozenset[str],
    stays: Stays,
) -> None:
    """`choose` gives the one of some drugs that the patient can take."""
    hospital = chart.hospital
    facts = hospital.catalogue("illnesses", name)
    end = start + timedelta(days=days)
    admitted = facts.get("admitted", False)
    encounter = chart.stay(start, end) if admitted else chart.visit(start, kind="problem")
    condition = chart.diagnose(name, start, end)
    encounter["reasonReference"] = [pointer(condition)]
    done = []
    for drug in filter(None, map(choose, facts.get("medications", ()))):
        length = min(days, hospital.catalogue("medications", drug).get("days", days))
        order = chart.prescribe(drug, start + 20 * _MINUTE, "completed", condition, days=length)
        done.append(f"Course of {order_line(order)}")
    procedures = [procedure for procedure in facts.get("procedures", ()) if procedure not in without]
    for number, procedure in enumerate(procedures, 1):
        performed = chart.perform(procedure, start + timedelta(hours=2 * number))
        done.append(f"{performed['code']['text']} done")
    if not admitted:
        results = measure(chart, ("blood-pressure", "heart-rate", "temperature"), start + 5 * _MINUTE, without)
        opening = f"is seen for {facts['name'].lower()}"
        begin_note(chart, "progress", start + 30 * _MINUTE, opening, results, done)
        return
    step = stays.vitals_minutes * _MINUTE
    for number in range(int((end - start) / step)):
        vitals = measure(chart, _WARD_VITALS, start + 5 * _MINUTE + number * step, without)
    daily = [panel for panel, entry in hospital.entries("panels").items() if entry.get("daily")]
    daily += [test for test in facts.get("levels", ()) if "category" not in hospital.catalogue("measurements", test)]
    mornings = [(start + timedelta(days=day)).replace(hour=_MORNING_HOUR, minute=0) for day in range(1, days + 1)]
    for at in (start + 15 * _MINUTE, *mornings):
        labs = measure(chart, daily, at, without)
    opening = f"is discharged home after {days} days in hospital for {facts['name'].lower()}"
    begin_note(chart, "discharge", end, opening, vitals + labs, done)
