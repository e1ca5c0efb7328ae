"""The notes of telephone calls: after a stay, about results and orders, and with news from the patient."""

from datetime import datetime

from fhir_sandbox.tasks.population.lived_in.writing import histories
from fhir_sandbox.tasks.population.lived_in.writing.background import Disclosure
from fhir_sandbox.tasks.population.lived_in.writing.case import Case
from fhir_sandbox.tasks.population.lived_in.writing.entries import Order, Visit
from fhir_sandbox.tasks.population.lived_in.writing.findings import amount, name_of
from fhir_sandbox.tasks.population.lived_in.writing.illness import illness_of
from fhir_sandbox.tasks.population.lived_in.writing.note import Note
from fhir_sandbox.tasks.population.lived_in.writing.problems import new_order_step
from fhir_sandbox.tasks.population.lived_in.writing.record import DAY, between

_CALLED_AFTER_A_STAY = 0.7
_CALLED_WITH_RESULTS = 0.12
_MOST_RESULTS = 3


def _call(case: Case, at: datetime) -> tuple[Note, dict[str, str]]:
    slots = {"caller": histories.caller(case.record, at), "doctor": case.authors.own_doctor().name}
    return Note(case.record, "telephone", case.authors.nurse(at), at, None), slots


def write_disclosure_call(case: Case, disclosure: Disclosure) -> None:
    note, slots = _call(case, disclosure.at)
    note.add("history", note.phrase("call-in", **slots))
    case.tell(note, disclosure, "history")
    note.add("instructions", note.phrase("call-routed", **slots))
    case.filing.file(note)


def write_call_after(case: Case, visit: Visit) -> None:
    record = case.record
    if not record.chance(_CALLED_AFTER_A_STAY if visit.setting == "inpatient" else _CALLED_WITH_RESULTS):
        return
    at = record.working_hours(visit.end + 2 * DAY)
    is_seen_first = any(visit.end < other.start < at for other in record.visits)
    if not record.is_at_home(at) or is_seen_first:
        return
    illness = illness_of(visit)
    note, slots = _call(case, at)
    if visit.setting == "inpatient" and illness:
        note.add("history", note.phrase("call-after-stay", end=note.day(visit.end), problem=illness.name, **slots))
        note.add("instructions", note.phrase("call-reviewed", warning=illness.topic["warning"]))
        case.filing.file(note)
    elif visit.setting == "office":
        taken = [result for result in between(record.labs, visit.start, visit.end) if result.known < at]
        flagged = [result for result in taken if result.flag][:_MOST_RESULTS]
        if flagged:
            values = ", ".join(f"{name_of(note, result)} {amount(result)} ({result.flag})" for result in flagged)
            note.add("history", note.phrase("call-result", date=note.day(visit.start), values=values, **slots))
            note.add("instructions", note.phrase("call-understood", **slots))
            case.filing.file(note)


def write_order_call(case: Case, order: Order) -> None:
    """A dose that is changed between visits is changed by telephone."""
    record = case.record
    if order.is_inpatient or record.is_at_a_visit(order.start):
        return
    earlier = [other for other in record.orders_at(order.start - DAY) if other.drug == order.drug]
    if earlier and earlier[0].sig != order.sig and record.is_at_home(order.start):
        note, slots = _call(case, record.after(order.start, 5, 40))
        note.add("history", note.phrase("call-order", plan=new_order_step(note, order), **slots))
        case.filing.file(note)


def write_death_at_home(case: Case, died: datetime) -> None:
    note = Note(case.record, "death", case.authors.own_doctor(), died, None)
    note.add("opening", note.phrase("died-elsewhere", date=note.day(died)))
    histories.add_problems(note, died)
    case.filing.file(note)
