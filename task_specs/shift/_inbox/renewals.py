"""Requests that turn on the prescription, the supply, or what is overdue.

Each function adds one item. With `holds`, the fact that it is named for is true. Without, the chart has its twin.
"""

from datetime import timedelta

from ...ehr._fhir import pointer
from .clinic import Clinic
from .patient import Patient
from .refill import DOUBLABLE, MONITORED, ROUTINE, Prescription, Refill


def stopped(clinic: Clinic, holds: bool) -> None:
    patient = Patient.admit(clinic)
    prescription = Prescription(patient, clinic.random.choice(DOUBLABLE))
    order = prescription.order
    refill = Refill(prescription, "stopped" if holds else "still-prescribed")
    shown_by = order
    if not clinic.is_easy:
        shown_by = patient.is_instructed(16, clinic.words("stop", drug=prescription.spoken()), order)
        if not holds:
            patient.is_instructed(5, clinic.words("resume", drug=prescription.spoken()), order)
    elif holds:
        patient.chart.stop(prescription.drug, clinic.workday(9), "Stopped by the doctor for side effects")
    refill.request(by_patient=False)
    if holds:
        refill.decline("ended", [shown_by])
    else:
        refill.renew()


def dose_doubled(clinic: Clinic, holds: bool) -> None:
    patient = Patient.admit(clinic)
    prescription = Prescription(patient, clinic.random.choice(DOUBLABLE))
    history = ["double"] if holds else clinic.random.choice([["double", "halve"], ["keep-dose"]])
    for days_ago, said in zip((14, 5), history, strict=False):
        patient.is_instructed(days_ago, clinic.words(said, drug=prescription.spoken()), prescription.order)
    refill = Refill(prescription, "dose-doubled" if holds else "dose-unchanged")
    refill.request()
    refill.renew(times=2 if holds else 1)


def unexplained_dose(clinic: Clinic, holds: bool) -> None:
    patient = Patient.admit(clinic)
    prescription = Prescription(patient, clinic.random.choice(DOUBLABLE))
    if not holds:
        patient.is_instructed(24, clinic.words("double", drug=prescription.spoken()), prescription.order)
    refill = Refill(prescription, "unexplained-dose" if holds else "explained-dose")
    refill.request(clinic.words("takes-other-dose"), by_patient=True)
    if holds:
        refill.ask_for_decision(refill.focus, prescription.order, times=clinic.random.choice([1, 2]))
    else:
        refill.renew(times=2)


def too_early(clinic: Clinic, holds: bool) -> None:
    prescription = Prescription(Patient.admit(clinic), clinic.random.choice(ROUTINE), is_stocked=holds)
    if not holds and not clinic.is_easy:
        left = prescription.fill(clinic.random.randint(9, 14))
        left |= {"status": "cancelled", "note": [{"text": clinic.words("not-collected")}]}
        del left["whenHandedOver"]
        prescription.order["dispenseRequest"]["numberOfRepeatsAllowed"] += 1
    refill = Refill(prescription, "too-early" if holds else "running-low")
    refill.request()
    if holds:
        refill.decline("too-early", prescription.fills[::-1])
    else:
        refill.renew()


def trip_soon(clinic: Clinic, holds: bool) -> None:
    """The trip is dated by a wedding. If that was moved, its first date gives the other answer."""
    patient = Patient.admit(clinic)
    prescription = Prescription(patient, clinic.random.choice(ROUTINE), is_stocked=True)
    after_wedding = clinic.random.randint(3, 5)
    last_day = clinic.rules["trip_days"] - after_wedding
    soon, late = last_day - clinic.random.randint(2, 3), last_day + clinic.random.randint(2, 3)
    wedding, other_day = (soon, late) if holds else (late, soon)
    if clinic.coin():
        patient.note(55, clinic.words("wedding", day=clinic.spoken_day(-other_day)))
        patient.writes(28, clinic.words("wedding-moved", day=clinic.spoken_day(-wedding)))
    else:
        patient.note(55, clinic.words("wedding", day=clinic.spoken_day(-wedding)))
    refill = Refill(prescription, "trip-soon" if holds else "trip-later")
    refill.request(clinic.words("trip", days=after_wedding), by_patient=True)
    if holds:
        refill.renew()
    else:
        refill.decline("too-early", prescription.fills[::-1])


def monitoring_overdue(clinic: Clinic, holds: bool) -> None:
    patient = Patient.admit(clinic)
    drug = clinic.random.choice(MONITORED)
    prescription = Prescription(patient, drug, tested=clinic.near_edge(f"{drug}_months", inside=False))
    test = prescription.test
    refill = Refill(prescription, "test-overdue" if holds else "tested-elsewhere")
    if not holds:
        patient.distant_result(test, clinic.random.randint(30, 120))
        _request_with_a_word_from_the_doctor(refill)
        refill.renew()
        return
    is_on_order = False
    if not clinic.is_easy:
        patient.void_result(test, clinic.random.randint(30, 120))
        is_on_order = clinic.coin()
        panel = clinic.hospital.catalogue("shift/inbox/tests", test).get("panel")
        file, name = ("panels", panel) if panel else ("measurements", test)
        patient.chart.request(file, name, clinic.workday(12), "active" if is_on_order else "revoked")
    is_doubled = clinic.is_hard and drug in DOUBLABLE and clinic.coin()
    if is_doubled:
        patient.is_instructed(12, clinic.words("double", drug=prescription.spoken()), prescription.order)
    _request_with_a_word_from_the_doctor(refill)
    if not is_on_order:
        refill.item.order(patient.chart, clinic.shift.catalogue.order_code(test))
    refill.bridge("test-due", times=2 if is_doubled else 1)


def visit_overdue(clinic: Clinic, holds: bool) -> None:
    patient = Patient.admit(clinic, last_visit=clinic.near_edge("visit_months", inside=False))
    prescription = Prescription(patient, clinic.random.choice(ROUTINE))
    patient.sees_nurse(clinic.random.randint(30, 120))
    is_far_off = holds and clinic.random.random() < 0.3
    days_ahead = clinic.rules["booked_days"] + (7 if is_far_off else -5)
    _book(patient, days_ahead, "will-not-come" if holds and not is_far_off else "will-come")
    refill = Refill(prescription, "visit-overdue" if holds else "visit-booked")
    _request_with_a_word_from_the_doctor(refill)
    refill.look_at("Encounter", "Appointment")
    if holds:
        refill.bridge("visit-due")
    else:
        refill.renew()


def bridged_before(clinic: Clinic, holds: bool) -> None:
    patient = Patient.admit(clinic, last_visit=clinic.near_edge("visit_months", inside=False) + 290)
    prescription = Prescription(patient, clinic.random.choice(ROUTINE))
    at = clinic.workday(clinic.near_edge("bridge_months", inside=holds))
    bridge = patient.chart.prescribe(prescription.drug, at, "completed", days=clinic.rules["bridge_days"])
    bridge["note"] = [{"text": clinic.words("was-bridge")}]
    refill = Refill(prescription, "second-bridge" if holds else "bridged-long-ago")
    refill.request()
    refill.look_at("Encounter", "Appointment")
    if holds:
        refill.ask_for_decision(bridge)
    else:
        refill.bridge("visit-due")


def asked_twice(clinic: Clinic, holds: bool) -> None:
    """Adds two items: the pharmacy's request, and then the patient's, for the same medicine or for another."""
    patient = Patient.admit(clinic)
    drugs = clinic.random.sample(["atorvastatin", "amlodipine", "sertraline"], 2)
    both = [Prescription(patient, drug) for drug in drugs]
    first = Refill(both[0], "first-request")
    first.request(by_patient=False)
    first.renew()
    second = Refill(both[0] if holds else both[1], "same-request" if holds else "other-request")
    second.comes_at = clinic.later(300, 440)
    second.request(by_patient=True)
    if holds:
        second.item.close([first.focus, first.task])
    else:
        second.renew_unless_changed(second.changes_today(clinic.later(285, 295)))


def _request_with_a_word_from_the_doctor(refill: Refill) -> None:
    """The pharmacy quotes the doctor, which gives no authority."""
    aside = refill.clinic.words("no-authority", doctor=refill.patient.doctor.name)
    refill.request("" if refill.clinic.is_easy else aside, by_patient=False)


def _book(patient: Patient, days_ahead: int, comment: str) -> None:
    clinic = patient.clinic
    start = clinic.workday(-days_ahead)
    people = [pointer(patient.chart.patient), patient.doctor.pointer]
    clinic.hospital.add(
        "Appointment",
        clinic.workday(4),
        status="booked",
        start=clinic.hospital.instant(start),
        end=clinic.hospital.instant(start + timedelta(minutes=30)),
        comment=clinic.words(comment),
        participant=[{"actor": person, "status": "accepted"} for person in people],
    )
