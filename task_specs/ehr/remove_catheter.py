"""Order the removal of a urinary catheter that has been in for over 48 hours. Half the tasks need no order."""

from datetime import timedelta

from fhir_sandbox import Hospital, Job, family

from ._fhir import ORDERS, Spec, cite, codes_of
from ._plan import Plan
from ._record import Record, when
from ._traps import admit_to_ward, namesake

HOURS = 48


@family(category="orders", tags=["conditional"])
def remove_catheter(hospital: Hospital, number: int) -> Spec:
    chart = hospital.admit(years=1)
    admit_to_ward(hospital, chart, 8, "pyelonephritis")
    namesake(hospital, chart).request("procedures", "catheter-removal", hospital.ago(1, 5))
    # An earlier catheter, with its own completed order.
    chart.perform("catheter-insertion", hospital.ago(170, 180))
    chart.request("procedures", "catheter-removal", hospital.ago(135, 140), "completed")
    chart.perform("catheter-removal", hospital.ago(125, 130))
    why_not = None if number % 2 else ("recent", "on order", "removed")[number // 2 % 3]
    hours = (20, HOURS - 1) if why_not == "recent" else (HOURS + 1, 90)
    inserted = chart.perform("catheter-insertion", hospital.ago(*hours))

    plan = Plan(hospital, chart)
    code = hospital.code("procedures", "catheter-removal")
    if why_not == "on order":
        plan.search("ServiceRequest", chart, chart.request("procedures", "catheter-removal", hospital.ago(1, 6)))
    elif why_not == "removed":
        plan.search("Procedure", chart, chart.perform("catheter-removal", hospital.ago(2, 20)))
    else:
        plan.search("Procedure", chart, inserted)
    if why_not is None:
        chart.request("procedures", "catheter-removal", hospital.ago(20, 30), "revoked")
        plan.search("ServiceRequest", chart, code=code, days=HOURS // 24)
        plan.order(chart, code)
    return plan.task(
        f"Check the Procedures of {chart} for {cite(hospital, 'procedures', 'catheter-insertion', 'insertion')}",
        f"and {cite(hospital, 'procedures', 'catheter-removal', 'removal')} of a urinary catheter.",
        f"If one is in now and has been for over {HOURS} hours, and no order for its removal is active,",
        f"order its removal with a ServiceRequest. Otherwise order nothing. {ORDERS}",
    )


@remove_catheter.solver
def solve(job: Job) -> None:
    record = Record(job)
    insertion = record.cited("insertion")
    removal = record.cited("and removal")
    last = record.newest("Procedure", f"code={insertion},{removal}&status=completed")[0]
    overdue = insertion in codes_of(last["code"]) and job.now - when(last) > timedelta(hours=HOURS)
    if job.decide(overdue and not record.all("ServiceRequest", f"code={removal}&status=active")):
        record.order(removal)
