"""Medicines, refills and new prescriptions."""

from typing import Annotated

from fhir_sandbox import Job, tool

from ._record import PHARMACY, PatientId, Resource, extension, pointer, read, reference


def _refills(order: Resource) -> int:
    return int(order.get("dispenseRequest", {}).get("numberOfRepeatsAllowed", 0))


@tool
def list_medications(job: Job, patient_id: PatientId) -> list[Resource]:
    """The patient's prescriptions, active or not, with the refills left."""
    return [
        {
            "prescription_id": order["id"],
            "drug": order.get("medicationCodeableConcept", {}).get("text"),
            "status": order.get("status"),
            "directions": order.get("dosageInstruction", [{}])[0].get("text"),
            "refills_left": _refills(order),
        }
        for order in job.find(f"MedicationRequest?patient={reference(read(job, 'Patient', patient_id))}&_count=200")
    ]


@tool
def request_refill(job: Job, prescription_id: Annotated[str, "From list_medications."]) -> Resource:
    """Send a refill to the patient's pharmacy. It needs an active order, a refill left, and a pharmacy on file."""
    order = read(job, "MedicationRequest", prescription_id)
    patient = read(job, "Patient", order.get("subject", {}).get("reference", ""))
    if order.get("status") != "active":
        raise ValueError(f"that prescription is {order['status']}, so it cannot be refilled")
    if not _refills(order):
        raise ValueError("that prescription has no refills left")
    pharmacy = extension(patient, PHARMACY).get("valueReference")
    if not pharmacy:
        raise ValueError("the patient has no pharmacy on file")
    about = {"focus": {"reference": reference(order)}, "for": pointer(patient), "owner": pharmacy}
    job.create({"resourceType": "Task", "status": "requested", "intent": "order", "code": {"text": "Refill"}} | about)
    return {"status": "requested", "pharmacy": pharmacy.get("display")}


@tool
def request_prescription(
    job: Job, patient_id: PatientId, drug: Annotated[str, "Its name."], reason: Annotated[str, "For the doctor."] = ""
) -> Resource:
    """Ask the doctor for a new or renewed prescription. It is not a prescription until they approve it."""
    about = {"subject": pointer(read(job, "Patient", patient_id)), "medicationCodeableConcept": {"text": drug}}
    note = {"note": [{"text": reason}]} if reason else {}
    job.create({"resourceType": "MedicationRequest", "status": "draft", "intent": "proposal"} | about | note)
    return {"status": "waiting for the doctor's approval"}
