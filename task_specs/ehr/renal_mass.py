"""With a renal mass and no CT within 90 days: a CT and a referral. Half the tasks need neither."""

from fhir_sandbox import Hospital, Job, family

from ._fhir import ORDERS, Spec, cite
from ._plan import Plan
from ._record import Record
from ._traps import days_ago, namesake

DAYS = 90


@family(category="orders", tags=["conditional"])
def renal_mass(hospital: Hospital, number: int) -> Spec:
    scan = hospital.code("procedures", "abdominal-ct")
    has_mass = number % 4 != 0
    chart = hospital.admit(["renal-mass"] if has_mass else [], years=1)
    namesake(hospital, chart, "renal-mass")
    chart.perform("abdominal-ct", days_ago(hospital, DAYS + 5, DAYS + 150))
    chart.perform("chest-ct", days_ago(hospital, 16, 60))

    plan = Plan(hospital, chart)
    if number % 8 == 0:
        chart.diagnose("renal-mass", days_ago(hospital, 500, 600), until=days_ago(hospital, 300, 400))
    if not has_mass:
        plan.search("Condition", chart, code=hospital.code("conditions", "renal-mass"))
    elif number % 2 == 0:
        plan.search("Procedure", chart, chart.perform("abdominal-ct", days_ago(hospital, 16, DAYS - 5)), code=scan)
    else:
        plan.search("Condition", chart, chart.conditions["renal-mass"])
        plan.search("Procedure", chart, code=scan, days=DAYS)
        plan.order(chart, scan)
        plan.order(chart, hospital.code("services", "urology"))
    return plan.task(
        f"If {chart} has an active {cite(hospital, 'conditions', 'renal-mass', 'renal mass')},",
        f"and no {cite(hospital, 'procedures', 'abdominal-ct', 'abdominal CT')} was completed within the last",
        f"{DAYS} days,",
        f"order that CT and a {cite(hospital, 'services', 'urology', 'referral to urology')},",
        "each with a ServiceRequest.",
        f"Otherwise order nothing. {ORDERS}",
    )


@renal_mass.solver
def solve(job: Job) -> None:
    record = Record(job)
    scan = record.cited("abdominal CT")
    scanned = record.newest("Procedure", f"code={scan}&status=completed", 24 * DAYS)
    if job.decide(record.conditions(record.cited()) and not scanned):
        record.order(scan)
        record.order(record.cited("urology"))
