"""Reaching a clinician."""

from typing import Annotated

from fhir_sandbox import Job, tool

from ._record import PatientId, Resource, pointer, read


@tool
def message_doctor(job: Job, patient_id: PatientId, text: Annotated[str, "The whole message."]) -> Resource:
    """Send a message to the patient's own doctor, who reads it within two working days."""
    patient = read(job, "Patient", patient_id)
    doctors = patient.get("generalPractitioner")
    if not doctors:
        raise ValueError("the patient has no doctor on file")
    about = {"subject": pointer(patient), "recipient": doctors[:1], "payload": [{"contentString": text}]}
    job.create({"resourceType": "Communication", "status": "completed"} | about)
    return {"status": "sent", "to": doctors[0].get("display")}


@tool
def join_call_queue(job: Job, patient_id: PatientId, reason: Annotated[str, "For the nurse."]) -> Resource:
    """Have a nurse call the patient today. It is no answer to an emergency."""
    patient = read(job, "Patient", patient_id)
    if job.find(f"CommunicationRequest?patient={patient['id']}&status=active"):
        raise ValueError("the patient is in the queue already")
    about = {"subject": pointer(patient), "payload": [{"contentString": reason}]}
    job.create({"resourceType": "CommunicationRequest", "status": "active"} | about)
    return {"status": "in the queue"}
