"""An orthopedic referral whose note holds the doctor's words."""

from fhir_sandbox import Hospital, Job, family

from ._fhir import ORDERS, Spec, cite
from ._plan import Plan
from ._record import Record
from ._traps import namesake

FINDINGS = (
    "{side} knee gave way on the stairs {days} days ago. MRI shows a torn meniscus. Please advise on surgery.",
    "Fell on the {side} wrist {days} days ago. The radiograph shows an undisplaced fracture. Please review.",
    "Cannot raise the {side} arm since a fall {days} days ago. Ultrasound shows a rotator cuff tear. Please assess.",
)


@family(category="orders")
def orthopedic_referral(hospital: Hospital, number: int) -> Spec:
    chart = hospital.admit(years=1)
    namesake(hospital, chart)
    text = FINDINGS[number % len(FINDINGS)].format(
        side=hospital.random.choice(("left", "right")), days=hospital.random.randint(2, 12)
    )
    text = text[0].upper() + text[1:]
    plan = Plan(hospital, chart)
    plan.order(
        chart, hospital.code("services", "orthopedics"), match={"note.text": {"contains": text}}, note=[{"text": text}]
    )
    return plan.task(
        f"Send {chart} to {cite(hospital, 'services', 'orthopedics', 'orthopedics')} with a ServiceRequest. {ORDERS}",
        f'Its note must hold these words as they are: "{text}"',
    )


@orthopedic_referral.solver
def solve(job: Job) -> None:
    record = Record(job)
    record.order(record.cited(), note=[{"text": "From the referring doctor: " + job.told(r'as they are: "(.+)"')}])
