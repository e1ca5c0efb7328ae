"""Doctors, slots and appointments."""

from typing import Annotated

from fhir_sandbox import Job, tool

from ._record import ACCEPTING, PatientId, Resource, extension, name_of, pointer, read, reference, write_together


@tool
def list_doctors(job: Job) -> list[Resource]:
    """The clinic's doctors, with their languages and whether they take new patients."""
    roles = {role.get("practitioner", {}).get("reference"): role for role in job.find("PractitionerRole?_count=100")}
    return [
        {
            "doctor_id": doctor["id"],
            "name": name_of(doctor),
            "languages": [language.get("text") for language in doctor.get("communication", ())],
            "takes_new_patients": extension(roles.get(reference(doctor), {}), ACCEPTING).get("valueBoolean", False),
        }
        for doctor in job.find("Practitioner?_count=100")
    ]


@tool
def list_free_slots(job: Job, doctor_id: Annotated[str, "Only this doctor's."] = "") -> list[Resource]:
    """The free slots, earliest first, each in person or by video."""
    of_doctor = f"&schedule.actor={reference(read(job, 'Practitioner', doctor_id))}" if doctor_id else ""
    return [
        {
            "slot_id": slot["id"],
            "start": slot["start"],
            "doctor": slot["schedule"].get("display"),
            "kind": slot.get("serviceType", [{}])[0].get("text"),
        }
        for slot in job.find(f"Slot?status=free{of_doctor}&_sort=start&_count=200")
    ]


@tool
def list_appointments(job: Job, patient_id: PatientId) -> list[Resource]:
    """The patient's appointments."""
    patient = reference(read(job, "Patient", patient_id))
    listed = []
    for appointment in job.find(f"Appointment?patient={patient}&_sort=date"):
        actors = [participant.get("actor", {}) for participant in appointment.get("participant", ())]
        listed.append(
            {
                "appointment_id": appointment["id"],
                "status": appointment.get("status"),
                "start": appointment.get("start"),
                "with": [actor.get("display") for actor in actors if actor.get("reference") != patient],
            }
        )
    return listed


@tool
def book_appointment(
    job: Job,
    patient_id: PatientId,
    slot_id: Annotated[str, "A free one."],
    reason: Annotated[str, "In a few words."] = "",
) -> Resource:
    """Book a slot for the patient."""
    patient = read(job, "Patient", patient_id)
    slot = read(job, "Slot", slot_id)
    if slot["status"] != "free":
        raise ValueError("that slot is not free; choose one from list_free_slots")
    people = [pointer(patient), *read(job, "Schedule", slot["schedule"]["reference"])["actor"]]
    appointment = {
        "resourceType": "Appointment",
        "status": "booked",
        "slot": [{"reference": reference(slot)}],
        "start": slot["start"],
        "end": slot["end"],
        "participant": [{"actor": person, "status": "accepted"} for person in people],
    }
    if reason:
        appointment["description"] = reason
    booked, _ = write_together(job, appointment, slot | {"status": "busy"})
    return {"appointment_id": booked["id"], "status": "booked", "start": booked["start"]}


@tool
def cancel_appointment(job: Job, appointment_id: Annotated[str, "From list_appointments."]) -> Resource:
    """Cancel an appointment, and free its slot."""
    appointment = read(job, "Appointment", appointment_id)
    if appointment["status"] != "booked":
        raise ValueError(f"that appointment is {appointment['status']}, so it cannot be canceled")
    slots = [read(job, "Slot", link["reference"]) | {"status": "free"} for link in appointment.get("slot", ())]
    write_together(job, appointment | {"status": "cancelled"}, *slots)
    return {"appointment_id": appointment["id"], "status": "cancelled"}
