"""The mean glucose over 24 hours, in mixed units. One task in five has none in that time."""

from decimal import Decimal

from fhir_sandbox import Hospital, Job, family

from ._fhir import VALID, Spec, cite
from ._plan import Plan
from ._record import Record
from ._traps import admit_to_ward, conversion, deciding, in_own_unit, namesake, older_results

HOURS = 24


@family(category="results", tags=["over-time"])
def mean_glucose(hospital: Hospital, number: int) -> Spec:
    chart = hospital.admit(["diabetes"], years=1)
    admit_to_ward(hospital, chart, 6)
    namesake(hospital, chart, "diabetes").observe("glucose", hospital.ago(1, 5))
    older_results(chart, "glucose", HOURS + 0.5, 4)
    recent = [
        deciding(
            chart,
            "glucose",
            hospital.ago(hours, hours + 2),
            chart.usual("glucose") + hospital.random.randint(-30, 60),
            hours == 9,
        )
        for hours in (range(1, HOURS, 4) if number % 5 else ())
    ]
    if number % 2:
        chart.observe("glucose", hospital.ago(3.2, 4.8), 520, "entered-in-error")

    plan = Plan(hospital, chart)
    plan.results(chart, "glucose", *recent, days=HOURS // 24)
    values = [in_own_unit(chart, "glucose", result) for result in recent]
    plan.answer(round(sum(values, Decimal()) / len(values), 2) if values else None, tolerance=Decimal("0.1"))
    return plan.task(
        f"What is the mean {cite(hospital, 'measurements', 'glucose', 'glucose')} of {chart} over the last {HOURS}",
        "hours?",
        VALID,
        conversion(hospital, "glucose"),
        "Answer with the number in mg/dL, to one decimal place, or with null if there is no result in that time.",
    )


@mean_glucose.solver
def solve(job: Job) -> Decimal | None:
    record = Record(job)
    values = [record.amount(result) for result in record.results(record.cited(), HOURS)]
    return round(sum(values, Decimal()) / len(values), 1) if values else None
