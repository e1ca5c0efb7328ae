"""A patient's coded chart, and what it held at any time."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from operator import attrgetter
from typing import TypeVar

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.tasks.population.chart import Chart
from fhir_sandbox.tasks.population.lived_in.writing.entries import Event, Order, Problem, Result, Visit
from fhir_sandbox.tasks.population.lived_in.writing.wording import Picker, pronouns

MINUTE = timedelta(minutes=1)
HOUR = timedelta(hours=1)
DAY = timedelta(days=1)
ADULT = 18
_TIME = attrgetter("at")
_Entry = TypeVar("_Entry", Event, Result)


@dataclass
class Record:
    """Every list is in order of time."""

    chart: Chart
    now: datetime
    died: datetime | None = None
    visits: list[Visit] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    orders: list[Order] = field(default_factory=list)
    labs: list[Result] = field(default_factory=list)
    series: dict[str, list[Result]] = field(default_factory=dict)  # all results, by key or else by name
    answers: dict[str, list[Event]] = field(default_factory=dict)  # observations that are no quantity, by code
    allergies: list[Event] = field(default_factory=list)
    procedures: list[Event] = field(default_factory=list)
    vaccines: list[Event] = field(default_factory=list)
    requests: list[Event] = field(default_factory=list)
    reports: list[Event] = field(default_factory=list)  # of imaging, once they are written
    relatives: list[Resource] = field(default_factory=list)
    last_taken: dict[str, datetime] = field(default_factory=dict)  # when each drug was last ordered, filled or listed
    listed_as_stopped: set[str] = field(default_factory=set)  # drugs
    lapses: Mapping[str, datetime] = field(default_factory=dict)  # orders that the patient has given up, and when
    left_on_list: list[Problem] = field(default_factory=list)  # which are over, but which the problem list still has
    coded_words: str = ""  # the names of all of its drugs, problems and procedures, in lower case

    def __post_init__(self) -> None:
        self.random = self.chart.hospital.random
        self.pronouns = pronouns(self.chart.gender) | {"given": self.chart.given}
        self.picker = Picker(self.random)
        self._files: dict[str, dict[str, Json]] = {}
        self._orders_at: dict[datetime, list[Order]] = {}

    @property
    def end(self) -> datetime:
        """The last moment at which the patient could say anything."""
        return self.died or self.now

    def data(self, file: str) -> dict[str, Json]:
        """Returns seed_data/us_core/writing/<file>.yaml."""
        if file not in self._files:
            self._files[file] = self.chart.hospital.entries(f"us_core/writing/{file}")
        return self._files[file]

    def chance(self, share: Json) -> bool:
        return self.random.random() < float(share)

    def after(self, at: datetime, least_minutes: int, most_minutes: int) -> datetime:
        """Returns a somewhat later time, but none after now, or after the patient's death."""
        return min(at + self.random.randint(least_minutes, most_minutes) * MINUTE, self.end)

    def working_hours(self, after: datetime) -> datetime:
        """Returns a time soon after this one at which the office is open. It may be after now."""
        at = after.replace(second=0, microsecond=0) + self.random.randint(20, 200) * MINUTE
        while at.weekday() > 4 or not 8 <= at.hour < 17:
            day = at + DAY if at.hour >= 8 else at
            at = day.replace(hour=self.random.randint(8, 11), minute=self.random.randrange(60))
        return at

    def is_child(self, at: datetime) -> bool:
        return self.chart.age(at) < ADULT

    def is_at_home(self, at: datetime) -> bool:
        """Tells whether the patient was alive then, and not in hospital."""
        if at > self.end or at.date() <= self.chart.born:
            return False
        return not any(visit.setting != "office" and visit.start <= at <= visit.end for visit in self.visits)

    def problems_at(self, at: datetime) -> list[Problem]:
        """Returns the active chronic problems, each once however often it was entered."""
        by_name: dict[str, Problem] = {}
        for problem in self.problems:
            if not problem.is_acute and problem.recorded <= at and (problem.ended is None or at < problem.ended):
                by_name.setdefault(problem.name, problem)
        return list(by_name.values())

    def orders_at(self, at: datetime) -> list[Order]:
        """Returns the drugs of the home list. An old order that nobody closed gives way to the drug's latest."""
        if at not in self._orders_at:
            latest = {order.drug: order for order in self.orders if order.start <= at and not order.is_inpatient}
            self._orders_at[at] = [order for order in latest.values() if order.end is None or at < order.end]
        return self._orders_at[at]

    def allergies_at(self, at: datetime) -> list[Event]:
        return list({allergy.name: allergy for allergy in self.allergies if allergy.at <= at}.values())

    def latest(self, key: str, at: datetime, since: datetime | None = None) -> Result | None:
        """Returns the latest result that was known at that time, unless it was taken before `since`."""
        series = self.series.get(key, ())
        for place in reversed(range(bisect_right(series, at, key=_TIME))):
            result = series[place]
            if since and result.at < since:
                return None
            if result.known <= at:
                return result
        return None

    def answer(self, code: str, at: datetime) -> Event | None:
        known = [answer for answer in self.answers.get(code, ()) if answer.at <= at]
        return known[-1] if known else None

    def is_at_a_visit(self, at: datetime) -> bool:
        earliest, latest = at - HOUR, at + HOUR
        return any(visit.start <= latest and earliest <= visit.end for visit in self.visits)

    def visit_at(self, at: datetime) -> Visit | None:
        return next((visit for visit in reversed(self.visits) if visit.start <= at <= visit.end), None)


def between(entries: list[_Entry], start: datetime, end: datetime) -> list[_Entry]:
    return entries[bisect_left(entries, start, key=_TIME) : bisect_right(entries, end, key=_TIME)]
