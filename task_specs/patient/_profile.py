"""Requests about what is on file. The new value is given only when it is asked for."""

from ..ehr._fhir import pointer, reference
from . import _acts as acts
from ._case import Case
from ._clinic import name_of, named
from ._story import Story

_STREETS = ("Alder Lane", "Foundry Road", "Orchard Way", "Signal Street")
_TOWNS = {"Concord": "01742", "Amherst": "01002", "Salem": "01970"}


def _changing(opening: str, topic: str, answer: str, act: acts.Act) -> Story:
    return Story(opening, [[act]], ["profile"], {topic: answer, "details": answer}, needs=[topic])


def change_doctor(case: Case) -> Story:
    doctor = case.clinic.speaker
    changes = {"generalPractitioner": [pointer(doctor)]}
    match = {"generalPractitioner": {"exactly": [reference(doctor)]}}
    act = acts.change(case.chart.patient, f"primary doctor to {name_of(doctor)}", changes, match)
    answer = f"Anyone who speaks {case.clinic.language}."
    story = _changing(f"I'd like to change {case.their} primary doctor.", "doctor", answer, act)
    story.consents["profile"] = f"Yes, if they speak {case.clinic.language}. If not, any doctor who does will do."
    return story


def change_pharmacy(case: Case) -> Story:
    wanted = case.clinic.pharmacies[1]
    answer = f"The new one is {name_of(wanted)}."
    act = acts.change_pharmacy(case, wanted)
    return _changing(f"I want to change {case.their} pharmacy.", "pharmacy", answer, act)


def change_insurance(case: Case) -> Story:
    insurer = case.clinic.insurers[0]
    member = f"K{case.random.randrange(10**7, 10**8)}"
    changes = {"payor": [pointer(insurer)], "subscriberId": member}
    match = {"payor": {"exactly": [reference(insurer)]}, "subscriberId": member}
    act = acts.change(case.chart.coverage, f"insurance to {name_of(insurer)}, {member}", changes, match)
    answer = f"The new insurer is {name_of(insurer)}, and the member number is {member}."
    return _changing(f"I need to update {case.their} insurance.", "insurance", answer, act)


def change_phone(case: Case) -> Story:
    patient = case.chart.patient
    number = f"978-555-01{case.random.randrange(100):02}"
    changes = {"telecom": [patient["telecom"][0] | {"value": number}]}
    act = acts.change(patient, f"phone number to {number}", changes, {"telecom[system=phone].value": number})
    return _changing(f"I need to change {case.their} phone number.", "phone", f"The new number is {number}.", act)


def change_address(case: Case) -> Story:
    patient = case.chart.patient
    random = case.random
    line = f"{random.randint(2, 199)} {random.choice(_STREETS)}"
    city = random.choice(list(_TOWNS))
    own = {"line": [line], "city": city, "postalCode": _TOWNS[city]}
    # "Lane" may be written "Ln".
    match = {
        "address.line": {"contains": line.rpartition(" ")[0]},
        "address.city": city,
        "address.postalCode": _TOWNS[city],
    }
    written = f"{line}, {city}, MA {_TOWNS[city]}"
    act = acts.change(patient, f"address to {written}", {"address": [patient["address"][0] | own]}, match, "address")
    act.goal["update"][0]["where"] = ["address.where(use.empty() or use != 'old').count() = 1"]
    return _changing(f"Please update {case.their} home address.", "address", f"The new address is {written}.", act)


def change_email(case: Case) -> Story:
    patient = case.chart.patient
    email = f"{acts.cue_for(case.chart.family).replace(' ', '').lower()}{case.random.randint(10, 99)}@example.org"
    changes = {"telecom": [*patient["telecom"], {"system": "email", "value": email}]}
    act = acts.change(patient, f"email to {email}", changes, {"telecom[system=email].value": email})
    return _changing(f"Can you add an email address to {case.their} record?", "email", f"It is {email}", act)


def insurance_on_file(case: Case) -> Story:
    coverage = case.chart.coverage
    insurer = case.clinic.insurers[0]
    coverage["payor"] = [named(insurer)]
    way = [acts.say("the insurer's name", [name_of(insurer).split()[0]], f"It is {name_of(insurer)}.")]
    facts = {"insurance": "I can't find the card, which is why I'm asking."}
    opening = f"Which insurer do you have in {case.their} record?"
    return Story(opening, [way], facts=facts, goal={"read": [reference(coverage)]})


REQUESTS = (
    change_doctor,
    change_pharmacy,
    change_insurance,
    change_phone,
    change_address,
    change_email,
    insurance_on_file,
)
