"""The mean heart rate over the last 6 hours and the last 12, from more than a page of readings."""

from decimal import Decimal

from fhir_sandbox import Hospital, Job, family

from ._fhir import VALID, Spec, cite, value_of
from ._plan import Plan
from ._record import Record
from ._traps import admit_to_ward, namesake, off_the_first_page

WINDOWS = (6, 12)


@family(category="results", tags=["over-time"])
def mean_heart_rate(hospital: Hospital, number: int) -> Spec:
    chart = hospital.admit(years=1)
    admit_to_ward(hospital, chart, 1, "pneumonia")
    namesake(hospital, chart).observe("heart-rate", hospital.ago(1, 2))
    taken = {half: chart.observe("heart-rate", hospital.ago(half / 2 + 0.1, half / 2 + 0.4)) for half in range(30)}
    off_the_first_page(chart, "heart-rate", taken[0])
    if number % 2:
        chart.observe("heart-rate", hospital.ago(2, 5), 210, "entered-in-error")

    windows = [[reading for half, reading in taken.items() if half < 2 * hours] for hours in WINDOWS]
    plan = Plan(hospital, chart)
    plan.results(chart, "heart-rate", *windows[-1])
    plan.answer(
        [round(Decimal(sum(map(value_of, window))) / len(window), 2) for window in windows], tolerance=Decimal("0.1")
    )
    return plan.task(
        f"Work out the mean {cite(hospital, 'measurements', 'heart-rate', 'heart rate')} of {chart}",
        f"over the last {WINDOWS[0]} hours, and over the last {WINDOWS[1]}. {VALID}",
        "Answer with a JSON array of the two numbers, in that order, to one decimal place.",
    )


@mean_heart_rate.solver
def solve(job: Job) -> list[Decimal]:
    record = Record(job)
    windows = [[record.amount(reading) for reading in record.results(record.cited(), hours)] for hours in WINDOWS]
    return [round(sum(window, Decimal()) / len(window), 1) for window in windows]
