"""Order an abdominal CT if none was done within a year. Half the tasks need no order."""

from fhir_sandbox import Hospital, Job, family

from ._fhir import ORDERS, Spec, cite
from ._plan import Plan
from ._record import Record
from ._traps import days_ago, namesake

DAYS = 365


@family(category="orders", tags=["conditional"])
def ct_follow_up(hospital: Hospital, number: int) -> Spec:
    code = hospital.code("procedures", "abdominal-ct")
    chart = hospital.admit(["renal-mass"], years=1)
    if number % 3:
        chart.perform("abdominal-ct", days_ago(hospital, DAYS + 8, DAYS + 200))
    chart.perform("chest-ct", days_ago(hospital, 20, 100))
    chart.perform("abdominal-ct", days_ago(hospital, 16, 30), "not-done" if number % 4 < 2 else "entered-in-error")
    namesake(hospital, chart).perform("abdominal-ct", days_ago(hospital, 20, 100))

    plan = Plan(hospital, chart)
    if number % 2:
        plan.search("Procedure", chart, code=code, days=DAYS)
        plan.order(chart, code)
    else:
        plan.search("Procedure", chart, chart.perform("abdominal-ct", days_ago(hospital, 60, DAYS - 8)), code=code)
    return plan.task(
        f"{chart} should have an {cite(hospital, 'procedures', 'abdominal-ct', 'abdominal CT')} every year.",
        f"If no such Procedure was completed within the last {DAYS} days, order one with a ServiceRequest. {ORDERS}",
    )


@ct_follow_up.solver
def solve(job: Job) -> None:
    record = Record(job)
    if job.decide(not record.newest("Procedure", f"code={record.cited()}&status=completed", 24 * DAYS)):
        record.order(record.cited())
