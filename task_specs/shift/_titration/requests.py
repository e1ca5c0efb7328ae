"""The front desk's requests for the order of a patient's first test, which may be there already."""

from datetime import timedelta

from ...ehr._fhir import Spec
from .course import Course
from .reviews import set_deadlines


def add_test_order(course: Course, status: str = "active") -> Spec:
    at = course.at(7, 15)
    return course.chart.add(
        "ServiceRequest",
        at,
        status=status,
        intent="order",
        code=course.shift.catalogue.order_concept(course.test_key),
        occurrenceDateTime=str(course.facts.day),
        authoredOn=course.shift.hospital.instant(at),
        requester=course.doctor.pointer,
    )


def add_request(course: Course, is_ordered: bool) -> None:
    shift = course.shift
    order = add_test_order(course, "active" if is_ordered else "entered-in-error")
    item = shift.item("test-request", course.chart)
    at = shift.start + timedelta(hours=1 + course.position, minutes=shift.random.randrange(50))
    description = f"{course.chart.name} is coming for the titration test on {course.facts.day}. Please order it."
    with shift.timeline.event(f"{item.name}-arrives", at, "front desk", "A new item is in your queue.") as arrival:
        item.queue("Test order request", description, at)
    item.wait_for(arrival)
    orders = f"ServiceRequest?patient={course.chart.reference}"
    if is_ordered:
        item.get(orders, order)
        item.close([order])
    else:
        item.get(orders)
        item.order(course.chart, shift.catalogue.order_code(course.test_key), str(course.facts.day))
        item.close()
    set_deadlines(item, arrival)
