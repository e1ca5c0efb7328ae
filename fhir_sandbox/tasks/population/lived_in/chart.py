"""A chart whose entries conform to US Core, and suit the patient's age and state."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Literal, NamedTuple

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.tasks.population.chart import Chart
from fhir_sandbox.tasks.population.codes import OURS, hl7_coding, hl7_concept, pointer, rounded
from fhir_sandbox.tasks.population.lived_in.claims import claim_profile
from fhir_sandbox.tasks.population.lived_in.directory import Clinician, LivedInDirectory
from fhir_sandbox.tasks.population.lived_in.dispensing import quantity_for, supply_days
from fhir_sandbox.tasks.population.lived_in.growth import ADULT, Growth
from fhir_sandbox.tasks.population.lived_in.outline import Outline
from fhir_sandbox.tasks.population.lived_in.records import DAY, LivedInRecords
from fhir_sandbox.tasks.population.lived_in.truth import Truth

WEEK = 7 * DAY
_ASSERTED_DATE = "http://hl7.org/fhir/StructureDefinition/condition-assertedDate"
_NOTE_CATEGORIES = "http://hl7.org/fhir/us/core/CodeSystem/us-core-documentreference-category"
_DISCHARGE_STATUS = "http://www.nubc.org/patient-discharge"
_ORDER_CATEGORIES = {"measurements": "laboratory-order", "panels": "laboratory-order", "findings": "laboratory-order"}


class Span(NamedTuple):
    start: datetime
    end: datetime

    def holds(self, at: datetime, margin: timedelta = timedelta()) -> bool:
        return self.start - margin <= at <= self.end + margin


@dataclass(frozen=True)
class Habit:
    """How a patient departs from the orders for a class of drugs."""

    kind: Literal["not-taking", "other-dose"]
    since: datetime


class LivedInChart(Chart):
    """A Chart with a `truth`. What a family adds to it is in local time, and claims its profile, like the rest."""

    hospital: LivedInRecords

    def __init__(
        self, directory: LivedInDirectory, patient: Resource, practitioner: Resource, outline: Outline
    ) -> None:
        super().__init__(directory.records, directory, patient, practitioner)
        self.truth = Truth(self.reference, outline.kind)
        self.outline = outline
        self.directory = directory
        self.primary = directory.clinician(practitioner)
        self.clinician = self.primary  # who writes the next entry
        self.team: dict[str, Clinician] = {}  # by specialty, beside the primary care doctor
        self.relative: Resource | None = None
        self.growth = Growth(self.hospital, self.gender, self.born)
        self.pregnancy: Span | None = None  # from the last period to the birth, which may lie ahead
        self.is_expecting = False  # as far as the chart has been written
        self.died: datetime | None = None
        self.encounters: list[tuple[Span, Resource]] = []
        self.prescriptions: list[tuple[str, Resource]] = []  # every order for a pharmacy, with its drug's key
        self.habits: dict[str, Habit] = {}  # by class of drug

    def has(self, trait: str) -> bool:
        return trait in self.outline.traits

    def add(self, type_name: str, at: datetime, **given: Json) -> Resource:
        if type_name == "Immunization":
            given.setdefault("primarySource", True)
        elif type_name == "DocumentReference":
            given.setdefault("category", [{"coding": [{"system": _NOTE_CATEGORIES, "code": "clinical-note"}]}])
        elif type_name == "DiagnosticReport" and given.get("status") == "final":
            given.setdefault("issued", self.hospital.instant(at))
        return super().add(type_name, at, **given)

    def add_finding(self, category: str, code: Json, at: datetime, **given: Json) -> Resource:
        """Adds an Observation that is no number of measurements.yaml. `category` is a key of qualifiers.yaml."""
        elements = {
            "status": "final",
            "category": [self.hospital.concept("qualifiers", category)],
            "code": code,
            "effectiveDateTime": self.hospital.instant(at),
        }
        return self.add("Observation", at, **elements | given)

    def colleague(self, specialty: str, day: date) -> dict[str, str]:
        return dict(self.directory.specialist(specialty, day).person)

    def visit(self, at: datetime, reasons: Sequence[Resource] = (), kind: str = "check-up") -> Resource:
        return super().visit(self.hospital.local(at), reasons, kind)

    def emergency_visit(self, start: datetime, end: datetime) -> Resource:
        return self._add_encounter(start, end, (), "emergency", hl7_coding("v3-ActCode", "EMER", "emergency"))

    def diagnose(self, name: str, at: datetime, until: datetime | None = None) -> Resource:
        local = self.hospital.local
        condition = super().diagnose(name, local(at), until and local(until))
        condition["extension"] = [{"url": _ASSERTED_DATE, "valueDateTime": condition["onsetDateTime"]}]
        return condition

    def can_take(self, name: str, conditions: Collection[str] = ()) -> bool:
        facts = self.hospital.catalogue("medications", name)
        if self.is_expecting and not facts.get("in_pregnancy"):
            return False
        is_child = self.age() < ADULT
        if is_child != ("per_kg" in facts) and not (is_child and facts.get("pediatric")):
            return False
        if self.growth.months(self.hospital.now) < facts.get("from_months", 0):
            return False
        return super().can_take(name, conditions)

    def prescribe(
        self, name: str, at: datetime, status: str = "active", reason: Resource | None = None, **changed: Json
    ) -> Resource:
        facts = self.hospital.catalogue("medications", name)
        if "per_kg" in facts:
            changed.setdefault("dose", self.dose_by_weight(facts, at))
        order = super().prescribe(name, at, status, reason, **changed)
        order["reportedBoolean"] = False
        if "dispenseRequest" in order:
            facts = facts | changed
            order["dispenseRequest"]["quantity"] = quantity_for(facts, supply_days(facts))
            self.prescriptions.append((name, order))
        return order

    def dose_by_weight(self, facts: dict[str, Json], at: datetime) -> Json:
        steps = round(float(facts["per_kg"]) * float(self.usual("weight", at)) / facts["step"])
        return min(facts["dose"], steps * facts["step"])

    def request(self, file: str, name: str, at: datetime, status: str = "active") -> Resource:
        order = super().request(file, name, at, status)
        order["category"] = [self.hospital.concept("qualifiers", _ORDER_CATEGORIES.get(file, "evaluation-order"))]
        return order

    def allergy(self, name: str, at: datetime, verification: str = "confirmed") -> Resource:
        allergy = super().allergy(name, at, verification)
        manifestation = self.hospital.catalogue("allergies", name).get("manifestation")
        if manifestation:
            allergy["reaction"][0]["manifestation"][0]["coding"] = [self.hospital.coding("qualifiers", manifestation)]
        return allergy

    def usual(self, name: str, at: datetime | None = None) -> Decimal | int:
        at = at or self.hospital.now
        facts = self._measurement(name, at)
        if name in ("height", "weight") and self.age(at) < ADULT:
            size = self.growth.height(at) if name == "height" else self.growth.weight(at)
            return rounded(size, facts["digits"])
        level = self.levels.draw(name, at)
        if not isinstance(facts["usual"], list | dict):  # the level of a child, or of a pregnancy
            adult = self.hospital.catalogue("measurements", name)["usual"]
            least, most = adult[self.gender] if isinstance(adult, dict) else adult
            level *= 2 * float(facts["usual"]) / float(least + most)
        if name == "weight":
            level += self._weight_gained(at)
        return rounded(level, facts["digits"])

    def normal_range(self, name: str, at: datetime) -> list[Json]:
        return list(self._measurement(name, at)["normal"])

    def is_free(self, at: datetime) -> bool:
        """Tells whether the patient was alive then, and more than a day from any encounter."""
        is_alive = self.born < at.date() and at <= (self.died or self.hospital.now)
        return is_alive and not any(span.holds(at, DAY) for span, _ in self.encounters)

    def free_time(self, least_days: int, most_days: int) -> datetime:
        """Returns a free time in office hours, about so many days before the chart ends."""
        end = self.died or self.hospital.now
        most_days = min(most_days, (end.date() - self.born).days - 4)
        days = list(range(min(least_days, most_days // 2), most_days + 1))
        self.hospital.random.shuffle(days)
        times = (self.hospital.office_hours(end - DAY * day) for day in days)
        return next(filter(self.is_free, times), self.hospital.office_hours(end - DAY * most_days))

    def _weight_gained(self, at: datetime) -> float:
        if self.pregnancy is None or at < self.pregnancy.start:
            return 0
        weeks = (min(at, self.pregnancy.end) - self.pregnancy.start) / WEEK
        gained = 0.1 * min(weeks, 13) + 0.42 * max(0, weeks - 13)
        if at <= self.pregnancy.end:
            return gained
        return max(0, 0.5 * gained - 0.2 * ((at - self.pregnancy.end) / WEEK))

    def _measurement(self, name: str, at: datetime) -> dict[str, Json]:
        facts = self.hospital.catalogue("measurements", name)
        if (
            "pregnant" in facts
            and self.pregnancy
            and self.pregnancy.start + 13 * WEEK < at <= self.pregnancy.end + WEEK
        ):
            return facts | dict(facts["pregnant"])
        if "children" in facts:
            age = self.age(at)
            for band in facts["children"]:
                if age < band["under"]:
                    return facts | dict(band)
        return facts

    def _add_encounter(
        self, start: datetime, end: datetime | None, reasons: Sequence[Resource], kind: str, setting: Json
    ) -> Resource:
        records = self.hospital
        encounter = super()._add_encounter(start, end, reasons, kind, setting)
        encounter["identifier"] = [{"system": OURS + "visit", "value": f"{records.random.randrange(10**11):011}"}]
        encounter["participant"][0] |= {
            "type": [hl7_concept("v3-ParticipationType", "ATND")],
            "period": dict(encounter["period"]),
        }
        place = records.catalogue("staff", self.clinician.specialty)["place"]
        encounter["location"] = [{"location": self.directory.place(place)}]
        if setting["code"] != "AMB" and end:
            encounter["hospitalization"] = {"dischargeDisposition": discharge_status("01", "Discharged to Home")}
        self.encounters.append((Span(start, end or records.now), encounter))
        return encounter

    def _encounter_at(self, at: datetime) -> Resource | None:
        for span, encounter in reversed(self.encounters):
            if span.start <= at <= span.end:
                return encounter
        return None

    def _doctor(self) -> dict[str, str]:
        return dict(self.clinician.person)

    def subject(self) -> dict[str, str]:
        return pointer(self.patient, self.name)


def put_on_problem_list(condition: Resource) -> None:
    condition["category"] = [hl7_concept("condition-category", "problem-list-item", "Problem List Item")]
    claim_profile(condition)


def discharge_status(code: str, text: str) -> dict[str, Json]:
    return {"coding": [{"system": _DISCHARGE_STATUS, "code": code}], "text": text}
