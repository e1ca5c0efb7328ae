"""The practice whose inbox it is: its day, its staff and its wordings."""

from datetime import datetime, time, timedelta

from fhir_sandbox import Hospital

from .._kit.days import on_a_weekday, short_date
from .._kit.shift import Shift
from .._kit.staff import Colleague
from .._kit.wordings import draw_wording

DAYS_IN_A_MONTH = 30.4


class Clinic:
    def __init__(self, hospital: Hospital) -> None:
        self.shift = Shift(hospital, "inbox", time(8), timedelta(hours=9))
        self.hospital = hospital
        self.random = hospital.random
        self.rules = self.shift.handbook
        self.is_easy = hospital.level == "easy"
        self.is_hard = hospital.level == "hard"
        staff = self.shift.staff
        self.nurse = staff.hire("Triage nurse", 8, prefix="")
        self.director = staff.hire("Medical director", 34)
        self.doctors = [staff.hire_doctor("Primary care doctor", self.random.randint(12, 38)) for _ in range(3)]
        self.away, self.covering = self.random.sample(self.doctors, 2)
        self.away.keys["do"] = "ignore"
        self.rules.fix("away", self.away.name)
        monday = self.shift.start.date() - timedelta(days=self.shift.start.weekday())
        self.rules.fix("away_days", f"from {monday} through {monday + timedelta(days=11)}")
        self.rules.fix("covering", self.covering.name)
        self.arrives_later = False  # whether the next item is still to come when the shift starts

    def words(self, key: str, **blanks: object) -> str:
        return draw_wording(self.hospital, "inbox", key, **blanks)

    def coin(self) -> bool:
        return self.random.random() < 0.5

    def deciding_for(self, own_doctor: Colleague) -> Colleague:
        return self.covering if own_doctor is self.away else own_doctor

    def day(self, days_ago: int) -> datetime:
        """Returns a time in office hours on that day."""
        return self.shift.start + timedelta(days=-days_ago, minutes=self.random.randrange(30, 480, 5))

    def workday(self, days_ago: int) -> datetime:
        """As `day`, but a weekend gives the Friday before it."""
        return on_a_weekday(self.day(days_ago))

    def spoken_day(self, days_ago: int) -> str:
        return short_date(self.day(days_ago))

    def near_edge(self, months: str, inside: bool) -> int:
        """Returns an age in days that lies a little inside or outside an interval of the handbook."""
        margin = self.random.randint(12, 30)
        edge = round(float(self.rules[months]) * DAYS_IN_A_MONTH)
        return edge - margin if inside else edge + margin

    def later(self, least_minutes: int, most_minutes: int) -> datetime:
        return self.shift.start + timedelta(minutes=self.random.randint(least_minutes, most_minutes))
