"""What it would cost to hand each request to a thread at once, and never to try it on the event loop."""

import sys
from functools import partial

from benchmarks.bench import Bench
from benchmarks.census import Series
from benchmarks.client import Base
from benchmarks.control import open_sandbox
from benchmarks.servers.floor import FLOOR
from benchmarks.tables import Table
from benchmarks.timing import Subject, varied
from benchmarks.work import create, latest_ten, read

_THREADED = (sys.executable, "-m", "benchmarks.servers.threaded")
_ON_LOOP = "on the loop"
_IN_THREAD = "in a thread"


def measure(bench: Bench) -> Table:
    subjects: dict[str, Subject] = {}
    with bench.fresh("default") as usual, bench.fresh("default", _THREADED) as threaded:
        census = usual.census
        series = census.commonest()

        def search(base: Base, asked: Series) -> float:
            return latest_ten(asked, census.results[asked])(base)

        kinds = {"A read": _read_patient, "The latest ten": search, "A create": create}
        for kind, work in kinds.items():
            for place, server in ((_ON_LOOP, usual), (_IN_THREAD, threaded)):
                subjects[f"{kind}, {place}"] = varied(series, partial(work, open_sandbox(server.client)))
        times = bench.beside_floor(subjects)
    table = Table("The cost of a thread")
    table.timed("The floor", times[FLOOR])
    for kind in kinds:
        on_loop = times[f"{kind}, {_ON_LOOP}"]
        in_thread = times[f"{kind}, {_IN_THREAD}"]
        table.timed(f"{kind}, {_ON_LOOP}", on_loop)
        table.timed(f"{kind}, {_IN_THREAD}", in_thread)
        table.figure(f"{kind}: a thread adds", 100 * (in_thread.median / on_loop.median - 1), "%")
    table.notes.append("With --db or --workers, both servers use a thread.")
    return table


def _read_patient(base: Base, series: Series) -> float:
    return read(base, f"Patient/{series.patient}")
