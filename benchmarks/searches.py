"""The harder searches, each with the answer that the census gives."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from random import Random

from benchmarks.census import Census, Result, Series
from benchmarks.client import Base
from benchmarks.work import Search, instant, sorted_page, token

FIRST_PAGE, LAST_PAGE = "The first page of a chart's results", "The last page of a chart's results"
_PAGE, _LONG_PAGE = 20, 100
_WINDOWS, _IN_WINDOW = 50, 100


def searches(census: Census, patients: list[str], base: Base) -> dict[str, list[Search]]:
    """`base` is needed for the links to the last pages."""
    kinds = defaultdict[str, list[Search]](list)
    for series, results in sorted(census.results.items()):
        if series.patient in patients and series.code in census.labs:
            for name, search in _of_a_lab(series, results, census.identifiers[series.patient]):
                kinds[name].append(search)
    for name, search in _of_all_patients(census):
        kinds[name].append(search)
    for patient in patients:
        chart = census.chart(patient)
        kinds["`_revinclude`"] += _of_visits(chart)
        url = f"Observation?patient=Patient/{patient}&_sort=-date&_count={_LONG_PAGE}"
        kinds[FIRST_PAGE].append(sorted_page(url, chart, 0, _LONG_PAGE))
        before = (len(chart) - 1) // _LONG_PAGE
        kinds[LAST_PAGE].append(sorted_page(_follow(base, url, before), chart, before * _LONG_PAGE, _LONG_PAGE))
    return {name: cases for name, cases in kinds.items() if cases}


def _of_a_lab(series: Series, results: list[Result], identifier: str) -> Iterator[tuple[str, Search]]:
    patient, code = f"patient=Patient/{series.patient}", f"code={token(series.code)}"
    ids, encounters = {each.id for each in results}, {each.encounter for each in results if each.encounter}
    yield "A chain", _page(f"Observation?patient.identifier={identifier}&{code}", ids)
    yield "`_has` within a chart", _page(f"Encounter?{patient}&_has:Observation:encounter:{code}", encounters)
    url = f"Observation?{patient}&{code}&_include=Observation:encounter&_count=1000"
    yield "`_include`", Search(url, len(ids), len(ids | encounters), ids | encounters)


def _of_all_patients(census: Census) -> Iterator[tuple[str, Search]]:
    every = sorted({(each.time, each.id, series.patient) for series, own in census.results.items() for each in own})
    times, random = [time for time, _, _ in every], Random(0)

    def between(first: float, last: float) -> list[tuple[float, str, str]]:
        return every[bisect_left(times, first) : bisect_right(times, last)]

    for _ in range(_WINDOWS):
        start = random.randrange(max(1, len(times) - _IN_WINDOW))
        first, last = times[start], times[min(start + _IN_WINDOW, len(times) - 1)]
        url = f"Observation?date=ge{instant(first)}&date=le{instant(last)}"
        yield "A date range over all patients", _page(url, {id for _, id, _ in between(first, last)})
        url = f"Patient?_has:Observation:patient:date={instant(first)}"
        yield "`_has` over all patients", _page(url, {patient for _, _, patient in between(first, first)})


def _of_visits(chart: list[Result]) -> Iterator[Search]:
    ids = defaultdict[str, set[str]](set)
    for result in chart:
        if result.encounter:
            ids[result.encounter].add(result.id)
    for encounter, own in ids.items():
        if len(own) <= _LONG_PAGE:  # a stay has so many that sending them would hide the cost of finding them
            url = f"Encounter?_id={encounter}&_revinclude=Observation:encounter"
            yield Search(url, 1, 1 + len(own), own | {encounter})


def _page(url: str, ids: set[str]) -> Search:
    return Search(f"{url}&_count={_PAGE}", len(ids), min(len(ids), _PAGE), ids)


def _follow(base: Base, url: str, pages: int) -> str:
    for _ in range(pages):
        reply = base.send("GET", url)
        links = {each["relation"]: each["url"] for each in reply.json()["link"]}
        reply.require("next" in links, "no next page")
        url = links["next"].partition(base.path)[2].removeprefix("/")
    return url
