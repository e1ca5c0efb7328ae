"""A chart as the solver reads it from the server."""

import re
from datetime import date, datetime
from functools import cached_property

from ...ehr._fhir import Spec, reference, value_of
from .._kit.chart_text import Entry, comment_of, dated, last_said, message_entries, note_entries
from .._kit.desk import Desk
from .clinic import DAYS_IN_A_MONTH

_OTHER_NAMES = {
    "potassium": r"K\+",
    "estimated gfr": "GFR",
    "alanine aminotransferase": "SGPT",
    "tsh": "Thyrotropin",
    "creatinine": "Creat,",
    "hemoglobin": "Hgb",
}
_PANELS = {"potassium": "Basic metabolic", "estimated gfr": "Basic metabolic", "hemoglobin": "Complete blood"}
_PER_OUR_UNIT = {"umol/L": 88.4, "g/L": 10, "[lb_av]": 1 / 0.4536}


class Reading:
    def __init__(self, desk: Desk, patient: Spec) -> None:
        self.desk = desk
        self.patient = patient
        self.reference = reference(patient)
        self._found: dict[str, list[Spec]] = {}

    def all(self, type_name: str) -> list[Spec]:
        if type_name not in self._found:
            self._found[type_name] = self.desk.job.search(f"{type_name}?patient={self.reference}&_count=200")
        return self._found[type_name]

    def age(self, at: str) -> int:
        """Returns the days since then, which are negative for a day to come."""
        return (self.desk.job.now.date() - date.fromisoformat(at[:10])).days

    def is_within(self, at: str, page: str, months: str) -> bool:
        return self.age(at) < float(self.desk.handbook.number(page, months)) * DAYS_IN_A_MONTH

    def day_in(self, text: str) -> str:
        """Returns the day of this year that the text names."""
        days = re.findall(r"\b(?:on|from|now|to|period) ([A-Z][a-z]+ \d+)", text)
        return datetime.strptime(f"{days[0]} {self.desk.job.now.year} +0000", "%B %d %Y %z").date().isoformat()

    @cached_property
    def _entries(self) -> list[Entry]:
        entries = note_entries(self.desk, self.reference) + message_entries(self.all("Communication"))
        for order in self.all("MedicationRequest"):
            entries += [dated(note["time"], note["text"], order) for note in order.get("note", ()) if "time" in note]
        return entries

    def said(self, pattern: str, unless_later: str = "") -> Entry | None:
        return last_said(self._entries, pattern, unless_later)

    @cached_property
    def _results(self) -> list[Spec]:
        name = self.patient["name"][0]
        alike = f"Patient?family={name['family']}&given={name['given'][0]}&birthdate={self.patient['birthDate']}"
        records = ",".join(reference(record) for record in self.desk.job.search(alike))
        results = self.desk.job.search(f"Observation?patient={records}&status=final,corrected&_sort=-date&_count=200")
        return [result for result in results if not is_mislabelled(result)]

    def results(self, test: str) -> list[Spec]:
        """Returns those that count, in any record and from any laboratory, the newest first."""
        names = f"(?i){test}$|{_OTHER_NAMES.get(test.lower(), test)}"
        return [result for result in self._results if re.match(names, result["code"].get("text", ""))]

    def medicines(self) -> str:
        """Returns the names of those that are prescribed or listed."""
        entries = [*self.all("MedicationRequest"), *self.all("MedicationStatement")]
        return str([entry.get("medicationCodeableConcept") for entry in entries if entry["status"] == "active"])

    def fills(self, drug: str) -> list[Spec]:
        """Returns those that were collected, the newest first."""
        fills = [fill for fill in self.all("MedicationDispense") if drug in fill["medicationCodeableConcept"]["text"]]
        collected = [fill for fill in fills if fill["status"] == "completed"]
        return sorted(collected, key=lambda fill: fill["whenHandedOver"], reverse=True)

    def open_order(self, test: str) -> Spec | None:
        names = f"(?i){test}|{_PANELS.get(test.lower(), test)}"
        active = [order for order in self.all("ServiceRequest") if order["status"] == "active"]
        return next((order for order in active if re.match(names, order["code"].get("text", ""))), None)

    def last_visit(self) -> str:
        nurse = self.desk.handbook.address("Triage nurse")
        visits = [visit for visit in self.all("Encounter") if nurse not in str(visit["participant"])]
        return str(max(visit["period"]["start"] for visit in visits if visit["status"] == "finished"))[:10]


def is_mislabelled(result: Spec) -> bool:
    return bool(re.search("another patient|Wrong blood", comment_of(result)))


def in_our_unit(result: Spec) -> float:
    return float(value_of(result)) / _PER_OUR_UNIT.get(result["valueQuantity"]["code"], 1)
