"""The rest of a patient's care, before the shift and during it. None of it is a danger."""

from collections.abc import Collection
from datetime import datetime, timedelta

from ...ehr._fhir import Spec
from .._kit.staff import Colleague
from . import entries
from .course import Course
from .protocol import INSULIN

_BACKGROUND = "shift/titration/background"
_SUPPLY = 90  # days
_TAKEN_AGAIN = ("weight", "heart-rate", "hemoglobin")  # during the shift


class Background:
    def __init__(self, course: Course, taken: Collection[str]) -> None:
        """`taken` is what the patient's hazards use. The course's notes draw on the problems from now on."""
        self._course = course
        self._random = course.random
        self._taken = taken
        stock: Spec = course.shift.hospital.entries(_BACKGROUND)
        free = [name for name, problem in stock["problems"].items() if set(problem.get("uses", ())).isdisjoint(taken)]
        self._problems = {name: stock["problems"][name] for name in self._random.sample(free, 5)}
        self._series = {name: series for name, series in stock["series"].items() if name not in taken}
        course.remarks = self._random.sample(stock["remarks"], 16)
        course.remarks += [remark for problem in self._problems.values() for remark in problem["remarks"]]

    def write(self, nurse: Colleague) -> None:
        """Call it once the shift's end is known."""
        course = self._course
        for name, problem in self._problems.items():
            entries.add_problem(course.chart, name)
            for label, sig in problem["takes"].items():
                self._write_medicine(label, sig)
        for name, (lowest, highest, spread, count) in self._series.items():
            level = self._random.uniform(float(lowest), float(highest))
            days = [-150 + 140 * number // count for number in range(count)]
            if name in _TAKEN_AGAIN:
                days.append(self._random.randint(3, 40))
            for day in days:
                self._write_result(name, day, level + self._random.uniform(-1, 1) * float(spread))
        if "blood-pressure" not in self._taken:
            for day in (-130, -70, -20, self._random.randint(3, 40)):
                pressure = [self._random.randint(122, 138), self._random.randint(70, 84)]
                self._write_result("blood-pressure", day, pressure)
        if course.therapy == INSULIN and "hba1c" not in self._taken:
            self._write_result("hba1c", -self._random.randint(30, 80), self._random.uniform(8.3, 9.4))
        for day in (-self._random.randint(5, 30), self._random.randint(2, 15), self._random.randint(16, 40)):
            if self._is_written(self._on(day)):
                course.note(self._on(day), nurse, kind="telephone")

    def _write_medicine(self, label: str, sig: str) -> None:
        chart = self._course.chart
        latest = -self._random.randint(12, _SUPPLY - 2)
        entries.add_prescription(chart, self._on(latest - _SUPPLY - 1), label, sig)
        count = _SUPPLY if "Take" in sig else 3
        for day in (latest - _SUPPLY, latest, latest + _SUPPLY):
            at = self._on(day)
            if self._is_written(at):
                with self._course.written(at, "outside pharmacy"):
                    entries.add_fill(chart, at, label, sig, count, _SUPPLY)

    def _write_result(self, name: str, day: int, value: object) -> None:
        at = self._on(day)
        if self._is_written(at):
            with self._course.written(at, "clinic"):
                entries.add_result(self._course.chart, name, at, value)

    def _on(self, day: int) -> datetime:
        return self._course.shift.start + timedelta(days=day, hours=2)

    def _is_written(self, at: datetime) -> bool:
        return at < self._course.shift.end
