"""A patient of the practice, and the places in a chart where a fact can lie."""

from datetime import datetime
from decimal import Decimal

from fhir_sandbox import Chart

from ...ehr._fhir import Spec, quantity
from .._kit.notes import portal_message
from .._kit.staff import Colleague
from .clinic import Clinic

_NOTHING_BY_CHANCE = ("conditions", "allergies", "illnesses")
_OTHER_LABORATORY = "http://lakeside-labs.example.org/tests"
_BYSTANDERS = {"omeprazole": "reflux", "cetirizine": "rhinitis"}


class Patient:
    """Times are given in days before today."""

    def __init__(self, clinic: Clinic, chart: Chart, doctor: Colleague) -> None:
        self.clinic = clinic
        self.chart = chart
        self.doctor = doctor

    @classmethod
    def admit(cls, clinic: Clinic, last_visit: int | None = None, may_conceive: bool = False) -> "Patient":
        """Adds a patient whose chart has only what bears on no rule, and a visit that is recent unless given."""
        hospital, random = clinic.hospital, clinic.random
        born = hospital.birth_date(29, 39) if may_conceive else hospital.birth_date(54, 80)
        gender = "female" if may_conceive else None
        chart = hospital.admit(years=0, born=born, gender=gender, without=_NOTHING_BY_CHANCE)
        doctor = random.choice(clinic.doctors)
        chart.practitioner = doctor.practitioner
        chart.patient["generalPractitioner"] = [doctor.pointer]
        patient = cls(clinic, chart, doctor)
        last_visit = last_visit or random.randint(70, 220)
        patient.note(last_visit, clinic.words("old-findings"))
        for earlier in range(clinic.shift.by_level(1, 1, 3)):
            patient.note(last_visit + 150 * earlier + random.randint(100, 200), clinic.words("old-findings"))
        chart.observe(random.choice(["calcium", "magnesium", "b12"]), clinic.workday(last_visit))
        news = list(hospital.entries("shift/inbox/wordings")["old-news"])
        for text in random.sample(news, clinic.shift.by_level(1, 2, 5)):
            patient.writes(random.randint(4, 200), text)
        if clinic.is_hard and clinic.coin():
            patient.lists(random.choice(["Flonase", "Xalatan drops", "Singulair 10", "Restasis"]))
        if clinic.coin():
            drug = random.choice(list(_BYSTANDERS))
            reason = chart.diagnose(_BYSTANDERS[drug], clinic.workday(900))
            chart.prescribe(drug, clinic.workday(random.randint(100, 300)), reason=reason)
        return patient

    @classmethod
    def admit_lived_in(cls, clinic: Clinic) -> "Patient":
        chart = clinic.hospital.admit_lived_in(["hypertension"], years=1, untidy=["outside", "stale"])
        return cls(clinic, chart, clinic.doctors[-1])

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
        return self.clinic.shift.note(self.chart, at, *sentences, section=section)

    def sees_nurse(self, days_ago: int) -> None:
        visit = self.chart.visit(self.clinic.workday(days_ago), kind="follow-up")
        visit["participant"] = [{"individual": self.clinic.nurse.pointer}]

    def writes(self, days_ago: int, *sentences: str) -> Spec:
        """Adds an old portal message."""
        text = " ".join([self.clinic.words("small-talk"), *sentences])
        return portal_message(self.chart, self.clinic.day(days_ago), text, recipient=[self.doctor.pointer])

    def lists(self, medicine: str) -> None:
        """Adds a medicine that someone else prescribes."""
        at = self.clinic.workday(60)
        self.chart.add(
            "MedicationStatement",
            at,
            status="active",
            medicationCodeableConcept={"text": medicine},
            dateAsserted=self.clinic.hospital.instant(at),
            dosage=[{"text": "Every morning, from an outside specialist"}],
        )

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
