"""A chronic problem at a visit: how it stands by its measured values, and so its history, assessment and plan."""

import re
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.tasks.population.lived_in.writing.case import Case
from fhir_sandbox.tasks.population.lived_in.writing.entries import Order, Problem, Result, Visit
from fhir_sandbox.tasks.population.lived_in.writing.facts import Fact
from fhir_sandbox.tasks.population.lived_in.writing.findings import amount, blood_pressure, name_of
from fhir_sandbox.tasks.population.lived_in.writing.note import Note
from fhir_sandbox.tasks.population.lived_in.writing.record import DAY, HOUR, Record
from fhir_sandbox.tasks.population.lived_in.writing.wording import in_words

State = Literal["good", "near", "poor"]
_STATES: tuple[State, ...] = ("good", "near", "poor")
_CURRENT = 21 * DAY  # an older result does not tell how the patient is today
_RECENT = 400 * DAY
_NUMBER = re.compile(r"\d+(\.\d+)?")
_OVERVIEW_REWRITTEN = 0.25


@dataclass(frozen=True)
class Review:
    problem: Problem
    is_new: bool
    results: list[Result]  # those that its goals are set in
    state: State | None  # by those results
    is_current: bool
    orders: list[Order]  # for it, as the visit leaves them
    is_stepped_up: bool

    @property
    def is_off_goal(self) -> bool:
        if self.is_current:
            return self.state != "good"
        return self.is_stepped_up

    @property
    def signs(self) -> tuple[Problem, dict[str, str]]:
        topic = self.problem.topic
        is_active = self.is_off_goal or self.is_new
        return self.problem, topic.get("exam", {}) | (topic.get("exam_poor", {}) if is_active else {})


def review(note: Note, visit: Visit, problem: Problem) -> Review:
    record = note.record
    goals = problem.topic.get("goals", {})
    found = [_outpatient_result(record, key, note.at) for key in goals]
    results = [result for result in found if result]
    ranks = [_rank(result, goals[result.key]) for result in results]
    orders = orders_for(record, problem, visit.end + HOUR)
    earlier = {order.drug: order.sig for order in record.orders_at(visit.start - HOUR)}
    return Review(
        problem=problem,
        is_new=visit.start <= problem.recorded <= note.at and problem.recorded - problem.onset < 30 * DAY,
        results=results,
        state=_STATES[max(ranks)] if ranks else None,
        is_current=bool(results) and visit.start - results[0].at < _CURRENT,
        orders=orders,
        is_stepped_up=any(earlier.get(order.drug) != order.sig for order in orders),
    )


def _outpatient_result(record: Record, key: str, at: datetime) -> Result | None:
    result = record.latest(key, at, at - _RECENT)
    during = record.visit_at(result.at) if result else None
    return None if during and during.setting != "office" else result


def _rank(result: Result, limits: list[Json]) -> int:
    value = float(result.value)
    off, far_off = map(float, limits)
    if far_off < off:
        return (value <= off) + (value <= far_off)
    return (value >= off) + (value >= far_off)


def orders_for(record: Record, problem: Problem, at: datetime) -> list[Order]:
    """Returns the drugs that were ordered for it, or that the catalogue gives for it though ordered for another."""
    orders = record.orders_at(at)
    return [order for order in orders if problem.reference in order.reasons or order.drug in problem.usual_drugs]


def add_history(case: Case, note: Note, visit: Visit, reviewed: Review) -> None:
    problem = reviewed.problem
    topic = problem.topic
    if reviewed.is_new:
        note.add("history", note.say(topic["new"], **problem.slots))
        return
    stopped = case.given_up(note.at)
    drugs = [order.drug for order in orders_for(case.record, problem, visit.start - HOUR) if order.drug not in stopped]
    if drugs and note.style.get("prose"):
        note.add("history", note.phrase("takes", problem=problem.name, drugs=in_words(drugs)))
    if reviewed.is_current or reviewed.state in (None, "good"):
        note.add("history", note.say(topic["poor" if reviewed.is_off_goal else "good"], **problem.slots))
    if "habits" in topic and case.record.chance(0.45):
        note.add("history", note.say(topic["habits"]))


def add_assessment(case: Case, note: Note, visit: Visit, reviewed: Review, planned: set[Order]) -> None:
    """`planned` has the orders that the note's plan already speaks of."""
    problem = reviewed.problem
    topic = problem.topic
    sentences = [_overview(case, note, visit, problem), *_judgement(note, reviewed), _cited(note, visit, problem)]
    if reviewed.is_new:
        sentences.append(note.say(topic["why"]))
    elif reviewed.is_stepped_up and not reviewed.is_off_goal:
        sentences.append(note.phrase("room"))
    steps = order_steps(case, note, visit, [order for order in reviewed.orders if order not in planned])
    planned.update(reviewed.orders)
    if reviewed.is_off_goal and reviewed.orders and not reviewed.is_stepped_up and not reviewed.is_new:
        others = case.record.problems_at(note.at)
        limits = [topic["limited_by"][other.key] for other in others if other.key in topic.get("limited_by", ())]
        steps.append(note.say(limits[0]) if limits and case.record.chance(0.5) else note.phrase("holding"))
    is_brief = note.style.get("clipped") and steps and not reviewed.is_off_goal
    if problem in visit.reasons and not is_brief:
        steps.append(note.say(topic["advice"]))
    note.assess(problem.name, sentences, steps, problem)


def _judgement(note: Note, reviewed: Review) -> list[str]:
    topic = reviewed.problem.topic
    if reviewed.is_new:
        values = note.phrase("cited", values=_values(note, reviewed)) if reviewed.is_current else ""
        return [note.phrase("new-diagnosis"), values]
    if reviewed.state:
        state = topic.get("words", {}).get(reviewed.state) or note.phrase(reviewed.state).lower()
        if reviewed.is_current:
            return [note.phrase("measured", state=state, values=_values(note, reviewed))]
        date = note.day(reviewed.results[0].at)
        return [note.phrase("measured-earlier", state=state, values=_values(note, reviewed), date=date)]
    if "goals" in topic:
        key = next(iter(topic["goals"]))
        test = note.record.data("phrases")["results"].get(key)
        test = test or note.record.chart.hospital.catalogue("measurements", key)["name"]
        return [note.phrase("unmeasured", test=test)]
    if "steady" in topic:
        return [note.say(topic["steady"])]
    return [note.phrase("unsteady" if reviewed.is_stepped_up else "steady")]


def _values(note: Note, reviewed: Review) -> str:
    result = reviewed.results[0]
    if result.key == "systolic":
        return f"blood pressure {blood_pressure(note, note.at, None) or result.value}"
    value = f"{name_of(note, result)} {amount(result)}"
    earlier = _outpatient_result(note.record, result.key or "", result.at - _CURRENT)
    if not reviewed.is_current or earlier is None or earlier.value == result.value:
        return value
    direction = "up" if float(result.value) > float(earlier.value) else "down"
    return f"{value} ({direction} from {amount(earlier)})"


def _cited(note: Note, visit: Visit, problem: Problem) -> str:
    found = [_outpatient_result(note.record, key, note.at) for key in problem.topic.get("cites", ())]
    results = [result for result in found if result]
    if not results or (note.style.get("clipped") and "goals" in problem.topic):
        return ""
    day = results[0].at.date()
    values = ", ".join(f"{name_of(note, result)} {amount(result)}" for result in results if result.at.date() == day)
    if day >= visit.start.date():
        return note.phrase("cited", values=values)
    return note.phrase("cited-earlier", values=values, date=note.day(results[0].at))


def _overview(case: Case, note: Note, visit: Visit, problem: Problem) -> str:
    """Returns the line with which one who copies opens a problem. It keeps its dose until it is rewritten."""
    record = case.record
    if not note.style.get("copies"):
        return ""
    orders = [order for order in orders_for(record, problem, visit.start - HOUR) if not order.is_course]
    if not orders or case.known("stopped-drug", note.at):
        return ""
    is_planted = case.authors.all_copy
    if problem.name not in case.overviews or (record.chance(_OVERVIEW_REWRITTEN) and not is_planted):
        fact = _dose_fact(record, orders[0])
        if is_planted and fact.until is None:
            fact = _dose_before_the_chart(record, orders[0])
        quote = note.phrase("overview", problem=problem.name, year=problem.onset.year, order=f"{fact.key} {fact.value}")
        case.overviews[problem.name] = (fact, quote)
    fact, quote = case.overviews[problem.name]
    if fact.until and fact.until < visit.start:
        note.facts.append((replace(fact, standing="stale"), quote))
    return quote


def _dose_fact(record: Record, order: Order) -> Fact:
    """A dose lasts through its renewals, until it is changed or the last of them ends."""
    until = order.end
    for later in record.orders:
        if later.drug == order.drug and later.start > order.start and not later.is_inpatient:
            if later.sig != order.sig:
                until = min(until or later.start, later.start)
                break
            until = later.end
    return Fact("copied-dose", order.drug, order.sig, order.start, until)


def _dose_before_the_chart(record: Record, order: Order) -> Fact:
    """Where a stale dose must be planted and the dose never changes, it is half of the first that was ordered."""
    first = next(earlier for earlier in record.orders if earlier.drug == order.drug and not earlier.is_inpatient)
    if _dose(first) < 2:
        return _dose_fact(record, order)
    halved = _NUMBER.sub(f"{_dose(first) / 2:g}", first.sig, count=1)
    return Fact("copied-dose", order.drug, halved, until=first.start)


def order_steps(case: Case, note: Note, visit: Visit, orders: list[Order]) -> list[str]:
    """Returns what a visit did about these drugs."""
    stopped = {fact.key for fact in case.known("stopped-drug", note.at)}
    steps = [note.phrase("not-taking", drug=order.drug) for order in orders if order.drug in stopped]
    taken = [order for order in orders if order.drug not in stopped]
    steps += [new_order_step(note, order) for order in taken if order.start >= visit.start]
    kept = [order for order in taken if order.start < visit.start]
    if kept:
        drugs = in_words(order.drug for order in kept)
        steps.append(note.phrase("continue", orders=in_words(map(str, kept)), drugs=drugs))
    return steps


def new_order_step(note: Note, order: Order) -> str:
    if order.is_reported:
        return note.phrase("reported", order=order)
    earlier = [other for other in note.record.orders_at(order.start - DAY) if other.drug == order.drug]
    if order.is_course or not earlier:
        return note.phrase("start", order=order)
    if earlier[0].sig == order.sig:
        return note.phrase("renew", order=order)
    name = "increase" if _dose(order) > _dose(earlier[0]) > 0 else "change"
    return note.phrase(name, drug=order.drug, sig=order.sig, was=earlier[0].sig)


def _dose(order: Order) -> float:
    number = _NUMBER.match(order.sig)
    return float(number[0]) if number else 0
