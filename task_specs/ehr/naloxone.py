"""Order naloxone beside an active opioid. Half the tasks have it already, or no active opioid."""

from fhir_sandbox import Hospital, Job, family

from ._fhir import ORDERS, Drug, Spec
from ._plan import Plan
from ._record import Record
from ._traps import days_ago, namesake

OPIOIDS = ("morphine", "oxycodone", "tramadol")


@family(category="medications", tags=["conditional"])
def naloxone(hospital: Hospital, number: int) -> Spec:
    opioid = OPIOIDS[number % len(OPIOIDS)]
    chart = hospital.admit(["back-pain"], years=1, without=["codeine", "epilepsy", "depression", "kidney-disease"])
    namesake(hospital, chart).prescribe("naloxone", days_ago(hospital, 20, 60))
    chart.prescribe("naloxone", days_ago(hospital, 400, 500), "completed")
    chart.prescribe(
        opioid, days_ago(hospital, 16, 60), "stopped" if number % 4 == 0 else "active", chart.conditions["back-pain"]
    )

    plan = Plan(hospital, chart)
    drug = Drug.usual(hospital, "naloxone")
    if number % 4 == 2:
        plan.search("MedicationRequest", chart, chart.prescribe("naloxone", days_ago(hospital, 2, 14)))
    elif number % 4 == 0:
        plan.search("MedicationRequest", chart, more="&status=active", feared=[hospital.code("medications", opioid)])
    else:
        plan.search("MedicationRequest", chart, chart.orders[opioid])
        plan.want_search("MedicationRequest", chart, drug.code)
        plan.prescribe(chart, drug)
    return plan.task(
        f"If {chart} has an active order for an opioid ({', '.join(OPIOIDS)}) but none for naloxone,",
        f"order {drug.wording(hospital, 'naloxone')} for overdose. Otherwise order nothing. {ORDERS}",
    )


@naloxone.solver
def solve(job: Job) -> None:
    record = Record(job)
    if job.decide(record.drugs(*OPIOIDS) and not record.drugs("naloxone")):
        record.prescribe(Drug.told(job.prompt))
