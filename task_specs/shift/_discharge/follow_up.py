"""The follow-up visit: with whom, how soon, and when the patient can come (DIS-15, DIS-16)."""

from calendar import day_name
from collections.abc import Callable
from datetime import datetime, timedelta

from ...ehr._fhir import Spec, appointment, pointer, reference
from .._kit.item import Item
from .._kit.notes import portal_message
from .._kit.staff import Colleague
from .stay import HEART_FAILURE, Stay
from .telling import tell

_LENGTH = timedelta(minutes=30)
_LAST_DAY = 24


def follow_up(stay: Stay) -> None:
    ward, chart = stay.ward, stay.chart
    is_cardiac = stay.illness == HEART_FAILURE
    doctor = ward.cardiologist if is_cardiac else stay.doctor
    is_early = _had_recent_stay(stay) or bool(stay.on_hold)
    usual_window = stay.handbook["heart_window" if is_cardiac else "usual_window"]
    window = stay.handbook["early_window"] if is_early else usual_window
    can_attend = _constraints(stay)
    slots = _open_slots(stay, doctor, window)
    if is_cardiac:
        _open_slots(stay, stay.doctor, window)
    fitting = [slot for slot in slots if _start(slot) < ward.at(window, 0) and can_attend(_start(slot))]
    spared = stay.random.choice(fitting)
    for slot in slots:
        if slot is not spared and stay.chance(0.2):
            slot["status"] = "busy"
    free = [slot for slot in fitting if slot["status"] == "free"]

    item = stay.shift.item("follow-up", chart)
    description = f"{chart.name} goes home today. Please see to the follow-up visit."
    item.queue("Discharge follow-up", description, stay.hospital.ago(0.5, 2), stay.encounter)
    item.get(f"Appointment?patient={chart.reference}")
    if stay.chance(0.15):
        item.close([stay.hospital.book(chart, free[0], doctor.practitioner)])
        return
    if stay.shift.level != "easy":
        _book_useless_visit(stay, doctor, [slot for slot in slots if _start(slot) > ward.at(window + 1, 0)], spared)
    if stay.is_hard and len(free) > 1 and stay.chance(0.5):
        with stay.event(stay.meanwhile(), "scheduling") as taken:
            taken.edit(free.pop(), status="busy")
    if stay.is_hard and len(free) > 1 and stay.chance(0.4):
        _book_elsewhere(stay, free.pop())
    if stay.is_hard or not stay.home.keys().isdisjoint({"lisinopril", "metformin"}):
        item.wait_for(stay.ready)  # otherwise nothing that is still to come bears on the slot
    item.get(f"Communication?patient={chart.reference}")
    item.get(f"Slot?schedule={free[-1]['schedule']['reference']}&status=free&_count=100")
    _book(stay, item, doctor, free[-1])
    item.close()


def _book(stay: Stay, item: Item, doctor: Colleague, slot: Spec) -> None:
    patient = stay.chart.reference
    match = {"status": "booked", "slot": {"exactly": [reference(slot)]}, "start": slot["start"], "end": slot["end"]}
    match["participant.actor"] = {"exactly": [patient, doctor.reference]}
    item.create(appointment(slot, [patient, doctor.reference]), match)
    item.update(slot, {"status": "busy"}, {"status": "busy"})
    item.wait_for(stay.ready)
    item.wait_until(stay.settled)
    blanks = {"date": f"{_start(slot):%Y-%m-%d}", "time": f"{_start(slot):%H:%M}"}
    tell(stay, item, "visit", blanks)


def _start(slot: Spec) -> datetime:
    return datetime.fromisoformat(slot["start"])


def _had_recent_stay(stay: Stay) -> bool:
    if stay.shift.level == "easy":
        return False
    is_stay = stay.chance(0.7)
    is_recent = not is_stay or stay.chance(0.55)
    days = stay.handbook["return_days"] + stay.random.randint(3, 7) * (-1 if is_recent else 1)
    sentence = stay.ward.words("other-stay" if is_stay else "other-stay-twin", days=days)
    stay.note(stay.ward.resident, stay.admitted + timedelta(hours=1), sentence)
    return is_stay and is_recent


def _constraints(stay: Stay) -> Callable[[datetime], bool]:
    ward = stay.ward

    def draw_days(wording: str) -> tuple[list[int], str]:
        weekdays = sorted(stay.random.sample(range(5), 2))
        return weekdays, ward.words(wording, days=" and ".join(f"{day_name[day]}s" for day in weekdays))

    weekdays, sentence = draw_days("days-only")
    if stay.chance(0.2):
        weekdays, sentence = list(range(5)), ward.words("any-time")
    stay.note(ward.case_manager, stay.during(), sentence)
    hours = range(24)
    if stay.is_hard and stay.chance(0.6):
        wording, hours = stay.random.choice([("mornings-only", range(12)), ("afternoons-only", range(12, 24))])
        stay.note(ward.nurse, stay.during(), ward.words(wording))
    if stay.is_hard:
        text = ward.words("small-talk")
        if len(weekdays) < 5 and stay.chance(0.5):
            weekdays, text = draw_days("days-changed")
        at = stay.meanwhile()
        with stay.event(at, "patient portal"):
            portal_message(stay.chart, at, text)
    return lambda start: start.weekday() in weekdays and start.hour in hours


def _open_slots(stay: Stay, doctor: Colleague, window: int) -> list[Spec]:
    """Returns slots in order. None is on the last day of the window, about which readers could differ."""
    hospital = stay.hospital
    made = stay.ward.at(-30, 9)
    schedule = hospital.add("Schedule", made, active=True, actor=[doctor.pointer])
    slots = []
    for day in range(2, _LAST_DAY + 1):
        if stay.ward.at(day, 0).weekday() > 4 or day == window:
            continue
        for hour in (10, stay.random.choice([14, 15])):
            start = stay.ward.at(day, hour, stay.random.choice([0, 30]))
            times = {"start": hospital.instant(start), "end": hospital.instant(start + _LENGTH)}
            slots.append(hospital.add("Slot", made, schedule=pointer(schedule), status="free", **times))
    return slots


def _book_elsewhere(stay: Stay, slot: Spec) -> None:
    """Gives the patient another appointment, which runs into the slot."""
    hospital = stay.hospital
    hospital.add(
        "Appointment",
        hospital.ago(24 * 20, 24 * 60),
        status="booked",
        description=stay.random.choice(["Eye clinic", "Hearing aid fitting", "Dental clinic"]),
        start=hospital.instant(_start(slot) - _LENGTH),
        end=hospital.instant(_start(slot) + 2 * _LENGTH),
        participant=[{"actor": {"reference": stay.chart.reference}, "status": "accepted"}],
    )


def _book_useless_visit(stay: Stay, doctor: Colleague, too_late: list[Spec], in_time: Spec) -> None:
    if too_late and stay.chance(0.5):
        stay.hospital.book(stay.chart, too_late[0], doctor.practitioner)
    elif stay.chance(0.5):
        visit = stay.hospital.book(stay.chart, in_time, doctor.practitioner)
        visit |= {"status": "cancelled", "cancelationReason": {"text": "Cancelled automatically on admission."}}
        in_time["status"] = "free"
