"""One patient's chart, and the words in which a family writes to it."""

from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import TYPE_CHECKING

from fhir_sandbox.population.codes import HL7, ICD10, LOINC, RXNORM, SNOMED, coding, concept, quantity, rounded
from fhir_sandbox.r4.lossless import Json, Resource
from fhir_sandbox.r4.references import reference_to

if TYPE_CHECKING:
    from fhir_sandbox.population.hospital import Hospital

ORAL = concept(SNOMED, "26643006", "Oral route")
_OFTEN = {1: "once daily", 2: "twice daily", 3: "three times daily"}


class Chart:
    """Measurements, conditions and medications are named as in seed_data/."""

    def __init__(self, hospital: "Hospital", patient: Resource, practitioner: Resource) -> None:
        self.hospital, self.patient, self.practitioner = hospital, patient, practitioner
        self.reference = reference_to(patient)
        self.mrn: str = patient["identifier"][0]["value"]
        self.given: str = patient["name"][0]["given"][0]
        self.family: str = patient["name"][0]["family"]
        self.name = f"{self.given} {self.family}"
        self.born = date.fromisoformat(patient["birthDate"])
        self.conditions: dict[str, Resource] = {}
        self.orders: dict[str, Resource] = {}  # the active ones
        self.results: dict[str, list[Resource]] = {}  # in the order written
        self._levels: dict[str, float] = {}

    def __str__(self) -> str:
        """As an instruction names the patient."""
        return f"{self.name} (MRN {self.mrn})"

    def add(self, type_name: str, at: datetime, **elements: Json) -> Resource:
        """Any resource that has the patient as its subject."""
        return self.hospital.add(type_name, at, subject={"reference": self.reference, "display": self.name}, **elements)

    def visit(self, at: datetime) -> Resource:
        period = {"start": self.hospital.instant(at), "end": self.hospital.instant(at + timedelta(minutes=30))}
        return self.add(
            "Encounter",
            at + timedelta(minutes=30),
            status="finished",
            type=[concept(SNOMED, "185349003", "Encounter for check up")],
            participant=[{"individual": self._doctor()}],
            period=period,
            **{"class": coding(HL7 + "v3-ActCode", "AMB", "ambulatory")},
        )

    def diagnose(self, name: str, at: datetime) -> Resource:
        """From then on, the patient's results lie at the condition's levels."""
        facts = self.hospital.catalogue("conditions", name)
        for measurement, bounds in facts.get("levels", {}).items():
            self._levels[measurement] = self._between(bounds)
        codings = [coding(SNOMED, facts["snomed"], facts["name"]), coding(ICD10, facts["icd10"])]
        self.conditions[name] = self.add(
            "Condition",
            at,
            clinicalStatus=concept(HL7 + "condition-clinical", "active"),
            verificationStatus=concept(HL7 + "condition-ver-status", "confirmed"),
            category=[concept(HL7 + "condition-category", "problem-list-item", "Problem List Item")],
            code={"coding": codings, "text": facts["name"]},
            onsetDateTime=at.date().isoformat(),
            recordedDate=self.hospital.instant(at),
        )
        return self.conditions[name]

    def prescribe(self, name: str, at: datetime, status: str = "active", reason: Resource | None = None) -> Resource:
        facts = self.hospital.catalogue("medications", name)
        dosage = {
            "text": f"{facts['dose']} {facts['unit']} by mouth {_OFTEN[facts['per_day']]}",
            "timing": {"repeat": {"frequency": facts["per_day"], "period": 1, "periodUnit": "d"}},
            "route": ORAL,
            "doseAndRate": [{"doseQuantity": quantity(facts["dose"], facts["unit"])}],
        }
        order = self.add(
            "MedicationRequest",
            at,
            status=status,
            intent="order",
            medicationCodeableConcept=concept(RXNORM, facts["rxnorm"], facts["name"]),
            authoredOn=self.hospital.instant(at),
            requester=self._doctor(),
            reasonReference=reason and [{"reference": reference_to(reason)}],
            dosageInstruction=[dosage],
        )
        if status == "active":
            self.orders[name] = order
        return order

    def observe(
        self, name: str, at: datetime, value: Json = None, status: str = "final", encounter: Resource | None = None
    ) -> Resource:
        """With no value, one near the patient's own level. A panel's value is a list, in its components' order."""
        facts = self.hospital.catalogue("measurements", name)
        kind = ("vital-signs", "Vital Signs") if facts.get("vital") else ("laboratory", "Laboratory")
        if parts := facts.get("components"):
            values = zip(parts, value or [None] * len(parts), strict=True)
            measured = {"component": [self._measured(part, each) for part, each in values]}
        else:
            measured = self._measured(name, value)
        result = self.add(
            "Observation",
            at,
            status=status,
            category=[concept(HL7 + "observation-category", *kind)],
            encounter=encounter and {"reference": reference_to(encounter)},
            effectiveDateTime=self.hospital.instant(at),
            **{"code": concept(LOINC, facts["loinc"], facts["name"])} | measured,
        )
        self.results.setdefault(name, []).append(result)
        return result

    def usual(self, name: str) -> Decimal | int:
        """A value near the patient's own level."""
        facts = self.hospital.catalogue("measurements", name)
        if name not in self._levels:
            self._levels[name] = self._between(facts["usual"])
        return rounded(self._levels[name] + self._between([-facts["spread"], facts["spread"]]), facts["digits"])

    def _measured(self, name: str, value: Json) -> dict[str, Json]:
        facts = self.hospital.catalogue("measurements", name)
        value = self.usual(name) if value is None else rounded(value, facts["digits"])
        unit = (facts["unit"], facts.get("label"))
        measured = {"code": concept(LOINC, facts["loinc"], facts["name"]), "valueQuantity": quantity(value, *unit)}
        if "normal" not in facts:
            return measured
        low, high = facts["normal"]
        flag = ("L", "Low") if value < low else ("H", "High") if value > high else ("N", "Normal")
        return measured | {
            "interpretation": [concept(HL7 + "v3-ObservationInterpretation", *flag)],
            "referenceRange": [{"low": quantity(low, *unit), "high": quantity(high, *unit)}],
        }

    def _between(self, bounds: list[Json]) -> float:
        return self.hospital.random.uniform(float(bounds[0]), float(bounds[1]))

    def _doctor(self) -> dict[str, str]:
        return {"reference": reference_to(self.practitioner), "display": self.practitioner["name"][0]["text"]}
