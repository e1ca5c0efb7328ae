"""A patient's record, as a solver meets it: through the prompt and FHIR alone."""

import re
from base64 import b64decode
from datetime import datetime, timedelta
from decimal import Decimal

from fhir_sandbox import Job

from ._fhir import Drug, Spec, cited, concept, new_order, reference, value_of

_DATED_BY = ("effectiveDateTime", "performedDateTime", "occurrenceDateTime", "authoredOn", "date")


def when(resource: Spec) -> datetime:
    return datetime.fromisoformat(next(resource[key] for key in _DATED_BY if key in resource))


def drug_name(order: Spec) -> str:
    return str(order["medicationCodeableConcept"]["text"]).lower()


def has_status(resource: Spec, key: str, code: str) -> bool:
    return any(coding["code"] == code for coding in resource.get(key, {}).get("coding", ()))


class Record:
    def __init__(self, job: Job, patient: Spec | None = None, mrn: str = r"\(MRN (\w+)\)") -> None:
        self.job = job
        if patient is None:
            [patient] = job.find("Patient?identifier=" + job.told(mrn))
        self.patient = patient
        self.reference = reference(patient)

    @property
    def age(self) -> int:
        today = self.job.now.date().isoformat()
        born = self.patient["birthDate"]
        return int(today[:4]) - int(born[:4]) - int(today[4:] < born[4:])

    def cited(self, words: str = "") -> str:
        return cited(self.job.prompt, words)

    def all(self, type_name: str, query: str = "") -> list[Spec]:
        resources = self.job.find(f"{type_name}?patient={self.reference}&{query}")
        return [resource for resource in resources if resource.get("status") != "entered-in-error"]

    def newest(self, type_name: str, query: str = "", hours: float | None = None) -> list[Spec]:
        """Returns the newest first. It sorts for itself, so that the agent `first-page` can be made from it."""
        resources = sorted(self.all(type_name, query), key=when, reverse=True)
        return [
            resource
            for resource in resources
            if hours is None or self.job.now - when(resource) <= timedelta(hours=hours)
        ]

    def results(self, code: str, hours: float | None = None) -> list[Spec]:
        return self.newest("Observation", f"code={code}", hours)

    def amount(self, result: Spec) -> Decimal:
        """Returns a result's value. It is converted if the prompt says how to convert its unit."""
        name, unit = (re.escape(text) for text in (result["code"]["text"].lower(), result["valueQuantity"]["unit"]))
        factor = re.search(rf"For {name}, 1 {unit} is ([\d.]+)", self.job.prompt)
        return Decimal(value_of(result)) * Decimal(factor[1] if factor else 1)

    def drugs(self, *names: str) -> list[Spec]:
        """Returns the active orders, newest first: of these drugs, or of all."""
        active = self.newest("MedicationRequest", "status=active")
        return [order for order in active if not names or any(name in drug_name(order) for name in names)]

    def allergies(self) -> list[str]:
        active = [
            allergy for allergy in self.all("AllergyIntolerance") if has_status(allergy, "clinicalStatus", "active")
        ]
        return [allergy["code"]["text"] for allergy in active]

    def conditions(self, code: str) -> list[Spec]:
        return [
            condition
            for condition in self.all("Condition", f"code={code}")
            if has_status(condition, "clinicalStatus", "active")
        ]

    def notes(self, query: str = "") -> list[str]:
        notes = self.newest("DocumentReference", f"status=current&{query}")
        return [b64decode(note["content"][0]["attachment"]["data"]).decode() for note in notes]

    def create(self, type_name: str, **elements: object) -> Spec:
        return self.job.create({"resourceType": type_name, "subject": {"reference": self.reference}, **elements})

    def order(self, code: str, at: datetime | None = None, **elements: object) -> None:
        time = {"occurrenceDateTime": at.isoformat()} if at else {}
        self.job.create(new_order("ServiceRequest", self.reference, code=concept(code), **time, **elements))

    def prescribe(self, drug: Drug, **beside_dose: object) -> None:
        self.job.create(new_order("MedicationRequest", self.reference, **drug.elements(**beside_dose)))

    def stop(self, order: Spec, reason: str = "As instructed") -> None:
        self.job.update(order | {"status": "stopped", "statusReason": {"text": reason}})
