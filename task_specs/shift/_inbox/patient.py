"""A patient of the practice, and the places in a chart where a fact can lie."""

from collections.abc import Collection, Sequence
from datetime import datetime
from decimal import Decimal

from fhir_sandbox import Chart

from ...ehr._fhir import Spec, quantity
from .._kit.charting import add_listed_medicine, add_problem
from .._kit.notes import portal_message
from .._kit.staff import Colleague
from .clinic import Clinic

_NOTHING_BY_CHANCE = ("conditions", "allergies", "illnesses")
_OTHER_LABORATORY = "http://lakeside-labs.example.org/tests"
_BACKGROUND = "shift/inbox/background"


class Patient:
    """Times are given in days before today."""

    def __init__(self, clinic: Clinic, chart: Chart, doctor: Colleague) -> None:
        self.clinic = clinic
        self.chart = chart
        self.doctor = doctor
        self.kilograms = clinic.random.uniform(64, 92)
        self._findings: list[str] = []  # what notes may still say of the patient's harmless problems

    @classmethod
    def admit(
        cls,
        clinic: Clinic,
        last_visit: int | None = None,
        ages: Sequence[int] | None = None,
        gender: str | None = None,
        doctor: Colleague | None = None,
        unmeasured: Collection[str] = (),
    ) -> "Patient":
        """Adds a patient whose chart has only what bears on no rule, and a visit that is recent unless given.

        The chart has no result of the tests in `unmeasured`.
        """
        hospital, random = clinic.hospital, clinic.random
        born = hospital.birth_date(*ages or (54, 79))
        chart = hospital.admit(years=0, born=born, gender=gender, without=_NOTHING_BY_CHANCE)
        doctor = doctor or random.choice(clinic.doctors)
        chart.practitioner = doctor.practitioner
        chart.patient["generalPractitioner"] = [doctor.pointer]
        patient = cls(clinic, chart, doctor)
        patient._add_harmless_problems()
        patient._add_visits(last_visit or random.randint(70, 220), unmeasured)
        news = list(hospital.entries("shift/inbox/wordings")["old-news"])
        for text in random.sample(news, clinic.shift.by_level(1, 2, 2)):
            patient.writes(random.randint(4, 200), text)
        return patient

    def _add_harmless_problems(self) -> None:
        clinic = self.clinic
        problems: Spec = clinic.hospital.entries(_BACKGROUND)
        for name in clinic.random.sample(list(problems), clinic.shift.by_level(1, 2, 3)):
            self.has_problem(name)
            self._findings += problems[name]["findings"]
            for medicine, dosage in problems[name]["medicines"].items():
                self.lists(medicine, dosage)
        clinic.random.shuffle(self._findings)

    def _add_visits(self, last_visit: int, unmeasured: Collection[str]) -> None:
        clinic = self.clinic
        blood_test = clinic.random.choice(["sodium", "platelets", "white-cells", "magnesium"])
        measured = [
            ["weight", "blood-pressure", "heart-rate", blood_test],
            ["weight", "blood-pressure", blood_test],
            [],
        ]
        for position, tests in enumerate(measured[: clinic.shift.by_level(2, 2, 3)]):
            note = self.note(last_visit + position * clinic.random.randint(150, 200), clinic.words("old-findings"))
            at = datetime.fromisoformat(note["date"])
            for test in tests:
                value = self.kilograms + clinic.random.uniform(-1, 1) if test == "weight" else None
                if test not in unmeasured:
                    self.chart.observe(test, at, value)

    def other_record(self, is_same_person: bool = True) -> "Patient":
        """Adds a second record of this patient, or that of a namesake."""
        hospital = self.clinic.hospital
        born = self.chart.born if is_same_person else hospital.birth_date(30, 50)
        other = hospital.admit(years=0, born=born, like=self.chart, without=_NOTHING_BY_CHANCE)
        if is_same_person:
            other.patient |= {key: self.chart.patient[key] for key in ("address", "telecom", "generalPractitioner")}
        return Patient(self.clinic, other, self.doctor)

    def note(self, days_ago: int, *sentences: str, section: str = "history") -> Spec:
        """Adds a visit with the patient's own doctor, and its note."""
        at = self.clinic.workday(days_ago)
        self.chart.visit(at, kind="follow-up")
        return self.clinic.shift.note(self.chart, at, *self._next_findings(2), *sentences, section=section)

    def letter(self, days_ago: int, text: str) -> Spec:
        """Adds a note from outside the clinic."""
        letter = self.chart.note("consultation", self.clinic.day(days_ago), f"{self.chart.name}\n\n{text}\n")
        letter["author"] = [{"display": "Lakeside Health"}]
        return letter

    def has_problem(self, name: str) -> Spec:
        at = self.clinic.workday(self.clinic.random.randint(1200, 2000))
        return add_problem(self.chart, at, {"text": name}, recordedDate=self.clinic.hospital.instant(at))

    def _next_findings(self, count: int) -> list[str]:
        findings, self._findings = self._findings[:count], self._findings[count:]
        return findings

    def sees_nurse(self, days_ago: int) -> None:
        visit = self.chart.visit(self.clinic.workday(days_ago), kind="follow-up")
        visit["participant"] = [{"individual": self.clinic.nurse.pointer}]

    def writes(self, days_ago: int, *sentences: str) -> Spec:
        """Adds an old portal message."""
        text = " ".join([self.clinic.words("small-talk"), *sentences])
        return portal_message(self.chart, self.clinic.day(days_ago), text, recipient=[self.doctor.pointer])

    def lists(self, medicine: str, dosage: str = "Every morning, from an outside specialist") -> Spec:
        """Adds a medicine that someone else prescribes."""
        at = self.clinic.workday(self.clinic.random.randint(45, 65))
        return add_listed_medicine(self.chart, at, medicine, dosage)

    def is_instructed(self, days_ago: int, text: str, order: Spec | None = None) -> Spec:
        """Adds the doctor's instruction to a note, a message or the order. Returns the entry that has it."""
        place = self.clinic.random.choice(["note", "message", "order"] if order else ["note", "message"])
        at = self.clinic.workday(days_ago)
        if place == "note":
            return self.note(days_ago, text, section="plan")
        if order and place == "order":
            order.setdefault("note", []).append(self.remark(at, text))
            order["meta"]["lastUpdated"] = self.clinic.hospital.instant(at)
            return order
        to_patient = [{"reference": self.chart.reference}]
        return portal_message(self.chart, at, text, sender=self.doctor.pointer, recipient=to_patient)

    def remark(self, at: datetime, text: str) -> Spec:
        return {"authorReference": self.doctor.pointer, "time": self.clinic.hospital.instant(at), "text": text}

    def value(self, test: str, band: str = "well") -> float:
        low, high = self.clinic.hospital.catalogue("shift/inbox/tests", test)[band]
        return self.clinic.random.uniform(float(low), float(high))

    def result(self, test: str, days_ago: int, value: float | None = None) -> Spec:
        return self.chart.observe(test, self.clinic.workday(days_ago), value or self.value(test))

    def outside_result(self, test: str, days_ago: int, value: float | None = None) -> Spec:
        """Adds a result with another laboratory's code, and perhaps its unit."""
        facts = self.clinic.hospital.catalogue("shift/inbox/tests", test)
        result = self.result(test, days_ago, value)
        code = {"system": _OTHER_LABORATORY, "code": str(self.clinic.random.randint(1000, 9999))}
        result |= {"code": {"coding": [code], "text": facts["outside"]}, "performer": [{"display": "Lakeside Labs"}]}
        del result["interpretation"]
        if "unit" in facts:
            unit, times = facts["unit"]
            result["valueQuantity"] = quantity(round(result["valueQuantity"]["value"] * Decimal(str(times))), unit)
            del result["referenceRange"]
        return result

    def distant_result(self, test: str, days_ago: int, value: float | None = None) -> Spec:
        """Adds a result that counts, but that a search of this record by our code does not find."""
        if self.clinic.is_hard and self.clinic.coin():
            return self.other_record().result(test, days_ago, value)
        return self.outside_result(test, days_ago, value)

    def void_result(self, test: str, days_ago: int, value: float | None = None) -> None:
        """Adds a result that looks as if it counted."""
        flaw = self.clinic.random.choice(["error", "label", "label", "namesake"])
        owner = self.other_record(is_same_person=False) if flaw == "namesake" else self
        result = owner.result(test, days_ago, value)
        if flaw == "error":
            result["status"] = "entered-in-error"
        if flaw == "label":
            result["note"] = [{"text": self.clinic.words("not-theirs")}]
