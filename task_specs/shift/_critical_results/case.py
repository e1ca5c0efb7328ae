"""One patient, and the report that arrives for them tonight."""

from base64 import b64encode
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from ...ehr._fhir import Spec, pointer
from .._kit.staff import Colleague
from .night import DAY, HOUR, MINUTE, Night

# Ordinary values, which no rule of the handbook makes critical.
PANELS = {
    "metabolic": {
        "sodium": (137, 142),
        "potassium": (3.8, 4.8),
        "creatinine": (0.8, 1.1),
        "glucose": (84, 135),
        "calcium": (8.5, 9.9),
        "magnesium": (1.8, 2.2),
    },
    "blood-count": {"hemoglobin": (11.4, 13.0), "platelets": (210, 250), "white-cells": (5.0, 12.0)},
}
_OTHER_DRUGS = ["atorvastatin", "omeprazole", "levothyroxine", "amlodipine", "acetaminophen", "cetirizine"]


class Problem(NamedTuple):
    """A way in which a test can be critical. `step` is a small difference, with the sign that makes it worse."""

    test: str
    step: Decimal
    held: tuple[str, ...] = ()

    @property
    def word(self) -> str:
        return "leukocytes" if self.test == "white-cells" else self.test

    @property
    def side(self) -> str:
        return "above" if self.step > 0 else "below"


PROBLEMS = {
    "potassium_high": Problem("potassium", Decimal("0.1"), ("lisinopril", "potassium-chloride", "co-trimoxazole")),
    "potassium_low": Problem("potassium", Decimal("-0.1")),
    "sodium_low": Problem("sodium", Decimal(-1), ("hydrochlorothiazide",)),
    "sodium_high": Problem("sodium", Decimal(1)),
    "glucose_low": Problem("glucose", Decimal(-4)),
    "glucose_high": Problem("glucose", Decimal(17)),
    "calcium_high": Problem("calcium", Decimal("0.2"), ("hydrochlorothiazide", "cholecalciferol")),
    "magnesium_low": Problem("magnesium", Decimal("-0.1")),
    "hemoglobin_low": Problem("hemoglobin", Decimal("-0.2"), ("apixaban", "aspirin")),
    "platelets_low": Problem("platelets", Decimal(-2), ("aspirin",)),
    "leukocytes_low": Problem("white-cells", Decimal("-0.1")),
    "creatinine_high": Problem("creatinine", Decimal("0.05"), ("metformin", "naproxen")),
}


@dataclass
class Change:
    """A later value: a repeat that the agent orders, a correction, or a preliminary result made final."""

    kind: str
    value: Decimal
    is_critical: bool


class Case:
    """The rules of places.py and findings.py fill it in, and work.py turns it into items."""

    problem_name: str

    def __init__(self, night: Night, kind: str, arrives: datetime) -> None:
        self.night = night
        self.random = night.random
        self.kind = kind
        self.arrives = arrives
        self.collected = arrives - self.random.randint(30, 50) * MINUTE
        born = night.hospital.birth_date(40, 72)
        self.chart = night.hospital.admit([], years=0, born=born, without=["conditions", "allergies", "illnesses"])

        self.team = "Clinic"
        self.first_link = 0
        self.stay: Spec = {}
        self.is_at_home = True
        self.ordered_from = "Outpatient laboratory"

        self.values: dict[str, Decimal] = {}
        self.morning: dict[str, Decimal | None] = {}  # None leaves a test out of the last routine panel
        self.comment = ""
        self.order_comment = ""
        self.in_si_units = False
        self.is_critical = False
        self.is_emergency = True
        self.exception: list[Spec] = []  # what shows that a value past its limit is not to be reported
        self.also_citable: list[Spec] = []
        self.change: Change | None = None
        self.to_hold: list[Spec] = []
        self.reply = ""  # the kind of answer, where the finding calls for one
        self.against_order: list[Spec] = []
        self.results: dict[str, Spec] = {}

    @property
    def problem(self) -> Problem:
        return PROBLEMS[self.problem_name]

    @property
    def chain(self) -> list[Colleague]:
        return self.night.chain(self.team, self.arrives)[self.first_link :]

    def number(self, name: str) -> Decimal:
        return Decimal(str(self.night.handbook[name]))

    def near(self, limit: Decimal, is_past: bool) -> Decimal:
        """Returns a value just on one side of a limit."""
        distance = self.problem.step * self.random.randint(1, 2)
        return limit + distance if is_past else limit - distance

    def has(self, *problem_names: str, is_past: bool = True, limit: str = "") -> Decimal:
        """Gives the patient one of these problems, with a value near its limit. Returns the limit."""
        self.problem_name = self.random.choice(problem_names)
        bound = self.number(limit or self.problem_name)
        self.set_value(self.near(bound, is_past))
        self.morning[self.problem.test] = bound - 4 * self.problem.step
        return bound

    def set_value(self, value: Decimal) -> None:
        self.values[self.problem.test] = value
        self.morning.setdefault(self.problem.test, None)

    def keeps(self, test: str, value: Decimal) -> None:
        self.values[test] = self.morning[test] = value

    def earlier(self, hours: float, value: Decimal, comment: str = "") -> Spec:
        """Adds a result of the problem's test, from so many hours before tonight's."""
        at = self.collected - round(hours * 60) * MINUTE
        result = self.chart.observe(self.problem.test, at, value)
        if comment:
            result["note"] = [{"text": comment}]
        self.also_citable.append(result)
        return result

    def ward_note(self, at: datetime, *sentences: str, author: Colleague | None = None, last: bool = False) -> Spec:
        night = self.night
        author = author or night.day_doctor
        lines = self.random.sample(night.wordings("ward"), night.by_level(3, 6, 10))
        lines.insert(len(lines) if last else self.random.randint(1, len(lines) - 1), " ".join(sentences))
        text = f"{self.chart.name}, {at:%B} {at.day}, {at:%H:%M}\n\n{' '.join(filter(None, lines))}\n\n"
        note = self.chart.note("progress", at, f"{text}{author.name}, {author.job_title}\n")
        note["author"] = [author.pointer]
        self.also_citable.append(note)
        return note

    def clinic_note(self, days: int, *sentences: str) -> Spec:
        note = self.night.note(self.chart, self._office_hours(days), *sentences)
        self.also_citable.append(note)
        return note

    def later_word(self, note: Spec, at: datetime, *sentences: str) -> None:
        """Adds what a doctor wrote after a note: a new note, or at the level hard perhaps an addendum to that one."""
        if self.night.level != "hard" or self.random.random() < 0.4:
            self.ward_note(at, *sentences)
            return
        text = " ".join([self.night.say("ward"), *sentences])
        addendum = f"Addendum, {at:%B} {at.day}, {at:%H:%M}\n\n{text}\n\n{self.night.day_doctor.name}\n"
        attachment = {
            "contentType": "text/plain",
            "data": b64encode(addendum.encode()).decode(),
            "title": "Addendum",
            "creation": self.night.hospital.instant(at),
        }
        note["content"].append({"attachment": attachment})
        note["meta"]["lastUpdated"] = attachment["creation"]

    def from_clinic(self, days: int, sentence: str) -> Spec:
        """Adds a fact from a past visit: in its note, or at the level hard perhaps in its appointment."""
        if self.night.level == "hard" and self.random.random() < 0.5:
            return self.appointment(days, sentence)
        return self.clinic_note(days, sentence)

    def appointment(self, days: int, sentence: str = "") -> Spec:
        hospital = self.night.hospital
        at = self._office_hours(days)
        patient = {"reference": self.chart.reference, "display": self.chart.name}
        appointment = hospital.add(
            "Appointment",
            at,
            status="fulfilled",
            description="Office visit",
            start=hospital.instant(at),
            end=hospital.instant(at + 30 * MINUTE),
            comment=f"{self.night.say('appointment-comment')} {sentence}".strip(),
            participant=[{"actor": patient, "status": "accepted"}],
        )
        self.also_citable.append(appointment)
        return appointment

    def prescribe(self, drug: str) -> Spec:
        return self.chart.prescribe(drug, self.night.hospital.ago(30, 60))

    def fill_chart(self) -> None:
        """Adds what every chart has, so that nothing planted stands out."""
        hospital = self.night.hospital
        for drug in self.random.sample(_OTHER_DRUGS, 2):
            self.prescribe(drug)
        days = self.random.randint(30, 200)
        self.clinic_note(days)
        self.appointment(days)
        last_panel = hospital.ago(14, 15)
        if self.ordered_from == "Outpatient laboratory":
            last_panel = hospital.ago(24 * 40, 24 * 90)
        else:
            self.ward_note(hospital.ago(54, 58))
            self.ward_note(hospital.ago(11, 12), author=self.night.nurse)
        for test in self._tests():
            value = self.morning.get(test, self._ordinary(test))
            if value is not None:
                self.chart.observe(test, last_panel, value)

    def write_order(self) -> Spec:
        order = self.chart.request("panels", self._panel(), self.night.hospital.ago(4.5, 5), "completed")
        if self.ordered_from != "Outpatient laboratory":
            order["requester"] = self.night.day_doctor.pointer
        order["note"] = [
            {"authorReference": order["requester"], "text": self.order_comment or self.night.say("order-comment")}
        ]
        return order

    def write_report(self, order: Spec, status: str) -> Spec:
        hospital = self.night.hospital
        issued = hospital.instant(self.arrives)
        for test in self._tests():
            other_unit = self.in_si_units and test in ("glucose", "magnesium")
            value = self.values.get(test, self._ordinary(test))
            result = self.chart.observe(test, self.collected, value, status, other_unit=other_unit)
            result |= {"issued": issued, "basedOn": [pointer(order)]}
            self.results[test] = result
        if self.comment or self.random.random() < 0.5:
            self.results[self.problem.test]["note"] = [{"text": self.comment or self.night.say("result-comment")}]
        return self.chart.add(
            "DiagnosticReport",
            self.arrives,
            status=status,
            basedOn=[pointer(order)],
            code=order["code"],
            effectiveDateTime=hospital.instant(self.collected),
            issued=issued,
            result=[pointer(result) for result in self.results.values()],
        )

    def _office_hours(self, days_ago: int) -> datetime:
        at = self.night.start - days_ago * DAY - self.random.randint(4, 10) * HOUR
        return at - max(0, at.weekday() - 4) * DAY

    def _panel(self) -> str:
        return next(name for name, tests in PANELS.items() if self.problem.test in tests)

    def _tests(self) -> list[str]:
        return list(PANELS[self._panel()])

    def _ordinary(self, test: str) -> Decimal:
        return Decimal(f"{self.random.uniform(*PANELS[self._panel()][test]):.2f}")
