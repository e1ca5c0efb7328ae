"""Opening, resetting and forking, which must cost the same whatever lies beneath."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from benchmarks.bench import Bench
from benchmarks.census import Series
from benchmarks.client import Client
from benchmarks.control import Sandbox, open_sandbox
from benchmarks.judging import cost
from benchmarks.servers.floor import FLOOR
from benchmarks.tables import Table
from benchmarks.timing import Subject, varied
from benchmarks.work import add_result, read

_SAME = 1.2  # two medians of the same work differ by less than this


def measure(bench: Bench) -> Table:
    subjects: dict[str, Subject] = {}
    for population in ("default", "dense"):
        server = bench.shared(population)
        for name, work in (("Open", _open), ("Reset", _reset), ("Fork", _fork)):
            subjects[f"{name} on `{population}`"] = varied(server.census.commonest(), partial(work, server.client))
    times = bench.beside_floor(subjects)
    table = Table("Sandboxes")
    table.timed("The floor", floor := times[FLOOR])
    for name in ("Open", "Reset", "Fork"):
        default, dense = times[f"{name} on `default`"], times[f"{name} on `dense`"]
        table.timed(f"{name} on `default`", default, cost(default.median, floor.median, FLOOR, 4))
        same = cost(dense.median, default.median, "`default`", _SAME)
        table.timed(f"{name} on `dense`", dense, cost(dense.median, floor.median, FLOOR, 4), same)
    table.notes.append("The sandboxes have no task. One that is reset or forked has a write, which must go or be kept.")
    return table


def _open(client: Client, series: Series) -> float:
    with _deleted(open_sandbox(client)) as sandbox:
        read(sandbox, f"Patient/{series.patient}")
        return sandbox.opened.seconds


def _reset(client: Client, series: Series) -> float:
    with _deleted(open_sandbox(client)) as sandbox:
        written = add_result(sandbox, series)
        reply = sandbox.control("POST", "/reset")
        reply.json()
        sandbox.send("GET", f"Observation/{written.id}").json(404)
        return reply.seconds


def _fork(client: Client, series: Series) -> float:
    with _deleted(open_sandbox(client)) as parent:
        written = add_result(parent, series)
        with _deleted(parent.fork()) as fork:
            read(fork, f"Observation/{written.id}")
            return fork.opened.seconds


@contextmanager
def _deleted(sandbox: Sandbox) -> Iterator[Sandbox]:
    yield sandbox
    sandbox.delete()
