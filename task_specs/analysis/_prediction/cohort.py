"""Light patients, whose histories foretell a diagnosis.

The outcome is drawn first. It sways which codes a history has, how recent they are, the values of its results, and the
age. It has no bearing on the number of events, the index date, the sex or the place in the cohort.
"""

from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any, NamedTuple

from fhir_sandbox import Hospital

Spec = dict[str, Any]


class Marker(NamedTuple):
    name: str
    usual: float
    shift: float  # in those who will be diagnosed


class Target(NamedTuple):
    diagnosis: str
    treatment: str
    risks: str  # conditions and drugs
    markers: tuple[Marker, Marker]


TARGETS = (
    Target(
        "diabetes",
        "metformin",
        "prediabetes obesity fatty-liver hyperlipidemia prednisone",
        (Marker("hba1c", 5.4, 0.2), Marker("triglycerides", 140, 22)),
    ),
    Target(
        "hypertension",
        "lisinopril",
        "obesity kidney-disease gout diabetes naproxen",
        (Marker("heart-rate", 72, 5), Marker("urate", 5.2, 0.6)),
    ),
    Target(
        "kidney-disease",
        "empagliflozin",
        "diabetes hypertension gout heart-failure naproxen",
        (Marker("creatinine", 0.85, 0.08), Marker("urea", 15, 2)),
    ),
    Target(
        "heart-failure",
        "furosemide",
        "coronary-disease atrial-fibrillation hypertension diabetes copd",
        (Marker("nt-probnp", 110, 20), Marker("hemoglobin", 14, -0.5)),
    ),
    Target(
        "atrial-fibrillation",
        "apixaban",
        "hyperthyroidism heart-failure hypertension obesity copd",
        (Marker("nt-probnp", 110, 20), Marker("tsh", 2.2, -0.4)),
    ),
    Target(
        "anemia",
        "ferrous-sulfate",
        "reflux rheumatoid-arthritis kidney-disease aspirin apixaban",
        (Marker("hemoglobin", 14.2, -0.4), Marker("ferritin", 100, -14)),
    ),
)
_BYSTANDERS = (
    *("rhinitis", "depression", "anxiety", "insomnia", "migraine", "osteoarthritis", "back-pain", "glaucoma"),
    *("vitamin-d-deficiency", "cetirizine", "sertraline", "acetaminophen", "amoxicillin", "azithromycin"),
    *("doxycycline", "cholecalciferol", "trazodone", "gabapentin", "cephalexin", "ondansetron"),
)
_HISTORY_DAYS = 1095
_DAY = timedelta(days=1)
_TERMS = "http://terminology.hl7.org/CodeSystem/"


class Member(NamedTuple):
    reference: str
    index_date: datetime
    is_case: bool
    events: int


class Cohort:
    def __init__(self, hospital: Hospital, target: Target) -> None:
        self.hospital = hospital
        self.random = hospital.random
        self.target = target
        self.risks = target.risks.split()
        self.codes = [*self.risks, *_BYSTANDERS]
        raised = self.random.sample([2.0, 3.0, 3.0, 4.0, 5.0], len(self.risks))
        self.weights = {False: [0.8] * len(raised) + [1.0] * len(_BYSTANDERS), True: raised + [1.0] * len(_BYSTANDERS)}

    def enrol(self, size: int, is_followed: bool) -> list[Member]:
        """Only the patients who are followed have a record after their index date."""
        cases = round(size * self.random.uniform(0.22, 0.28))
        members = [
            self._patient(is_case) for is_case in self.random.sample([True] * cases + [False] * (size - cases), size)
        ]
        for member in members if is_followed else ():
            self._follow(member)
        return members

    def group(self, name: str, members: list[Member]) -> str:
        listed = [
            {"entity": {"reference": member.reference}, "period": {"start": member.index_date.date().isoformat()}}
            for member in members
        ]
        group = self.hospital.add("Group", self.hospital.now, type="person", actual=True, name=name, member=listed)
        return f"Group/{group['id']}"

    def _patient(self, is_case: bool) -> Member:
        random = self.random
        index = self.hospital.now.replace(hour=12) - _DAY * random.randint(740, 1460)
        born = index - _DAY * round(365.25 * random.triangular(40, 90, 72 if is_case else 58))
        gender = random.choice(["female", "male"])
        patient = self.hospital.add("Patient", index - _DAY, gender=gender, birthDate=born.date().isoformat())
        reference = f"Patient/{patient['id']}"
        count = random.randint(3, 5)
        names = list[str]()
        while len(names) < count:
            name = random.choices(self.codes, self.weights[is_case])[0]
            if name not in names:
                names.append(name)
        for name in names:
            days = random.randint(2, _HISTORY_DAYS)
            if is_case and name in self.risks:
                days = min(days, random.randint(2, _HISTORY_DAYS))
            self._event(reference, name, index - _DAY * days)
        markers = random.sample(self.target.markers, random.choice([1, 2, 2]))
        for marker in markers:
            value = marker.usual + marker.shift * is_case + marker.shift * random.triangular(-4, 4)
            self._result(reference, marker.name, index - _DAY * random.randint(2, 365), value)
        return Member(reference, index, is_case, count + len(markers))

    def _follow(self, member: Member) -> None:
        """Some of the others are diagnosed too late to count. No diagnosis lies near the end of the year."""
        if member.is_case or self.random.random() < 0.06:
            at = member.index_date + _DAY * self.random.randint(*((7, 355) if member.is_case else (380, 700)))
            self._event(member.reference, self.target.diagnosis, at)
            if self.random.random() < 0.7:
                self._event(member.reference, self.target.treatment, at)

    def _event(self, patient: str, name: str, at: datetime) -> None:
        hospital = self.hospital
        subject = {"reference": patient}
        day = at.date().isoformat()
        if name in hospital.entries("conditions"):
            active = {"coding": [{"system": _TERMS + "condition-clinical", "code": "active"}]}
            code = hospital.concept("conditions", name)
            hospital.add("Condition", at, clinicalStatus=active, code=code, subject=subject, onsetDateTime=day)
        else:
            order = {"status": "completed", "intent": "order", "subject": subject, "authoredOn": day}
            hospital.add(
                "MedicationRequest", at, medicationCodeableConcept=hospital.concept("medications", name), **order
            )

    def _result(self, patient: str, name: str, at: datetime, value: float) -> None:
        facts = self.hospital.catalogue("measurements", name)
        amount = {"value": Decimal(f"{value:.{facts['digits']}f}"), "unit": facts.get("label", facts["unit"])}
        self.hospital.add(
            "Observation",
            at,
            status="final",
            code=self.hospital.concept("measurements", name),
            subject={"reference": patient},
            effectiveDateTime=at.date().isoformat(),
            valueQuantity=amount | {"system": "http://unitsofmeasure.org", "code": facts["unit"]},
        )
