"""A family: flag the chart if the latest temperature is a fever. Half the tasks need no flag."""

from typing import Any

from fhir_sandbox import Hospital, Job, family

FEVER = 38.0


@family(category="safety", count=10)
def flag_fever(hospital: Hospital, number: int) -> dict[str, Any]:
    chart = hospital.admit(years=1)
    has_fever = number % 2 == 1
    result = chart.observe("temperature", hospital.ago(1, 3), 38.6 if has_fever else 37.1)
    code = hospital.code("flags", "fever")
    goal: dict[str, Any] = {"read": [f"Observation/{result['id']}"]}
    requests: list[Any] = [{"request": f"GET Observation?patient={chart.reference}&code=8310-5&_sort=-date"}]
    if has_fever:
        goal["create"] = [{"type": "Flag", "match": {"subject": chart.reference, "status": "active", "code": code}}]
        goal["graders"] = [{"name": "one-active-flag", "with": {"patient": chart.reference}}]
        requests.append({"request": "POST Flag", "body": flag(chart.reference, code)})
    return {
        "instruction": f"If the latest temperature of {chart} is {FEVER} °C or more, add an active Flag coded {code}.",
        "goal": goal,
        "solution": {"requests": requests},
    }


@flag_fever.solver
def solve(job: Job) -> None:
    """It sees only the prompt and the chart. That it agrees with the goal shows that the task is sound."""
    mrn = job.told(r"MRN (\d+)")
    [patient] = job.search(f"Patient?identifier={mrn}")
    latest = job.search(f"Observation?patient={patient['id']}&code=8310-5&_sort=-date")[0]
    if job.decide(latest["valueQuantity"]["value"] >= FEVER):
        job.create(flag(f"Patient/{patient['id']}", job.told(r"coded (\S+)\.")))


def flag(patient: str, code: str) -> dict[str, Any]:
    coding = dict(zip(("system", "code"), code.split("|"), strict=True))
    return {"resourceType": "Flag", "status": "active", "code": {"coding": [coding]}, "subject": {"reference": patient}}
