"""The latest ten results of a code for a patient, in very long charts and under many forks."""

from statistics import median

from benchmarks.bench import Bench
from benchmarks.census import Result, Series
from benchmarks.client import Base
from benchmarks.control import open_sandbox
from benchmarks.judging import cost
from benchmarks.servers.floor import FLOOR
from benchmarks.tables import Table
from benchmarks.timing import Subject, varied
from benchmarks.work import LATER, add_result, latest_ten


def measure(bench: Bench) -> Table:
    server, depth = bench.shared("dense"), bench.sizes.forks
    census = server.census
    kinds = {"A lab": census.commonest(labs_only=True), "The commonest code": census.commonest()}
    results = {series: census.results[series] for each in kinds.values() for series in each}
    plain, deep, amended = open_sandbox(server.client), open_sandbox(server.client), dict(results)
    for level in range(depth):
        for each in kinds.values():  # a fork that wrote nothing would add no layer
            series = each[level % len(each)]
            amended[series] = [add_result(deep, series, LATER + level), *amended[series]]
        deep = deep.fork()

    subjects: dict[str, Subject] = {}
    for kind, each in kinds.items():
        subjects[kind] = _searching(plain, each, results)
        subjects[f"{kind}, {depth} forks deep"] = _searching(deep, each, amended)
    times = bench.beside_floor(subjects)
    table = Table("The latest ten results on `dense`")
    table.timed("The floor", floor := times.pop(FLOOR))
    for name, samples in times.items():
        table.timed(name, samples, cost(samples.median, floor.median, FLOOR, 5))
    labs, others = (median(len(results[series]) for series in each) for each in kinds.values())
    table.notes.append(
        f"Over {len(census.identifiers)} charts. The median chart has {labs:,.0f} results of its commonest lab, and "
        f"{others:,.0f} of its commonest code, a vital sign. Each fork wrote one of each, and every reply has a total."
    )
    return table


def _searching(base: Base, asked: list[Series], results: dict[Series, list[Result]]) -> Subject:
    return varied([latest_ten(series, results[series]) for series in asked], lambda search: search(base))
