"""Change the mobile number of the right one of three patients with the same name and birth date."""

from fhir_sandbox import Hospital, Job, family

from ._fhir import Spec
from ._plan import Plan
from ._traps import namesake


@family(category="lookup")
def namesakes(hospital: Hospital, number: int) -> Spec:
    first = hospital.admit(years=0)
    charts = [first, namesake(hospital, first, born=first.born), namesake(hospital, first, born=first.born)]
    chart = charts[number % 3]
    address = chart.patient["address"][0]
    for alike in charts:
        alike.patient["telecom"].insert(number % 2, {"system": "phone", "value": phone(hospital, "781"), "use": "home"})
    # One of the others once lived there.
    charts[number % 3 - 1].patient["address"].insert(0, address | {"use": "old"})
    new = phone(hospital, "857")

    plan = Plan(hospital)
    plan.get(f"Patient?family={chart.family}&birthdate={chart.born}")
    plan.update(
        chart.patient, {"telecom": with_mobile(chart.patient, new)}, {"telecom[system=phone,use=mobile].value": new}
    )
    return plan.task(
        f"{chart.name}, born {chart.born}, who now lives at {address['line'][0]}, has a new mobile number: {new}.",
        "Put it in place of the old mobile number in that patient's record, and change nothing else.",
    )


def phone(hospital: Hospital, area: str) -> str:
    return f"{area}-555-01{hospital.random.randrange(100):02}"


def with_mobile(patient: Spec, value: str) -> list[Spec]:
    return [point | {"value": value} if point["use"] == "mobile" else point for point in patient["telecom"]]


@namesakes.solver
def solve(job: Job) -> None:
    patients = job.find("Patient?family=" + job.told(r"(\S+), born") + "&birthdate=" + job.told(r"born ([\d-]+)"))
    street = [job.told(r"lives at (.+), has a new")]
    [patient] = [
        candidate
        for candidate in patients
        if any(address["use"] == "home" and address["line"] == street for address in candidate["address"])
    ]
    job.update(patient | {"telecom": with_mobile(patient, job.told(r"number: ([\d-]+)"))})
