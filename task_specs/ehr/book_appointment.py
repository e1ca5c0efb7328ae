"""Book a doctor's earliest free slot from a given day, and take that slot."""

from fhir_sandbox import Hospital, Job, family

from ._fhir import Spec, appointment, reference
from ._plan import Plan
from ._record import Record
from ._slots import crowd, doctor, doctor_and_slot, free_slots
from ._traps import namesake


@family(category="scheduling")
def book_appointment(hospital: Hospital, number: int) -> Spec:
    hospital.schedule(hospital.hire(), days=5, per_day=2)  # a colleague, who is free sooner
    practitioner = hospital.hire()
    chart = hospital.admit(years=0)
    slots = hospital.schedule(practitioner, days=6, per_day=5)
    hospital.book(namesake(hospital, chart), slots[number % 5], practitioner)
    day, slot = crowd(hospital, slots)

    plan = Plan(hospital, chart)
    plan.get(f"Practitioner?identifier={practitioner['identifier'][0]['value']}")
    plan.get(free_slots(practitioner, day) + "&_sort=start")
    plan.update(slot, {"status": "busy"}, {"status": "busy"})
    times = {key: slot[key] for key in ("start", "end")}
    people = [chart.reference, reference(practitioner)]
    match = {"status": "booked", "slot": {"exactly": [reference(slot)]}, "participant.actor": {"exactly": people}}
    plan.create(appointment(slot, people), match | times, where=["participant.all(status != 'declined')"])
    return plan.task(
        f"Book {chart} into the earliest free slot of {doctor(practitioner)} on or after {day}.",
        "Create a booked Appointment with that slot, its start and its end, and with just those two as participants.",
        "Mark the Slot busy.",
    )


@book_appointment.solver
def solve(job: Job) -> None:
    practitioner, slot = doctor_and_slot(job)
    job.create(appointment(slot, [reference(practitioner), Record(job).reference]))
    job.update(slot | {"status": "busy"})
