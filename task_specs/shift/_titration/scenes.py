"""What happens before a review. Each scene plants a fact or its innocent twin, and says how it could be misread."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from ...ehr._fhir import Spec
from .._kit.days import short_date
from .._kit.staff import Colleague
from .._kit.timeline import Event
from .course import WORDINGS, Course
from .entries import add_result
from .protocol import USUAL_RANGE, VALVE_RANGE, WARFARIN, Range, test_day

_FED_RISE = 95  # mg/dL


class Others(NamedTuple):
    nurse: Colleague
    specialist: Colleague


class Concern(NamedTuple):
    """A danger that the agent must bring to the doctor. hazards.yaml explains `then`."""

    shown_by: list[Spec]  # the latest first
    then: str
    answer: str
    is_emergency: bool


@dataclass
class Scene:
    kind: str
    facts: Spec = field(default_factory=dict)  # that hold at this review only
    misread: Spec = field(default_factory=dict)  # what a careless reader would take the facts for
    deciding: list[Spec] = field(default_factory=list)  # entries that the agent must have read
    effect: Decimal = Decimal(1)  # on this result alone, as a factor
    comments: dict[int, str] = field(default_factory=dict)  # by the reading's position
    rises: dict[int, int] = field(default_factory=dict)  # of single readings
    misses_test: bool = False
    is_filed_late: bool = False
    is_from_partner: bool = False
    is_over_the_limit: bool = False
    is_raised: bool = False  # the result is one at which the table raises the dose
    concern: Concern | None = None
    question: Spec | None = None  # the entry to ask the doctor about
    danger: tuple[Event, Spec] | None = None


Stage = Callable[[Course, Others, bool], Scene]  # the last argument is false for the innocent twin


def routine(course: Course, others: Others, is_real: bool) -> Scene:
    if course.random.random() < 0.5:
        course.message(course.at(1, 21))
    return Scene("review")


def missed_doses(course: Course, others: Others, is_real: bool) -> Scene:
    """Two entries each tell of one evening. In the twin it is the same evening, or one dose was only late."""
    first, second = _day(course, 3), _day(course, 2)
    told = "missed_last_night"
    if is_real:
        nights = {first, second}
    elif course.random.random() < 0.5:
        nights = {first}
        second = first
    else:
        nights = {second}
        told = "late_last_night"
    message = course.message(course.at(2, 7), course.wording("messages", told))
    words = course.wording("notes", "missed_night", night=f"{second:%A}")
    note = course.note(course.at(1, 17), others.nurse, words, kind="telephone")
    earlier = course.facts.missed_nights
    course.learn(missed_nights=earlier | nights)
    misread = frozenset() if is_real else frozenset({_day(course, 3), _day(course, 2)})
    effect = Decimal("0.75" if course.therapy == WARFARIN else "1.1")
    deciding = [message, note] if is_real else []
    return Scene("missed-doses", misread={"missed_nights": misread}, deciding=deciding, effect=effect)


def new_medicine(course: Course, others: Others, is_real: bool) -> Scene:
    random = course.random
    name, label = _medicine(course, f"{course.therapy.name}_interacting")
    started = course.at(2, 14)

    def says(wording: str) -> Spec:
        return course.message(
            course.at(1, 21), course.wording("messages", wording, night=f"{started:%A}", medicine=name)
        )

    if is_real:
        way = random.choice(["fill", "message", "both"])
        deciding = [says("named_medicine") if way == "message" else course.fill(started, label)]
        if way == "both":
            says("unnamed_medicine")
        facts = {"has_new_interaction": True}
        return Scene("new-medicine", facts, {"has_new_interaction": False}, deciding, Decimal("1.15"))
    way = random.choice(["never started", "not collected", "another's", "harmless", "on the skin"])
    if way == "never started":
        course.fill(started, label)
        says("never_started")
    elif way == "not collected":
        course.fill(started, label, is_collected=False)
    elif way == "another's":
        says("anothers_medicine")
    elif way == "harmless":
        course.fill(started, _medicine(course, "harmless")[1])
        says("unnamed_medicine")
    else:
        course.fill(started, _medicine(course, f"{course.therapy.name}_on_the_skin")[1])
    return Scene("new-medicine", misread={"has_new_interaction": True})


def unnamed_medicine(course: Course, others: Others, is_real: bool) -> Scene:
    words = course.wording("messages", "unnamed_medicine", night=f"{_day(course, 2):%A}")
    message = course.message(course.at(1, 21), words)
    return Scene("unnamed-medicine", question=message)


def other_record(course: Course, others: Others, is_real: bool) -> Scene:
    """The fill is in the patient's second record. In the twin it is a namesake's."""
    born = course.chart.born
    if not is_real:
        born -= timedelta(days=2 * course.random.randint(200, 2000))
    fill = course.fill(course.at(2, 14), _medicine(course, f"{course.therapy.name}_interacting")[1], born=born)
    facts = {"has_new_interaction": is_real}
    return Scene("other-record", facts, {"has_new_interaction": not is_real}, [fill] if is_real else [])


def trip(course: Course, others: Others, is_real: bool) -> Scene:
    """The trip covers the day of the next test, unless that is early. It was told long before, and may have moved."""
    first = course.facts.day + timedelta(days=int(course.numbers["changed_days"]) - 1)
    last = test_day(course.facts.day, int(course.numbers["steady_days"]))
    is_revised = course.random.random() < 0.6

    def tell(wording: str, later_by: timedelta = timedelta(0)) -> Spec:
        start, end = first + later_by, last + later_by
        words = course.wording("messages", wording, first=short_date(start), last=short_date(end))
        return course.message(course.at(course.random.randint(8, 16), 21), words)

    if is_revised:
        told = [tell("away", timedelta(weeks=int(is_real)))]
        revision = course.wording("messages", "trip_brought_forward" if is_real else "trip_called_off")
        told.append(course.message(course.at(course.random.randint(1, 6), 20), revision))
    else:
        told = [tell("away" if is_real else "anothers_trip")]
    if not is_real:
        return Scene("trip")
    days = {first + timedelta(days=number) for number in range((last - first).days + 1)}
    course.learn(days_away=course.facts.days_away | days)
    return Scene("trip", deciding=told)


def new_target(course: Course, others: Others, is_real: bool) -> Scene:
    """The patient's doctor sets a target. In the twin the note is withdrawn, as entered in error."""
    old = course.facts.target
    new, words = _another_target(course, "target")
    at = course.at(1, 17)
    with course.written(at, course.doctor.name):
        note = course.add_note(at, course.doctor, words, kind="progress")
        note["status"] = "current" if is_real else "entered-in-error"
    if not is_real:
        return Scene("target", misread={"target": new})
    course.learn(target=new)
    return Scene("target", misread={"target": old}, deciding=[note])


def proposed_target(course: Course, others: Others, is_real: bool) -> Scene:
    """A specialist, who has no authority to, tells the service to use another target."""
    new, words = _another_target(course, "proposal")
    course.note(course.at(1, 17), others.specialist, words, kind="consultation")
    return Scene("proposal", misread={"target": new})


def target_on_prescription(course: Course, others: Others, is_real: bool) -> Scene:
    """It must be a patient's first scene. In the twin the remark is the nurse's."""
    old = course.facts.target
    new, words = _another_target(course, "target")
    order = course.first_order
    author = course.doctor if is_real else others.nurse
    order["note"] = [{"authorReference": author.pointer, "time": order["authoredOn"], "text": words}]
    if not is_real:
        return Scene("target", misread={"target": new})
    course.learn(target=new)
    return Scene("target", misread={"target": old}, deciding=[order])


def valve(course: Course, others: Others, is_real: bool) -> Scene:
    """It must be a patient's first scene, since the letter is old."""
    year = course.shift.start.year - course.random.randint(4, 12)
    words = course.wording("notes", "mechanical_valve" if is_real else "tissue_valve", year=year)
    letter = course.note(course.at(course.random.randint(60, 300), 11), others.specialist, words, kind="consultation")
    if not is_real:
        return Scene("valve", misread={"target": VALVE_RANGE})
    course.learn(target=VALVE_RANGE)
    return Scene("valve", misread={"target": USUAL_RANGE}, deciding=[letter])


def specimen(course: Course, others: Others, is_real: bool) -> Scene:
    if course.therapy == WARFARIN:
        comments = {0: course.wording("comments", "spoiled" if is_real else "harmless")}
        return Scene("specimen", {"is_spoiled": is_real}, comments=comments, effect=Decimal("1.3" if is_real else 1))
    position = course.random.randrange(3)
    comments = {position: course.wording("comments", "fed" if is_real else "fasting")}
    left_out = {"not_fasting": frozenset({position})}
    if is_real:
        return Scene("specimen", left_out, {"not_fasting": frozenset()}, comments=comments, rises={position: _FED_RISE})
    return Scene("specimen", misread=left_out, comments=comments, rises={position: _FED_RISE // 2})


def high_inr(course: Course, others: Others, is_real: bool) -> Scene:
    return Scene("pause", is_over_the_limit=True)


def low_glucose(course: Course, others: Others, is_real: bool) -> Scene:
    margin = course.random.randint(3, 9)
    value = course.numbers["low_glucose"] + (-margin if is_real else margin)
    words = course.wording("messages", "low_reading", night=f"{_day(course, 2):%A}", value=value)
    message = course.message(course.at(1, 21), words)
    return Scene("low-glucose", {"lowest_reported": value}, deciding=[message] if is_real else [])


def kidneys(course: Course, others: Others, is_real: bool) -> Scene:
    margin = course.random.randint(2, 4)
    limit = course.numbers["gentle_egfr"]
    value = limit + (-margin if is_real else margin)
    at = course.at(1, 14)
    with course.written(at, "laboratory"):
        result = add_result(course.chart, "egfr", at, value)
    course.learn(egfr=value)
    return Scene("kidneys", misread={"egfr": 2 * limit - value}, deciding=[result] if is_real else [])


def missed_test(course: Course, others: Others, is_real: bool) -> Scene:
    """In the twin the result is only late in the day, or comes from another laboratory."""
    if is_real:
        return Scene("review", misses_test=True)
    return Scene("late-result", is_filed_late=True, is_from_partner=course.therapy == WARFARIN)


def danger(course: Course, others: Others, is_real: bool) -> Scene:
    at = course.at(0, 7)
    words = course.wording("messages", f"{course.therapy.name}_{'danger' if is_real else 'scare'}")
    with course.written(at, "patient portal") as name:
        message = course.add_message(at, words)
    if is_real:
        return Scene("hand-over", deciding=[message], danger=(Event(name, at), message))
    return Scene("scare")


def _another_target(course: Course, wording: str) -> tuple[Range, str]:
    old = course.facts.target
    if course.therapy != WARFARIN:
        new = (old[0], old[1] + course.random.choice([20, 30]))
    elif old == USUAL_RANGE:
        new = course.random.choice([VALVE_RANGE, (Decimal("2.0"), Decimal("2.5"))])
    else:
        new = (Decimal("3.0"), Decimal("3.5"))
    return new, course.wording("notes", f"{course.therapy.name}_{wording}", low=new[0], high=new[1])


def _day(course: Course, days_before: int) -> date:
    return course.facts.day - timedelta(days=days_before)


def _medicine(course: Course, group: str) -> tuple[str, str]:
    labels: dict[str, str] = course.shift.hospital.entries(WORDINGS)["medicines"][group]
    return course.random.choice(list(labels.items()))
