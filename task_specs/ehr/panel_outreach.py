"""Over a doctor's panel, open a task for each patient with diabetes whose HbA1c is overdue."""

from fhir_sandbox import Chart, Hospital, Job, family

from ._fhir import VALID, Spec, cite, concept, reference
from ._plan import Plan
from ._record import Record
from ._slots import doctor
from ._traps import days_ago

DAYS = 180
OVERDUE = ("old result", "no result", "result in error", "closed task")
NOT_OVERDUE = ("recent result", "no diabetes", "open task", "inactive")


@family(category="prevention")
def panel_outreach(hospital: Hospital, number: int) -> Spec:
    code = hospital.code("services", "outreach")
    patient_who(hospital, "old result")  # of another doctor
    practitioner = hospital.hire()
    overdue = [patient_who(hospital, reason) for reason in hospital.random.sample(OVERDUE, 3 + number % 2)]
    for reason in NOT_OVERDUE:
        patient_who(hospital, reason)

    plan = Plan(hospital)
    panel = f"general-practitioner={reference(practitioner)}"
    plan.get(f"Practitioner?identifier={practitioner['identifier'][0]['value']}")
    plan.get(f"Patient?{panel}&active=true")
    plan.get(f"Condition?patient.{panel}&code={hospital.code('conditions', 'diabetes')}")
    plan.get(f"Observation?patient.{panel}&code={hospital.code('measurements', 'hba1c')}")
    plan.get(f"Task?patient.{panel}&status=requested")
    for chart in overdue:
        plan.create(
            outreach(chart.reference, code),
            {"for": chart.reference, "code": code, "status": "requested", "intent": "order"},
        )
    plan.answer([chart.mrn for chart in overdue], ordered=False)
    return plan.task(
        f"Go through the active patients whose general practitioner is {doctor(practitioner)}.",
        f"Find those with {cite(hospital, 'conditions', 'diabetes', 'type 2 diabetes')} who have no",
        f"{cite(hospital, 'measurements', 'hba1c')} within the last {DAYS} days. {VALID}",
        f"For each, create a Task with the status requested, the intent order and the code {code},",
        "unless such a Task is requested for the patient already.",
        "Answer with a JSON array of the MRNs of those who got a new Task, in any order.",
    )


def patient_who(hospital: Hospital, has: str) -> Chart:
    chart = hospital.admit([] if has == "no diabetes" else ["diabetes"], years=0, without=["conditions", "allergies"])
    chart.patient["active"] = has != "inactive"
    if has != "no result":
        chart.observe("hba1c", days_ago(hospital, DAYS + 5, 320))
    if has in ("recent result", "result in error"):
        chart.observe(
            "hba1c", days_ago(hospital, 20, DAYS - 5), status="final" if has == "recent result" else "entered-in-error"
        )
    if has in ("open task", "closed task"):
        status = "requested" if has == "open task" else "cancelled"
        chart.add(
            "Task",
            days_ago(hospital, 3, 14),
            status=status,
            intent="order",
            code=hospital.concept("services", "outreach"),
        )
    return chart


def outreach(patient: str, code: str) -> Spec:
    return {
        "resourceType": "Task",
        "status": "requested",
        "intent": "order",
        "code": concept(code),
        "for": {"reference": patient},
    }


@panel_outreach.solver
def solve(job: Job) -> list[str]:
    code = job.told(r"and the code (\S+),")
    mrns = []
    for patient in job.find(
        "Patient?active=true&general-practitioner:Practitioner.identifier=" + job.told(r"staff number (\d+)")
    ):
        record = Record(job, patient)
        tested = record.results(record.cited("Hemoglobin"), 24 * DAYS)
        if (
            record.conditions(record.cited("diabetes"))
            and not tested
            and not record.all("Task", f"code={code}&status=requested")
        ):
            job.create(outreach(record.reference, code))
            mrns.append(patient["identifier"][0]["value"])
    return mrns
