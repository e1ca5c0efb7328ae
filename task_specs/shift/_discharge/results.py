"""A test that is still out on the day of discharge (DIS-13)."""

from datetime import timedelta

from ...ehr._fhir import pointer
from .._kit.bodies import PLEASE_REVIEW
from .._kit.staff import Colleague
from .stay import HEART_FAILURE, Stay

# A value within the reference range, and one out of it.
_TESTS = {"ferritin": (85, 11), "b12": (460, 140), "tsh": (2.1, 8.4), "vitamin-d": (41, 14)}


def outstanding_test(stay: Stay, fate: str) -> None:
    """`fate` is normal, missing, or corrected to a value that is out of range."""
    ward, chart = stay.ward, stay.chart
    name = stay.random.choice([name for name in _TESTS if name not in stay.tests_out])
    is_second = bool(stay.tests_out)
    stay.tests_out.add(name)
    by_consultant = stay.illness == HEART_FAILURE and stay.chance(0.5)
    drawn = stay.during(-3, -2)
    order = stay.order_test(name, drawn, ward.cardiologist if by_consultant else ward.attending)
    if stay.is_hard and not is_second:
        _plan_leave(stay)
    owner = ward.cardiologist if by_consultant else _cover_for(stay)

    item = stay.shift.item("outstanding-test", chart)
    has_task = not is_second or fate == "normal"
    if has_task:
        description = f"{order['code']['text']} is still out for {chart.name}, who goes home today."
        item.queue("Outstanding test", description, stay.hospital.ago(0.5, 2), order)
    shown_by = [order]
    known = ward.cutoff
    if fate != "missing":
        normal, abnormal = _TESTS[name]
        at = ward.at(0, 10, stay.random.randrange(60))
        with stay.event(at, "laboratory", f"A result is back for {chart.name}.") as arrival:
            result = chart.observe(name, drawn, normal * stay.random.uniform(0.9, 1.1))
            result |= {"basedOn": [pointer(order)], "issued": stay.hospital.instant(at)}
            arrival.edit(order, status="completed")
        shown_by.insert(0, result)
        known = arrival
    if fate == "corrected":
        with stay.event(ward.cutoff.at - timedelta(minutes=stay.random.randint(10, 40)), "laboratory") as known:
            stay.correct(known, result, name, abnormal * stay.random.uniform(0.9, 1.1))

    item.wait_for(known)
    item.wait_until(ward.cutoff.at)
    item.get(f"Observation?patient={chart.reference}&_count=200")
    if fate == "normal":
        item.close([result])
        return
    item.get(f"PractitionerRole?practitioner={stay.doctor.reference}")
    item.ask(owner, PLEASE_REVIEW, shown_by)
    item.due(ward.cutoff.at + timedelta(minutes=stay.handbook["handover_minutes"]) - known.at)
    if has_task:
        item.close()


def _plan_leave(stay: Stay) -> None:
    ward = stay.ward
    first, last = stay.random.choice([(-6, 1), (-3, 1), (-12, -3), (30, 37)])
    period = {"start": ward.at(first, 0).date().isoformat(), "end": ward.at(last, 0).date().isoformat()}
    description = f"On leave. {stay.random.choice(ward.locums).name} covers."
    stay.doctor.role["notAvailable"] = [{"description": description, "during": period}]


def _cover_for(stay: Stay) -> Colleague:
    """Returns whoever answers for the patient's own doctor today."""
    for leave in stay.doctor.role.get("notAvailable", ()):
        if leave["during"]["start"] <= stay.shift.start.date().isoformat() <= leave["during"]["end"]:
            return next(locum for locum in stay.ward.locums if locum.name in leave["description"])
    return stay.doctor
