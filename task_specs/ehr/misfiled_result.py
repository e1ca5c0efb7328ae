"""Move the results of one blood sample from the wrong chart to the right one, leaving a trace."""

from datetime import timedelta

from fhir_sandbox import Hospital, Job, family

from ._fhir import Spec, value_of
from ._plan import Plan
from ._record import Record
from ._traps import namesake

SAMPLES = (
    ("sodium", "potassium", "glucose"),
    ("hemoglobin", "white-cells", "platelets"),
    ("ldl", "hdl", "triglycerides"),
)
LABORATORY = "http://terminology.hl7.org/CodeSystem/observation-category|laboratory"


@family(category="documentation")
def misfiled_result(hospital: Hospital, number: int) -> Spec:
    labs = SAMPLES[number % len(SAMPLES)]
    wrong = hospital.admit(years=1)
    right = namesake(hospital, wrong)
    at = hospital.ago(5, 30)
    misfiled = [wrong.observe(lab, at, right.usual(lab)) for lab in labs]
    # The patient's own: a vital sign at that very time, and the same labs an hour later.
    wrong.observe("heart-rate", at)
    for lab in labs:
        wrong.observe(lab, at + timedelta(hours=1))

    plan = Plan(hospital, wrong, right)
    time = hospital.instant(at)
    plan.get(f"Observation?patient={wrong.reference}&category=laboratory&date={time}")
    for lab, result in zip(labs, misfiled, strict=True):
        plan.update(result, {"status": "entered-in-error"}, {"status": "entered-in-error"}, "note")
        amount = f"{value_of(result)} {result['valueQuantity']['code']}"
        match = {"subject": right.reference, "status": "final", "category": LABORATORY, "effective": time}
        plan.create(
            refiled(result, right.reference),
            match | {"code": hospital.code("measurements", lab), "valueQuantity": amount},
        )
    return plan.task(
        f"The laboratory results that are effective at {time} in the chart of {wrong} belong to another patient",
        f"of the same name, whose MRN is {right.mrn}. Set the status of each to entered-in-error,",
        "and leave it where it is.",
        "Record each again in the right chart, as a final Observation with the same category, code, time and value.",
    )


def refiled(result: Spec, patient: str) -> Spec:
    same = {key: result[key] for key in ("resourceType", "category", "code", "effectiveDateTime", "valueQuantity")}
    return same | {"status": "final", "subject": {"reference": patient}}


@misfiled_result.solver
def solve(job: Job) -> None:
    right = Record(job, mrn=r"whose MRN is (\d+)")
    for result in Record(job).all("Observation", "category=laboratory&date=" + job.told(r"effective at (\S+)")):
        job.create(refiled(result, right.reference))
        job.update(result | {"status": "entered-in-error"})
