"""Plants a danger that no page names, or its innocent twin, from seed_data/shift/titration/hazards.yaml."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from fhir_sandbox import Hospital

from ...ehr._fhir import Spec
from . import entries
from .course import Course
from .scenes import Concern, Others, Scene

_SPREAD = 0.02  # by which a whole series of results is scaled
_TIGHT = ("sodium", "chloride")  # which are not scaled, since their difference counts


@dataclass(frozen=True)
class Hazard:
    """A stage, like those of scenes.py."""

    name: str
    facts: Spec

    @property
    def uses(self) -> set[str]:
        return set(self.facts.get("uses", ()))

    @property
    def ends_course(self) -> bool:
        return bool(self.facts["then"] == "over")

    @property
    def is_standing(self) -> bool:
        """Tells whether it is all in the chart from the start, so that it belongs to the first review."""
        return not any("days" in entry for entry in self._entries(True))

    def __call__(self, course: Course, others: Others, is_real: bool) -> Scene:
        planned = self._entries(is_real)
        written = [each for entry in planned if "days" not in entry for each in _write(entry, course, others)]
        if not self.is_standing:
            with course.written(course.at(1, 22), "clinic"):
                written += [each for entry in planned if "days" in entry for each in _write(entry, course, others)]
        then = self.facts["then"]
        scene = Scene(self.name if is_real else f"no-{self.name}", is_raised=then != "tell")
        if is_real:
            scene.concern = Concern(written[::-1], then, self.facts["answer"], self.facts.get("emergency", False))
        return scene

    def _entries(self, is_real: bool) -> list[Spec]:
        return [*self.facts.get("both", ()), *self.facts.get("real" if is_real else "twin", ())]


def hazards_of(hospital: Hospital) -> list[Hazard]:
    return [Hazard(name, facts) for name, facts in hospital.entries("shift/titration/hazards").items()]


def _write(entry: Spec, course: Course, others: Others) -> list[Spec]:
    chart = course.chart
    if "problem" in entry:
        return [entries.add_problem(chart, entry["problem"])]
    times = _times(entry, course)
    if "result" in entry:
        name = entry["result"]
        scale = 1 if name in _TIGHT else course.random.uniform(1 - _SPREAD, 1 + _SPREAD)
        values = [_scaled(value, scale) for value in entry["values"]]
        return [entries.add_result(chart, name, at, value) for at, value in zip(times, values, strict=True)]
    if "note" in entry:
        return [course.add_note(times[0], others.nurse, course.random.choice(entry["note"]), kind="telephone")]
    if "order" in entry:
        return [course.add_note(times[0], course.doctor, course.random.choice(entry["order"]), kind="progress")]
    label = course.random.choice(_listed(entry.get("fill") or entry["takes"]))
    sig = entry["sig"].format(dose=f"{course.facts.dose.normalize():f}")
    written = [entries.add_prescription(chart, times[0], label, sig)] if "takes" in entry else []
    return written + [entries.add_fill(chart, at, label, sig, entry["count"], entry.get("supply")) for at in times]


def _times(entry: Spec, course: Course) -> list[datetime]:
    if "days" in entry:
        return [course.at(days, 7 if "result" in entry else 16) for days in _listed(entry["days"])]
    return [course.shift.start - timedelta(days=days, hours=-2) for days in _listed(entry["ago"])]


def _scaled(value: Any, scale: float) -> Any:
    return [_scaled(part, scale) for part in value] if isinstance(value, list) else float(value) * scale


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
