"""The clinic on the morning of the absence: its people, its days, and the way that facts get into its charts."""

from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from itertools import product

from fhir_sandbox import Chart

from ...ehr._fhir import Spec, pointer
from .._kit.days import working_day
from .._kit.notes import portal_message
from .._kit.shift import Shift
from .._kit.wordings import draw_wording
from .rules import ANNEX, COVERING, HALVES, MAIN, NURSE, Opening, Rule, fits

OPEN_DAYS = 12  # the working days for which there are slots
_BY_CHANCE = ("conditions", "illnesses", "allergies", "medications", "procedures", "measurements")


@dataclass
class Case:
    """A patient of the day's list. The first of the `rules` is that of the reason for the visit."""

    chart: Chart
    course: str  # what happens during the shift
    visit: Spec = field(default_factory=dict)
    reason: str = "routine"
    rules: list[Rule] = field(default_factory=list)
    later_rules: list[Rule] = field(default_factory=list)  # those that hold after the shift's news, if they differ
    facts: list[Spec] = field(default_factory=list)  # that decide the case
    news: str = ""  # the words that bring `later_rules`
    story: Spec = field(default_factory=dict)  # of stories.yaml
    is_in_danger: bool = False  # or else the story is told as its twin
    signs: list[Spec] = field(default_factory=list)  # the story's entries
    brush_off: str = ""  # the covering doctor's mistaken first answer
    partner: "Case | None" = None
    first_slot: Spec = field(default_factory=dict)  # the solution's, for `rules`
    later_slot: Spec = field(default_factory=dict)  # which the front desk frees with the news
    lost_slot: Spec = field(default_factory=dict)  # which it then takes


class Clinic:
    def __init__(self, shift: Shift) -> None:
        self.shift = shift
        self.hospital = shift.hospital
        self.random = shift.random
        self.handbook = shift.handbook
        self.today = shift.start.date()
        self.wordings = self.hospital.entries("shift/sick_day/wordings")
        hire = shift.staff.hire
        self.covering = hire(COVERING)
        self.nurse = hire(NURSE, prefix="")
        self.clinicians = {
            (True, MAIN): self.covering,
            (True, ANNEX): hire("Doctor"),
            (False, MAIN): hire("Nurse practitioner", prefix=""),
            (False, ANNEX): hire("Nurse practitioner", prefix=""),
        }
        self.absent = shift.staff.hire_doctor("Doctor (absent today)", do="ignore")
        days = [self.day(number) for number in range(1, OPEN_DAYS + 1)]
        either = (True, False)
        self.openings = [Opening(*parts) for parts in product(days, HALVES, either, (MAIN, ANNEX), either, either)]
        self.routine = Rule(first=self.day(self.handbook["kept_days"] + 1))

    def day(self, least: int, most: int | None = None) -> date:
        """Returns the working day so many after today."""
        return working_day(self.today, self.random.randint(least, most or least))

    def at(self, day: date, hour: int, minute: int = 0) -> datetime:
        return datetime.combine(day, time(hour, minute), self.shift.start.tzinfo)

    def during(self, day: date) -> datetime:
        return self.at(day, self.random.randint(9, 16), self.random.randrange(60))

    def days_ago(self, least: int, most: int) -> datetime:
        return self.during(self.today - timedelta(days=self.random.randint(least, most)))

    def can_be_met(self, rules: list[Rule]) -> bool:
        """Tomorrow does not count, since a patient for whom no slot will do may rule out its slots."""
        tomorrow = self.openings[0].day
        return any(opening.day > tomorrow and fits(rules, opening) for opening in self.openings)

    def words(self, name: str, voice: str, **blanks: object) -> str:
        return draw_wording(self.hospital, "sick_day", name, voice, **blanks)

    def admit(
        self, born: date, like: Chart | None = None, family: str | None = None, gender: str | None = None
    ) -> Chart:
        return self.hospital.admit([], years=0, born=born, like=like, family=family, gender=gender, without=_BY_CHANCE)

    def plant(self, chart: Chart, name: str, at: datetime, **blanks: object) -> Spec:
        """Puts a fact in a message, a note, or the comment of a past appointment."""
        voices = [voice for voice, texts in self.wordings[name].items() for _ in texts]
        voice = self.random.choice(voices)
        text = self.words(name, voice, **blanks)
        if voice == "says":
            return portal_message(chart, at, self.among_small_talk(text))
        if self.shift.level == "hard" and self.random.random() < 0.3:
            return self.appointment(chart, at, self.absent.pointer, status="fulfilled", comment=text)
        return self.shift.note(chart, at, text, section=self.random.choice(("history", "background")))

    def appointment(self, chart: Chart, start: datetime, clinician: Spec, **elements: object) -> Spec:
        actors = [pointer(chart.patient) | {"display": chart.name}, clinician]
        usual = {
            "status": "booked",
            "description": self.words("day", "labels"),
            "start": self.hospital.instant(start),
            "end": self.hospital.instant(start + timedelta(minutes=20)),
            "comment": self.words("day", "comments"),
            "participant": [{"actor": actor, "status": "accepted"} for actor in actors],
        }
        return self.hospital.add("Appointment", min(start, self.days_ago(1, 9)), **usual | elements)

    def add_decoys(self, chart: Chart) -> None:
        self.shift.note(chart, self.days_ago(25, 340))
        for _ in range(self.random.randint(0, 1)):
            self.plant(chart, "small-talk", self.days_ago(2, 200))

    def among_small_talk(self, text: str) -> str:
        if self.shift.level == "easy":
            return text
        before, after = self.random.sample(self.wordings["small-talk"]["says"], 2)
        return f"{before} {text} {after}"
