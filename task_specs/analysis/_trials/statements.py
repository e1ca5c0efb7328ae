"""All that a criterion may say of the patient, and whether it is true. Nothing near a limit is ever said."""

from collections.abc import Iterator
from datetime import datetime
from decimal import Decimal
from itertools import combinations, permutations
from typing import NamedTuple

from fhir_sandbox import Chart

from .patient import WORDING, results_of

_WINDOWS = {"8 weeks": 56, "90 days": 90, "6 months": 183, "12 months": 365, "2 years": 730}
_DURATIONS = {"12 months": 365, "2 years": 730, "3 years": 1096, "4 years": 1461, "6 years": 2191}
_CLEAR_DAYS = 14  # more than an illness lasts, or than two ways of counting months differ


class Statement(NamedTuple):
    kind: str  # of the wording's criteria
    section: str  # of the wording, which has its subjects
    subjects: tuple[str, ...]  # of which one is enough
    limits: tuple[str, ...]
    is_true: bool


def statements_about(chart: Chart) -> list[Statement]:
    return [*_person(chart), *_present(chart), *_past(chart), *_results(chart)]


def _person(chart: Chart) -> Iterator[Statement]:
    age = chart.age()
    limits = [limit for limit in (18, *range(25, 101, 5)) if abs(limit - age) > 1]
    for limit in limits:
        if limit <= 80 or limit < age + 8:
            yield Statement("older", "", (), (str(limit),), age > limit)
        if limit >= 40 or limit > age - 8:
            yield Statement("younger", "", (), (str(limit),), age < limit)
    for low, high in combinations(limits, 2):
        if high - low >= 20 and low <= 70:
            yield Statement("aged", "", (), (str(low), str(high)), low < age < high)
    for sex in ("female", "male"):
        yield Statement(sex, "", (), (), chart.gender == sex)


def _present(chart: Chart) -> Iterator[Statement]:
    hospital = chart.hospital
    taken = {name.rstrip("-0123456789") for name in chart.orders}
    taken |= {hospital.catalogue("medications", name)["class"] for name in chart.orders}
    for kind, section, has in (
        ("diagnosis", "conditions", set(chart.conditions)),
        ("drug", "drugs", taken),
        ("allergy", "allergies", set(chart.allergies)),
    ):
        names = list(hospital.catalogue(WORDING, section))
        for subjects in (*combinations(names, 1), *hospital.random.sample(list(permutations(names, 2)), len(names))):
            yield Statement(kind, section, subjects, (), not has.isdisjoint(subjects))


def _past(chart: Chart) -> Iterator[Statement]:
    hospital = chart.hospital
    for name in hospital.catalogue(WORDING, "conditions"):
        if name in chart.conditions:
            for words, is_within in _windows(chart, _times(chart, "conditions", name), _DURATIONS):
                yield Statement("new-diagnosis", "conditions", (name,), (words,), is_within)
                yield Statement("old-diagnosis", "conditions", (name,), (words,), not is_within)
    for kind, file in (("procedure", "procedures"), ("illness", "illnesses")):
        for name in hospital.catalogue(WORDING, file):
            for words, is_within in _windows(chart, _times(chart, file, name), _WINDOWS):
                yield Statement(kind, file, (name,), (words,), is_within)


def _results(chart: Chart) -> Iterator[Statement]:
    for name, facts in chart.hospital.catalogue(WORDING, "results").items():
        at, value = results_of(chart, name)[-1]
        unit = facts["unit"] if facts["unit"] == "%" else f" {facts['unit']}"
        limits = [limit for limit in map(Decimal, map(str, facts["limits"])) if abs(limit - value) > limit / 100]
        for limit in limits:
            yield Statement("above", "results", (name,), (f"{limit}{unit}",), value > limit)
            yield Statement("below", "results", (name,), (f"{limit}{unit}",), value < limit)
        for low, high in zip(limits, limits[2:], strict=False):
            yield Statement("between", "results", (name,), (str(low), f"{high}{unit}"), low < value < high)
        for words, is_within in _windows(chart, [at], _WINDOWS):
            yield Statement("tested", "results", (name,), (words,), is_within)


def _times(chart: Chart, file: str, name: str) -> list[datetime]:
    code = chart.hospital.concept(file, name)
    found = [resource for resource in chart.hospital.resources if resource.get("code") == code]
    return [datetime.fromisoformat(event.get("performedDateTime") or event["recordedDate"]) for event in found]


def _windows(chart: Chart, times: list[datetime], windows: dict[str, int]) -> Iterator[tuple[str, bool]]:
    """Yields each window that the latest of the times lies clearly in or out of."""
    ago = (chart.hospital.now - max(times)).days if times else None
    for words, days in windows.items():
        if ago is None or abs(ago - days) > _CLEAR_DAYS:
            yield words, ago is not None and ago < days
