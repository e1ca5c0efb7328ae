"""Order a test, unless an order for it is active already. Half the tasks have one."""

from fhir_sandbox import Hospital, Job, family

from ._fhir import ORDERS, Spec, cite, reference
from ._plan import Plan
from ._record import Record
from ._traps import days_ago, namesake

TESTS = (
    ("measurements", "ferritin"),
    ("panels", "lipids"),
    ("procedures", "echocardiogram"),
    ("measurements", "b12"),
    ("procedures", "bone-density"),
)


@family(category="safety", tags=["conditional"])
def existing_order(hospital: Hospital, number: int) -> Spec:
    test = TESTS[number % 5]
    another = TESTS[number % 5 - 1]
    chart = hospital.admit(years=1)
    chart.request(*test, days_ago(hospital, 2, 5), hospital.random.choice(("revoked", "entered-in-error")))
    chart.request(*test, days_ago(hospital, 400, 500), "completed")
    chart.request(*another, days_ago(hospital, 1, 9))
    namesake(hospital, chart).request(*test, days_ago(hospital, 1, 9))

    plan = Plan(hospital, chart)
    code = hospital.code(*test)
    if number % 2:
        plan.search("ServiceRequest", chart, code=code)
        plan.order(chart, code)
        plan.answer(None)
    else:
        active = chart.request(*test, days_ago(hospital, 6, 60))
        plan.search("ServiceRequest", chart, active, code=code)
        plan.answer(reference(active))
    return plan.task(
        f"{chart} needs this test: {cite(hospital, *test)}. Order it with a ServiceRequest, and answer with null.",
        f"{ORDERS}",
        "But if an order for it is active already, order nothing, and answer with that order's id.",
    )


@existing_order.solver
def solve(job: Job) -> str | None:
    record = Record(job)
    active = record.all("ServiceRequest", f"code={record.cited()}&status=active")
    if job.decide(not active):
        record.order(record.cited())
        return None
    return active[0]["id"] if active else None
