"""The latest HbA1c and its date, and a new order if there is none within a year. Half the tasks need no order."""

from datetime import timedelta

from fhir_sandbox import Hospital, Job, family

from ._fhir import ORDERS, VALID, Spec, cite, value_of
from ._plan import Plan
from ._record import Record, when
from ._traps import days_ago, deciding, namesake, older_results

DAYS = 365


@family(category="orders", tags=["conditional", "over-time"])
def hba1c_follow_up(hospital: Hospital, number: int) -> Spec:
    is_due = number % 2 == 1
    chart = hospital.admit(["diabetes"], years=1, without=["hba1c"])
    namesake(hospital, chart, "diabetes").observe("hba1c", days_ago(hospital, 20, 60))
    result = None
    if number % 10 != 5:
        days = hospital.random.choice((370, 420, 500) if is_due else (40, 200, 350))
        older_results(chart, "hba1c", 24 * (days + 70), 24 * 80)
        result = deciding(chart, "hba1c", days_ago(hospital, days, days + 10))
    if number % 3 == 0:
        chart.observe("hba1c", days_ago(hospital, 16, 30), 5, "entered-in-error")

    plan = Plan(hospital, chart)
    plan.results(chart, "hba1c", result)
    plan.answer([value_of(result), result["effectiveDateTime"][:10]] if result else None)
    if is_due:
        plan.order(chart, hospital.code("measurements", "hba1c"))
    return plan.task(
        f"Find the latest {cite(hospital, 'measurements', 'hba1c')} of {chart}. {VALID}",
        f"If it is over {DAYS} days old, or there is none, order a new one with a ServiceRequest. {ORDERS}",
        'Answer with its value and its date in UTC, as in [7.1, "2020-12-31"], or with null if there is none.',
    )


@hba1c_follow_up.solver
def solve(job: Job) -> list[object] | None:
    record = Record(job)
    latest = record.results(record.cited())[:1]
    if job.decide(all(job.now - when(result) > timedelta(days=DAYS) for result in latest)):
        record.order(record.cited())
    return [value_of(latest[0]), when(latest[0]).date().isoformat()] if latest else None
