"""Whether memory and the database level off over very many episodes and tasks."""

from collections.abc import Iterator
from itertools import count, islice

from benchmarks.bench import Bench, say
from benchmarks.episodes import Task, draw, play
from benchmarks.judging import LEVEL_RULE, levelling
from benchmarks.options import Sizes
from benchmarks.tables import Table
from benchmarks.timing import Samples


def measure(bench: Bench) -> Table:
    sizes, first, later = bench.sizes, Samples(), Samples()
    tasks = _distinct_tasks(sizes)
    played: list[float] = []
    megabytes: dict[str, list[float]] = {"RSS": [], "Memory not file-backed": [], "Database": []}
    with bench.fresh("default") as server:
        for _ in range(10):
            for task in islice(tasks, sizes.tasks // 10):
                first.seconds.append(play(server.client, task))
                later.seconds += [play(server.client, task) for _ in range(sizes.trials - 1)]
            memory = server.process.memory()
            now = (memory.resident, memory.private, server.database.size())
            for series, size in zip(megabytes.values(), now, strict=True):
                series.append(size / 1e6)
            played.append(len(first.seconds) + len(later.seconds))
            say(f"{played[-1]:,} episodes; " + ", ".join(f"{name} {mb[-1]:.0f} MB" for name, mb in megabytes.items()))
    table = Table(f"{played[-1]:,} episodes over {len(first.seconds):,} distinct tasks")
    for name, series in megabytes.items():
        table.figure(f"{name} at the end", series[-1], "MB", levelling(series))
    table.timed("A task's first episode", first)
    table.timed("A later episode", later)
    table.series = {"Episodes": played} | {f"{name}, MB": series for name, series in megabytes.items()}
    table.notes.append(
        f"{LEVEL_RULE} A task's {sizes.trials} trials come in a row, so new tasks arrive until the end, and whatever "
        "one leaves behind shows as growth. They are drawn with `--seed` and sent whole, and every episode passes. "
        "An SQLite database's size includes its WAL."
    )
    return table


def _distinct_tasks(sizes: Sizes) -> Iterator[Task]:
    for seed in count(1):
        yield from draw(sizes, seed)
