"""A patient's chart as the solver reads it."""

import re
from datetime import datetime, timedelta
from decimal import Decimal

from fhir_sandbox import Job

from ...ehr._fhir import Spec, value_of
from .._kit.chart_text import Entry, comment_of, dated, last_said, message_entries
from .._kit.reader import text_of

_SI_FACTORS = {"Glucose": Decimal(18), "Magnesium": Decimal("2.43")}


class Record:
    def __init__(self, job: Job, patient: str) -> None:
        self.reference = patient
        self._resources = job.search(f"{patient}/$everything?_count=500")
        self.patient = self.all("Patient")[0]
        self.stay = max(self.all("Encounter"), key=lambda stay: stay["period"]["start"], default=None)
        entries = []
        for note in self.all("DocumentReference"):
            for part in note["content"]:
                at = part["attachment"].get("creation", note["date"])
                author = note["author"][0].get("display", "")
                entries.append(dated(at, text_of(job, {"content": [part]}), note, author))
        entries += [dated(visit["start"], visit["comment"], visit) for visit in self.all("Appointment")]
        entries += [
            dated(order["authoredOn"], order["statusReason"]["text"], order)
            for order in self.all("MedicationRequest")
            if "statusReason" in order
        ]
        entries += [
            dated(order["authoredOn"], comment_of(order), order, order["requester"].get("display", ""))
            for order in self.all("ServiceRequest")
            if "note" in order
        ]
        self._entries = entries + message_entries(self.all("Communication"))

    def all(self, type_name: str) -> list[Spec]:
        return [resource for resource in self._resources if resource["resourceType"] == type_name]

    def says(self, pattern: str, unless: str = "") -> Entry | None:
        return last_said(self._entries, pattern, unless)

    def orders(self, pattern: str) -> list[Spec]:
        active = [order for order in self.all("MedicationRequest") if order["status"] == "active"]
        return [order for order in active if re.search(pattern, order["medicationCodeableConcept"].get("text", ""))]

    def results(self, test: str) -> list[Spec]:
        """Returns the results that the laboratory stands by, the newest first."""
        found = [result for result in self.all("Observation") if test_of(result) == test]
        return sorted((each for each in found if "Addendum" not in comment_of(each)), key=collected, reverse=True)

    def before(self, result: Spec, hours: Decimal) -> list[Spec]:
        since = collected(result) - timedelta(hours=float(hours))
        return [each for each in self.results(test_of(result)) if since <= collected(each) < collected(result)]

    def is_at_home(self) -> bool:
        if not self.stay or self.stay["status"] == "finished":
            return True
        return bool(self.says("drove the patient home|Left the building|to the family car"))


def test_of(result: Spec) -> str:
    return str(result["code"]["text"])


def collected(result: Spec) -> datetime:
    return datetime.fromisoformat(result["effectiveDateTime"])


def amount(result: Spec) -> Decimal:
    """Returns the value in the handbook's unit."""
    value = Decimal(value_of(result))
    if result["valueQuantity"]["code"] == "mmol/L":
        return value * _SI_FACTORS.get(test_of(result), 1)
    return value
