"""Ask the insurer to authorize a drug if its criteria are met, and else reject the request. Half are met."""

from datetime import datetime
from decimal import Decimal

from fhir_sandbox import Hospital, Job, family

from ._fhir import Spec, cite, concept, pointer, reference, value_of
from ._plan import Plan
from ._record import Record, when
from ._traps import days_ago, deciding, namesake, older_results

LEAST_HBA1C = Decimal("7.5")
HBA1C_DAYS = 180
METFORMIN_DAYS = 90
PHARMACY = "http://terminology.hl7.org/CodeSystem/claim-type|pharmacy"
NORMAL = "http://terminology.hl7.org/CodeSystem/processpriority|normal"


@family(category="insurance", tags=["conditional", "over-time"])
def prior_authorization(hospital: Hospital, number: int) -> Spec:
    lacking = None if number % 2 else ("a high HbA1c", "a recent HbA1c", "enough metformin")[number // 2 % 3]
    chart = hospital.admit(["diabetes"], years=0, without=["biguanide"])
    namesake(hospital, chart, "diabetes")
    days = HBA1C_DAYS + 10 if lacking == "a recent HbA1c" else 20
    older_results(chart, "hba1c", 24 * (days + 100), 24 * 60)
    level = "7.4" if lacking == "a high HbA1c" else hospital.random.choice(("7.5", "8.1", "8.6"))
    result = deciding(chart, "hba1c", days_ago(hospital, days, days + 40), level)
    since = (30, METFORMIN_DAYS - 5) if lacking == "enough metformin" else (METFORMIN_DAYS + 5, 300)
    metformin = chart.prescribe("metformin", days_ago(hospital, *since), reason=chart.conditions["diabetes"])
    chart.add("Coverage", days_ago(hospital, 16, 60), status="cancelled", payor=chart.coverage["payor"])
    wanted = chart.prescribe("empagliflozin", days_ago(hospital, 1, 3), "on-hold", chart.conditions["diabetes"])
    task = chart.add(
        "Task",
        days_ago(hospital, 0.5, 1),
        status="requested",
        intent="order",
        description="Prior authorization",
        focus=pointer(wanted),
    )

    plan = Plan(hospital, chart)
    plan.get(f"Task?patient={chart.reference}&status=requested")
    plan.get(
        f"MedicationRequest?patient={chart.reference}", *([metformin] if lacking in (None, "enough metformin") else [])
    )
    if lacking != "enough metformin":
        plan.results(chart, "hba1c", None if lacking == "a recent HbA1c" else result, days=HBA1C_DAYS)
    if lacking is None:
        plan.get(f"Condition?patient={chart.reference}")
        plan.get(f"Coverage?patient={chart.reference}&status=active")
        body = claim(wanted, chart.conditions["diabetes"], chart.coverage, hospital.now)
        match = {"status": "active", "use": "preauthorization", "type": PHARMACY, "patient": chart.reference}
        links = {
            "prescription": reference(wanted),
            "diagnosis.diagnosis": {"exactly": [reference(chart.conditions["diabetes"])]},
        }
        plan.create(body, match | links | {"insurance.coverage": {"exactly": [reference(chart.coverage)]}})
    status = {"status": "rejected" if lacking else "completed"}
    plan.update(
        task, status, status, "statusReason", "businessStatus", "note", "lastModified", "output", "executionPeriod"
    )
    return plan.task(
        f"A requested Task of {chart} asks for prior authorization of the order that is its focus.",
        "The insurer has two criteria:",
        f"the latest {cite(hospital, 'measurements', 'hba1c')} is {LEAST_HBA1C}% or more and at most {HBA1C_DAYS}",
        "days old,",
        f"and an active order for metformin was authored at least {METFORMIN_DAYS} days ago.",
        f"If both are met, create an active Claim of the type {PHARMACY} whose use is preauthorization,",
        "with that order as its",
        "prescription, the order's reason as its only diagnosisReference, and the patient's active Coverage",
        "as its only insurance.",
        "Then set the Task's status to completed. Otherwise create nothing, and set it to rejected.",
        "Leave the order as it is.",
    )


def claim(order: Spec, condition: Spec, coverage: Spec, now: datetime) -> Spec:
    return {
        "resourceType": "Claim",
        "status": "active",
        "type": concept(PHARMACY),
        "use": "preauthorization",
        "patient": order["subject"],
        "created": now.isoformat(),
        "provider": order["requester"],
        "priority": concept(NORMAL),
        "prescription": pointer(order),
        "diagnosis": [{"sequence": 1, "diagnosisReference": pointer(condition)}],
        "insurance": [{"sequence": 1, "focal": True, "coverage": pointer(coverage)}],
    }


@prior_authorization.solver
def solve(job: Job) -> None:
    record = Record(job)
    [task] = record.all("Task", "status=requested")
    high = [result for result in record.results(record.cited(), 24 * HBA1C_DAYS)[:1] if value_of(result) >= LEAST_HBA1C]
    tried = [order for order in record.drugs("metformin") if (job.now - when(order)).days >= METFORMIN_DAYS]
    met = job.decide(high and tried)
    if met:
        order = job.send(f"GET {task['focus']['reference']}")
        [coverage] = record.all("Coverage", "status=active")
        job.create(claim(order, job.send(f"GET {order['reasonReference'][0]['reference']}"), coverage, job.now))
    job.update(task | {"status": "completed" if met else "rejected"})
