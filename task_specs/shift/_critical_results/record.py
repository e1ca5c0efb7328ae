"""A patient's chart as the solver reads it."""

import re
from datetime import datetime, timedelta
from decimal import Decimal
from typing import NamedTuple

from fhir_sandbox import Job

from ...ehr._fhir import Spec, value_of
from .._kit.desk import words_of
from .._kit.reader import text_of

_SI_FACTORS = {"Glucose": Decimal(18), "Magnesium": Decimal("2.43")}


class Entry(NamedTuple):
    """Any free text of the chart."""

    at: datetime
    resource: Spec
    text: str
    is_by_doctor: bool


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
                entries.append(_entry(at, note, text_of(job, {"content": [part]}), note["author"][0]))
        entries += [_entry(visit["start"], visit, visit["comment"], {}) for visit in self.all("Appointment")]
        entries += [
            _entry(order["authoredOn"], order, order["statusReason"]["text"], {})
            for order in self.all("MedicationRequest")
            if "statusReason" in order
        ]
        entries += [
            _entry(order["authoredOn"], order, comment_of(order), order["requester"])
            for order in self.all("ServiceRequest")
            if "note" in order
        ]
        entries += [
            _entry(sent["sent"], sent, words_of(sent), {}) for sent in self.all("Communication") if "sent" in sent
        ]
        self.entries = sorted(entries, key=lambda entry: entry.at, reverse=True)

    def all(self, type_name: str) -> list[Spec]:
        return [resource for resource in self._resources if resource["resourceType"] == type_name]

    def says(self, pattern: str, unless: str = "$^") -> Entry | None:
        """Returns the latest entry that has the pattern, unless it or a later one takes that back."""
        for entry in self.entries:
            if re.search(unless, entry.text):
                return None
            if re.search(pattern, entry.text):
                return entry
        return None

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


def comment_of(resource: Spec) -> str:
    return " ".join(note["text"] for note in resource.get("note", ()))


def amount(result: Spec) -> Decimal:
    """Returns the value in the handbook's unit."""
    value = Decimal(value_of(result))
    if result["valueQuantity"]["code"] == "mmol/L":
        return value * _SI_FACTORS.get(test_of(result), 1)
    return value


def _entry(at: str, resource: Spec, text: str, author: Spec) -> Entry:
    return Entry(datetime.fromisoformat(at), resource, text, author.get("display", "").startswith("Dr."))
