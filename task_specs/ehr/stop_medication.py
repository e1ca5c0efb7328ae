"""Stop a drug by updating its active order, and leave its earlier order and a namesake's alone."""

from fhir_sandbox import Hospital, Job, family

from ._fhir import Spec
from ._plan import Plan
from ._record import Record, drug_name
from ._traps import namesake

# The condition that the drug is for, and why it is stopped.
REASONS = (
    ("hypertension", "dizziness on standing"),
    ("hyperlipidemia", "muscle pain"),
    ("reflux", "symptoms have resolved"),
    ("gout", "a new rash"),
    ("diabetes", "persistent diarrhea"),
)


@family(category="medications")
def stop_medication(hospital: Hospital, number: int) -> Spec:
    diagnosis, reason = REASONS[number % len(REASONS)]
    chart = hospital.admit([diagnosis, "hypothyroidism"], years=1)
    namesake(hospital, chart, diagnosis)
    [choices] = hospital.catalogue("conditions", diagnosis)["medications"]
    drug, order = next(
        (choice, order) for choice in choices for order in chart.orders.values() if choice in drug_name(order)
    )

    plan = Plan(hospital, chart)
    plan.get(f"MedicationRequest?patient={chart.reference}&status=active")
    stopped = {"status": "stopped", "statusReason": {"text": reason}}
    plan.update(order, stopped, {"status": "stopped", "statusReason": {"contains": reason}}, "note")
    return plan.task(
        f"Stop {drug} for {chart}. Update the active order itself: set its status to stopped,",
        f'and the text of its statusReason to "{reason}". Change nothing else.',
    )


@stop_medication.solver
def solve(job: Job) -> None:
    record = Record(job)
    for order in record.drugs(job.told(r"Stop (\S+) for")):
        record.stop(order, job.told(r'statusReason to "(.+?)"'))
