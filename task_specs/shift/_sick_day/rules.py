"""What a slot is like, and what a visit asks of it. The tasks and the solver each work out their own rules."""

from collections.abc import Collection, Iterable
from datetime import date, timedelta
from typing import NamedTuple

MAIN, ANNEX = "Main Street", "Riverside Annex"
IN_PERSON, VIDEO = "In person", "Video"
NEW_PATIENTS, AFTER_A_STAY = "Set aside for new patients", "Set aside for hospital follow-up"
COVERING, NURSE = "Covering doctor", "Triage nurse"
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday")
HALVES = ("before lunch", "after lunch")


class Opening(NamedTuple):
    day: date
    half: str
    is_doctor: bool
    site: str
    is_video: bool
    is_long: bool
    set_aside: str = ""


class Rule(NamedTuple):
    """What one fact asks of a visit. The defaults ask nothing."""

    first: date = date.min
    last: date = date.max
    doctor: bool = False
    in_person: bool = False
    long: bool = False
    no_annex: bool = False
    after_a_stay: bool = False
    not_weekdays: Collection[str] = ()
    not_days: Collection[date] = ()
    not_half: str = ""
    not_then: tuple[date, str] | None = None
    travels_only: str = ""

    def allows(self, opening: Opening) -> bool:
        if not self.first <= opening.day <= self.last or opening.day in self.not_days:
            return False
        if WEEKDAYS[opening.day.weekday()] in self.not_weekdays:
            return False
        if opening.half == self.not_half or (opening.day, opening.half) == self.not_then:
            return False
        if (self.doctor and not opening.is_doctor) or (self.long and not opening.is_long):
            return False
        if opening.is_video:
            return not self.in_person
        return self.travels_only in ("", opening.half) and not (self.no_annex and opening.site == ANNEX)


def fits(rules: Collection[Rule], opening: Opening) -> bool:
    if opening.set_aside == NEW_PATIENTS:
        return False
    if opening.set_aside and not any(rule.after_a_stay for rule in rules):
        return False
    return all(rule.allows(opening) for rule in rules)


def after_a_stay(last: date) -> Rule:
    return Rule(last=last, doctor=True, in_person=True, long=True, after_a_stay=True)


def with_a_doctor(last: date) -> Rule:
    return Rule(last=last, doctor=True, in_person=True)


def at_main_street(last: date, first: date = date.min) -> Rule:
    return Rule(first=first, last=last, in_person=True, no_annex=True)


def days_from(first: date, count: int) -> list[date]:
    """Returns `first`, and each day until `count` days later."""
    return [first + timedelta(days=number) for number in range(count + 1)]


def list_in_words(words: Iterable[str]) -> str:
    *others, last = words
    return f"{', '.join(others)} and {last}" if others else last
