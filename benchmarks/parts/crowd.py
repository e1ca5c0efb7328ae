"""Many live sandboxes that all wrote to one patient and updated one resource."""

from dataclasses import dataclass

from benchmarks.bench import Bench
from benchmarks.census import Series
from benchmarks.control import Sandbox, open_sandbox
from benchmarks.judging import Comparison, cost
from benchmarks.servers.floor import FLOOR
from benchmarks.servers.ours import Ours
from benchmarks.tables import Table
from benchmarks.timing import varied
from benchmarks.work import Search, add_result, latest_ten


@dataclass(frozen=True)
class _Member:
    sandbox: Sandbox
    latest: Search

    def search(self) -> float:
        reply = self.sandbox.send("GET", self.latest.url)
        self.latest.check(reply)
        notes = [note["text"] for entry in reply.json()["entry"] for note in entry["resource"].get("note", ())]
        reply.require(self.sandbox.id in notes, "a version that is not this sandbox's")
        return reply.seconds


def measure(bench: Bench) -> Table:
    count = bench.sizes.sandboxes
    # A second server keeps one sandbox, so that the two can be timed in the same rounds.
    with bench.fresh("default") as crowded, bench.fresh("default") as quiet:
        series = max(quiet.census.results, key=lambda each: len(quiet.census.results[each]))
        alone, members = _join(quiet, quiet, series), [_join(crowded, quiet, series)]
        members[0].search()
        before, size = crowded.process.memory(), crowded.database.size()
        members += [_join(crowded, quiet, series) for _ in range(count - 1)]
        for member in members:
            member.search()
        after, grown = crowded.process.memory(), crowded.database.size() - size
        times = bench.beside_floor(
            {"alone": alone.search, "same": members[0].search, "each": varied(members, _Member.search)}
        )
    table = Table(f"{count:,} live sandboxes")
    for name, more in (("RSS", after.resident - before.resident), ("not file-backed", after.private - before.private)):
        table.figure(f"More memory, {name}", more / 1e6, "MB", Comparison(more / 1e6, "MB", "under", 200))
    table.figure("More database", grown / 1e6, "MB")
    table.timed("The floor", times[FLOOR])
    table.timed("Search, with one sandbox", times["alone"])
    for key, name in (("same", "in one of the many"), ("each", "in a different one each time")):
        table.timed(f"Search, {name}", times[key], cost(times[key].median, times["alone"].median, "one sandbox", 1.3))
    table.notes.append(
        "Each sandbox added a result to one chart, amended the same earlier result, and searched for the latest ten, "
        "which hold both. Memory is that of the server and its workers. RSS includes the mapped database."
    )
    return table


def _join(server: Ours, counted: Ours, series: Series) -> _Member:
    """The census comes from `counted`, since sending it would swell the memory of the server that is watched."""
    sandbox, results = open_sandbox(server.client), counted.census.results[series]
    added = add_result(sandbox, series)
    resource = sandbox.send("GET", reference := f"Observation/{results[0].id}").json()
    sandbox.send("PUT", reference, resource | {"status": "amended", "note": [{"text": sandbox.id}]}).json()
    return _Member(sandbox, latest_ten(series, [added, *results]))
