"""Loading, reading, searching and creating beside the peers, on the same Synthea resources."""

import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import mean

from benchmarks.bench import Bench, say
from benchmarks.census import Census
from benchmarks.client import Base
from benchmarks.control import open_sandbox
from benchmarks.errors import BenchmarkError, Unavailable
from benchmarks.judging import Comparison, cost, speed
from benchmarks.servers.floor import FLOOR
from benchmarks.servers.medplum import MEDPLUM, serve_medplum
from benchmarks.servers.ours import OURS, serve_ours
from benchmarks.servers.peer import Peer
from benchmarks.servers.sekmet import SEKMET, serve_sekmet
from benchmarks.synthea import Corpus, multiply
from benchmarks.tables import Table
from benchmarks.timing import Subject, varied
from benchmarks.work import Search, check_transaction, create, latest_ten, read, token


def measure(bench: Bench) -> Table:
    table = Table("Beside the peers")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="benchmark-")))
        (folder / "bundles").mkdir()
        corpus = multiply(bench.options.synthea, bench.sizes.synthea, folder / "bundles")
        census, resources = corpus.census, len(corpus.census.references)
        table.notes.append(
            f"{resources:,} Synthea resources: {len(census.identifiers):,} patients, made from {corpus.originals:,} "
            "under fresh ids. Each chart is a transaction of PUTs with plain references, sent to each server in turn. "
            "`--load` is timed with an empty cache, from the start of the process to its first answer."
        )
        pages = _pages(census, bench.sizes.page)  # before the long load, since the data may be too few
        peers = _start_peers(bench, stack, table)
        bases = {name: peer.base for name, peer in peers.items()}
        with bench.fresh("none") as empty:
            posting = _post(corpus, {OURS: open_sandbox(empty.client)} | bases)
        for peer in peers.values():
            peer.after_loading()
        say("loading with --load")
        server = stack.enter_context(serve_ours(bench.options, "none", folder / "cache", corpus.folder))
        _check_counts(ours := open_sandbox(server.client), census)

        for name, seconds, bound in (("with `--load`", server.process.seconds, 10), ("by POST", posting[OURS], 5)):
            table.figure(f"Load {name}", resources / seconds, "a second", *_speeds(seconds, posting, bound))
        for name in peers:
            table.figure(f"Load by POST: {name}", resources / posting[name], "a second")
        _requests(bench, census, pages, {OURS: ours} | bases, table)
    return table


def _start_peers(bench: Bench, stack: ExitStack, table: Table) -> dict[str, Peer]:
    peers = {}
    for name, serve in ((SEKMET, serve_sekmet), (MEDPLUM, serve_medplum)):
        try:
            if not bench.options.peers:
                raise Unavailable("--no-peers was given")
            peers[name] = stack.enter_context(serve())
            table.notes.append(peers[name].description)
        except (Unavailable, BenchmarkError) as error:
            table.notes.append(f"{name} was not measured: {error}")
    return peers


def _post(corpus: Corpus, bases: dict[str, Base]) -> dict[str, float]:
    seconds = dict.fromkeys(bases, 0.0)
    for number, (path, entries) in enumerate(corpus.bundles):
        if number % 50 == 0:
            say(f"posting bundle {number + 1} of {len(corpus.bundles)}")
        for name, base in bases.items():
            reply = base.send("POST", "", path.read_bytes())
            check_transaction(reply, entries)
            seconds[name] += reply.seconds
    for base in bases.values():
        _check_counts(base, corpus.census)
    return seconds


def _check_counts(base: Base, census: Census) -> None:
    for kind, count in Counter(reference.partition("/")[0] for reference in census.references).items():
        reply = base.send("GET", f"{kind}?_count=1")
        reply.require(reply.json()["total"] == count, f"a total that is not {count}")


def _requests(bench: Bench, census: Census, pages: list[Search], bases: dict[str, Base], table: Table) -> None:
    def compare(work: str, subject: Callable[[Base], Subject], of_floor: float | None, of_sekmet: float) -> None:
        say(work)
        times = bench.beside_floor({name: subject(base) for name, base in bases.items()})
        ours, medians = times.pop(OURS), {name: samples.median for name, samples in times.items()}
        floor = cost(ours.median, medians[FLOOR], FLOOR, of_floor)
        table.timed(work, ours, floor, *_speeds(ours.median, medians, of_sekmet))
        for name, samples in times.items():
            table.timed(f"{work}: {name}", samples)

    # A series of fewer than ten would make a smaller reply than the target means.
    series = [each for each, results in census.results.items() if len(results) >= 10] or census.commonest()
    latest = [latest_ten(each, census.results[each]) for each in series]
    compare("Read", lambda base: varied(census.references, partial(read, base)), 2.5, 1)
    compare("Latest ten", lambda base: varied(latest, lambda search: search(base)), 5, 15)
    compare(f"A page of {bench.sizes.page:,}", lambda base: varied(pages, lambda search: search(base)), None, 5)
    compare("Create", lambda base: varied(census.commonest(), partial(create, base)), 5, 3)  # last: it changes totals
    table.notes.append(
        f"Latest ten goes through {len(latest):,} pairs of patient and code, and returns "
        f"{mean(each.count for each in latest):.1f} results on average. A page is of one of {len(pages)} codes. "
        "Every server's ids and totals are checked against the files."
    )


def _pages(census: Census, size: int) -> list[Search]:
    ids = defaultdict[str, set[str]](set)
    for series, results in census.results.items():
        ids[series.code].update(each.id for each in results)
    full = {code: own for code, own in ids.items() if len(own) >= size}
    if not full:
        raise Unavailable(f"no code in the Synthea bundles has {size:,} results")
    return [Search(f"Observation?code={token(code)}&_count={size}", len(own), size, own) for code, own in full.items()]


def _speeds(ours: float, others: dict[str, float], of_sekmet: float) -> tuple[Comparison, Comparison]:
    return speed(ours, others.get(SEKMET), SEKMET, of_sekmet), speed(ours, others.get(MEDPLUM), MEDPLUM)
