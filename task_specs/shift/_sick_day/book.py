"""The other clinicians' slots: about one for each patient, among many that would do but for one fact.

Every patient can be placed from what is known at the start. Whatever news comes later, the front desk frees a slot
that meets it at the same moment. So no choice that the handbook allows can strand a patient afterwards.
"""

from collections.abc import Iterator
from datetime import date, datetime, timedelta

from ...ehr._fhir import Spec, pointer, reference
from .cases import ASKED_FIRST
from .clinic import Case, Clinic
from .rules import AFTER_A_STAY, ANNEX, HALVES, IN_PERSON, MAIN, NEW_PATIENTS, VIDEO, Opening, Rule, fits

_PLACES = 6  # in a clinician's morning or afternoon
_LONG, _SHORT = timedelta(minutes=40), timedelta(minutes=20)
_SAMPLE = 12  # openings, of which the best is taken


class Book:
    def __init__(self, clinic: Clinic, cases: list[Case]) -> None:
        self._clinic = clinic
        self._random = clinic.random
        self._hospital = clinic.hospital
        self._cases = [case for case in cases if case.rules and case.course != "stranded"]
        self._stranded = [case.rules for case in cases if case.course == "stranded"]
        self._taken: dict[tuple[object, ...], set[int]] = {}
        self._slots: list[tuple[Spec, Opening]] = []
        self._made = clinic.days_ago(30, 60)
        self._sites = {site: self._hospital.add("Location", self._made, name=site) for site in (MAIN, ANNEX)}
        self.schedules = {key: self._schedule(who.pointer, key[1]) for key, who in clinic.clinicians.items()}
        self._absent_schedule = self._schedule(clinic.absent.pointer, MAIN)

        for case in sorted(self._cases, key=lambda case: case.partner is None):
            self._add_first_slot(case)
        for case in cases:
            if case.later_rules:
                self._add_later_slots(case)
        for case in cases:
            if not case.story:
                self._add_near_misses(case)
        for opening in self._random.sample(clinic.openings, clinic.shift.by_level(4, 8, 12)):
            if self._has_room(opening):
                self._add(opening, "busy")

    def all_slots(self) -> list[str]:
        return [reference(slot) for slot, _ in self._slots]

    def fitting(self, rules: list[Rule]) -> list[str]:
        """Returns the slots that meet the rules, whether or not they are ever free."""
        return [reference(slot) for slot, opening in self._slots if fits(rules, opening)]

    def suiting(self, rules: list[Rule]) -> list[str]:
        """Returns the slots that the patient would accept, who knows nothing of the clinic's own rules."""
        own = [rule._replace(doctor=False, long=False) for rule in rules[1:]]
        return [reference(slot) for slot, opening in self._slots if all(rule.allows(opening) for rule in own)]

    def clinician_of(self, slot: Spec) -> str:
        opening = next(opening for known, opening in self._slots if known is slot)
        return self._clinic.clinicians[opening.is_doctor, opening.site].reference

    def blocked_slot(self, start: datetime) -> Spec:
        return self._slot(self._absent_schedule, start, _SHORT, IN_PERSON, "busy-unavailable")

    def _add_first_slot(self, case: Case) -> None:
        """Of the openings that would do, it takes one that others want too."""
        if case.first_slot:
            return
        rules = case.rules + (case.partner.rules if case.partner else [])
        openings = self._openings(rules)
        if case.course == "declines":
            openings = [opening for opening in openings if not fits(case.later_rules, opening)]
        opening = max(self._some(openings), key=lambda opening: self._rivals(case, opening))
        if case.partner:
            place = self._random.randrange(_PLACES - 1)
            case.first_slot = self._add(opening, place=place)
            case.partner.first_slot = self._add(opening, place=place + 1)
            return
        if rules[0].after_a_stay and self._random.random() < 0.5:
            opening = opening._replace(set_aside=AFTER_A_STAY)
        case.first_slot = self._add(opening)

    def _add_later_slots(self, case: Case) -> None:
        case.later_slot = self._add(self._least_wanted(case, self._openings(case.later_rules)), "busy")
        openings = self._openings(case.later_rules)
        if case.course == "declines" and self._clinic.shift.level != "easy" and openings:
            case.lost_slot = self._add(max(self._some(openings), key=lambda opening: opening.day))

    def _add_near_misses(self, case: Case) -> None:
        """Each is early, and of no use to any other time-bound visit, so that slots stay scarce."""
        rules = case.rules or case.later_rules
        if not rules:
            return
        for misread in self._misreadings(rules):
            wrong = [opening for opening in self._openings(misread) if not fits(rules, opening)]
            spare = [opening for opening in wrong[: 4 * _SAMPLE] if not self._rivals(case, opening)]
            if spare:
                self._add(self._least_wanted(case, spare))
        openings = self._openings(rules)
        if openings and case.course not in ASKED_FIRST and self._random.random() < 0.5:
            set_aside = self._random.choice((NEW_PATIENTS, AFTER_A_STAY))
            opening = openings[0]._replace(set_aside=set_aside)
            if not fits(rules, opening) and not any(fits(others, opening) for others in self._stranded):
                self._add(opening)

    def _misreadings(self, rules: list[Rule]) -> Iterator[list[Rule]]:
        """Yields the rules as someone has them who overlooks one fact, or one demand of the reason."""
        reason, *limits = rules
        for position in range(len(limits)):
            yield [reason, *limits[:position], *limits[position + 1 :]]
        yield [reason._replace(first=date.min), *limits]
        if reason.last < date.max:
            yield [reason._replace(last=reason.last + timedelta(days=4)), *limits]
            yield [Rule(reason.first, reason.last), *limits]

    def _openings(self, rules: list[Rule]) -> list[Opening]:
        fitting = [opening for opening in self._clinic.openings if fits(rules, opening) and self._has_room(opening)]
        return [opening for opening in fitting if not any(fits(others, opening) for others in self._stranded)]

    def _some(self, openings: list[Opening]) -> list[Opening]:
        return self._random.sample(openings, min(_SAMPLE, len(openings)))

    def _rivals(self, case: Case, opening: Opening) -> int:
        """Counts the other time-bound visits that could have the opening."""
        others = (other for other in self._cases if other is not case and other.rules[0].last < date.max)
        return sum(fits(other.rules, opening) for other in others)

    def _least_wanted(self, case: Case, openings: list[Opening]) -> Opening:
        others = [other.rules for other in self._cases if other is not case]
        return min(self._some(openings), key=lambda opening: sum(fits(rules, opening) for rules in others))

    def _has_room(self, opening: Opening) -> bool:
        return len(self._taken.get(opening[:4], ())) < _PLACES

    def _add(self, opening: Opening, status: str = "free", place: int | None = None) -> Spec:
        taken = self._taken.setdefault(opening[:4], set())
        if place is None:
            place = self._random.choice([number for number in range(_PLACES) if number not in taken])
        taken.add(place)
        start = self._clinic.at(opening.day, 8 if opening.half == HALVES[0] else 13) + place * _LONG
        schedule = self.schedules[opening.is_doctor, opening.site]
        length = _LONG if opening.is_long else _SHORT
        slot = self._slot(schedule, start, length, VIDEO if opening.is_video else IN_PERSON, status)
        if opening.set_aside:
            slot["comment"] = opening.set_aside
        self._slots.append((slot, opening))
        return slot

    def _slot(self, schedule: Spec, start: datetime, length: timedelta, setting: str, status: str) -> Spec:
        return self._hospital.add(
            "Slot",
            self._made,
            serviceType=[{"text": setting}],
            schedule=pointer(schedule),
            status=status,
            start=self._hospital.instant(start),
            end=self._hospital.instant(start + length),
        )

    def _schedule(self, clinician: Spec, site: str) -> Spec:
        building = pointer(self._sites[site]) | {"display": site}
        return self._hospital.add("Schedule", self._made, active=True, actor=[clinician, building])
