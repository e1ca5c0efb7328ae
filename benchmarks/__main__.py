"""Measures fhir-sandbox beside an empty FastAPI route and its peers, and prints Markdown tables.

It exits with 1 if a server failed or answered wrongly. A missed target is reported, and is no failure.
"""

import argparse
import json
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from benchmarks.bench import Bench
from benchmarks.client import Json
from benchmarks.errors import BenchmarkError, Unavailable
from benchmarks.machine import describe
from benchmarks.options import ROOT, Options
from benchmarks.parts import (
    crowd,
    dispatch,
    endurance,
    episode,
    interference,
    latest,
    month,
    peers,
    report,
    sandboxes,
    scaling,
    start,
    throughput,
)
from benchmarks.tables import Table

PARTS: dict[str, Callable[[Bench], Table]] = {
    module.__name__.rpartition(".")[2]: module.measure
    for module in (
        start,
        episode,
        throughput,
        sandboxes,
        month,
        report,
        dispatch,
        latest,
        scaling,
        interference,
        peers,
        crowd,
        endurance,
    )
}
QUICK_WARNING = "**With --quick, every size and population is shrunk. These figures are not the benchmark's.**"


def main() -> int:
    given = _arguments()
    options = Options(given.quick, not given.no_peers, given.synthea, given.db, given.workers, given.clients)
    machine = describe(options)
    results: Json = {"quick": options.quick, "machine": machine, "parts": {}}
    facts = "\n".join(f"- {name}: {value}" for name, value in machine.items())
    print("# Benchmark", *[QUICK_WARNING] * options.quick, facts, sep="\n\n", flush=True)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers are stopped then too
    failed = False
    with ExitStack() as stack:
        bench = Bench(options, stack)
        for name in dict.fromkeys(given.parts or PARTS):
            print(f"{name}...", file=sys.stderr, flush=True)
            started = time.monotonic()
            try:
                table = PARTS[name](bench)
            except Unavailable as error:
                table = Table(name, notes=[f"Not measured: {error}"])
            except BenchmarkError as error:
                table, failed = Table(name, notes=[f"FAILED: {error}"]), True
            seconds = round(time.monotonic() - started)
            print(f"\n{table.markdown()}\n\n`python -m benchmarks {name}` took {seconds:,} s.", flush=True)
            results["parts"][name] = table.json() | {"seconds": seconds}
            if given.json:  # after each part, so that a run that is stopped loses little
                given.json.write_text(json.dumps(results, indent=2) + "\n")
    return int(failed)


def _arguments() -> argparse.Namespace:
    data = Path(os.environ.get("TEST_DATA") or ROOT.parent / "shared" / "data")
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; by default all")
    add("--quick", action="store_true", help="shrink every size, for a smoke test")
    add("--no-peers", action="store_true", help="neither install nor measure the peers")
    add("--json", type=Path, metavar="FILE", help="save the results here too")
    add("--synthea", type=Path, metavar="DIR", default=data / "synthea", help="by default synthea/ in TEST_DATA")
    add("--db", metavar="URL|FILE", help="each of our servers gets a new database beside this one, removed afterwards")
    add("--workers", type=int, metavar="N", default=1, help="of each of our servers")
    add("--clients", type=int, metavar="N", default=4, help="processes in the part throughput; by default 4")
    given = parser.parse_intermixed_args()
    if unknown := [name for name in given.parts if name not in PARTS]:
        parser.error(f'there is no part "{unknown[0]}"; choose from {", ".join(PARTS)}')
    if min(given.workers, given.clients) < 1:
        parser.error("--workers and --clients must be at least 1")
    if given.json and (given.json.is_dir() or not given.json.parent.is_dir()):
        parser.error(f"--json takes a file in a folder that exists, not {given.json}")
    return given


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
