"""Time the grading of recorded episodes, with no jury.

    python -m scripts.time_grading FILE --warm-up OTHER_FILE

It prints the median CPU time of one call of `grade` over HTTP, the client's and the server's together. Other
work on the machine changes that far less than it changes the time on the clock.
"""

import argparse
import statistics
import time
from pathlib import Path

from fhir_sandbox import Server, read_labelled_episodes
from fhir_sandbox.runs.labelled.replaying import play


def time_episodes(server: Server, path: Path, suite: str) -> list[float]:
    """In milliseconds."""
    times = []
    for episode in read_labelled_episodes(path):
        if episode.task_id.startswith(f"{suite}/"):
            with play(server, episode) as box:
                start = time.process_time()
                box.grade()
                times.append((time.process_time() - start) * 1000)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--warm-up", type=Path, required=True, help="other episodes, so that no text is read twice")
    parser.add_argument("--suite", default="ehr")
    options = parser.parse_args()
    with Server() as server:
        time_episodes(server, options.warm_up, options.suite)  # so that the packs are read and the patterns compiled
        times = time_episodes(server, options.file, options.suite)
    print(f"{len(times)} episodes, median {statistics.median(times):.1f} ms, longest {max(times):.0f} ms")


if __name__ == "__main__":
    main()
