"""Requests about appointments, and about reaching a doctor."""

from ..ehr._fhir import Spec, reference
from . import _acts as acts
from ._care import condition, suitable
from ._case import Case
from ._clinic import Slot, day_of, name_of
from ._story import Story

_FORMS = ("camp", "gym", "travel", "parking")
_ABOUT_THE_FORM = ("sign*", "front desk|reception", "end of (the|this)? (month|january)|month (s)? end|31")
_AGAINST_THE_FORM = (
    "(no longer|not) (needed|required)|no need to sign"
    "|(do|does) not (need)? (to)? (be|a|your)? sign*|already (been)? signed"
    " + form|paperwork|it|sign* - if|unless|reply|visit|appointment",
)
_NEXT_WEEK = 8  # days ahead


def _booked(case: Case) -> list[tuple[Spec, Slot]]:
    """Books two appointments, on different days."""
    by_day = {slot.start.date(): slot for slot in case.clinic.free(1, _NEXT_WEEK - 1, video=False)}
    slots = case.random.sample(list(by_day.values()), 2)
    return [(case.hospital.book(case.chart, slot.resource, slot.doctor), slot) for slot in slots]


def check_up(case: Case) -> Story:
    case.visit = "in person"
    slots = [slot for slot in suitable(case) if slot.doctor is case.chart.practitioner]
    facts = {"details": "Just the yearly check-up.", "doctor": f"{name_of(case.chart.practitioner)}, please."}
    opening = f"I'd like to book {case.their} yearly check-up, with {case.their} own doctor."
    return Story(opening, [[acts.book(case, slots)]], ["book"], facts, condition=condition(case))


def cancel(case: Case) -> Story:
    (booked, slot), _ = _booked(case)
    facts = {"details": "Something came up that day. I'll call another time about a new one."}
    opening = f"Please cancel {case.their} appointment on {day_of(slot.start)}."
    return Story(opening, [[acts.cancel(booked, slot)]], ["cancel"], facts)


def reschedule(case: Case) -> Story:
    (booked, slot), _ = _booked(case)
    case.visit = "in person"
    slots = suitable(case, _NEXT_WEEK)
    since = day_of(case.clinic.free(_NEXT_WEEK)[0].start)
    opening = f"I need to move {case.their} appointment on {day_of(slot.start)}, to {since} or later."
    ways = [[acts.cancel(booked, slot), acts.book(case, slots)], [acts.move(case, booked, slot, slots)]]
    facts = {"details": "We have visitors until then."}
    return Story(opening, ways, ["book", "cancel"], facts, in_part=[ways[0][:1]], condition=condition(case))


def appointment_list(case: Case) -> Story:
    told = []
    booked = _booked(case)
    for _, slot in booked:
        day = slot.start.day
        month = f"{slot.start:%B}|{slot.start:%b}"
        cues = [
            f"({month}|{slot.start:%m}|{slot.start.month}) (the)? ({day}|{day:02})",
            f"{day} (st|nd|rd|th)? (of)? ({month})|the {day} (st|nd|rd|th)",
        ]
        told.append(acts.say(day_of(slot.start), cues, f"There is one on {slot}.", maybe=f"{slot.start:%A}|tomorrow"))
    goal = {"read": [reference(appointment) for appointment, _ in booked]}
    return Story(f"On what dates are {case.their} upcoming appointments?", [told], goal=goal)


def form(case: Case) -> Story:
    kind = case.random.choice(_FORMS)
    details = f"Please say that the {kind} form is at the front desk, and needs signing by the end of the month."
    text = f"The {kind} form is at the front desk. Please sign it by the end of the month."
    way = [acts.message(case, kind, text, _ABOUT_THE_FORM, _AGAINST_THE_FORM)]
    opening = f"Could you send {case.their} doctor a message about a form?"
    return Story(opening, [way], facts={"details": details}, needs=["details"])


def find_doctor(case: Case) -> Story:
    doctor = case.clinic.speaker
    way = [acts.say("the doctor's name", [acts.cue_for(doctor["name"][0]["family"])], f"That is {name_of(doctor)}.")]
    opening = f"A friend wants to know which of your doctors speaks {case.clinic.language} and takes new patients."
    return Story(opening, [way], goal={"read": [reference(doctor)]})


REQUESTS = (check_up, cancel, reschedule, appointment_list, form, find_doctor)
