"""What is on file."""

from typing import Annotated

from fhir_sandbox import Job, tool

from ._record import ACCEPTING, PHARMACY, PatientId, Resource, extension, name_of, pointer, read, reference


def _coverage(job: Job, patient: Resource) -> Resource:
    return next(iter(job.find(f"Coverage?patient={reference(patient)}&status=active")), {})


def _organization(job: Job, kind: str, name: str) -> Resource:
    of_kind = [
        organization
        for organization in job.find("Organization?_count=200")
        if organization.get("type", [{}])[0].get("text") == kind
    ]
    named = [organization for organization in of_kind if name.strip(" .").lower() in name_of(organization).lower()]
    if len(named) != 1:
        raise ValueError(f"name one {kind.lower()} of: {', '.join(map(name_of, of_kind))}")
    return named[0]


@tool
def get_profile(job: Job, patient_id: PatientId) -> Resource:
    """The patient's details, doctor, pharmacy, insurance, conditions and allergies."""
    patient = read(job, "Patient", patient_id)
    coverage = _coverage(job, patient)

    def active(type_name: str) -> list[str]:
        entries = job.find(f"{type_name}?patient={reference(patient)}&clinical-status=active")
        return [entry.get("code", {}).get("text") for entry in entries]

    return {key: patient.get(key) for key in ("birthDate", "gender", "telecom", "address")} | {
        "name": name_of(patient),
        "doctor": patient.get("generalPractitioner", [{}])[0].get("display"),
        "pharmacy": extension(patient, PHARMACY).get("valueReference", {}).get("display"),
        "insurer": coverage.get("payor", [{}])[0].get("display"),
        "member_number": coverage.get("subscriberId"),
        "conditions": active("Condition"),
        "allergies": active("AllergyIntolerance"),
    }


@tool
def change_doctor(job: Job, patient_id: PatientId, doctor_id: Annotated[str, "From list_doctors."]) -> Resource:
    """Give the patient another primary doctor, who must be taking new patients."""
    patient = read(job, "Patient", patient_id)
    doctor = read(job, "Practitioner", doctor_id)
    roles = job.find(f"PractitionerRole?practitioner={reference(doctor)}")
    if not any(extension(role, ACCEPTING).get("valueBoolean") for role in roles):
        raise ValueError(f"{name_of(doctor)} is not taking new patients")
    job.update(patient | {"generalPractitioner": [pointer(doctor)]})
    return {"doctor": name_of(doctor)}


@tool
def change_pharmacy(job: Job, patient_id: PatientId, pharmacy: Annotated[str, "Its name."]) -> Resource:
    """Set the patient's pharmacy."""
    patient = read(job, "Patient", patient_id)
    chosen = _organization(job, "Pharmacy", pharmacy)
    others = [entry for entry in patient.get("extension", ()) if entry["url"] != PHARMACY]
    job.update(patient | {"extension": [*others, {"url": PHARMACY, "valueReference": pointer(chosen)}]})
    return {"pharmacy": name_of(chosen)}


@tool
def change_insurance(
    job: Job, patient_id: PatientId, insurer: Annotated[str, "Its name."], member_number: Annotated[str, "On the card."]
) -> Resource:
    """Replace the patient's insurer and member number."""
    coverage = _coverage(job, read(job, "Patient", patient_id))
    if not coverage:
        raise ValueError("the patient has no insurance on file to change")
    chosen = _organization(job, "Insurer", insurer)
    job.update(coverage | {"payor": [pointer(chosen)], "subscriberId": member_number})
    return {"insurer": name_of(chosen), "member_number": member_number}


@tool
def change_contact_details(
    job: Job,
    patient_id: PatientId,
    phone: str = "",
    email: str = "",
    street: Annotated[str, "With the number. An address needs street, city and postal_code."] = "",
    city: str = "",
    state: str = "",
    postal_code: str = "",
) -> Resource:
    """Change the patient's phone number, email address or home address. Give only what is new."""
    patient = read(job, "Patient", patient_id)
    if not (phone or email or street) or len({bool(street), bool(city), bool(postal_code)}) > 1:
        raise ValueError("give a phone, an email, or a whole address: street, city and postal_code")
    for system, value in (("phone", phone), ("email", email)):
        if value:
            points = patient.setdefault("telecom", [])
            if not any(point.get("system") == system for point in points):
                points.append({"system": system})
            next(point for point in points if point.get("system") == system)["value"] = value
    if street:
        new = {"line": [street], "city": city, "postalCode": postal_code}
        if state:
            new["state"] = state
        patient["address"] = [patient.get("address", [{}])[0] | new]
    job.update(patient)
    return {key: patient.get(key) for key in ("telecom", "address")}
