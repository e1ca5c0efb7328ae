"""The clinical side of a chart, as the solver looks things up in it."""

import re
from calendar import month_name
from collections.abc import Sequence
from datetime import date

from ...ehr._fhir import Spec, reference, value_of
from .._kit.chart_text import Entry, dated
from .._kit.days import day_of
from .._kit.desk import Desk

_DAY = re.compile(rf"({'|'.join(month_name[1:])}) (\d+)\b(?!, 20)")
_DOSES = re.compile(r"(\d) (?:tablet|capsule)s? (?:once|(\d) times) a (day|week)")


class Record:
    def __init__(self, desk: Desk, patient: Spec, entries: Sequence[Entry]) -> None:
        """`entries` are the notes and messages."""
        self.today = desk.job.now.date()
        self.age = (self.today - date.fromisoformat(patient["birthDate"])).days / 365.25
        self.is_female = patient["gender"] == "female"
        own = f"patient={reference(patient)}&_count=200"
        self._orders = desk.job.search(f"MedicationRequest?{own}&status=active")
        self._fills = desk.job.search(f"MedicationDispense?{own}&status=completed")
        self._results = desk.job.search(f"Observation?{own}&_sort=date")
        self._entries = list(entries)
        for report in desk.job.search(f"DiagnosticReport?{own}"):
            self._entries.append(dated(report["effectiveDateTime"], report["conclusion"], report))
        for order in self._orders:
            self._entries.append(dated(order["authoredOn"], _words_of(order), order))

    def order(self, drug: str) -> Spec | None:
        return next((order for order in self._orders if re.search(drug, _words_of(order))), None)

    def mentions(self, pattern: str) -> list[Entry]:
        """Returns the notes, messages, reports and orders that match, the oldest first."""
        return sorted((entry for entry in self._entries if re.search(pattern, entry.text)), key=lambda entry: entry.day)

    def latest(self, pattern: str) -> Spec | None:
        found = self.mentions(pattern)
        return found[-1].resource if found else None

    def values(self, test: str) -> list[float]:
        """Returns a test's results, the oldest first."""
        return [float(value_of(result)) for result in self._results if result["code"]["text"] == test]

    def last_result(self, test: str) -> Spec:
        return [result for result in self._results if result["code"]["text"] == test][-1]

    def fills(self, order: Spec) -> list[tuple[date, int]]:
        own = [fill for fill in self._fills if fill["authorizingPrescription"][0]["reference"] == reference(order)]
        return sorted((day_of(fill["whenHandedOver"]), int(fill["quantity"]["value"])) for fill in own)

    def days_since(self, day: date) -> int:
        return (self.today - day).days


def tablets_a_day(directions: str) -> float:
    doses = _DOSES.search(directions)
    if doses is None:
        return 0
    return int(doses[1]) * int(doses[2] or 1) / (7 if doses[3] == "week" else 1)


def day_in(text: str, year: int) -> date:
    month, day = _DAY.findall(text)[0]
    return date(year, list(month_name).index(month), int(day))


def _words_of(order: Spec) -> str:
    return f"{order['medicationCodeableConcept']['text']}. {order['dosageInstruction'][0]['text']}"
