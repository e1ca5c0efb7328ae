"""The MRN for a name and a birth date, among namesakes. One task in four has no such patient."""

from datetime import timedelta

from fhir_sandbox import Hospital, Job, family

from ._fhir import Spec
from ._plan import Plan
from ._traps import namesake


@family(category="lookup")
def find_patient(hospital: Hospital, number: int) -> Spec:
    born = hospital.birth_date()
    # An even number of days apart: see Hospital, on why no population has these birth dates.
    near = hospital.admit(years=0, born=born + timedelta(days=2 * hospital.random.choice((-183, -15, -1, 1, 15, 183))))
    namesake(hospital, near, born=born - timedelta(days=2 * hospital.random.randint(200, 900)))
    # Search matches from the start of a name, so it finds this patient too.
    namesake(hospital, near, born=born, given=f"{near.given}-{hospital.random.choice(('Lee', 'Jo', 'Ray'))}")
    wanted = namesake(hospital, near, born=born) if number % 4 else None
    plan = Plan(hospital)
    plan.get(
        f"Patient?given:exact={near.given}&family:exact={near.family}&birthdate={born}",
        *([wanted.patient] if wanted else []),
    )
    if wanted:
        plan.goal["deciding"] = {wanted.reference: ["identifier"]}
    else:
        plan.want("searched", {"type": "Patient"})
    plan.answer(wanted.mrn if wanted else None)
    return plan.task(
        f"Find the patient whose name is exactly {near.name}, born {born}.",
        "Answer with the medical record number (MRN) as a string, or with null if there is no such patient.",
    )


@find_patient.solver
def solve(job: Job) -> str | None:
    given, family_name = job.told(r"name is exactly (.+), born").rsplit(" ", 1)
    patients = job.find(f"Patient?given={given}&family={family_name}&birthdate=" + job.told(r"born ([\d-]+)"))
    exact = [
        patient
        for patient in patients
        if (patient["name"][0]["given"], patient["name"][0]["family"]) == ([given], family_name)
    ]
    return exact[0]["identifier"][0]["value"] if exact else None
