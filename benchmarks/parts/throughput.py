"""Whole episodes a second from several processes, to compare settings of --db and --workers."""

import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from itertools import cycle
from multiprocessing import get_context
from random import Random

from benchmarks.bench import Bench
from benchmarks.client import Client
from benchmarks.episodes import Task, play
from benchmarks.tables import Table
from benchmarks.timing import Samples

_LEAD_SECONDS = 0.2  # for every process to get its tasks


def measure(bench: Bench) -> Table:
    table, seconds = Table("Throughput"), bench.sizes.throughput_seconds
    context, most = get_context("spawn"), bench.options.clients
    ready = context.Barrier(most)
    with bench.fresh("default") as server, ProcessPoolExecutor(most, context, ready.wait) as pool:
        for task in bench.tasks:  # to build the setups
            play(server.client, task)
        list(pool.map(time.sleep, [0] * most))  # with the barrier, this waits until all have started
        for clients in sorted({1, most}):
            start = time.time() + _LEAD_SECONDS
            runs = [
                pool.submit(_play_for, server.client.another(), bench.tasks, seed, start, seconds)
                for seed in range(clients)
            ]
            episodes = Samples([each for run in runs for each in run.result()])
            name = "1 client" if clients == 1 else f"{clients} clients"
            table.figure(f"Episodes from {name}", len(episodes.seconds) / (time.time() - start), "a second")
            table.timed(f"An episode, with {name}", episodes)
    table.notes.append(f"Each runs for {seconds:g} s. The clients share the machine's cores with the server.")
    return table


def _play_for(client: Client, tasks: list[Task], seed: int, start: float, seconds: float) -> list[float]:
    turns = cycle(Random(seed).sample(tasks, len(tasks)))
    time.sleep(max(0, start - time.time()))
    with closing(client):
        episodes = [play(client, next(turns))]
        while time.time() < start + seconds:
            episodes.append(play(client, next(turns)))
    return episodes
