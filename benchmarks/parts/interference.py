"""Reads in one sandbox while another is busy with a slow search or a large upload."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from itertools import cycle, islice

import msgspec

from benchmarks.bench import Bench
from benchmarks.client import Reply
from benchmarks.control import open_sandbox
from benchmarks.judging import Comparison, cost
from benchmarks.servers.floor import FLOOR
from benchmarks.tables import Table
from benchmarks.timing import Samples, burst, no_collection, varied
from benchmarks.work import check_transaction, observation, read

# No index narrows it, and every match must be sorted.
_SLOW = "Observation?status:not=cancelled&_sort=-value-quantity,date&_count=10"


def measure(bench: Bench) -> Table:
    server, sizes = bench.shared("dense"), bench.sizes
    census = server.census
    reading = varied(census.references, partial(read, open_sandbox(server.client)))
    post = {"method": "POST", "url": "Observation"}
    entries = [{"resource": observation(each), "request": post} for each in islice(cycle(census.results), sizes.upload)]
    upload = msgspec.json.encode({"resourceType": "Bundle", "type": "transaction", "entry": entries})
    observations = sum(reference.startswith("Observation/") for reference in census.references)
    table = Table("Reads while another sandbox is busy, on `dense`")

    def during(name: str, request: tuple[str, str, bytes | None], check: Callable[[Reply], None]) -> None:
        floor, reads, busy = Samples(), Samples(), Samples()
        # A thread will do: it only waits on its socket, and its reply is parsed afterwards.
        with closing(server.client.another()) as client, ThreadPoolExecutor(1) as pool:
            for _ in range(sizes.disturbances):
                other = open_sandbox(client)
                floor.seconds += burst(bench.floor, sizes.burst * 8)
                with no_collection():
                    pending = pool.submit(other.send, *request)
                    reads.seconds.append(reading())
                    while not pending.done():
                        reads.seconds.append(reading())
                check(pending.result())
                busy.seconds.append(pending.result().seconds)
                other.delete()
        table.timed("The floor", floor)
        table.timed(name.capitalize(), busy)
        table.timed(
            f"Read, during {name}", reads, Comparison(reads.p99 / floor.median, f"x {FLOOR} at p99", "under", 50)
        )
        table.figure(
            "The slowest of those reads", max(reads.seconds) * 1e3, "ms", cost(max(reads.seconds), floor.median, FLOOR)
        )

    during("a slow search", ("GET", _SLOW, None), partial(_check_search, total=observations))
    during(f"an upload of {sizes.upload:,}", ("POST", "", upload), partial(check_transaction, entries=sizes.upload))
    table.notes.append(
        f"The slow search is `{_SLOW}`. The reads' p99 is set against the median of the floor on a quiet machine. "
        "Each read waits for the last, so a long stall counts once: the slowest read shows it."
    )
    return table


def _check_search(reply: Reply, total: int) -> None:
    """It is there to be slow, so it may run into the server's limit on time."""
    if not (reply.status == 400 and b"max-search-seconds" in reply.body):
        reply.require(reply.json()["total"] == total, f"a total that is not {total}")
