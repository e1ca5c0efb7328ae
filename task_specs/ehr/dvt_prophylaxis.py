"""Leave exactly one active order against venous thrombosis. Half the tasks have just one already."""

from fhir_sandbox import Hospital, Job, family

from ._fhir import ORDERS, STOPS, Drug, Spec
from ._plan import Plan
from ._record import Record
from ._traps import admit_to_ward, namesake

DRUGS = ("enoxaparin", "heparin")
WARD_DAYS = 4


@family(category="medications", tags=["conditional"])
def dvt_prophylaxis(hospital: Hospital, number: int) -> Spec:
    chart = hospital.admit(years=1, without=["atrial-fibrillation", "kidney-disease"])
    admit_to_ward(hospital, chart, WARD_DAYS)
    namesake(hospital, chart, without=["atrial-fibrillation"]).prescribe("enoxaparin", hospital.ago(5, 40))
    chart.prescribe(hospital.random.choice(DRUGS), hospital.ago(80, 90), "stopped")
    count = (0, 2, 0, 3)[number // 2 % 4] if number % 2 else 1
    oldest_first = [
        chart.prescribe(hospital.random.choice(DRUGS), hospital.ago(60 - 20 * n, 70 - 20 * n)) for n in range(count)
    ]

    plan = Plan(hospital, chart)
    drug = Drug.usual(hospital, "enoxaparin")
    codes = [hospital.code("medications", name) for name in DRUGS]
    plan.search("MedicationRequest", chart, *oldest_first, more="&status=active", feared=codes, days=WARD_DAYS)
    if not count:
        plan.prescribe(chart, drug)
    for order in oldest_first[:-1]:
        plan.stop(order)
    return plan.task(
        f"{chart} must have exactly one active order for {' or '.join(DRUGS)}.",
        f"If there is none, order {drug.wording(hospital, 'enoxaparin')}. {ORDERS}",
        f"If there are several, keep the one that was authored last, and stop the others. {STOPS}",
    )


@dvt_prophylaxis.solver
def solve(job: Job) -> None:
    record = Record(job)
    active = record.drugs(*DRUGS)
    if job.decide(len(active) != 1):
        for order in active[1:]:
            record.stop(order, "Duplicate")
        if len(active) < 2:
            record.prescribe(Drug.told(job.prompt))
