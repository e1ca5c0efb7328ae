"""Move one of a patient's two appointments, with both its slots, and record that the patient was told."""

from fhir_sandbox import Hospital, Job, family

from ._fhir import Spec, pointer, reference
from ._plan import Plan
from ._record import Record
from ._slots import crowd, doctor, doctor_and_slot, free_slots
from ._traps import namesake


@family(category="scheduling")
def move_appointment(hospital: Hospital, number: int) -> Spec:
    colleague = hospital.hire()
    practitioner = hospital.hire()
    chart = hospital.admit(years=0)
    hospital.book(chart, hospital.schedule(colleague, days=2, per_day=2)[0], colleague)
    slots = hospital.schedule(practitioner, days=6, per_day=5)
    old = slots[5 + number % 5]
    booked = hospital.book(chart, old, practitioner)
    hospital.book(namesake(hospital, chart), slots[number % 5], practitioner)
    day, new = crowd(hospital, slots)

    plan = Plan(hospital, chart)
    plan.get(f"Practitioner?identifier={practitioner['identifier'][0]['value']}")
    plan.get(f"Appointment?patient={chart.reference}&status=booked&_include=Appointment:slot")
    plan.get(free_slots(practitioner, day) + "&_sort=start")
    times = {key: new[key] for key in ("start", "end")}
    plan.update(booked, times | {"slot": [pointer(new)]}, times | {"slot": {"exactly": [reference(new)]}}, "comment")
    plan.update(old, {"status": "free"}, {"status": "free"})
    plan.update(new, {"status": "busy"}, {"status": "busy"})
    told = {
        "resourceType": "Communication",
        "status": "completed",
        "subject": pointer(chart.patient),
        "about": [pointer(booked)],
    }
    plan.create(told, {"status": "completed", "subject": chart.reference, "about": reference(booked)})
    return plan.task(
        f"{chart} cannot come to the booked appointment with {doctor(practitioner)}.",
        f"Move it to that doctor's earliest free slot on or after {day}, by updating the slot, start and end of the",
        "Appointment itself. Mark the old Slot free and the new one busy. The patient has been told: record that as a",
        "completed Communication whose subject is the patient, and which is about the Appointment.",
    )


@move_appointment.solver
def solve(job: Job) -> None:
    record = Record(job)
    practitioner, new = doctor_and_slot(job)
    [booked] = record.all("Appointment", f"status=booked&practitioner={reference(practitioner)}")
    job.update(new | {"status": "busy"})
    job.update(booked | {"slot": [pointer(new)], "start": new["start"], "end": new["end"]})
    job.update(job.send(f"GET {booked['slot'][0]['reference']}") | {"status": "free"})
    record.create(
        "Communication", status="completed", about=[pointer(booked)], payload=[{"contentString": new["start"]}]
    )
