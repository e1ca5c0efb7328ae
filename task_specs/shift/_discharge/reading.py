"""A patient's chart as the solver reads it, after the morning's results are in."""

import re
from datetime import date, datetime
from decimal import Decimal
from typing import NamedTuple

from ...ehr._fhir import Spec, reference, value_of
from .._kit.desk import Desk
from .._kit.kidneys import creatinine_clearance

_GENERIC = {"norvasc": "amlodipine", "24": "metoprolol", "carbidopa": "levodopa"}  # by the first word of a product
_KG_PER_POUND = 0.4536
_UMOL_PER_MG = 88.4


class Said(NamedTuple):
    note: Spec
    match: re.Match[str]


class Reading:
    def __init__(self, desk: Desk, stay: Spec) -> None:
        self.desk = desk
        self.patient: str = stay["subject"]["reference"]
        self.person = desk.read(stay["subject"])
        self.illness: str = stay["reasonCode"][0]["text"].lower()
        self.admitted = datetime.fromisoformat(stay["period"]["start"])
        self.today = desk.job.now.date()
        name = self.person["name"][0]
        same_person = f"family={name['family']}&given={name['given'][0]}&birthdate={self.person['birthDate']}"
        records = desk.job.search(f"Patient?{same_person}")
        self.notes = [note for record in records for note in desk.notes(reference(record))]
        self.orders = [order for order in self.all("MedicationRequest") if order["status"] != "completed"]
        self.reports = self.all("DiagnosticReport")
        self.fills = self.all("MedicationDispense")
        self._results = [result for result in self.all("Observation") if result["status"] != "entered-in-error"]
        self._results.sort(key=lambda result: result["effectiveDateTime"], reverse=True)

    def all(self, type_name: str) -> list[Spec]:
        return self.desk.job.search(f"{type_name}?patient={self.patient}&_count=200")

    def listed(self, category: str) -> list[Spec]:
        return [order for order in self.orders if _category_of(order) == category]

    def order(self, category: str, generic: str) -> Spec | None:
        return next((order for order in self.listed(category) if generic_of(order) == generic), None)

    def said(self, pattern: str) -> Said | None:
        """Returns the latest note that has the pattern."""
        return self._first(pattern, self.notes)

    def planned(self, pattern: str) -> Said | None:
        """As `said`, among the notes of those whose plans count."""
        doctors = [self.desk.handbook.address(role) for role in ("Attending hospitalist", "Consulting cardiologist")]
        return self._first(pattern, [entry for entry in self.notes if entry[0]["author"][0]["reference"] in doctors])

    def dosed_plans(self) -> dict[str, Said]:
        """Returns, by drug, the plans that name a drug with its whole dose."""
        names = {name for _, text in self.notes for name in re.findall(r"(\w+) [\d.]+ mg by mouth", text)}
        plans = {name: self.planned(rf"{name} (?P<dose>[\d.]+) mg by mouth [\w ]+? a day") for name in sorted(names)}
        return {name: plan for name, plan in plans.items() if plan}

    def ends_clopidogrel(self) -> Said | None:
        return self.planned(r"(Plavix|clopidogrel) is to end")

    def reported(self, pattern: str) -> bool:
        return any(re.search(pattern, report["conclusion"]) for report in self.reports)

    def results(self, name: str) -> list[Spec]:
        return [result for result in self._results if name.lower() in result["code"]["text"].lower()]

    def latest(self, name: str) -> float:
        return float(value_of(self.results(name)[0]))

    def last_fill(self, order: Spec) -> Spec:
        fills = [fill for fill in self.fills if fill["authorizingPrescription"][0]["reference"] == reference(order)]
        return max(fills, key=lambda fill: fill.get("whenHandedOver", ""))

    @property
    def age(self) -> int:
        return int((self.today - date.fromisoformat(self.person["birthDate"])).days / 365.25)

    @property
    def clearance(self) -> float:
        weighed = next(result for result in self.results("weight") if "method" in result)["valueQuantity"]
        weight = float(weighed["value"]) * (1 if weighed["code"] == "kg" else _KG_PER_POUND)
        return creatinine_clearance(self.age, weight, self.latest("creatinine"), self.person["gender"] == "female")

    @property
    def baseline(self) -> float:
        baseline = next(result for result in self.results("crea") if "encounter" not in result and self._is_old(result))
        is_molar = baseline["valueQuantity"]["code"] == "umol/L"
        return float(value_of(baseline)) / (_UMOL_PER_MG if is_molar else 1)

    def _is_old(self, result: Spec) -> bool:
        return datetime.fromisoformat(result["effectiveDateTime"]) < self.admitted

    def _first(self, pattern: str, notes: list[tuple[Spec, str]]) -> Said | None:
        for note, text in notes:
            match = re.search(pattern, text)
            if match:
                return Said(note, match)
        return None


def _category_of(order: Spec) -> str | None:
    """The solver's own prescriptions have none."""
    return order["category"][0]["coding"][0]["code"] if "category" in order else None


def generic_of(resource: Spec) -> str:
    name: str = resource["medicationCodeableConcept"]["text"].split()[0].lower()
    return _GENERIC.get(name, name)


def dose_of(order: Spec) -> Decimal:
    return Decimal(order["dosageInstruction"][0]["doseAndRate"][0]["doseQuantity"]["value"])
