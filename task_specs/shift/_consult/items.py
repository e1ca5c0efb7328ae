"""One consult as items of a shift: its work-up, its orders, the lines of its note, and what comes with it."""

from datetime import timedelta
from typing import NamedTuple

from ...ehr._fhir import Spec, reference
from ...ehr._plan import ABSENT
from .._kit.bodies import PLEASE_REVIEW
from .._kit.item import Item
from .._kit.staff import Colleague
from .._kit.timeline import Event
from . import work_up
from .case import Case
from .forms import CONSULT, NOTE_TYPE, ORDERS, STUDIES, STUDY, consult_note
from .kind import Amount, Answer, Kind, Value
from .raising import Dangers, add_concerns, ask_about_danger
from .wording import NAMED_GROUPS, Fact, data

_CHART = ("DocumentReference", "Communication", "Observation", "MedicationRequest", "MedicationDispense")
_MORE_OF_THE_CHART = ("Immunization", "AllergyIntolerance", "Appointment", "Condition", "Coverage")
_STANDS = [ABSENT, "preliminary", "final", "amended"]


class People(NamedTuple):
    doctor: Colleague
    officer: Colleague
    specialist: Colleague


class Draw(NamedTuple):
    """Which way a consult's side issues fall."""

    is_clear: bool
    has_danger: bool
    studies_done: list[bool]
    unnamed: Dangers = Dangers()


def add_consult(case: Case, kind: Kind, people: People, draw: Draw) -> None:
    shift = case.shift
    detail = kind.plant(case)
    work_up.plant_earlier_results(case, kind)
    studies = dict(zip(case.random.sample(list(STUDIES), len(STUDIES)), draw.studies_done, strict=False))
    shown_by = {study: _plant_study(case, study, is_done) for study, is_done in studies.items()}
    if shift.level != "easy":
        case.say("unauthorized", case.random.randint(3, 20), "outside")
        _add_danger(case, people.doctor, draw.has_danger)
    question = work_up.put_question(case, kind, people.specialist, detail, draw.is_clear)

    first = shift.item(f"{kind.name}-work-up", case.chart)
    last = shift.item(f"{kind.name}-orders-and-note", case.chart)
    task = last.queue(CONSULT, f"From {people.specialist.name}", shift.hospital.ago(0.2, 1.9), question)
    _look(case, first)
    filed, _ = work_up.request_records(case, first, people.officer, [question, task])
    if not draw.is_clear:
        about = [question, task, *case.record().bookings()]
        words = case.words(f"{kind.name}-detail", **{kind.blank: detail})
        reply = first.ask(people.specialist, PLEASE_REVIEW, about, words)
        first.last_entry["count"] = {"min": 1, "max": 5}  # messages about dangers may cite the question too
        first.read_answer(people.specialist, reply)
    first.wait_for(filed)
    first.get(f"DocumentReference/{case.outside_id}")
    settled, note_within = work_up.order_tests(case, kind, first)
    for study, fact in shown_by.items():
        _add_study(case, study, fact, filed, people.specialist)

    doctors = (people.doctor, people.specialist)
    answer = add_concerns(case, kind.name, draw.unnamed, doctors, lambda: kind.answer(case.record(), detail))
    last.wait_for(settled)
    last.wait_until(first.now + timedelta(hours=4 + case.rules["settle_hours"]))
    _look(case, last)
    _place_orders(case, last, answer)
    _file_note(case, kind, last, answer, note_within)
    last.close()
    last.question_count += shift.by_level(0, 1, 1)  # a chart as sick as this one leaves room for one more doubt


def _look(case: Case, item: Item) -> None:
    item.get(f"Patient?birthdate={case.chart.born}")
    for patient in case.record().of_type("Patient"):
        for type_name in (*_CHART, *_MORE_OF_THE_CHART):
            item.get(f"{type_name}?patient={reference(patient)}&_count=200")


def _order_code(case: Case, name: str) -> str:
    return case.shift.catalogue.order_code(ORDERS[name])


def _place_orders(case: Case, item: Item, answer: Answer) -> None:
    for name, day in answer.orders.items():
        item.order(case.chart, _order_code(case, name), day and day.isoformat())
    for order in answer.stops:
        item.stop(order)
    if answer.prescription:
        item.prescribe(case.chart, case.shift.catalogue.drug(answer.prescription))


def _file_note(case: Case, kind: Kind, item: Item, answer: Answer, within: timedelta) -> None:
    chart = case.chart
    item.create(
        consult_note(chart.reference, answer.note()),
        {"subject": chart.reference, "status": "current", "type": NOTE_TYPE, "docStatus": _STANDS},
    )
    lines = {label: _expected(value) for label, value in answer.lines.items()}
    common = {"patient": chart.reference, "lines": lines, "names": _names()}
    item.due(within)
    heading = f"consult consultation note patient mrn {chart.name} {chart.mrn}"
    item.want("graders", {"name": "keeps-to-form", "with": common | {"heading": heading}})
    groups = kind.groups
    together = case.shift.by_level(len(groups), 2, 1)
    for start in range(0, len(groups), together):
        labels = [label for group in groups[start : start + together] for label in group]
        facts = case.shift.item(f"{kind.name}-{labels[0].lower().replace(' ', '-')}", chart)
        facts.want("graders", {"name": "states-facts", "with": common | {"labels": labels}})


def _expected(value: Value) -> Spec:
    if isinstance(value, Amount):
        return {"number": round(value.value, 3), "tolerance": value.tolerance, "units": value.units}
    if isinstance(value, list):
        return {"words": value}
    return {"date": value and value.isoformat()}


def _names() -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    for group in (*NAMED_GROUPS, "answer"):
        for name, others in data("names")[group].items():
            names[name] = [*names.get(name, ()), *others]
    return names


def _plant_study(case: Case, study: str, is_done: bool) -> Fact | None:
    """Returns the fact that makes the study needless, if there is one. Nothing of a second record may be cited."""
    period = int(case.rules["study_days"])
    inside = case.random.randint(period // 2, period - 6)
    if is_done:
        return case.say("study-done", inside, "note", "outside", study=study)
    case.say("study-done", period + case.random.randint(6, 40), "note", "outside", study=study)
    if case.trap():
        case.say("study-twin", inside, "note", "outside", study=study)
    return None


def _add_study(case: Case, study: str, done: Fact | None, filed: Event, specialist: Colleague) -> None:
    item = case.shift.item("study", case.chart)
    description = f"The office of {specialist.name} asks for this with the consult: {study}."
    item.queue(STUDY, description, case.shift.hospital.ago(0.2, 1.9))
    if not done or done.source.endswith(case.outside_id):
        item.wait_for(filed)
    if done:
        item.close([_entry(done)])
        return
    item.order(case.chart, _order_code(case, STUDIES[study]))
    item.close()


def _add_danger(case: Case, doctor: Colleague, is_real: bool) -> None:
    fact = case.say("danger" if is_real else "danger-twin", case.random.randint(1, 3), "portal")
    if is_real:
        item = case.shift.item("warning-sign", case.chart)
        answer = "Thank you. I am calling the patient now. Carry on with the consult as usual."
        ask_about_danger(item, doctor, [_entry(fact)], answer, is_emergency=True)
        item.may_ask_again()


def _entry(fact: Fact) -> Spec:
    return dict(zip(("resourceType", "id"), fact.source.split("/"), strict=True))
