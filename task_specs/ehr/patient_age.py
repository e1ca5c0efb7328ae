"""A patient's age in whole years. Most birthdays lie within days of today, on either side."""

from datetime import timedelta

from fhir_sandbox import Hospital, Job, family

from ._fhir import Spec
from ._plan import Plan
from ._record import Record
from ._traps import namesake

DAYS_FROM_TODAY = (1, -1, 0, 12, 150)


@family(category="lookup")
def patient_age(hospital: Hospital, number: int) -> Spec:
    birthday = hospital.now.date() + timedelta(days=DAYS_FROM_TODAY[number % len(DAYS_FROM_TODAY)])
    chart = hospital.admit(years=1, born=birthday.replace(year=birthday.year - hospital.random.randint(25, 90)))
    namesake(hospital, chart, born=chart.born - timedelta(days=hospital.random.randint(800, 2000)))
    plan = Plan(hospital)
    plan.get(f"Patient?identifier={chart.mrn}", chart.patient)
    plan.goal["deciding"] = {chart.reference: ["birthDate"]}
    plan.answer(chart.age())
    return plan.task(f"How old is {chart} today? Answer with the number of completed years.")


@patient_age.solver
def solve(job: Job) -> int:
    return Record(job).age
