"""A patient's past: diagnoses, their drugs, and the visits that follow them up."""

from collections.abc import Collection
from datetime import datetime, timedelta

from fhir_sandbox.population.chart import Chart

YEAR = timedelta(days=365)
# History stops this long before now, so that what a family adds after it is the latest.
QUIET = timedelta(days=14)
_VITALS = ("blood-pressure", "heart-rate", "weight", "temperature")


def write_history(chart: Chart, conditions: Collection[str], years: int) -> None:
    hospital = chart.hospital
    random, catalogue = hospital.random, hospital.packs.data("conditions")
    age = (hospital.now.date() - chart.born).days // 365
    drawn = [name for name, facts in catalogue.items() if random.random() < facts["share"] and age >= facts["from_age"]]
    followed: list[str] = []
    for name in dict.fromkeys([*conditions, *drawn]):
        facts = hospital.catalogue("conditions", name)
        onset = _office_hours(chart, hospital.now - years * YEAR - QUIET - timedelta(days=random.randint(2, 1000)))
        condition = chart.diagnose(name, onset)
        if drugs := facts.get("medications"):
            drug = random.choice(drugs)
            renewed = _office_hours(chart, hospital.now - QUIET - timedelta(days=random.randint(2, 330)))
            if renewed - onset > YEAR:
                chart.prescribe(drug, renewed - YEAR, "completed", condition)
            chart.prescribe(drug, max(renewed, onset), reason=condition)
        followed += [
            each for each in facts.get("levels", ()) if not hospital.catalogue("measurements", each).get("vital")
        ]
    routine = [name for name, facts in hospital.packs.data("measurements").items() if facts.get("routine")]
    per_year = 2 if chart.conditions else 1
    for remaining in range(years * per_year, 0, -1):
        gap = YEAR / per_year
        at = _office_hours(
            chart, hospital.now - QUIET - timedelta(days=1) - gap * (remaining - random.uniform(0.1, 0.9))
        )
        visit = chart.visit(at)
        for name in _VITALS:
            chart.observe(name, at + timedelta(minutes=5), encounter=visit)
        for name in dict.fromkeys([*(routine if remaining % per_year == 0 else ()), *followed]):
            chart.observe(name, at + timedelta(minutes=25), encounter=visit)


def _office_hours(chart: Chart, day: datetime) -> datetime:
    random = chart.hospital.random
    weekday = day - timedelta(days=max(0, day.weekday() - 4))
    return weekday.replace(hour=random.randint(13, 20), minute=random.randrange(0, 60, 5), second=0, microsecond=0)
