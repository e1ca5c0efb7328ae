"""Schedules, for the families that book and move appointments."""

from fhir_sandbox import Hospital, Job

from ._fhir import Spec, reference


def doctor(practitioner: Spec) -> str:
    return f"{practitioner['name'][0]['text']} (staff number {practitioner['identifier'][0]['value']})"


def crowd(hospital: Hospital, slots: list[Spec]) -> tuple[str, Spec]:
    """Fills most slots. Returns a day, and the earliest free slot from that day on."""
    for slot in slots:
        if slot["status"] == "free" and hospital.random.random() < 0.6:
            slot["status"] = "busy-unavailable"
    days = sorted({slot["start"][:10] for slot in slots})
    day = hospital.random.choice(days[2:-1])
    later = [slot for slot in slots if slot["start"] >= day]
    later[0]["status"] = "busy-unavailable"
    later[-1]["status"] = "free"
    return day, next(slot for slot in later if slot["status"] == "free")


def free_slots(practitioner: Spec, day: str) -> str:
    return f"Slot?schedule.actor={reference(practitioner)}&status=free&start=ge{day}"


def doctor_and_slot(job: Job) -> tuple[Spec, Spec]:
    """For a solver, finds the practitioner whom the prompt names, and the slot that it asks for."""
    [practitioner] = job.find("Practitioner?identifier=" + job.told(r"staff number (\d+)"))
    free = job.find(free_slots(practitioner, job.told(r"on or after ([\d-]+)")))
    return practitioner, min(free, key=lambda slot: slot["start"])
