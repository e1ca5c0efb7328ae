"""A child's past: the birth, well-child visits with growth and vaccines, and the illnesses of childhood."""

from collections import Counter
from collections.abc import Collection
from datetime import datetime, time
from functools import partial

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.tasks.population.codes import pointer
from fhir_sandbox.tasks.population.history import Bout
from fhir_sandbox.tasks.population.illness import Stays
from fhir_sandbox.tasks.population.levels import YEAR
from fhir_sandbox.tasks.population.lived_in.history import Events, LivedInHistory, exists_at
from fhir_sandbox.tasks.population.lived_in.labs import Laboratory
from fhir_sandbox.tasks.population.lived_in.records import DAY, HOUR, MINUTE
from fhir_sandbox.tasks.population.lived_in.social import record_answer
from fhir_sandbox.tasks.population.lived_in.stays import Stay
from fhir_sandbox.tasks.population.lived_in.vitals import take_size, take_vitals

_MONTH = 30.4375 * DAY
_WELL_VISITS = (0.25, 1, 2, 4, 6, 9, 12, 15, 18, 24, 30, *range(36, 216, 12))  # the ages, in months
_BLOOD_TESTS = {12: ["blood-count"], 24: ["blood-count"], 120: ["lipids"], 168: ["blood-count"], 204: ["lipids"]}
_SCREENED_FROM = 12  # years


class Childhood(LivedInHistory):
    def __init__(self, laboratory: Laboratory, stays: Stays, end: datetime) -> None:
        super().__init__(laboratory, stays, end)
        day = datetime.combine(self.chart.born, time(12), self.hospital.zone)
        self.birth = self.hospital.on_the_day(day, self.random.randint(5, 17), self.random.randrange(60))
        self.start = max(self.start, self.birth)
        self.registered = max(self.birth, self.office_hours(self.start - DAY))
        self.well_visits: dict[datetime, float] = {}  # the age in months that each is for
        self.doses: Counter[str] = Counter()  # of each vaccine, that have come due so far

    def entries(self, file: str) -> dict[str, dict[str, Json]]:
        if file == "allergies" and self.chart.age(self.start) < 2:
            return {}
        return super().entries(file)

    def draws(self, facts: dict[str, Json], at: datetime | None = None) -> bool:
        """A child may have any condition that it was old enough for a year ago."""
        return super().draws(facts, at or max(self.birth, self.end - YEAR - 60 * DAY))

    def before_start(self, least_days: int, most_days: int) -> datetime:
        return self.office_hours(self.start - self.random.randint(3, 300) * DAY)

    def plan_visits(self) -> dict[datetime, list[str]]:
        for months in _WELL_VISITS:
            late = self.random.randint(3, 5 if months < 2 else 20) * DAY
            at = self.office_hours(self.birth + months * _MONTH + late)
            if self.start < at < self.end:
                self.well_visits[at] = months
        visits: dict[datetime, list[str]] = {at: [] for at in self.well_visits}
        for at, months in self.well_visits.items():
            due = [name for name in self.chronic if self.facts(name)["visits"] > 1 and self.suits(self.facts(name), at)]
            between = self.office_hours(at + 6 * _MONTH)
            if due and months >= 36 and between < self.end:
                visits[between] = due
        return visits

    def plan_illnesses(self) -> list[Bout]:
        """Each is drawn for the child's age at the time. None takes the place of a visit."""
        bouts: list[Bout] = []
        for name, facts in self.entries("illnesses").items():
            for year in range(self.years):
                at = self.office_hours(self.end - 15 * DAY - YEAR * (year + self.random.random()))
                bout = Bout(name, at, self.random.randint(*facts["days"]))
                is_possible = at > max(self.start, self.birth + 6 * _MONTH) and self.draws(facts, at)
                has_had_it = facts.get("once") and any(other.illness == name for other in bouts)
                overlaps = any(other.is_near(at) or bout.is_near(other.start) for other in bouts)
                if is_possible and not has_had_it and not overlaps and not any(map(bout.is_near, self.well_visits)):
                    bouts.append(bout)
        return bouts

    def begin_conditions(self, required: Collection[str], visits: dict[datetime, list[str]]) -> None:
        """A condition is found at the first visit at which the child is old enough for it."""
        if not self.chart.allergies:
            self.note_no_allergy(self.registered)

    def play(self, events: Events) -> None:
        if self.start == self.birth:
            events[self.birth] = self.be_born
        else:
            events[self.registered] = partial(self.copy_vaccine_record, self.registered)
        super().play(events)
        for name in self.chart.outline.conditions:
            if name not in self.chart.conditions:
                self.diagnose(name, self.end, self.end)

    def be_born(self) -> None:
        chart = self.chart
        end = self.hospital.on_the_day(self.birth + 2 * DAY, 11, 30)
        stay = Stay(self.laboratory, self.birth, end, "pediatrics")
        stay.encounter["reasonCode"] = [self.hospital.concept("social", "newborn")]
        stay.encounter["location"] = [{"location": chart.directory.place("birth-center")}]
        take_size(chart, self.birth + 30 * MINUTE)
        stay.watch(self.stays.vitals_minutes)
        self.vaccinate(0, self.birth + 3 * HOUR)

    def copy_vaccine_record(self, at: datetime) -> None:
        """Adds the doses from before the chart began, as the parents' card has them."""
        for name, facts in self.entries("vaccines").items():
            for months in facts.get("at_months", ()):
                given = self.office_hours(self.birth + months * _MONTH + 10 * DAY)
                if given >= at - 20 * DAY:
                    continue
                self.doses[name] += 1
                if exists_at(facts, given):
                    dose = self.chart.immunize(name, at)
                    dose |= {"primarySource": False, "occurrenceDateTime": given.date().isoformat()}

    def visit(self, at: datetime, due: list[str]) -> None:
        chart = self.chart
        months = self.well_visits.get(at)
        encounter = chart.visit(at, kind="follow-up" if months is None else "well-child")
        take_size(chart, at + 5 * MINUTE)
        take_vitals(chart, ("blood-pressure", "heart-rate", "respiratory-rate", "temperature"), at + 5 * MINUTE)
        decided = at + 20 * MINUTE
        self.review_orders(decided, due)
        for name in self.chronic:
            if name not in chart.conditions and self.suits(self.facts(name), at):
                self.diagnose(name, at, decided)
        self.give_flu_vaccine(decided)
        if months is None:
            encounter["reasonReference"] = [pointer(chart.conditions[name]) for name in due]
            return
        self.vaccinate(months, decided)
        self.laboratory.take(_BLOOD_TESTS.get(int(months), ()), at + 15 * MINUTE)
        if chart.age(at) >= _SCREENED_FROM:
            record_answer(chart, "smoking-status", "never-smoker", at + 8 * MINUTE)
            self.social.screen_for_depression(at + 8 * MINUTE)

    def vaccinate(self, months: float, at: datetime) -> None:
        for name, facts in self.entries("vaccines").items():
            to_come = facts.get("at_months", ())[self.doses[name] :]
            if to_come and to_come[0] <= months:
                self.doses[name] += 1
                if exists_at(facts, at):
                    self.chart.immunize(name, at)

    def give_flu_vaccine(self, at: datetime) -> None:
        last = self.last_given.get("influenza")
        is_due = self.chart.growth.months(at) > 6 and (last is None or at - last > 240 * DAY)
        if is_due and not 4 <= at.month <= 8 and not self.chart.has("refuses-vaccine"):
            self.chart.immunize("influenza", at)
            self.last_given["influenza"] = at
