"""Rows that look wrong and are right. Every task has them all, whichever kinds of error it has."""

from datetime import timedelta
from decimal import Decimal

from .errors import OF_ONE_SEX, between, conflict, impossible_value
from .extract import Extract

_EACH = 8  # more false flags than the bar allows
_DEATHS = 6
# Nothing else in a sample is worked out from these.
_EXTREMES: dict[str, list[tuple[float, float]]] = {
    "potassium": [(2.1, 2.6), (6.4, 7.4)],
    "glucose": [(480, 780)],
    "calcium": [(5.9, 6.8), (13, 15)],
    "urea": [(90, 140)],
    "heart-rate": [(32, 39), (155, 195)],
}
_UNUSUAL_IN_MEN = [("Procedure", "71651007", "Mammography"), ("Condition", "64859006", "Osteoporosis")]


def add_near_misses(extract: Extract) -> None:
    _end_lives(extract)
    _make_heavy(extract)
    _add_by_age_and_sex(extract)
    for _ in range(_EACH):
        for _ in range(2):
            row = extract.take(lambda row: row.name in _EXTREMES)
            extract.change(row, between(extract, *extract.random.choice(_EXTREMES[row.name])))
            row = extract.take(lambda row: row.name)
            extract.copy(row, row.at + _soon(extract))
        conflict(extract, later=_soon(extract))
        conflict(extract, status="entered-in-error")
        impossible_value(extract, status="entered-in-error")
        row = extract.take(lambda row: row.name)
        extract.observe(row.chart, row.name, row.at, row.value, "entered-in-error")


def _soon(extract: Extract) -> timedelta:
    """Returns a short time, in steps of five minutes, as every visit is."""
    return timedelta(minutes=extract.random.randrange(10, 125, 5))


def _end_lives(extract: Extract) -> None:
    """Dates each death some weeks after the last row that is kept, which leaves an illness the time to end."""
    for chart in extract.random.sample(extract.charts, _DEATHS):
        last = extract.hospital.ago(24 * 150, 24 * 330)
        extract.rows = [row for row in extract.rows if row.chart is not chart or row.at < last]
        chart.patient["deceasedDateTime"] = extract.hospital.instant(last + timedelta(days=20))


def _make_heavy(extract: Extract) -> None:
    """One patient's kilograms are what another's pounds would be."""
    chart = extract.take(lambda row: row.name == "weight" and "obesity" in row.chart.conditions).chart
    for row in [row for row in extract.rows if row.chart is chart and row.name == "weight"]:
        extract.change(row, row.value * Decimal("1.53"))


def _add_by_age_and_sex(extract: Extract) -> None:
    random = extract.random
    for number, chart in enumerate(extract.charts):
        own = [row for row in extract.rows if row.chart is chart]
        had = {row.series[1] for row in own}
        entries = [random.choice(OF_ONE_SEX[chart.gender])]
        entries += [random.choice(_UNUSUAL_IN_MEN)] if chart.gender == "male" and number % 2 else []
        for entry in entries:
            if entry[1] not in had:
                extract.enter(chart, *entry)
        if number % 4 == 0:  # so that an old date is no error by itself
            at = random.choice(own).at
            at -= timedelta(weeks=(at.date() - chart.born).days // 7 - random.randint(200, 700))
            extract.enter(chart, "Procedure", "80146002", "Appendectomy", at)
