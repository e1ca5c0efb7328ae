"""A patient's record as the solver reads it."""

import re
from base64 import b64decode
from datetime import date, datetime
from time import strptime
from typing import NamedTuple

from ...ehr._fhir import Spec
from .._kit.desk import Desk, words_of

DAY = r"[A-Z][a-z]+ \d+, \d{4}"


class Entry(NamedTuple):
    resource: Spec
    text: str


class Record:
    """All that is filed under the patient, and under any second record of theirs."""

    def __init__(self, desk: Desk, patient: Spec) -> None:
        self.patient = patient
        self.reference = f"Patient/{patient['id']}"
        self.doctor: str = patient["generalPractitioner"][0]["reference"]
        self._desk = desk
        alike = desk.job.search(f"Patient?family={patient['name'][0]['family']}&birthdate={patient['birthDate']}")
        self._ids = ",".join(other["id"] for other in alike if other["telecom"] == patient["telecom"])
        self.refresh()

    def refresh(self) -> None:
        self._found: dict[str, list[Spec]] = {}

    def all(self, type_name: str) -> list[Spec]:
        if type_name not in self._found:
            found = self._desk.job.search(f"{type_name}?patient={self._ids}&_count=200")
            self._found[type_name] = [resource for resource in found if resource["status"] != "entered-in-error"]
        return self._found[type_name]

    def documents(self) -> list[Entry]:
        return [Entry(note, _decoded(note["content"][0]["attachment"])) for note in self.all("DocumentReference")]

    def reports(self) -> list[Entry]:
        """Returns the imaging reports, ours and others', in the order in which the studies were done."""
        ours = [
            Entry(report, "".join(map(_decoded, report.get("presentedForm", ()))))
            for report in self.all("DiagnosticReport")
        ]
        reports = [entry for entry in ours + self.documents() if "Date of study" in entry.text]
        return sorted(reports, key=lambda entry: day_in(entry.text, "Date of study: "))

    def messages(self) -> list[Entry]:
        sent = [message for message in self.all("Communication") if message["sender"]["reference"] == self.reference]
        return [Entry(message, words_of(message)) for message in sent]

    def saying(self, pattern: str) -> list[Spec]:
        """Returns the notes and the patient's messages that have these words."""
        return [entry.resource for entry in self.documents() + self.messages() if re.search(pattern, entry.text)]

    def doctor_saying(self, pattern: str) -> list[Spec]:
        return [note for note in self.saying(pattern) if note.get("author", [{}])[0].get("reference") == self.doctor]

    def latest_result(self, pattern: str) -> Spec | None:
        results = [result for result in self.all("Observation") if re.search(pattern, result["code"]["text"])]
        return max(results, key=lambda result: datetime.fromisoformat(result["effectiveDateTime"]), default=None)

    def active_orders(self) -> list[Spec]:
        return [order for order in self.all("ServiceRequest") if order["status"] == "active"]


def day_in(text: str, after: str) -> date:
    return date(*strptime(re.findall(f"{after}({DAY})", text)[0], "%B %d, %Y")[:3])


def _decoded(attachment: Spec) -> str:
    return b64decode(attachment["data"]).decode()
