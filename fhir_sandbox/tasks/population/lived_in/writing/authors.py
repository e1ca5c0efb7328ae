"""Who writes. Each author keeps one style and one format, in every patient's chart."""

from dataclasses import dataclass
from datetime import datetime
from functools import cache

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.tasks.population.codes import pointer_to_doctor
from fhir_sandbox.tasks.population.lived_in.writing.entries import fixed_number
from fhir_sandbox.tasks.population.lived_in.writing.record import Record
from fhir_sandbox.tasks.population.lived_in.writing.wording import Voice

_WRITES_HTML = 35  # in 100, of those whose style has lists


@dataclass(frozen=True)
class Author:
    person: dict[str, str]  # a Reference
    style: dict[str, Json]  # an entry of styles.yaml
    voice: Voice
    writes_html: bool

    @property
    def name(self) -> str:
        return self.person.get("display", "the doctor")

    @property
    def reference(self) -> dict[str, str]:
        return dict(self.person)


class Authors:
    def __init__(self, record: Record, all_copy: bool) -> None:
        """With `all_copy`, every doctor copies text forward, whatever their style."""
        self.record = record
        self.all_copy = all_copy
        self._styles = record.data("styles")
        self._known: dict[tuple[str, str], Author] = {}

    def doctor(self, person: dict[str, str]) -> Author:
        styles = self._styles["doctors"]
        return self._author(person, styles[fixed_number(person["reference"], len(styles))])

    def own_doctor(self) -> Author:
        return self.doctor(pointer_to_doctor(self.record.chart.practitioner))

    def specialist(self, specialty: str) -> Author:
        """A patient always has the same one. `specialty` is a key of staff.yaml."""
        return self.doctor(self.record.chart.colleague(specialty, self.record.chart.born))

    def resident(self, at: datetime) -> Author:
        return self._author(self.record.chart.colleague("residency", at.date()), "resident")

    def nurse(self, at: datetime) -> Author:
        return self._author(self.record.chart.colleague("nursing", at.date()), "nurse")

    def system(self) -> Author:
        chart = self.record.chart
        return self._author(
            chart.patient.get("managingOrganization") or pointer_to_doctor(chart.practitioner), "system"
        )

    def _author(self, person: dict[str, str], style_name: str) -> Author:
        key = person["reference"], style_name
        if key not in self._known:
            style = self._styles["styles"][style_name]
            if self.all_copy:
                style = style | {"copies": True}
            tables = [self._styles["abbreviations"][name] for name in style.get("abbreviations", ())]
            abbreviations = tuple(pair for table in tables for pair in table.items())
            voice = _voice(abbreviations, style.get("clipped", False), style.get("subject"))
            writes_html = "bullet" in style and fixed_number(person["reference"] + "html", 100) < _WRITES_HTML
            self._known[key] = Author(person, style, voice, writes_html)
        return self._known[key]


@cache
def _voice(abbreviations: tuple[tuple[str, str], ...], is_clipped: bool, subject: str | None) -> Voice:
    return Voice(dict(abbreviations), is_clipped, subject)
