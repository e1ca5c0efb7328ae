"""The note of a visit to the office: a follow-up, a check-up, a consultation, an illness, and so on."""

from datetime import UTC, datetime

from fhir_sandbox.tasks.population.lived_in.writing import histories, problems
from fhir_sandbox.tasks.population.lived_in.writing.asides import add_aside_history, add_news, draw_aside
from fhir_sandbox.tasks.population.lived_in.writing.case import Case
from fhir_sandbox.tasks.population.lived_in.writing.children import add_well_child
from fhir_sandbox.tasks.population.lived_in.writing.concepts import time_of
from fhir_sandbox.tasks.population.lived_in.writing.entries import Event, Order, Problem, Visit
from fhir_sandbox.tasks.population.lived_in.writing.findings import add_exam, add_imaging, add_results, add_vitals
from fhir_sandbox.tasks.population.lived_in.writing.illness import add_illness_plan, add_story, illness_of
from fhir_sandbox.tasks.population.lived_in.writing.note import Note
from fhir_sandbox.tasks.population.lived_in.writing.pregnancy import (
    add_pregnancy_mention,
    add_pregnancy_visit,
    is_pregnancy_visit,
)
from fhir_sandbox.tasks.population.lived_in.writing.record import DAY, HOUR, MINUTE, Record, between
from fhir_sandbox.tasks.population.lived_in.writing.revisions import file_visit_note
from fhir_sandbox.tasks.population.lived_in.writing.wording import in_sentence, in_words

_WAITS_FOR_RESULTS = 30 * HOUR
_STILL_NEWS = 120 * DAY
_AWAKE = range(7, 21)  # hours
_MOST_HISTORIES = 5
_DEPRESSION_SCREEN = "PHQ-2 total score"


def write_office_note(case: Case, visit: Visit) -> None:
    record = case.record
    kind = _kind(record, visit)
    author = case.authors.doctor(visit.doctor)
    note = Note(record, kind, author, _signing_time(record, visit), visit, is_routine=kind != "consultation")
    is_check_up = "check up" in visit.kind or kind == "well-child"
    is_thorough = is_check_up or kind == "consultation" or "initial" in visit.kind
    illness = illness_of(visit)
    reviews = _reviews(note, visit, is_check_up)
    is_ordinary = kind == "progress" and not illness
    aside = draw_aside(case, note) if is_ordinary and visit.setting == "office" else None
    found: list[tuple[Problem | None, dict[str, str]]] = []
    # Where two problems show in one system, the one that is off goal has the last word.
    found += [reviewed.signs for reviewed in sorted(reviews, key=lambda reviewed: reviewed.is_off_goal)]
    planned: set[Order] = set()

    if kind == "well-child":
        found.insert(0, (None, add_well_child(note, visit)))
    elif kind == "prenatal":
        found.append((None, add_pregnancy_visit(note, visit)))
    elif illness:
        add_story(case, note, illness)
        add_illness_plan(note, visit, illness, planned)
        found.append((illness, illness.topic["exam"]))
    else:
        _add_opening(case, note, visit, is_check_up)
        if is_check_up and not aside:
            note.add("history", note.phrase("no-concerns"))
    if kind != "prenatal":
        add_pregnancy_mention(note)
    _add_circumstances(note, visit, is_unwell=illness is not None)
    for reviewed in reviews[:_MOST_HISTORIES]:
        problems.add_history(case, note, visit, reviewed)
    if aside:
        found.append(add_aside_history(note, aside))
    elif is_ordinary:
        add_news(case, note)
    if note.wants("review"):
        note.add("review", note.phrase("review"))
    histories.add_lists(case, note, visit.start - MINUTE)
    histories.add_background(case, note, is_thorough)

    add_vitals(note, visit.start, visit.end)
    if visit.setting == "office":
        add_exam(note, record.data("phrases")["full-exam" if is_thorough else "brief-exam"], found)
    add_results(note, visit.start - 14 * DAY)
    add_imaging(note, visit.start if illness else _previous_end(record, visit))

    for reviewed in reviews:
        problems.add_assessment(case, note, visit, reviewed, planned)
    if aside:
        note.assess(aside.name, [], [note.say(aside.topic["plan"])])
    _add_other_drugs(case, note, visit, planned)
    _add_prevention(note, visit, is_check_up and kind != "well-child")
    if kind == "consultation":
        note.add("closing", note.phrase("consult-closing"))
    elif is_ordinary:
        note.add("closing", note.phrase("return"))
    if note.style.get("pulls_in") and not is_check_up:
        note.add("closing", note.phrase("time-spent"))
    file_visit_note(case, note)


def _reviews(note: Note, visit: Visit, is_check_up: bool) -> list[problems.Review]:
    """Reviews what the visit is for. Another problem comes up at a check-up, or by what was measured today."""
    reviews = [problems.review(note, visit, reason) for reason in visit.reasons if not reason.is_acute]
    if illness_of(visit):
        return reviews
    for problem in note.record.problems_at(visit.start):
        is_measured = any(note.record.latest(key, note.at, visit.start) for key in problem.topic.get("goals", ()))
        if (is_check_up or is_measured) and all(reason.name != problem.name for reason in visit.reasons):
            reviewed = problems.review(note, visit, problem)
            if is_check_up or note.kind == "prenatal" or reviewed.state == "poor":
                reviews.append(reviewed)
    return reviews


def _kind(record: Record, visit: Visit) -> str:
    if is_pregnancy_visit(visit):
        return "prenatal"
    if record.is_child(visit.start) and ("well child" in visit.kind or "check up" in visit.kind):
        return "well-child"
    is_own_doctor = visit.doctor["reference"].endswith("/" + record.chart.practitioner["id"])
    first = next(other for other in record.visits if other.doctor["reference"] == visit.doctor["reference"])
    if first is visit and not is_own_doctor and visit.reasons and not illness_of(visit):
        return "consultation"
    return "progress"


def _signing_time(record: Record, visit: Visit) -> datetime:
    """The author waits for the visit's own results, unless they are slow or the patient is seen again first."""
    reported = [result.known for result in between(record.labs, visit.start, visit.end)]
    ready = max([visit.end, *(at for at in reported if at - visit.end < _WAITS_FOR_RESULTS)])
    later = [other.start for other in record.visits if other.start > visit.end]
    signed = record.after(ready, 5, 150) if ready.hour in _AWAKE else record.working_hours(ready)
    return max(visit.end, min([signed, *later[:1], record.end]))


def _previous_end(record: Record, visit: Visit) -> datetime:
    """Returns the time up to which the last note had the news."""
    ends = [other.end + DAY for other in record.visits if other.end < visit.start]
    return min(visit.start, max([visit.start - _STILL_NEWS, *ends]))


def _add_opening(case: Case, note: Note, visit: Visit, is_check_up: bool) -> None:
    who = histories.who(note)
    names = [reason.name for reason in visit.reasons]
    if is_check_up:
        note.add("history", note.phrase("check-up", who=who))
    elif note.kind == "consultation":
        doctor = case.authors.own_doctor().name
        note.add("history", note.phrase("referred", who=who, doctor=doctor, problems=in_words(names)))
    elif names:
        note.add("history", note.phrase("follow-up", who=who, problems=in_words(names)))
    else:
        note.add("history", note.phrase("seen", who=who, reason=visit.kind.removeprefix("encounter for ") or "a visit"))


def _add_circumstances(note: Note, visit: Visit, is_unwell: bool) -> None:
    language = histories.foreign_language(note.record)
    if language:
        note.add("history", note.phrase("interpreter", language=language))
    if visit.setting == "virtual":
        note.add("history", note.phrase("by-video"))
    earlier = [other for other in note.record.visits if visit.start - _STILL_NEWS < other.end < visit.start]
    illness = illness_of(earlier[-1]) if earlier else None
    if illness is None or is_unwell:
        return
    last = earlier[-1]
    slots = {"problem": illness.name, "start": note.day(last.start), "end": note.day(last.end)}
    if last.setting == "inpatient":
        note.add("history", note.phrase("since-discharge", **slots))
    elif illness.ended and illness.ended < visit.start:
        note.add("history", note.phrase("since-illness", **slots))


def _add_other_drugs(case: Case, note: Note, visit: Visit, planned: set[Order]) -> None:
    """Adds what the visit did about the drugs of problems that it did not assess."""
    record = note.record
    end = min(visit.end + HOUR, note.at)
    after = record.orders_at(end)
    stopped = {fact.key for fact in case.known("stopped-drug", note.at)}
    others = [
        order for order in after if order not in planned and (order.start >= visit.start or order.drug in stopped)
    ]
    steps = problems.order_steps(case, note, visit, others)
    kept = {order.drug for order in after}
    for order in record.orders_at(visit.start - MINUTE):
        if order.drug not in kept and not order.is_course:
            name = "stop-because" if order.stop_reason else "stop"
            steps.append(note.phrase(name, drug=order.drug, reason=in_sentence(order.stop_reason or "")))
    if steps:
        note.assess("other medications", [], steps)


def _add_prevention(note: Note, visit: Visit, is_check_up: bool) -> None:
    record = note.record
    end = min(visit.end + HOUR, note.at)
    steps = [note.phrase("prevention")] if is_check_up else []
    if is_check_up and histories.is_smoker(record, visit.start):
        steps.append(note.phrase("quitting"))
    screening = record.latest(_DEPRESSION_SCREEN, note.at, visit.start)
    if screening:
        steps.append(note.phrase("screened", test="PHQ-2", score=screening.value))
    # What was ordered and done on the spot shows in the results, and needs no line of its own.
    waiting = [request for request in between(record.requests, visit.start, end) if _is_for_later(request, visit)]
    for name, events in (("given", record.vaccines), ("done", record.procedures), ("ordered", waiting)):
        names = list(dict.fromkeys(_plain(event.name) for event in between(events, visit.start, end)))
        if names:
            steps.append(note.phrase(name, names=in_words(names)))
    if steps:
        note.assess("health maintenance" if is_check_up else "also today", [], steps)


def _is_for_later(request: Event, visit: Visit) -> bool:
    occurs = time_of(request.resource, visit.start.tzinfo or UTC, "occurrenceDateTime")
    return request.resource["status"] == "active" or (occurs is not None and occurs > visit.end)


def _plain(name: str) -> str:
    """Returns `hepatitis B vaccine` for `Hepatitis B vaccine, pediatric`."""
    return in_sentence(name.partition(",")[0])
