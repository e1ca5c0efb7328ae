"""The latest glucose, which may be in another unit, and is not the one that was filed last."""

from decimal import Decimal

from fhir_sandbox import Hospital, Job, family

from ._fhir import VALID, Spec, cite
from ._plan import Plan
from ._record import Record
from ._traps import conversion, deciding, in_own_unit, namesake, older_results


@family(category="results", tags=["over-time"])
def latest_glucose(hospital: Hospital, number: int) -> Spec:
    chart = hospital.admit(["diabetes"], years=1)
    namesake(hospital, chart, "diabetes").observe("glucose", hospital.ago(0.5, 2))
    older_results(chart, "glucose", 80, 9)
    filed_late = chart.observe("glucose", hospital.ago(55, 75), chart.usual("glucose") + 45)
    filed_late["meta"]["lastUpdated"] = hospital.instant(hospital.ago(1, 2))
    result = deciding(chart, "glucose", hospital.ago(4, 48), other_unit=number % 2 == 0)
    if number % 3 == 0:
        chart.observe("glucose", hospital.ago(2, 3), 480, "entered-in-error")

    plan = Plan(hospital, chart)
    plan.results(chart, "glucose", result)
    plan.answer(in_own_unit(chart, "glucose", result), tolerance=Decimal("0.5"))
    return plan.task(
        f"What was the {cite(hospital, 'measurements', 'glucose', 'glucose')} of {chart} when it was last measured?",
        VALID,
        conversion(hospital, "glucose"),
        "Answer with the number in mg/dL, to the nearest whole number.",
    )


@latest_glucose.solver
def solve(job: Job) -> int:
    record = Record(job)
    return round(record.amount(record.results(record.cited())[0]))
