"""One patient under titration: the chart, what the protocol knows of them, and how their body answers a dose."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any

from ...ehr._fhir import Spec, quantity, reference
from .._kit.notes import portal_message
from .._kit.shift import Shift
from .._kit.staff import Colleague
from .._kit.wordings import draw_wording
from . import entries
from .protocol import USUAL_RANGE, WARFARIN, Facts, Therapy, test_day

WORDINGS = "shift/titration/wordings"
_WARFARIN_TABLET = "warfarin"  # of the bundled catalogue
_UNTREATED_INR = Decimal(1)
# Tenths by which the first dose lifts the INR. Hazards need a low INR, which would be odd right after a high one.
_LOW_RISES = [5, 6, 7, 8]
_HIGH_RISES = [22, 24, 26]


class Numbers(dict[str, Decimal]):
    """The handbook's numbers as they hold today."""

    def __init__(self, shift: Shift) -> None:
        self._handbook = shift.handbook

    def __missing__(self, name: str) -> Decimal:
        return Decimal(str(self._handbook[name]))


class Course:
    """At a steady dose, the patient's result is `base + per_unit * dose`."""

    def __init__(self, shift: Shift, therapy: Therapy, doctor: Colleague, position: int) -> None:
        self.shift = shift
        self.random = shift.random
        self.therapy = therapy
        self.doctor = doctor
        self.position = position
        self.numbers = Numbers(shift)
        self.drug_key = f"titrated-{therapy.name}"
        self.test_key = "inr" if therapy == WARFARIN else "meter-glucose"
        self.chart = shift.hospital.admit([], years=0, born=self._birth_date(), without=["conditions", "allergies"])
        first_test = test_day(shift.start.date(), self.random.randint(1, 4))
        if therapy == WARFARIN:
            self.first_dose = Decimal(self.random.randint(9, 13)) / 2
            self.base = _UNTREATED_INR
            rises = _LOW_RISES if shift.level == "hard" else _LOW_RISES + _HIGH_RISES
            self.per_unit = Decimal(self.random.choice(rises)) / 10 / self.first_dose
            target = USUAL_RANGE
        else:
            self.first_dose = Decimal(self.random.randint(14, 26))
            self.per_unit = -Decimal(self.random.randint(20, 40)) / 10
            self.base = self.random.randint(185, 220) - self.per_unit * self.first_dose
            target = (Decimal(0), self.numbers["glucose_target"])
        self.facts = Facts(therapy, first_test, self.first_dose, target)
        self.first_order = self._write_history()
        self.remarks: list[str] = []  # among which a note's facts lie
        self.visits: list[Spec] = []  # of the part `dosing`
        self._written_count = 0

    def learn(self, **facts: Any) -> None:
        """Changes what holds at this review and at the later ones."""
        self.facts = replace(self.facts, **facts)

    def at(self, days_before: int, hour: int, minute: int | None = None) -> datetime:
        """Returns a time so many days before the coming review."""
        clock = time(hour, self.random.randrange(60) if minute is None else minute)
        return datetime.combine(self.facts.day - timedelta(days=days_before), clock, self.shift.start.tzinfo)

    def wording(self, group: str, name: str, **blanks: object) -> str:
        drug = draw_wording(self.shift.hospital, "titration", "names", self.therapy.name)
        return draw_wording(self.shift.hospital, "titration", group, name, drug=drug, **blanks)

    @contextmanager
    def written(self, at: datetime, by: str) -> Iterator[str]:
        """What is added within the block comes into the chart at that time, unannounced. Yields the event's name."""
        self._written_count += 1
        name = f"patient-{self.position + 1}-entry-{self._written_count}"
        if at <= self.shift.start:
            yield name
            return
        with self.shift.timeline.event(name, at, by):
            yield name

    def message(self, at: datetime, *sentences: str) -> Spec:
        with self.written(at, "patient portal"):
            return self.add_message(at, *sentences)

    def add_message(self, at: datetime, *sentences: str) -> Spec:
        """Adds a portal message with these sentences among small talk."""
        talk: Spec = self.shift.hospital.entries(WORDINGS)["small_talk"]
        middle = self.random.sample(talk["middles"], self.shift.by_level(0, 2, 3))
        middle.insert(self.random.randint(0, len(middle)), " ".join(sentences))
        parts = [self.random.choice(talk["openings"]), *middle, self.random.choice(talk["closings"])]
        return portal_message(self.chart, at, " ".join(filter(None, parts)))

    def note(self, at: datetime, author: Colleague, *sentences: str, kind: str) -> Spec:
        with self.written(at, author.name):
            return self.add_note(at, author, *sentences, kind=kind)

    def add_note(self, at: datetime, author: Colleague, *sentences: str, kind: str) -> Spec:
        return entries.add_note(self.chart, at, kind, author.pointer, self.remarks, *sentences)

    def fill(self, at: datetime, label: str, is_collected: bool = True, born: date | None = None) -> Spec:
        """Adds an outside pharmacy's fill, which is filed on the eve of the review.

        With `born` it is filed in a new record, which has the patient's name and that date of birth.
        """
        filed = self.at(1, 22)
        elements: Spec = {"status": "completed", "whenHandedOver": self.shift.hospital.instant(at)}
        if not is_collected:
            elements = {"status": "cancelled", "statusReasonCodeableConcept": {"text": "Returned to stock"}}
        with self.written(filed, "outside pharmacy"):
            if born:
                elements["subject"] = self._open_record(filed, born)
            return self.chart.add(
                "MedicationDispense",
                filed,
                medicationCodeableConcept={"text": label},
                performer=[{"actor": {"display": "Corner Drug, Route 9"}}],
                whenPrepared=self.shift.hospital.instant(at - timedelta(hours=1)),
                **elements,
            )

    def blank_result(self) -> Spec:
        """Returns an Observation of the patient's test that lacks its id, its time and its value."""
        unit = quantity(None, "{INR}") | {"unit": "INR"} if self.therapy == WARFARIN else quantity(None, "mg/dL")
        del unit["value"]
        return {
            "resourceType": "Observation",
            "status": "final",
            "category": [self.shift.hospital.concept("qualifiers", "laboratory")],
            "code": self.shift.catalogue.order_concept(self.test_key),
            "subject": {"reference": self.chart.reference, "display": self.chart.name},
            "valueQuantity": unit,
        }

    def regimen(self) -> Spec:
        """Returns the patient as the part `dosing` takes them."""
        is_warfarin = self.therapy == WARFARIN
        return {
            "patient": self.chart.reference,
            "drugs": self.drug_codes(),
            "test": self.shift.catalogue.order_code(self.test_key),
            "dose": self.first_dose,
            "precision": Decimal("0.1") if is_warfarin else 1,
            "lowest": _UNTREATED_INR if is_warfarin else 30,
            "visits": self.visits,
        }

    def drug_codes(self) -> list[str]:
        """The formulary has a tablet of warfarin too, which will do as well."""
        keys = [self.drug_key, _WARFARIN_TABLET] if self.therapy == WARFARIN else [self.drug_key]
        return [self.shift.catalogue.drug(key).code for key in keys]

    def _open_record(self, at: datetime, born: date) -> Spec:
        patient = self.chart.patient
        number = str(self.random.randrange(10_000_001, 100_000_000, 2))
        record = self.shift.hospital.add(
            "Patient",
            at,
            identifier=[patient["identifier"][0] | {"value": number}],
            active=True,
            name=patient["name"],
            gender=patient["gender"],
            birthDate=born.isoformat(),
        )
        return {"reference": reference(record), "display": self.chart.name}

    def _birth_date(self) -> date:
        """At hard, a patient on insulin may come of the age for smaller steps during the cover."""
        if self.therapy == WARFARIN or self.shift.level != "hard" or self.random.random() < 0.5:
            return self.shift.hospital.birth_date(66, 73)
        birthday = self.shift.start.date() + timedelta(days=self.random.randint(10, 30))
        born = birthday.replace(year=birthday.year - int(self.numbers["gentle_age"]))
        return date.fromordinal(born.toordinal() | 1)

    def _first_egfr(self) -> Decimal | int:
        """An eGFR that may cross the limit for smaller steps starts near it, since a steep fall is a danger."""
        if self.therapy != WARFARIN and self.shift.level == "normal":
            return self.numbers["gentle_egfr"] + 3
        return self.random.randint(64, 82)

    def _write_history(self) -> Spec:
        """Returns the prescription that is active at the start."""
        shift = self.shift
        illness = "atrial-fibrillation" if self.therapy == WARFARIN else "diabetes"
        reason = self.chart.diagnose(illness, shift.hospital.ago(24 * 100, 24 * 900))
        shift.note(self.chart, shift.hospital.ago(24 * 30, 24 * 400), author=self.doctor)
        self.add_message(shift.hospital.ago(24 * 15, 24 * 40))
        entries.add_result(self.chart, "egfr", shift.hospital.ago(24 * 20, 24 * 60), self._first_egfr())
        change = self.therapy.step * 2
        if self.therapy == WARFARIN and self.base + self.per_unit * self.first_dose > USUAL_RANGE[1]:
            change = -self.therapy.step
        earlier_dose = self.first_dose - change
        self._write_result(14, earlier_dose - change)
        self._prescribe(self.at(14, 15), earlier_dose, "stopped", reason)
        self._write_result(7, earlier_dose)
        return self._prescribe(self.at(7, 15), self.first_dose, "active", reason)

    def _write_result(self, days_before: int, dose: Decimal) -> None:
        at = self.at(days_before, 8)
        result = self.blank_result()
        del result["resourceType"]
        result["valueQuantity"]["value"] = round(self.base + self.per_unit * dose, int(self.therapy == WARFARIN))
        self.chart.add("Observation", at, effectiveDateTime=self.shift.hospital.instant(at), **result)

    def _prescribe(self, at: datetime, dose: Decimal, status: str, reason: Spec) -> Spec:
        facts = self.shift.catalogue.drug_facts(self.drug_key) | {"dose": dose}
        del facts["name"]
        order = self.chart.prescribe(_WARFARIN_TABLET, at, status, reason, **facts)
        order["medicationCodeableConcept"] = self.shift.catalogue.drug_concept(self.drug_key)
        return order
