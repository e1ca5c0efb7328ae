"""The rule of the two vaccine families: order one unless it was given within a year, or is on order."""

from fhir_sandbox import Hospital, Job

from ._fhir import ORDERS, Spec, cite
from ._plan import Plan
from ._record import Record
from ._traps import days_ago, namesake

DAYS = 365


def vaccine_task(hospital: Hospital, number: int, vaccine: str, other: str) -> Spec:
    is_due = number % 2 == 1
    code = hospital.code("vaccines", vaccine)
    chart = hospital.admit(years=1, without=[vaccine])
    plan = Plan(hospital, chart)
    chart.immunize(other, days_ago(hospital, 3, 12))
    if number % 3:
        chart.immunize(vaccine, days_ago(hospital, DAYS + 5, DAYS + 60))
    if is_due:
        chart.immunize(vaccine, days_ago(hospital, 20, 90), "not-done" if number % 4 == 1 else "entered-in-error")
        chart.request("vaccines", vaccine, days_ago(hospital, 100, 120), "revoked")
        namesake(hospital, chart).immunize(vaccine, days_ago(hospital, 20, 90))
        plan.search("Immunization", chart, code=code, days=DAYS)
        plan.search("ServiceRequest", chart, code=code)
        plan.order(chart, code)
    elif number % 8 == 0:
        plan.search("ServiceRequest", chart, chart.request("vaccines", vaccine, days_ago(hospital, 1, 10)))
    else:
        plan.search("Immunization", chart, chart.immunize(vaccine, days_ago(hospital, 20, 100)))
    return plan.task(
        f"Order the {cite(hospital, 'vaccines', vaccine)} for {chart} with a ServiceRequest,",
        f"unless a dose was given within the last {DAYS} days, or an order for one is active.",
        ORDERS,
    )


def solve_vaccine(job: Job) -> None:
    record = Record(job)
    code = record.cited()
    given = record.newest("Immunization", f"vaccine-code={code}&status=completed", 24 * DAYS)
    if job.decide(not given and not record.all("ServiceRequest", f"code={code}&status=active")):
        record.order(code)
