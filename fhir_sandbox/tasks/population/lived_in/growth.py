"""A child's size at any age, and its percentiles, by the LMS method of the CDC's growth charts."""

from bisect import bisect_left
from datetime import date, datetime
from statistics import NormalDist

from fhir_sandbox.tasks.population.lived_in.records import LivedInRecords

ADULT = 18  # years
STANDING = 24  # months, from which BMI is charted in place of weight for length
_DAYS_IN_A_MONTH = 30.4375


class Growth:
    """The child keeps to one line of each chart."""

    def __init__(self, records: LivedInRecords, gender: str, born: date) -> None:
        self._records = records
        self._gender = gender
        self._born = born
        self._tallness = records.random.uniform(-1.5, 1.5)  # each is a z-score
        self._build = records.random.uniform(-1.3, 1.3)
        self._head = self._tallness / 2 + records.random.uniform(-0.8, 0.8)

    def months(self, at: datetime) -> float:
        return (at.date() - self._born).days / _DAYS_IN_A_MONTH

    def height(self, at: datetime) -> float:
        return self._value("height", self.months(at), self._tallness)

    def head(self, at: datetime) -> float:
        return self._value("head", self.months(at), self._head + self._records.random.uniform(-0.08, 0.08))

    def weight(self, at: datetime) -> float:
        build = self._build + self._records.random.uniform(-0.12, 0.12)
        if self.months(at) < STANDING:
            return self._value("weight-for-length", self.height(at), build)
        return self._value("bmi", self.months(at), build) * (self.height(at) / 100) ** 2

    def percentile(self, chart: str, position: float, value: float) -> float:
        """`position` is an age in months or, for weight-for-length, a length."""
        power, median, spread = self._row(chart, position)
        return 100 * NormalDist().cdf(((value / median) ** power - 1) / (power * spread))

    def _value(self, chart: str, position: float, z_score: float) -> float:
        power, median, spread = self._row(chart, position)
        return float(median * (1 + power * spread * z_score) ** (1 / power))

    def _row(self, chart: str, position: float) -> tuple[float, float, float]:
        rows = self._records.catalogue("growth", chart)[self._gender]
        after = min(max(bisect_left(rows, position, key=lambda row: float(row[0])), 1), len(rows) - 1)
        low, high = ([float(number) for number in row] for row in rows[after - 1 : after + 1])
        along = (position - low[0]) / (high[0] - low[0])
        power, median, spread = (low[column] + along * (high[column] - low[column]) for column in (1, 2, 3))
        return power or 1e-6, median, spread
