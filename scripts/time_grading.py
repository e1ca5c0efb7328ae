"""Time the grading of recorded episodes, with no jury.

    python -m scripts.time_grading FILE

It prints, for each suite, how long one call of `grade` takes over HTTP. It uses only the public client, so the same
file can be timed with an earlier release on PYTHONPATH.
"""

# mypy: allow-untyped-calls
import argparse
import statistics
import time
from pathlib import Path

from fhir_sandbox import Server
from tests.support.episodes import read_episodes, replay


def time_episodes(server: Server, path: Path) -> dict[str, list[float]]:
    """In milliseconds, by suite."""
    times: dict[str, list[float]] = {}
    for episode in read_episodes(path):
        with replay(server, episode) as box:
            start = time.perf_counter()
            box.grade()
            elapsed = time.perf_counter() - start
        times.setdefault(episode["task"].partition("/")[0], []).append(elapsed * 1000)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    path = parser.parse_args().file
    with Server() as server:
        time_episodes(server, path)  # so that the packs are read and the patterns compiled
        times = time_episodes(server, path)
    for suite, own in sorted(times.items()):
        print(f"{suite}: {len(own)} episodes, median {statistics.median(own):.1f} ms, longest {max(own):.0f} ms")


if __name__ == "__main__":
    main()
