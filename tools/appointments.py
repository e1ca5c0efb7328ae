"""Doctors, slots and appointments."""

from typing import Annotated

from fhir_sandbox import Job, tool

from ._record import ACCEPTING, PatientId, Resource, extension, name_of, pointer, read, reference, together


@tool
def list_doctors(job: Job) -> list[Resource]:
    """The clinic's doctors, with their languages and whether they take new patients."""
    roles = {each.get("practitioner", {}).get("reference"): each for each in job.search("PractitionerRole?_count=100")}
    return [
        {
            "doctor_id": each["id"],
            "name": name_of(each),
            "languages": [own.get("text") for own in each.get("communication", ())],
            "takes_new_patients": extension(roles.get(reference(each), {}), ACCEPTING).get("valueBoolean", False),
        }
        for each in job.search("Practitioner?_count=100")
    ]


@tool
def list_free_slots(job: Job, doctor_id: Annotated[str, "Only this doctor's."] = "") -> list[Resource]:
    """The free slots, earliest first, each in person or by video."""
    whose = f"&schedule.actor={reference(read(job, 'Practitioner', doctor_id))}" if doctor_id else ""
    return [
        {
            "slot_id": each["id"],
            "start": each["start"],
            "doctor": each["schedule"].get("display"),
            "kind": each.get("serviceType", [{}])[0].get("text"),
        }
        for each in job.search(f"Slot?status=free{whose}&_sort=start&_count=200")
    ]


@tool
def list_appointments(job: Job, patient_id: PatientId) -> list[Resource]:
    """The patient's appointments."""
    own = reference(read(job, "Patient", patient_id))
    return [
        {"appointment_id": each["id"], "status": each["status"], "start": each.get("start")}
        | {
            "with": [
                actor.get("display")
                for p in each["participant"]
                if (actor := p.get("actor", {})).get("reference") != own
            ]
        }
        for each in job.search(f"Appointment?patient={own}&_sort=date")
    ]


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
        "participant": [{"actor": each, "status": "accepted"} for each in people],
    } | ({"description": reason} if reason else {})
    booked, _ = together(job, appointment, slot | {"status": "busy"})
    return {"appointment_id": booked["id"], "status": "booked", "start": booked["start"]}


@tool
def cancel_appointment(job: Job, appointment_id: Annotated[str, "From list_appointments."]) -> Resource:
    """Cancel an appointment, and free its slot."""
    appointment = read(job, "Appointment", appointment_id)
    if appointment["status"] != "booked":
        raise ValueError(f"that appointment is {appointment['status']}, so it cannot be canceled")
    slots = [read(job, "Slot", each["reference"]) | {"status": "free"} for each in appointment.get("slot", ())]
    together(job, appointment | {"status": "cancelled"}, *slots)
    return {"appointment_id": appointment["id"], "status": "cancelled"}
