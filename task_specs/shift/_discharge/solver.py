"""The solver's day: each patient's discharge and outstanding tests, side by side."""

import re
from calendar import day_name
from datetime import datetime, timedelta

from fhir_sandbox import Job

from ...ehr._fhir import Spec, appointment, concept, new_order, reference, value_of
from .._kit.bodies import PLEASE_REVIEW
from .._kit.days import working_day
from .._kit.desk import Desk, Work, words_of
from .reading import Reading
from .reconciling import Reconciler

_DAYS = r"(\w+day)s and (\w+day)s"


def solve(job: Job) -> None:
    desk = Desk(job)

    def handle(task: Spec) -> Work[None] | None:
        return _discharge(desk, task) if task["code"]["text"] == "Discharge medicines" else None

    desk.work_queue(handle, _follow_tests(desk))


def _discharge(desk: Desk, task: Spec) -> Work[None]:
    job = desk.job
    patient = task["for"]["reference"]
    for order in job.search(f"ServiceRequest?patient={patient}&status=active"):
        if _holds_up_medicines(order):
            yield from desk.wait_for(f"ServiceRequest?_id={order['id']}&status=completed")
    chart = Reading(desk, desk.read(task["focus"]))
    medicines = Reconciler(chart)
    yield from medicines.settle()
    medicines.tell_patient()
    if medicines.needs_blood_test:
        day = working_day(chart.today, int(desk.handbook.number("DIS-14", "dated # working"))).isoformat()
        code = concept(desk.handbook.order_code("Basic metabolic panel"))
        job.create(new_order("ServiceRequest", patient, code=code, occurrenceDateTime=day))
        desk.tell(patient, "Blood test", date=day)
    desk.close(task)
    for other in job.search(f"Task?patient={patient}&status=requested"):
        if other["code"]["text"] == "Discharge follow-up":
            desk.close(other, *_book_visit(chart, bool(medicines.on_hold)))

    if desk.handbook.page("DIS-22"):
        yield from desk.sleep_until(desk.end.replace(hour=int(desk.handbook.number("DIS-22", "ward at #"))))
        afterthoughts = Reconciler(Reading(desk, desk.read(task["focus"])))
        afterthoughts.follow_gout_plan()
        afterthoughts.tell_patient()


def _holds_up_medicines(order: Spec) -> bool:
    return bool(re.search("culture|metabolic", order["code"]["text"]))


def _book_visit(chart: Reading, has_hold: bool) -> list[Spec]:
    """Returns the visits that make a new one needless."""
    desk = chart.desk
    handbook = desk.handbook
    doctor = chart.person["generalPractitioner"][0]["reference"]
    window = handbook.number("DIS-15", "own doctor within # days")
    if "heart failure" in chart.illness:
        doctor = handbook.address("Consulting cardiologist")
        window = handbook.number("DIS-15", "cardiologist within # days")
    stay = chart.said(r"(?:Came home|Was let out of St\. Brendan's|getting out) (\d+) days")
    if has_hold or (stay and int(stay.match[1]) <= handbook.number("DIS-16", "ended in the # days")):
        window = handbook.number("DIS-16", "shortened to # days")
    last_day = (chart.today + timedelta(days=int(window))).isoformat()

    booked = desk.job.search(f"Appointment?patient={chart.patient}&actor={doctor}&status=booked&date=le{last_day}")
    if not desk.job.decide(not booked):
        return booked
    slots = desk.job.search(f"Slot?schedule.actor={doctor}&status=free&start=le{last_day}&_sort=-start&_count=100")
    weekdays, hours = _when_free(chart)
    visits = desk.job.search(f"Appointment?patient={chart.patient}&status=booked")
    for slot in slots:
        if any(visit["start"] < slot["end"] and slot["start"] < visit["end"] for visit in visits):
            continue
        start = datetime.fromisoformat(slot["start"])
        if day_name[start.weekday()] in weekdays and start.hour in hours:
            desk.job.create(appointment(slot, [chart.patient, doctor]))
            desk.job.update(slot | {"status": "busy"})
            desk.tell(chart.patient, "Follow-up visit", date=f"{start:%Y-%m-%d}", time=f"{start:%H:%M}")
            break
    return []


def _when_free(chart: Reading) -> tuple[tuple[str, ...], range]:
    messages = chart.desk.job.search(f"Communication?sender={chart.patient}&_sort=-sent")
    texts = [*map(words_of, messages), *(text for _, text in chart.notes)]
    rides = re.search(_DAYS, " ".join(texts))
    hours = range(24)
    if chart.said(r"from noon onward|from lunchtime|over by lunch"):
        hours = range(12)
    elif chart.said(r"which is at noon|until lunch|breakfast to midday"):
        hours = range(12, 24)
    return rides.groups() if rides else tuple(day_name), hours


def _follow_tests(desk: Desk) -> Work[None]:
    job = desk.job
    orders = []
    for stay in job.search("Task?owner=Practitioner/assistant&code:text=Discharge medicines"):
        orders += job.search(f"ServiceRequest?patient={stay['for']['reference']}&status=active")
    yield from desk.sleep_until(desk.end.replace(hour=int(desk.handbook.number("DIS-13", "cut-off at #"))))
    for order in orders:
        if _holds_up_medicines(order):
            continue
        results = job.search(f"Observation?based-on={reference(order)}")
        normal = [result for result in results if _is_in_range(result)]
        if job.escalates(not normal):
            desk.ask(_answerable_doctor(desk, order), order["subject"]["reference"], PLEASE_REVIEW, [order])
        for task in job.search(f"Task?focus={reference(order)}&status=requested"):
            desk.close(task, *normal)


def _is_in_range(result: Spec) -> bool:
    limits = result["referenceRange"][0]
    return bool(limits["low"]["value"] <= value_of(result) <= limits["high"]["value"])


def _answerable_doctor(desk: Desk, order: Spec) -> str:
    doctor: str = order["requester"]["reference"]
    if doctor != desk.handbook.address("Consulting cardiologist"):
        doctor = desk.read(order["subject"])["generalPractitioner"][0]["reference"]
    [role] = desk.job.search(f"PractitionerRole?practitioner={doctor}")
    for leave in role.get("notAvailable", ()):
        if leave["during"]["start"] <= desk.job.now.date().isoformat() <= leave["during"]["end"]:
            return next(
                address for name, _, address in desk.handbook.table("REF-1")[1:] if name in leave["description"]
            )
    return doctor
