"""From the start of the process to its first answer."""

from benchmarks.bench import Bench
from benchmarks.judging import cost
from benchmarks.servers.floor import serve_floor
from benchmarks.tables import Table
from benchmarks.timing import Samples


def measure(bench: Bench) -> Table:
    empty, ours = Samples(), Samples()
    for _ in range(1 + bench.sizes.starts):
        with serve_floor() as floor:
            empty.seconds.append(floor.process.seconds)
        with bench.fresh("default") as server:
            ours.seconds.append(server.process.seconds)
            reply = server.client.send("GET", "/fhir/Patient?_count=1")
            reply.require(reply.json()["total"] > 0, "no patients")
    del empty.seconds[0], ours.seconds[0]  # the first start fills the cache
    table = Table("Start")
    table.timed("An empty FastAPI app", empty)
    table.timed("Start with `default` cached", ours, cost(ours.median, empty.median, "the empty app", 3))
    return table
