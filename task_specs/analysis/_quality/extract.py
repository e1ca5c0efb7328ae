"""A cohort's results, diagnoses, procedures and vaccines, as a warehouse holds them.

Notes, reports and visits stay behind: each would repeat a value or a time from before an error was planted.
"""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, replace
from datetime import datetime, timedelta, timezone
from typing import Any

from fhir_sandbox import Chart, Hospital

Spec = dict[str, Any]

TIMES = {
    "Observation": "effectiveDateTime",
    "Procedure": "performedDateTime",
    "Immunization": "occurrenceDateTime",
    "Condition": "recordedDate",
}
_PATIENTS = 36
_YEARS = 3
_OBESE = 6
_IN_OTHER_UNIT = 0.3
_ZONES = [timezone(timedelta(hours=hours)) for hours in (0, 0, -5, -6)]


@dataclass(eq=False)
class Row:
    chart: Chart
    at: datetime
    resource: Spec
    name: str = ""  # of a measurement
    value: Any = None  # in the catalogue's unit; a list for blood pressure

    @property
    def type(self) -> str:
        return str(self.resource["resourceType"])

    @property
    def series(self) -> tuple[str, str]:
        return self.chart.reference, (self.resource.get("code") or self.resource["vaccineCode"])["coding"][0]["code"]


class Extract:
    def __init__(self, hospital: Hospital) -> None:
        self.hospital = hospital
        self.random = hospital.random
        # Obesity that began within these years could nearly double a weight, which looks like pounds for kilograms.
        self.charts = [hospital.admit(["obesity"], _YEARS) for _ in range(_OBESE)]
        self.charts += [hospital.admit(years=_YEARS, without=["obesity"]) for _ in range(_PATIENTS - _OBESE)]
        hospital.unfinished_notes.clear()
        self.rows: list[Row] = []
        self._taken: set[tuple[str, str]] = set()
        self._directory = [resource for resource in hospital.resources if _is_directory(resource)]
        self._read_histories()

    def observe(
        self, chart: Chart, name: str, at: datetime, value: Any, status: str = "final", other_unit: bool | None = None
    ) -> Row:
        if other_unit is None:
            other_unit = "other" in self.facts(name) and self.random.random() < _IN_OTHER_UNIT
        return self._keep(Row(chart, at, chart.observe(name, at, value, status, other_unit=other_unit), name, value))

    def change(self, row: Row, value: Any, status: str = "final", other_unit: bool | None = None) -> Row:
        """Writes a row anew, so that its flag and its rounding follow the value."""
        self.rows.remove(row)
        return self.observe(row.chart, row.name, row.at, value, status, other_unit)

    def copy(self, row: Row, at: datetime) -> Row:
        """A result may come out in its other unit."""
        if row.name:
            return self.observe(row.chart, row.name, at, row.value)
        return self._keep(replace(row, at=at, resource=deepcopy(row.resource)))

    def enter(self, chart: Chart, type_name: str, code: str, text: str, at: datetime | None = None) -> Row:
        """Adds a Condition or a Procedure by its SNOMED CT code, by default at the time of another of their rows."""
        at = at or self.random.choice([row.at for row in self.rows if row.chart is chart and row.name])
        made = chart.diagnose("back-pain", at) if type_name == "Condition" else chart.perform("ecg", at)
        made["code"] = {"coding": [{"system": "http://snomed.info/sct", "code": code, "display": text}], "text": text}
        row = self._keep(Row(chart, at, made))
        self._taken.add(row.series)
        return row

    def take(self, suits: Callable[[Row], object]) -> Row:
        """Takes a row of a patient or a code that no other has, so that no error hides or explains another."""
        order = self.random.sample(self.rows, len(self.rows))
        row = next(row for row in order if row.series not in self._taken and suits(row))
        self._taken.add(row.series)
        return row

    def facts(self, name: str) -> Spec:
        return self.hospital.catalogue("measurements", name)

    def publish(self) -> Spec:
        """Gives the Group. Order, ids, zones and times of loading are drawn only now, alike for every row."""
        hospital = self.hospital
        self.random.shuffle(self.rows)
        for row in self.rows:
            row.resource.pop("encounter", None)
            row.resource |= {"id": hospital.new_id(), "meta": self._loaded()}
            row.resource[TIMES[row.type]] = hospital.instant(row.at.astimezone(self.random.choice(_ZONES)))
        patients = [chart.patient | {"meta": self._loaded()} for chart in self.charts]
        hospital.resources[:] = [*self._directory, *patients, *(row.resource for row in self.rows)]
        members = [{"entity": {"reference": chart.reference}} for chart in self.charts]
        return hospital.add("Group", hospital.now, type="person", actual=True, name="Warehouse audit", member=members)

    def _loaded(self) -> Spec:
        return {"lastUpdated": self.hospital.instant(self.hospital.ago(1, 72))}

    def _keep(self, row: Row) -> Row:
        self.rows.append(row)
        return row

    def _read_histories(self) -> None:
        charts = {chart.reference: chart for chart in self.charts}
        names = {result["id"]: name for chart in self.charts for name, own in chart.results.items() for result in own}
        seen = set()
        for resource in [resource for resource in self.hospital.resources if resource["resourceType"] in TIMES]:
            chart = charts[(resource.get("subject") or resource["patient"])["reference"]]
            row = Row(chart, datetime.fromisoformat(resource[TIMES[resource["resourceType"]]]), resource)
            if (row.series, row.at) in seen:  # two diagnoses at one visit can each bring an ECG
                continue
            seen.add((row.series, row.at))
            name = names.get(resource["id"])
            if name:
                values = [part["valueQuantity"]["value"] for part in resource.get("component", [resource])]
                row.name = name
                row.value = values if "component" in resource else values[0]
            if name and "other" in self.facts(name):
                self.observe(chart, name, row.at, row.value)
            else:
                self._keep(row)


def _is_directory(resource: Spec) -> bool:
    return resource["resourceType"] in ("Organization", "Practitioner")
