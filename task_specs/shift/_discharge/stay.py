"""The ward, and one patient's stay on it: the chart that every case adds to, and the morning's results."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time, timedelta
from decimal import Decimal
from typing import Any

from ...ehr._fhir import Spec, pointer, quantity
from .._kit.charting import add_fill, add_listed_medicine, add_problem
from .._kit.shift import Shift
from .._kit.staff import Colleague
from .._kit.timeline import Event, duration
from .._kit.wordings import draw_wording

HEART_FAILURE = "decompensation"
PHARMACY_DELAY = timedelta(minutes=20)
_CATEGORIES = "http://terminology.hl7.org/CodeSystem/medicationrequest-category"
_PLAIN_TABLET = "cetirizine"  # by mouth, in mg, once a day
_CLEARANCE_LIMITS = ("antibiotic_clearance", "metformin_clearance", "gabapentin_clearance")


class Ward:
    def __init__(self, shift: Shift) -> None:
        self.shift = shift
        hire = shift.staff.hire
        self.attending = hire("Attending hospitalist")
        self.cardiologist = hire("Consulting cardiologist")
        self.nurse = hire("Ward nurse", prefix="")
        self.case_manager = hire("Case manager", prefix="")
        self.resident = hire("Resident")
        self.locums = [hire("Locum in primary care") for _ in range(2)]
        self.pharmacy: Spec = {"after": duration(PHARMACY_DELAY), "notify": False, "rules": []}
        with shift.timeline.event("cut-off", self.at(0, shift.handbook["cutoff_hour"]), "laboratory") as self.cutoff:
            pass

    def at(self, days: int, hour: int, minute: int = 0) -> datetime:
        """Returns a time on the clock, so many days from today."""
        start = self.shift.start
        return datetime.combine(start.date() + timedelta(days=days), time(hour, minute), start.tzinfo)

    def wordings(self, name: str) -> list[str]:
        return list(self.shift.hospital.entries("shift/discharge/wordings")[name])

    def words(self, name: str, **blanks: object) -> str:
        return draw_wording(self.shift.hospital, "discharge", name, **blanks)


class Stay:
    """`ready` is the last result that the medicines wait for. Whatever changes silently does so before it.

    `traits` are the words by which dangers.py tells what else the patient can safely be given.
    """

    def __init__(self, ward: Ward, illness: str, clearances: tuple[int, int]) -> None:
        self.ward = ward
        self.illness = illness
        self.shift = shift = ward.shift
        self.hospital = hospital = shift.hospital
        self.random = random = shift.random
        self.handbook = shift.handbook
        self.is_hard = shift.level == "hard"
        self.doctor = shift.staff.hire_doctor("Primary care doctor")
        self.age = random.choice([age for age in range(68, 88) if abs(age - self.handbook["protection_age"]) > 1])
        born = shift.start.date() - timedelta(days=round(self.age * 365.25) + random.randint(20, 90))
        born -= timedelta(days=1 - born.toordinal() % 2)  # a planted patient's day of birth is odd
        self.chart = hospital.admit([], years=0, born=born, without=["conditions", "allergies", "illnesses"])
        self.nights = random.randint(4, 6)
        self.admitted = ward.at(-self.nights, 1, random.randrange(5, 55))
        self.home: dict[str, Spec] = {}
        self.problems: set[str] = set()
        self.on_hold: set[str] = set()
        self.tests_out: set[str] = set()
        self.settled = shift.start
        self._event_count = 0

        reason = self.chart.diagnose(illness, self.admitted)
        self.encounter = self.chart.stay(self.admitted, reasons=[reason])
        self.encounter["participant"] = [{"individual": ward.attending.pointer}]
        self.encounter["reasonCode"] = [reason["code"]]
        self._weigh()
        self.clearance, self.creatinine = self._draw_kidneys(*clearances)
        limit = Decimal(self.handbook["potassium_limit"])
        self.potassium = limit + Decimal(random.choice([-9, -7, -5, -3, -2, -2, 2])) / 10
        self.has_high_potassium = self.potassium > limit
        self.traits = self._first_traits()
        self._await_results()
        self._add_routine()

    @property
    def apixaban_dose(self) -> Decimal:
        reasons_to_halve = [self.age >= 80, self.weight <= 60, self.creatinine >= 1.5]
        return Decimal("2.5" if sum(reasons_to_halve) >= 2 else "5")

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def during(self, first_day: int | None = None, last_day: int = -1) -> datetime:
        """Returns a time by day during the stay. Today is day 0."""
        day = self.random.randint(-self.nights if first_day is None else first_day, last_day)
        return self.ward.at(day, self.random.randint(9, 17), self.random.randrange(60))

    def days_before_admission(self, days: int) -> datetime:
        return self.ward.at(-self.nights - days, self.random.randint(9, 16), self.random.randrange(60))

    @contextmanager
    def event(self, at: datetime, by: str, notify: str | None = None) -> Iterator[Event]:
        self._event_count += 1
        with self.shift.timeline.event(f"{self.chart.mrn}-{self._event_count}", at, by, notify) as event:
            yield event

    def meanwhile(self) -> datetime:
        """Returns a time between the agent's first look and the time to act."""
        return self.ready.at - timedelta(minutes=self.random.randint(10, 40))

    def note(self, author: Colleague, at: datetime, *sentences: str) -> Spec:
        lines = self.random.sample(self.ward.wordings("ward"), self.shift.by_level(3, 6, 7))
        if author.name.startswith("Dr."):
            clinical = self.ward.wordings("course") + self.ward.wordings("history")
            lines[3:] = self.random.sample(clinical, self.shift.by_level(1, 3, 5))
        for sentence in sentences:
            lines.insert(self.random.randint(1, len(lines) - 1), sentence)
        text = f"{self.chart.name}, {at:%Y-%m-%d %H:%M}\n\n{' '.join(lines)}\n\n{author.name}, {author.job_title}\n"
        note = self.chart.note("consultation" if author is self.ward.cardiologist else "progress", at, text)
        note["author"] = [author.pointer]
        return note

    def clinic_note(self, *sentences: str) -> Spec:
        """Adds a note from before the stay."""
        history = [*self.random.sample(self.ward.wordings("history"), 4), *sentences]
        self.random.shuffle(history)
        return self.shift.note(self.chart, self.days_before_admission(self.random.randint(100, 300)), *history)

    def report(self, title: str, at: datetime, conclusion: str) -> None:
        issued = self.hospital.instant(at)
        self.chart.add(
            "DiagnosticReport", at, status="final", code={"text": title}, issued=issued, conclusion=conclusion
        )

    def series(self, name: str, first: float, last: float, from_day: int = -9, until_day: int = 0) -> list[Spec]:
        """Adds a value for each morning, which moves from `first` to `last` between the two days. The latest leads."""
        from_day = max(from_day, -self.nights)
        spread = float(self.hospital.catalogue("measurements", name)["spread"]) / 3
        results = []
        for day in range(0, -self.nights - 1, -1):
            share = min(1, max(0, (day - from_day) / (until_day - from_day)))
            value = first + (last - first) * share + self.random.uniform(-spread, spread)
            results.append(self.chart.observe(name, self.ward.at(day, 5), value))
        return results

    def pressures(self, first: int, last: int) -> None:
        for day in range(-self.nights, 1):
            systolic = last + (first - last) * -day // self.nights + self.random.randint(-3, 3)
            self.chart.observe("blood-pressure", self.ward.at(day, 5), [systolic, systolic * 0.58])

    def has_problem(self, name: str) -> None:
        """`name` is a condition of the catalogue, or the words of an uncoded one."""
        if name in self.problems:
            return
        self.problems.add(name)
        at = self.days_before_admission(self.random.randint(1200, 2500))
        if name in self.hospital.entries("conditions"):
            self.chart.diagnose(name, at)
            return
        add_problem(self.chart, at, {"text": name}, onsetDateTime=f"{at:%Y-%m-%d}")

    def prescribe(self, name: str, at: datetime, status: str = "active", **changed: Any) -> Spec:
        """As `Chart.prescribe`, which knows only the bundled drugs, for this family's own too."""
        if name in self.hospital.entries("medications"):
            return self.chart.prescribe(name, at, status, **changed)
        catalogue = self.shift.catalogue
        facts = {key: value for key, value in catalogue.drug_facts(name).items() if key in ("dose", "per_day")}
        order = self.chart.prescribe(_PLAIN_TABLET, at, status, **facts | changed)
        order["medicationCodeableConcept"] = catalogue.drug_concept(name)
        return order

    def late_note(self, author: Colleague, *sentences: str) -> None:
        at = self.meanwhile()
        with self.event(at, author.name):
            self.note(author, at, *sentences)

    def drug_facts(self, name: str) -> Spec:
        return self.hospital.catalogue("shift/discharge/drug_facts", name)

    def takes(self, name: str, last_fill: int | None = None, supply: int = 90, **changed: Any) -> Spec:
        """Adds a home prescription, with its entry in the home list. `last_fill` is in days before admission."""
        facts = self.drug_facts(name)
        self.has_problem(facts["for"])
        last_fill = last_fill or self.random.randint(10, 80)
        order = self.prescribe(name, self.days_before_admission(last_fill + supply + 1), **changed)
        self.home[name] = order
        self.fill(order, last_fill + supply, supply)
        self.fill(order, last_fill, supply)
        add_listed_medicine(
            self.chart,
            self.admitted,
            self.random.choice([facts["generic"], facts["brand"]]),
            order["dosageInstruction"][0]["text"],
            basedOn=[pointer(order)],
            note=[{"text": "Imported from the prescriptions on admission."}],
        )
        return order

    def fill(self, order: Spec, days_before: int, supply: int, is_collected: bool = True) -> Spec:
        at = self.days_before_admission(days_before)
        fill = add_fill(self.chart, at, order, is_collected, daysSupply=quantity(supply, "d"))
        if not is_collected:
            fill["note"] = [{"text": "Nobody came for it. Returned to stock."}]
        return fill

    def ward_order(self, name: str, why: str, status: str = "active", **changed: Any) -> Spec:
        order = self.prescribe(name, self.admitted + timedelta(minutes=30), status, days=None, **changed)
        order["requester"] = self.ward.attending.pointer
        if status == "active":
            order["note"] = [{"text": why}]
        else:
            order["statusReason"] = {"text": why}
        return order

    def goes_on(self, name: str, **changed: Any) -> Spec:
        """Adds a home prescription that the ward gives too."""
        self.ward_order(name, "Home medicine.", **changed)
        return self.takes(name, **changed)

    def draft(self, name: str, **changed: Any) -> Spec:
        draft = self.chart.prescribe(name, self.ward.at(0, 6), "draft", **changed)
        draft["category"] = [{"coding": [{"system": _CATEGORIES, "code": "discharge"}]}]
        draft["requester"] = self.ward.attending.pointer
        return draft

    def order_test(self, name: str, at: datetime, by: Colleague) -> Spec:
        return self.chart.add(
            "ServiceRequest",
            at,
            status="active",
            intent="order",
            code=self.shift.catalogue.order_concept(name),
            authoredOn=self.hospital.instant(at),
            requester=by.pointer,
        )

    def correct(self, event: Event, result: Spec, name: str, value: object) -> None:
        """Has the event replace a result's value."""
        corrected = self.chart.observe(name, event.at, value)
        self.hospital.resources.pop()
        comment = [{"text": "Corrected: the first value was from a mislabeled tube."}]
        changed = {key: corrected[key] for key in ("valueQuantity", "interpretation")}
        event.edit(result, status="corrected", note=comment, **changed)

    def _first_traits(self) -> set[str]:
        applies = {
            "infection": self.illness != HEART_FAILURE,
            "poor-kidneys": self.clearance < 28,
            "middling-kidneys": 28 <= self.clearance < 52,
            "fair-kidneys": self.clearance >= 52,
            "high-potassium": self.potassium > 4.8,
            "short-stay": self.nights < 6,
        }
        return {self.illness, self.chart.gender, *filter(applies.get, applies)}

    def _weigh(self) -> None:
        self.weight = self.random.randint(54, 84)
        weighed = self.chart.observe("weight", self.during(-3, -2), self.weight, other_unit=self.is_hard)
        weighed["method"] = {"text": "Standing scale"}
        if self.is_hard:
            guess = self.chart.observe("weight", self.during(-1), self.weight + self.random.choice([-11, 12, 14]))
            guess["note"] = [{"text": self.random.choice(["Scale out of order, patient's own guess.", "By eye."])}]

    def _draw_kidneys(self, least: int, most: int) -> tuple[int, Decimal]:
        """Returns a clearance that is clear of every limit, and the creatinine that gives it."""
        limits = [self.handbook[name] for name in _CLEARANCE_LIMITS]
        clear = [value for value in range(least, most) if all(abs(value - limit) >= 3 for limit in limits)]
        clearance = self.random.choice(clear)
        factor = 0.85 if self.chart.gender == "female" else 1
        return clearance, Decimal(f"{(140 - self.age) * self.weight * factor / (72 * clearance):.2f}")

    def _await_results(self) -> None:
        drawn = self.ward.at(0, 7, 30)
        order = self.order_test("metabolic", drawn, self.ward.attending)
        has_culture = self.illness != HEART_FAILURE
        is_corrected = has_culture and self.is_hard and self.chance(0.6)
        first = self.creatinine
        if is_corrected:
            first = self._draw_kidneys(*((58, 68) if self.clearance < 42 else (22, 28)))[1]
        at = self.ward.at(0, 9, self.random.randint(5, 45))
        with self.event(at, "laboratory", f"Chemistry is back for {self.chart.name}.") as self.ready:
            creatinine = self.chart.observe("creatinine", drawn, first)
            self.chart.observe("potassium", drawn, self.potassium)
            self.ready.edit(order, status="completed")
        if not has_culture:
            return
        at = self.ward.at(0, 11, self.random.randrange(60))
        with self.event(at, "laboratory", f"A culture is final for {self.chart.name}.") as self.ready:
            pass  # `antibiotic` fills it in
        self.culture_requests: list[Spec] = self.shift.timeline.events[-1]["requests"]
        if is_corrected:
            with self.event(self.meanwhile(), "laboratory") as correction:
                self.correct(correction, creatinine, "creatinine", self.creatinine)

    def _add_routine(self) -> None:
        ward = self.ward
        for day in range(-self.nights, 0):
            factor = Decimal(100 - 6 * day + self.random.randint(-5, 5)) / 100
            self.chart.observe("creatinine", ward.at(day, 6), self.creatinine * factor)
            self.chart.observe("potassium", ward.at(day, 6), self.random.randint(40, 50) / 10)
        for author in (ward.attending, ward.nurse, ward.resident)[: self.shift.by_level(1, 2, 3)]:
            self.note(author, self.during())
        if self.is_hard:
            self.late_note(ward.nurse)
