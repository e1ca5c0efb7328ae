"""Whether the cost of a search follows its matches: like searches on `dense`, and on a few of its charts."""

from statistics import mean

from benchmarks.bench import Bench
from benchmarks.client import Base
from benchmarks.control import open_sandbox
from benchmarks.errors import BenchmarkError
from benchmarks.judging import cost
from benchmarks.searches import FIRST_PAGE, LAST_PAGE, searches
from benchmarks.servers.floor import FLOOR
from benchmarks.tables import Table
from benchmarks.timing import Subject, varied
from benchmarks.work import Search

_FOLLOWS = 2  # a cost that followed the population would be some twenty times as much


def measure(bench: Bench) -> Table:
    few, dense = bench.shared("few"), bench.shared("dense")
    patients = sorted(few.census.identifiers)
    if not dense.census.identifiers.keys() >= set(patients):
        raise BenchmarkError("`few` is no longer a part of `dense`; make options.py agree with dense.yaml")
    subjects: dict[str, Subject] = {}
    matches: dict[str, float] = {}
    for population, server in (("few", few), ("dense", dense)):
        sandbox = open_sandbox(server.client)
        for name, cases in (kinds := searches(server.census, patients, sandbox)).items():
            subjects[key := f"{name} on `{population}`"] = _searching(sandbox, cases)
            matches[key] = mean(max(each.total, each.count) for each in cases)
    times = bench.beside_floor(subjects)

    table = Table("Cost and the size of the population")
    table.timed("The floor", floor := times[FLOOR])
    for name in kinds:
        small, large = f"{name} on `few`", f"{name} on `dense`"
        median = times[large].median
        comparisons = [cost(median, times[small].median, "`few`", _FOLLOWS), cost(median, floor.median, FLOOR)]
        if name == LAST_PAGE:
            comparisons.append(cost(median, times[f"{FIRST_PAGE} on `dense`"].median, "the first page"))
        table.timed(f"{small} (finds {matches[small]:,.0f})", times[small])
        table.timed(f"{large} (finds {matches[large]:,.0f})", times[large], *comparisons)
    table.notes.append(
        f"`few` is {len(patients)} of the patients of `dense`: {len(few.census.references):,} resources against "
        f"{len(dense.census.references):,}. Both are asked about those charts, or about times with as many results."
    )
    return table


def _searching(base: Base, cases: list[Search]) -> Subject:
    return varied(cases, lambda search: search(base))
