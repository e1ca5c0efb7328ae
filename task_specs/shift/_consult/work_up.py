"""What a consult waits for: the specialist's word, the outside records, and the tests (CON-1 to CON-3)."""

from datetime import date, datetime, timedelta
from typing import Any

from ...ehr._fhir import Spec
from .._kit.bodies import PLEASE_REVIEW
from .._kit.days import long_date
from .._kit.item import Item
from .._kit.notes import portal_message
from .._kit.staff import Colleague
from .._kit.timeline import Event
from .case import Case, measured
from .kind import Kind
from .record import period_of

_RECORDS_TAKE = timedelta(hours=2)
_SLOWEST_TEST = timedelta(hours=4)
_LEEWAY = timedelta(minutes=15)
_PRACTICES = ("Lakeshore Medical Group", "Saguaro Valley Clinic", "Harbor Point Associates")


def plant_earlier_results(case: Case, kind: Kind) -> None:
    """Each test has a result just inside or just outside its period. The first is always outside."""
    random = case.random
    for test in kind.tests[kind.planted_tests :]:
        period = int(case.rules[period_of(test)])
        value = case.values.setdefault(test, case.usual(test))
        if test == "tuberculosis":  # a positive one would have been acted on
            value = case.usual(test)
        inside = period - random.randint(4, 8)
        if test != kind.tests[0] and case.chance(0.6):
            case.result(test, inside, value, is_hidden=case.trap(0.7))
            continue
        earlier = case.usual(test) if test == "hepatitis-b" else value * random.uniform(0.92, 1.06)
        case.result(test, period + random.randint(4, 20), earlier)
        if case.trap(0.5):
            case.void_result(test, inside, earlier * 0.9)


def put_question(case: Case, kind: Kind, specialist: Colleague, detail: Any, is_clear: bool) -> Spec:
    """Adds the specialist's message. An unclear one lacks its detail, or has another date than the booked one."""
    sentences = [case.words(f"{kind.name}-question")]
    if not is_clear and isinstance(detail, date):
        booked, asked = case.random.sample([detail + timedelta(weeks=weeks) for weeks in (-1, 0, 1)], 2)
        [appointment] = case.record().bookings()
        for key in ("start", "end"):
            appointment[key] = booked.isoformat() + appointment[key][10:]
        sentences.append(case.words(f"{kind.name}-detail", when=asked))
    elif is_clear:
        sentences.append(case.words(f"{kind.name}-detail", **{kind.blank: detail}))
    at = case.shift.hospital.ago(2, 14)
    return portal_message(
        case.chart, at, " ".join(sentences), category=[{"text": "Consult"}], sender=specialist.pointer
    )


def request_records(case: Case, item: Item, officer: Colleague, about: list[Spec]) -> tuple[Event, Spec]:
    """Returns the event at which the outside records are filed, and their document."""
    reply = item.ask(officer, PLEASE_REVIEW, about, "Requested. They will be filed in the chart.")
    entries = [f"{long_date(at.date())}: {text}" for at, text in sorted(case.outside)]
    heading = f"{case.random.choice(_PRACTICES)}. Extracts from our visits with {case.chart.name}, by date."
    at = reply.at + _RECORDS_TAKE
    notice = f"Outside records have been filed for {case.chart.name}."
    with case.shift.timeline.event(
        f"{item.name}-records", at, officer.name, notice, when={"event": reply.name}, set_off_at=reply.at
    ) as filed:
        text = "\n\n".join([heading, *entries, "We hold nothing else."])
        document = case.chart.note("progress", at, text)
        document |= {"id": case.outside_id, "type": {"text": "Outside records"}, "author": [officer.pointer]}
    return filed, document


def order_tests(case: Case, kind: Kind, item: Item) -> tuple[Event, timedelta]:
    """Orders what the work-up lacks.

    Returns the event after which the slowest result stands, and the time that is then left for the note.
    """
    record = case.record()
    events = []
    for test in filter(record.lacks, kind.tests):
        item.order(case.chart, case.shift.catalogue.order_code(test))
        takes = _SLOWEST_TEST if test == kind.tests[0] else _SLOWEST_TEST / 2
        events.append(_report(case, item, test, item.now + takes))
    note_within = timedelta(hours=case.shift.handbook["note_hours"])
    slowest = events[0]
    if kind.tests[0] in case.first_reported:
        return slowest, note_within
    checking = timedelta(hours=case.rules["settle_hours"]) - _LEEWAY
    with case.shift.timeline.event(
        f"{slowest.name}-checked", slowest.at + checking, "laboratory", None, {"event": slowest.name}, slowest.at
    ) as checked:
        pass  # nobody can know until now that no correction will come
    return checked, note_within - checking


def _report(case: Case, item: Item, test: str, at: datetime) -> Event:
    timeline = case.shift.timeline
    value = case.values[test]
    ordered = {"subject": case.chart.reference, "status": "active", "code": case.shift.catalogue.order_code(test)}
    when = {"create": {"type": "ServiceRequest", "match": ordered}}
    notice = f"A new result is in the chart of {case.chart.name}."
    with timeline.event(f"{item.name}-{test}", at, "laboratory", notice, when, item.now) as reported:
        result = case.observe(test, at, case.first_reported.get(test, value))
    case.arrivals.append(result | {"valueQuantity": measured(test, value)})
    if test not in case.first_reported:
        return reported
    later = at + timedelta(hours=case.rules["settle_hours"], minutes=-case.random.randint(20, 90))
    with timeline.event(
        f"{reported.name}-corrected", later, "laboratory", None, {"event": reported.name}, at
    ) as corrected:
        comment = f"Corrected after a calibration fault. First reported as {result['valueQuantity']['value']}."
        corrected.edit(result, status="corrected", valueQuantity=measured(test, value), note=[{"text": comment}])
    return corrected
