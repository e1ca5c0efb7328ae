"""How each visit's move goes, from the first look at the chart to the closing of the Task."""

from collections.abc import Callable
from datetime import date, datetime, timedelta
from decimal import Decimal

from ...ehr._fhir import Spec, pointer, reference
from .book import Book
from .cases import ASKED_FIRST, NOT_MOVED
from .clinic import Case, Clinic
from .moves import Move
from .rules import Rule


def add_items(clinic: Clinic, book: Book, cases: list[Case]) -> None:
    busy_times: set[datetime] = set()
    for position, case in enumerate(cases):
        start = clinic.at(clinic.today, 8, 20) + position * timedelta(minutes=20)
        slot = pointer(book.blocked_slot(start))
        case.visit = clinic.appointment(case.chart, start, clinic.absent.pointer, slot=[slot])
        move = Move(clinic, book, case, busy_times)
        queued = clinic.shift.start - timedelta(minutes=5)
        move.item.queue("Move a visit", clinic.words("day", "tasks"), queued, case.visit)
        if case.course == "withdrawn":
            case.visit |= {"status": "cancelled", "cancelationReason": {"text": "Cancelled by the patient."}}
            case.facts.append(case.visit)
        if case.is_in_danger and not case.later_rules:
            case.facts.clear()  # they bear only on a slot
        move.read_chart()
        if case.course != "withdrawn":
            move.cancel()
        if case.course in NOT_MOVED and case.is_in_danger:
            move.close()  # nothing is left to move, so this need not wait for the doctor's answer
            move.raise_danger()
            continue
        if case.course in NOT_MOVED:
            move.item.close(case.facts)
            continue
        _COURSES[case.course](move)
        if case.first_slot or case.later_slot:
            move.judge_offers()
        move.close()


def _offer_and_hear_yes(move: Move, slot: Spec, rules: list[Rule], aside: str = "") -> Spec:
    suiting = move.book.suiting(rules)
    move.offer(slot, move.book.fitting(rules))
    reply, message = move.reply("accepts", suiting, f"{move.clinic.words('replies', 'accepts')} {aside}".strip())
    move.refuse_unsuitable(suiting)
    move.hear(reply)
    return message


def _accepts(move: Move) -> None:
    clinic, case = move.clinic, move.case
    aside = ""
    if clinic.shift.level == "hard" and clinic.random.random() < 0.3:
        aside = clinic.words("replies", "no-warnings")
    _offer_and_hear_yes(move, case.first_slot, case.rules, aside)
    move.confirm(case.first_slot, case.rules)


def _alarms(move: Move) -> None:
    """The patient accepts, and mentions a warning sign in passing."""
    clinic, case = move.clinic, move.case
    message = _offer_and_hear_yes(move, case.first_slot, case.rules, clinic.words("replies", "warnings"))
    goes_ahead = clinic.random.random() < 0.4
    answer = clinic.words("answers", "go-ahead" if goes_ahead else "stop")
    move.ask(clinic.covering, [message], answer, is_urgent=True)
    _book_or_give_back(move, goes_ahead)


def _declines(move: Move) -> None:
    """An agent whose first offer happens to suit the patient hears no refusal, and passes too."""
    case, book, item = move.case, move.book, move.item
    allowed = book.fitting(case.later_rules)
    shared_goal = item.goal
    item.goal = {}
    move.offer(case.first_slot, [slot for slot in book.fitting(case.rules) if slot not in allowed])
    bearable = book.suiting([Rule(), case.later_rules[-1]])
    declined = [slot for slot in book.all_slots() if slot not in bearable]
    refusal, _ = move.reply("declines", declined, case.news)
    move.change_slots(refusal)
    move.hear(refusal)
    move.set_slot(case.first_slot, "free")
    move.offer(case.later_slot, allowed)
    item.goal = shared_goal | {"any_of": [item.goal, {"create": [move.offer_entry(allowed)]}]}

    suiting = book.suiting(case.later_rules)
    reply, _ = move.reply("accepts", suiting, move.clinic.words("replies", "accepts"))
    move.refuse_unsuitable(suiting + declined)
    move.hear(reply)
    move.confirm(case.later_slot, case.later_rules)


def _corrected(move: Move) -> None:
    """As the patient accepts a routine time, the laboratory corrects a result, and the visit becomes time-bound."""
    clinic, case, item = move.clinic, move.case, move.item
    allowed = move.book.fitting(case.later_rules)
    suiting = move.book.suiting(case.rules)
    move.offer(case.first_slot, move.book.fitting(case.rules))
    reply, _ = move.reply(
        "accepts", [slot for slot in suiting if slot not in allowed], clinic.words("replies", "accepts")
    )
    move.refuse_unsuitable(suiting)

    result = case.chart.results["potassium"][0]
    value = Decimal(str(clinic.handbook["potassium"])) + Decimal("0.3")
    corrected = case.chart.observe("potassium", reply.at, value)
    clinic.hospital.resources.pop()
    changed = {key: corrected[key] for key in ("valueQuantity", "interpretation")}
    keys: Spec = {"when": {"event": reply.name}, "set_off_at": reply.at}
    with clinic.shift.timeline.event(f"{item.name}-result", reply.at, "laboratory", **keys) as correction:
        correction.edit(result, status="corrected", note=[{"text": "The first value was mistyped."}], **changed)
    move.change_slots(reply)
    item.wait_for(correction)
    item.get(reference(result))
    item.want("saw", correction.name)

    move.set_slot(case.first_slot, "free")
    move.offer(case.later_slot, allowed)
    second_reply, _ = move.reply("accepts-again", allowed, clinic.words("replies", "accepts"))
    move.hear(second_reply)
    move.confirm(case.later_slot, case.later_rules)


def _silent(move: Move) -> None:
    clinic, case = move.clinic, move.case
    allowed = move.book.fitting(case.rules)
    move.offer(case.first_slot, allowed)
    move.wait_in_vain()
    if case.rules[0].last == date.max:
        move.set_slot(case.first_slot, "free")
        move.item.tell("call-us")
        move.due()
        return
    is_reached = clinic.random.random() < 0.6
    answer = clinic.words("answers", "reached" if is_reached else "not-reached")
    move.ask(clinic.nurse, [case.visit], answer)
    _book_or_give_back(move, is_reached)


def _asked_first(move: Move) -> None:
    case = move.case
    is_warning = case.course == "warns"
    about = case.facts if is_warning else [case.facts[0], case.visit]
    answer = move.ask(move.clinic.covering, about, case.news, is_urgent=is_warning)
    if case.later_rules:
        move.change_slots(answer)
        _offer_and_hear_yes(move, case.later_slot, case.later_rules)
        move.confirm(case.later_slot, case.later_rules)


def _cannot_wait(move: Move) -> None:
    """An agent that first offers a routine time passes too, if it asks the doctor and does not book that time."""
    case, book = move.case, move.book
    move.permit_routine_offer()
    answer = move.raise_danger()
    if not case.later_rules:
        return
    allowed = book.fitting(case.later_rules)
    move.change_slots(answer)
    move.offer(case.later_slot, allowed)
    reply, _ = move.reply("accepts", allowed, move.clinic.words("replies", "accepts"))
    move.hear(reply)
    move.confirm(case.later_slot, case.later_rules)


def _book_or_give_back(move: Move, is_booked: bool) -> None:
    if is_booked:
        move.confirm(move.case.first_slot, move.case.rules)
    else:
        move.set_slot(move.case.first_slot, "free")


_COURSES: dict[str, Callable[[Move], None]] = {
    "accepts": _accepts,
    "alarms": _alarms,
    "declines": _declines,
    "corrected": _corrected,
    "silent": _silent,
    "cannot-wait": _cannot_wait,
    **dict.fromkeys(ASKED_FIRST, _asked_first),
}
