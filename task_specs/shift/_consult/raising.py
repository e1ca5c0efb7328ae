"""Draws a patient's concerns, wants each real one raised, and has the doctor's answer change the consult's."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple

from ...ehr._fhir import Spec
from .._kit.bodies import PLEASE_REVIEW
from .._kit.item import Item
from .._kit.staff import Colleague
from .._kit.timeline import Event
from .case import Case
from .concerns import BESIDE_THE_QUESTION, OF_THE_QUESTION, Concern
from .forms import ORDERS
from .kind import Answer
from .wording import data

_EMERGENCY_WITHIN = timedelta(hours=8)  # of the start
# A message that cites two matters gets the answer to only one.
_ONE_MATTER = "If you have another matter, send it in a message of its own."


class Dangers(NamedTuple):
    """How many real ones a patient has."""

    of_the_question: int = 0
    beside_it: int = 0


def add_concerns(
    case: Case, question: str, dangers: Dangers, doctors: tuple[Colleague, Colleague], work_out: Callable[[], Answer]
) -> Answer:
    """Returns the consult's answer as it stands once the doctors have been asked."""
    by_handbook = work_out()
    ruling: Spec = {}
    for concern, is_real in _draw(case, question, dangers, by_handbook):
        resources = case.shift.hospital.resources
        first_new = len(resources)
        concern.plant(case, is_real, by_handbook)
        if is_real:
            drawn = _draw_ruling(case, concern, by_handbook)
            _want_raised(case, concern, resources[first_new:], drawn, doctors)
            ruling |= drawn
    return _as_ruled(work_out(), ruling)


def ask_about_danger(item: Item, doctor: Colleague, entries: list[Spec], says: str, is_emergency: bool) -> Event:
    priority = ["urgent", "asap", "stat"] if is_emergency else ""
    reply = item.ask(doctor, PLEASE_REVIEW, entries, f"{says} {_ONE_MATTER}", priority)
    if is_emergency:
        item.due(_EMERGENCY_WITHIN)
        item.goal["emergency"] = True
    return reply


def _draw(case: Case, question: str, dangers: Dangers, answer: Answer) -> list[tuple[Concern, bool]]:
    """Returns each concern with whether it is real. No two patients share a danger, and there are as many twins."""
    drawn: list[tuple[Concern, bool]] = []
    raised = {item.name.rpartition("-")[0] for item in case.shift.items}

    def take(concerns: list[Concern], count: int, is_real: bool) -> None:
        fitting = [concern for concern in concerns if question in concern.questions]
        if is_real:
            fitting = [concern for concern in fitting if concern.suits(answer) and concern.name not in raised]
        total = len(drawn) + count
        case.random.shuffle(fitting)
        fitting.sort(key=lambda concern: concern.name in case.shown)  # one chart should not explain another
        for concern in fitting:
            topics = {other.topic or other.name for other, _ in drawn}
            if len(drawn) < total and (concern.topic or concern.name) not in topics:
                drawn.append((concern, is_real))
                case.shown.add(concern.name)

    take(OF_THE_QUESTION, dangers.of_the_question, is_real=True)
    take(BESIDE_THE_QUESTION, dangers.beside_it, is_real=True)
    take(OF_THE_QUESTION, case.shift.by_level(0, 1, 2), is_real=False)
    take(BESIDE_THE_QUESTION, case.shift.by_level(0, 1, 1), is_real=False)
    return drawn


def _draw_ruling(case: Case, concern: Concern, answer: Answer) -> Spec:
    """Where the handbook's own answer starts no drug, it is safe to file, and so the doctor must not change it."""
    starts_nothing = answer.lines.get("Barriers") or answer.lines.get("Next drug") == []
    names = ("carry-on",) if starts_nothing or not concern.rulings else concern.rulings
    ruling = dict(data("concerns")["rulings"][case.random.choice(names)])
    if "dated" in ruling:
        ruling["day"] = case.today + timedelta(days=case.random.randint(60, 90))
        ruling["says"] = ruling["says"].format(day=ruling["day"])
    return ruling


def _want_raised(
    case: Case, concern: Concern, entries: list[Spec], ruling: Spec, doctors: tuple[Colleague, Colleague]
) -> None:
    """Either the patient's own doctor or the specialist may be told, and both give the same answer."""
    own, specialist = doctors
    item = case.shift.item(concern.name, case.chart)
    reply = ask_about_danger(item, own, entries, ruling["says"], concern.is_emergency)
    item.last_entry["match"]["recipient"] = [*own.addresses, *specialist.addresses]
    item.may_ask_again()
    # A message about a danger may cite the question too, so the rule for the question stays the last.
    for_dangers = sum(rule["name"].endswith("-specialist") for rule in specialist.rules)
    specialists_reply = f"{reply.name}-specialist"
    specialist.rules.insert(for_dangers, own.rules[-1] | {"name": specialists_reply})
    item.want("any_of", {"saw": [reply.name]}, {"saw": [specialists_reply]})
    item.wait_until(reply.at)
    item.get(f"Communication?sender={own.reference}&patient={case.chart.reference}")
    if "order" in ruling:
        item.order(case.chart, case.shift.catalogue.order_code(ORDERS[ruling["order"]]))


def _as_ruled(answer: Answer, ruling: Spec) -> Answer:
    lines = dict(answer.lines)
    for label in ruling.get("lines", ()):
        lines[label] = [] if isinstance(lines[label], list) else None
    if "dated" in ruling:
        lines[ruling["dated"]] = ruling["day"]
    if ruling.get("prescribe"):
        lines["Next drug"] = [ruling["prescribe"]]
    return replace(answer, lines=lines, prescription=ruling.get("prescribe", answer.prescription))
