"""A chart as the solver's clinical rules read it."""

import re
from datetime import date, timedelta
from decimal import Decimal

from ...ehr._fhir import Spec, value_of
from .._kit.desk import Desk


class Picture:
    def __init__(self, desk: Desk, order: Spec) -> None:
        patient = order["subject"]["reference"]

        def search(type_name: str) -> list[Spec]:
            return desk.job.search(f"{type_name}?patient={patient}&_count=200")

        self.order = order
        self.today = desk.job.now.date()
        self.notes = desk.notes(patient)
        self._results = sorted(search("Observation"), key=lambda result: result["effectiveDateTime"])
        self._drugs = search("MedicationRequest")
        self._fills = search("MedicationDispense")
        self._history = search("Condition") + search("Procedure")

    def said(self, pattern: str) -> list[Spec]:
        return [note for note, text in self.notes if re.search(pattern, text)]

    def had(self, pattern: str) -> list[Spec]:
        return _named(self._history, pattern)

    def takes(self, pattern: str) -> list[Spec]:
        return [drug for drug in _named(self._drugs, pattern) if drug["status"] == "active"]

    def values(self, test: str) -> list[Decimal]:
        """Returns the oldest first."""
        return [Decimal(value_of(result)) for result in _named(self._results, f"^{test}$")]

    def latest(self, test: str) -> list[Spec]:
        return _named(self._results, f"^{test}$")[-1:]

    def above(self, test: str, limit: float) -> list[Spec]:
        return [result for result in self.latest(test) if value_of(result) > limit]

    def below(self, test: str, limit: float) -> list[Spec]:
        return [result for result in self.latest(test) if value_of(result) < limit]

    def ran_out(self, pattern: str, days_ago: int) -> list[Spec]:
        """Returns the last fill of a drug, if it was used up more than so many days before the order."""
        ordered = date.fromisoformat(self.order["authoredOn"][:10])
        last = sorted(_named(self._fills, pattern), key=_end_of)[-1:]
        return [fill for fill in last if (ordered - _end_of(fill)).days > days_ago]


def name_of(entry: Spec) -> str:
    coded = entry.get("code") or entry["medicationCodeableConcept"]
    return str(coded["text"])


def _named(entries: list[Spec], pattern: str) -> list[Spec]:
    return [entry for entry in entries if re.search(pattern, name_of(entry))]


def _end_of(fill: Spec) -> date:
    return date.fromisoformat(fill["whenPrepared"][:10]) + timedelta(days=int(fill["daysSupply"]["value"]))
