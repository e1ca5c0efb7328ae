"""One patient's chart, and the words in which a family writes to it."""

from collections.abc import Collection, Sequence
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import NamedTuple

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.r4.definitions import elements
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.tasks.population.codes import (
    attachment,
    hl7_coding,
    hl7_concept,
    pointer,
    pointer_to_doctor,
    quantity,
    rounded,
)
from fhir_sandbox.tasks.population.directory import Directory
from fhir_sandbox.tasks.population.dosage import dosage_of
from fhir_sandbox.tasks.population.levels import Levels
from fhir_sandbox.tasks.population.records import HospitalRecords

_VISIT = timedelta(minutes=30)


class _Encounter(NamedTuple):
    start: datetime
    end: datetime
    resource: Resource


class Chart:
    """Names are the keys of seed_data/. What is written during a visit or a stay refers to it."""

    def __init__(
        self, hospital: HospitalRecords, directory: Directory, patient: Resource, practitioner: Resource
    ) -> None:
        self.hospital = hospital
        self.patient = patient
        self.practitioner = practitioner
        self.reference = reference_to(patient)
        self.mrn: str = patient["identifier"][0]["value"]
        self.given: str = patient["name"][0]["given"][0]
        self.family: str = patient["name"][0]["family"]
        self.name = f"{self.given} {self.family}"
        self.gender: str = patient["gender"]
        self.born = date.fromisoformat(patient["birthDate"])
        self.conditions: dict[str, Resource] = {}  # the active ones
        self.orders: dict[str, Resource] = {}  # the active ones
        self.allergies: dict[str, Resource] = {}
        self.results: dict[str, list[Resource]] = {}  # in the order written
        self.coverage = directory.insure(pointer(patient, self.name), self.born)
        self.levels = Levels(hospital.random, self.gender, hospital.entries("measurements"))
        self._directory = directory
        self._latest_encounter: _Encounter | None = None

    def __str__(self) -> str:
        """Returns the patient as an instruction names them."""
        return f"{self.name} (MRN {self.mrn})"

    def age(self, at: datetime | None = None) -> int:
        day = at or self.hospital.now
        return day.year - self.born.year - ((day.month, day.day) < (self.born.month, self.born.day))

    def colleague(self, specialty: str, day: date) -> dict[str, str]:
        """Returns a Reference to whoever covers a specialty on a day. Here one doctor does everything."""
        return pointer_to_doctor(self.practitioner)

    def add(self, type_name: str, at: datetime, **given: Json) -> Resource:
        """Adds any resource that is about the patient."""
        known_elements = elements(type_name)
        about = next((key for key in ("subject", "patient", "for", "beneficiary") if key in known_elements), "subject")
        if "encounter" in known_elements and given.get("encounter") is None:
            given["encounter"] = self._during(at)
        return self.hospital.add(type_name, at, **{about: pointer(self.patient, self.name)} | given)

    def visit(self, at: datetime, reasons: Sequence[Resource] = (), kind: str = "check-up") -> Resource:
        return self._add_encounter(at, at + _VISIT, reasons, kind, hl7_coding("v3-ActCode", "AMB", "ambulatory"))

    def stay(self, start: datetime, end: datetime | None = None, reasons: Sequence[Resource] = ()) -> Resource:
        """Adds a stay in hospital. With no end, it lasts until now."""
        return self._add_encounter(
            start, end, reasons, "admission", hl7_coding("v3-ActCode", "IMP", "inpatient encounter")
        )

    def diagnose(self, name: str, at: datetime, until: datetime | None = None) -> Resource:
        """Adds a chronic condition or an illness. Later results lie at its levels."""
        hospital = self.hospital
        file = "illnesses" if name in hospital.entries("illnesses") else "conditions"
        facts = hospital.catalogue(file, name)
        lasts = None
        if "days" in facts:
            lasts = until - at if until else timedelta(days=facts["days"][1])
        self.levels.begin(name, facts, at, lasts)
        kind = ("encounter-diagnosis", "Encounter Diagnosis") if lasts else ("problem-list-item", "Problem List Item")
        condition = self.add(
            "Condition",
            until or at,
            clinicalStatus=hl7_concept("condition-clinical", "resolved" if until else "active"),
            verificationStatus=hl7_concept("condition-ver-status", "confirmed"),
            category=[hl7_concept("condition-category", *kind)],
            code=hospital.concept(file, name),
            encounter=self._during(at),
            onsetDateTime=at.date().isoformat(),
            abatementDateTime=until and until.date().isoformat(),
            recordedDate=hospital.instant(at),
        )
        if until is None:
            self.conditions[name] = condition
        return condition

    def can_take(self, name: str, conditions: Collection[str] = ()) -> bool:
        """Tells whether a drug is safe beside the patient's allergies, drugs and conditions, and these others."""
        catalogue = self.hospital.catalogue
        drug = catalogue("medications", name)
        taken = [catalogue("medications", order) for order in self.orders]
        barred_classes = {catalogue("allergies", allergy).get("class") for allergy in self.allergies}
        for other in taken:
            barred_classes.update([other["class"], *other.get("interacts", ())])
        interacts = any(other["class"] in drug.get("interacts", ()) for other in taken)
        is_contraindicated = not {*self.conditions, *conditions}.isdisjoint(drug.get("avoid", ()))
        return not (drug["class"] in barred_classes or interacts or is_contraindicated)

    def prescribe(
        self, name: str, at: datetime, status: str = "active", reason: Resource | None = None, **changed: Json
    ) -> Resource:
        """Adds an order for a drug. `changed` replaces facts of the catalogue's entry, such as `dose` and `days`."""
        hospital = self.hospital
        facts = hospital.catalogue("medications", name) | changed
        encounter = self._encounter_at(at)
        in_hospital = encounter is not None and encounter["class"]["code"] == "IMP"
        pharmacy = {
            "numberOfRepeatsAllowed": 0 if facts.get("days") else 3,
            "performer": self._directory.pharmacy(self.born),
        }
        order = self.add(
            "MedicationRequest",
            at,
            status=status,
            intent="order",
            category=[hl7_concept("medicationrequest-category", "inpatient" if in_hospital else "community")],
            medicationCodeableConcept=hospital.concept("medications", name),
            authoredOn=hospital.instant(at),
            requester=self._doctor(),
            reasonReference=reason and [pointer(reason)],
            dosageInstruction=[dosage_of(hospital, facts)],
            dispenseRequest=None if in_hospital else pharmacy,
        )
        if status == "active":
            self.orders[name] = order
        return order

    def stop(self, name: str, at: datetime, reason: str | None = None) -> Resource:
        """Ends an active order: it is stopped for the reason, or with none completed."""
        order = self.orders.pop(name)
        order |= {"status": "stopped", "statusReason": {"text": reason}} if reason else {"status": "completed"}
        order["meta"]["lastUpdated"] = self.hospital.instant(at)
        return order

    def request(self, file: str, name: str, at: datetime, status: str = "active") -> Resource:
        """Adds an order for a test, procedure or referral of a catalogue."""
        return self.add(
            "ServiceRequest",
            at,
            status=status,
            intent="order",
            code=self.hospital.concept(file, name),
            authoredOn=self.hospital.instant(at),
            requester=self._doctor(),
        )

    def perform(self, name: str, at: datetime, status: str = "completed") -> Resource:
        code = self.hospital.concept("procedures", name)
        return self.add("Procedure", at, status=status, code=code, performedDateTime=self.hospital.instant(at))

    def immunize(self, name: str, at: datetime, status: str = "completed") -> Resource:
        code = self.hospital.concept("vaccines", name)
        return self.add(
            "Immunization", at, status=status, vaccineCode=code, occurrenceDateTime=self.hospital.instant(at)
        )

    def allergy(self, name: str, at: datetime, verification: str = "confirmed") -> Resource:
        facts = self.hospital.catalogue("allergies", name)
        state = {"confirmed": "active", "entered-in-error": None}.get(verification, "inactive")
        allergy = self.add(
            "AllergyIntolerance",
            at,
            clinicalStatus=state and hl7_concept("allergyintolerance-clinical", state),
            verificationStatus=hl7_concept("allergyintolerance-verification", verification),
            category=[facts.get("category", "medication")],
            code=self.hospital.concept("allergies", name),
            recordedDate=self.hospital.instant(at),
            reaction=[{"manifestation": [{"text": facts["reaction"]}]}],
        )
        if state == "active":
            self.allergies[name] = allergy
        return allergy

    def note(self, kind: str, at: datetime, text: str, status: str = "current") -> Resource:
        during = self._during(at)
        return self.add(
            "DocumentReference",
            at,
            status=status,
            type=self.hospital.concept("documents", kind),
            date=self.hospital.instant(at),
            author=[self._doctor()],
            content=[{"attachment": attachment(text)}],
            context=during and {"encounter": [during]},
        )

    def observe(
        self,
        name: str,
        at: datetime,
        value: Json = None,
        status: str = "final",
        encounter: Resource | None = None,
        other_unit: bool = False,
    ) -> Resource:
        """Adds a result. With no value given, it draws one near the patient's own level.

        A panel's value is a list, in its components' order.
        The value is in the catalogue's own unit. With `other_unit` it is converted, and rounded again.
        """
        hospital = self.hospital
        facts = hospital.catalogue("measurements", name)
        parts = facts.get("components")
        if parts:
            values = zip(parts, value or [None] * len(parts), strict=True)
            components = [self._measured(part, at, part_value, False) for part, part_value in values]
            measured = {"code": hospital.concept("measurements", name), "component": components}
        else:
            measured = self._measured(name, at, value, other_unit)
        result = self.add(
            "Observation",
            at,
            status=status,
            category=[hospital.concept("qualifiers", facts.get("category", "laboratory"))],
            encounter=encounter and pointer(encounter),
            effectiveDateTime=hospital.instant(at),
            **measured,
        )
        self.results.setdefault(name, []).append(result)
        return result

    def usual(self, name: str, at: datetime | None = None) -> Decimal | int:
        """Returns a value near the patient's own level, by default now."""
        digits = self.hospital.catalogue("measurements", name)["digits"]
        return rounded(self.levels.draw(name, at or self.hospital.now), digits)

    def _measurement(self, name: str, at: datetime) -> dict[str, Json]:
        """Returns the catalogue's entry, as it holds for this patient at that time."""
        return self.hospital.catalogue("measurements", name)

    def _measured(self, name: str, at: datetime, value: Json, other_unit: bool) -> dict[str, Json]:
        facts = self._measurement(name, at)
        unit = facts["other"] if other_unit else facts

        def reported(number: Json) -> Decimal | int:
            return rounded(Decimal(str(number)) / unit.get("times", 1), unit["digits"])

        value = reported(self.usual(name, at) if value is None else value)
        measured = {"code": self.hospital.concept("measurements", name), "valueQuantity": quantity(value, unit)}
        if "normal" not in facts:
            return measured
        low, high = map(reported, facts["normal"])
        flag = ("N", "Normal")
        if value < low:
            flag = ("L", "Low")
        elif value > high:
            flag = ("H", "High")
        return measured | {
            "interpretation": [hl7_concept("v3-ObservationInterpretation", *flag)],
            "referenceRange": [{"low": quantity(low, unit), "high": quantity(high, unit)}],
        }

    def _add_encounter(
        self, start: datetime, end: datetime | None, reasons: Sequence[Resource], kind: str, setting: Json
    ) -> Resource:
        hospital = self.hospital
        period = {"start": hospital.instant(start)}
        if end:
            period["end"] = hospital.instant(end)
        encounter = self.add(
            "Encounter",
            end or start,
            status="finished" if end else "in-progress",
            type=[hospital.concept("services", kind)],
            participant=[{"individual": self._doctor()}],
            period=period,
            reasonReference=[pointer(reason) for reason in reasons] or None,
            serviceProvider=self._directory.medical_center,
            **{"class": setting},
        )
        self._latest_encounter = _Encounter(start, end or hospital.now, encounter)
        return encounter

    def _encounter_at(self, at: datetime) -> Resource | None:
        latest = self._latest_encounter
        return latest.resource if latest and latest.start <= at <= latest.end else None

    def _during(self, at: datetime) -> dict[str, str] | None:
        encounter = self._encounter_at(at)
        return pointer(encounter) if encounter else None

    def _doctor(self) -> dict[str, str]:
        return pointer_to_doctor(self.practitioner)
