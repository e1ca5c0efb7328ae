"""A whole episode over HTTP: open, three requests, grade, delete."""

from functools import partial

from benchmarks.bench import Bench
from benchmarks.episodes import play
from benchmarks.judging import cost
from benchmarks.servers.floor import FLOOR
from benchmarks.tables import Table
from benchmarks.timing import Samples, burst, varied


def measure(bench: Bench) -> Table:
    warming, *tasks = bench.tasks
    first, its_floor = Samples(), Samples()
    with bench.fresh("default") as server:
        cold = play(server.client, warming)
        for task in tasks:
            its_floor.seconds += burst(bench.floor, bench.sizes.burst)
            first.seconds.append(play(server.client, task))
        times = bench.beside_floor({"episode": varied(tasks, partial(play, server.client))})
    table = Table("An episode")
    table.timed("The floor", floor := times[FLOOR])
    table.timed("A whole episode", times["episode"], cost(times["episode"].median, floor.median, FLOOR, 30))
    table.timed("A task's first episode", first, cost(first.median, its_floor.median, FLOOR))
    table.figure("The server's first episode", cold * 1e3, "ms")
    table.notes.append(
        f"{len(tasks)} bundled tasks are opened by id, solved with two searches and a write, graded as passed and "
        "deleted. A task's first episode also draws the task and builds its setup."
    )
    return table
