"""Where a patient's results lie over time: their own level, moved by conditions and their treatment."""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random

from fhir_sandbox.core.lossless_json import Json

YEAR = timedelta(days=365)
_BUILDS_UP = 2 * YEAR  # before a chronic condition is diagnosed
_RESPONDS = timedelta(days=30)
_DRIFTS = 5 * YEAR


@dataclass
class Course:
    """One condition's effect on one measurement."""

    stages: list[float]
    since: list[datetime]  # the onset, and each start or raise of treatment
    per_year: float = 0
    lasts: timedelta | None = None  # of an acute illness

    def level(self, at: datetime, own: float) -> float:
        elapsed = at - self.since[0]
        if self.lasts:
            remaining = math.exp(-3.5 * (elapsed / self.lasts)) if elapsed >= timedelta() else 0
            return own + (self.stages[0] - own) * remaining
        if elapsed < timedelta():
            return own + (self.stages[0] - own) * max(0, 1 + elapsed / _BUILDS_UP)
        level = self.stages[0]
        for before, after, start in zip(self.stages, self.stages[1:], self.since[1:], strict=False):
            level += (after - before) * (1 - math.exp(-max(0, (at - start) / _RESPONDS)))
        return level + self.per_year * (min(elapsed, _DRIFTS) / YEAR)


class Levels:
    def __init__(self, random: Random, gender: str, measurements: dict[str, Json]) -> None:
        self._random = random
        self._gender = gender
        self._measurements = measurements
        self._own: dict[str, float] = {}
        self._courses: dict[str, list[Course]] = {}
        self._since: dict[str, list[datetime]] = {}

    def begin(self, condition: str, facts: dict[str, Json], onset: datetime, lasts: timedelta | None = None) -> None:
        """Starts a condition's effect: once for a chronic condition, and anew for each bout of an illness."""
        if condition in self._since and not lasts:
            return
        since = self._since[condition] = [onset]
        severity = self._random.uniform(-0.5, 0.5)
        for name, stages in facts.get("levels", {}).items():
            spread = float(self._measurements[name]["spread"])
            levels = [float(stage) + severity * min(spread, float(stage) / 4) for stage in self._by_sex(stages)]
            per_year = float(facts.get("per_year", {}).get(name, 0))
            self._courses.setdefault(name, []).append(Course(levels, since, per_year, lasts))

    def treat(self, condition: str, at: datetime) -> None:
        self._since[condition].append(at)

    def draw(self, name: str, at: datetime) -> float:
        facts = self._measurements[name]
        if name not in self._own:
            self._own[name] = self._random.uniform(*map(float, self._by_sex(facts["usual"])))
        own = self._own[name]
        courses = self._courses.get(name, ())
        # The chronic condition that moves it furthest sets the level, and an illness starts from there.
        chronic_levels = [course.level(at, own) for course in courses if not course.lasts]
        level = max(chronic_levels, key=lambda moved: abs(moved - own), default=own)
        for course in courses:
            if course.lasts:
                level = course.level(at, level)
        spread = float(facts["spread"]) * min(2, level / own)
        least, most = map(float, facts["possible"])
        return min(most, max(least, level + self._random.uniform(-spread, spread)))

    def _by_sex(self, value: Json) -> Json:
        return value[self._gender] if isinstance(value, dict) else value


def estimated_gfr(creatinine: float, age: int, gender: str) -> float:
    """Returns the eGFR by CKD-EPI 2021, from a creatinine in mg/dL."""
    knee, power, factor = (0.7, -0.241, 1.012) if gender == "female" else (0.9, -0.302, 1)
    ratio = creatinine / knee
    return float(142 * min(ratio, 1) ** power * max(ratio, 1) ** -1.2 * 0.9938**age * factor)
