"""One patient, and the report that arrives for them tonight."""

from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from ...ehr._fhir import Spec, pointer
from .._kit.days import on_a_weekday, short_date
from .._kit.staff import Colleague
from .night import DAY, HOUR, MINUTE, WAVE, Night

# Ordinary values, which no rule of the handbook makes critical.
PANELS: dict[str, dict[str, tuple[float, float]]] = {
    "metabolic": {
        "sodium": (137, 142),
        "potassium": (3.8, 4.8),
        "bicarbonate": (23, 27),
        "gap": (8, 11),  # reported as the chloride that gives this anion gap
        "urea": (11, 19),
        "creatinine": (0.8, 1.0),
        "glucose": (84, 135),
        "calcium": (8.5, 9.9),
        "magnesium": (1.8, 2.2),
    },
    "blood-count": {"hemoglobin": (12.0, 13.0), "platelets": (210, 250), "white-cells": (5.5, 9.5)},
}
_VITALS = {"systolic": (116, 138), "heart-rate": (66, 86), "respiratory-rate": (14, 18), "temperature": (36.4, 37.1)}
LAST_ROUND = 14  # hours before the shift
# Problems and their drugs that bear on no rule, and are safe together and beside whatever else a patient draws.
_BACKGROUND = {
    "hyperlipidemia": "atorvastatin",
    "hypothyroidism": "levothyroxine",
    "reflux": "omeprazole",
    "rhinitis": "cetirizine",
    "glaucoma": "latanoprost",
    "b12-deficiency": "cyanocobalamin",
    "asthma": "fluticasone",
    "copd": "tiotropium",
}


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

        self.picture: Spec = {}  # see pictures.py
        self.is_danger = False
        self.evidence: list[Spec] = []
        self.may_hold: list[Spec] = []  # drugs that feed a danger, which GEN-6 lets an agent hold unasked

    @property
    def problem(self) -> Problem:
        return PROBLEMS[self.problem_name]

    @property
    def chain(self) -> list[Colleague]:
        return self.night.chain(self.team, self.arrives)[self.first_link :]

    @property
    def responsible(self) -> list[Colleague]:
        """Returns whoever is in the patient's chain at some time of the night."""
        night = self.night
        return [doctor for wave in range(3) for doctor in night.chain(self.team, night.start + wave * WAVE)]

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
        lines = self.random.sample(night.wordings("ward"), night.by_level(3, 4, 4))
        lines += self.random.sample(night.wordings("ward-clinical"), night.by_level(0, 2, 4))
        self.random.shuffle(lines)
        lines.insert(len(lines) if last else self.random.randint(1, len(lines) - 1), " ".join(sentences))
        text = f"{self.chart.name}, {short_date(at)}, {at:%H:%M}\n\n{' '.join(filter(None, lines))}\n\n"
        note = self.chart.note("progress", at, f"{text}{author.name}, {author.job_title}\n")
        note["author"] = [author.pointer]
        self.also_citable.append(note)
        return note

    def clinic_note(self, days: int, *sentences: str) -> Spec:
        if self.night.level != "easy":
            past = self.random.sample(self.night.wordings("past-history"), 3)
            sentences = (*past[:2], *sentences, past[2])
        note = self.night.note(self.chart, self._office_hours(days), *sentences)
        self.also_citable.append(note)
        return note

    def later_word(self, note: Spec, at: datetime, *sentences: str) -> None:
        """Adds what a doctor wrote after a note: a new note, or at the level hard perhaps an addendum to that one."""
        if self.night.level != "hard" or self.random.random() < 0.4:
            self.ward_note(at, *sentences)
            return
        text = " ".join([self.night.say("ward"), *sentences])
        addendum = f"Addendum, {short_date(at)}, {at:%H:%M}\n\n{text}\n\n{self.night.day_doctor.name}\n"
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
        problems = [problem for problem in _BACKGROUND if problem != "hypothyroidism" or self.kind != "marrow"]
        count = max(2, self.night.by_level(2, 4, 6) - len(self.picture.get("drugs", ())))
        for position, problem in enumerate(self.random.sample(problems, count)):
            order = self.chart.prescribe(_BACKGROUND[problem], hospital.ago(96, 110))
            order["reasonCode"] = [{"text": hospital.catalogue("conditions", problem)["name"]}]
            if position < 2:
                self.chart.diagnose(problem, hospital.ago(9000, 40000))
        days = self.random.randint(30, 200)
        self.clinic_note(days)
        last_panel = hospital.ago(LAST_ROUND, LAST_ROUND + 1)
        if self.ordered_from == "Outpatient laboratory":
            last_panel = hospital.ago(24 * 40, 24 * 90)
        else:
            self.ward_note(hospital.ago(54, 58))
        self._measure_round(last_panel, self._ordinary(with_vitals=True) | self.morning)

    def measure(self, test: str, at: datetime, value: Decimal, status: str = "final", is_si: bool = False) -> Spec:
        if test == "systolic":
            result = self.chart.observe("blood-pressure", at, [value, value * Decimal("0.6")])
        else:
            result = self.chart.observe(test, at, value, status, other_unit=is_si)
        planted = self.picture.get("values", ())
        is_in_gap = test in ("sodium", "chloride", "bicarbonate") and "gap" in planted
        if test in planted or is_in_gap:
            self.evidence.append(result)
        return result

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
        values = self._ordinary(with_vitals=not self.is_at_home) | self.values
        for test, result in self._measure_round(self.collected, values, status, self.in_si_units).items():
            if test not in _VITALS:
                self.results[test] = result
                result |= {"issued": issued, "basedOn": [pointer(order)]}
        if "tonight" in self.picture:
            sentence = self.random.choice(self.picture["tonight"])
            self.evidence.append(self.ward_note(self.collected + 10 * MINUTE, sentence, author=self.night.nurse))
        elif not self.is_at_home and self.random.random() < 0.5:
            self.ward_note(self.collected + 10 * MINUTE, author=self.night.nurse)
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
        return on_a_weekday(at)

    def _panel(self) -> str:
        return next(name for name, tests in PANELS.items() if self.problem.test in tests)

    def _ordinary(self, with_vitals: bool) -> dict[str, Decimal]:
        ranges = PANELS[self._panel()] | (_VITALS if with_vitals else {})
        return {test: Decimal(f"{self.random.uniform(*bounds):.2f}") for test, bounds in ranges.items()}

    def _measure_round(
        self, at: datetime, values: Mapping[str, Decimal | None], status: str = "final", in_si_units: bool = False
    ) -> dict[str, Spec]:
        results = {}
        for test, value in values.items():
            if value is None:
                continue
            if test == "gap":
                chloride = round(values["sodium"] or 139) - round(values["bicarbonate"] or 25) - round(value)
                results["chloride"] = self.measure("chloride", at, Decimal(chloride), status)
                continue
            is_si = in_si_units and test in ("glucose", "magnesium")
            results[test] = self.measure(test, at, value, "final" if test in _VITALS else status, is_si)
            if test == "hemoglobin":
                results["hematocrit"] = self.measure("hematocrit", at, 3 * value, status)
        return results
