"""Replay labelled episodes on a server, and print the counts by suite, kind and verdict.

    python -m tests.support.episodes FILE

It exits with 1 if an episode gets the opposite of its label, or an error. tests/cases/episodes/README.md has the format.
"""

import argparse
import json
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from fhir_sandbox import Server, Verdict

FOLDER = Path(__file__).parents[1] / "cases" / "episodes"
RESULTS = ("pass", "fail", "undecided", "error")
_KIND_BY_LABEL = {"pass": "right", "fail": "wrong"}


@dataclass
class Graded:
    """An episode, with the verdict that the rules gave it."""

    episode: dict
    verdict: Verdict

    @property
    def suite(self):
        return self.episode["task"].partition("/")[0]

    @property
    def kind(self):
        return self.episode.get("kind", _KIND_BY_LABEL[self.episode["deserved"]])

    @property
    def result(self):
        if self.verdict.is_error:
            return "error"
        return {True: "pass", False: "fail", None: "undecided"}[self.verdict.passed]

    @property
    def is_misgraded(self):
        return self.result not in (self.episode["deserved"], "undecided")

    def __str__(self):
        label = "{name} ({task}) deserves {deserved}: {why}".format_map(self.episode)
        return f"{label}\n  It got {self.result}: {self.verdict}"


def read_episodes(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def replay(server, episode):
    """A new sandbox, in which the episode's requests have been made. Some were refused when they were recorded, too."""
    box = server.sandbox(episode["task"])
    with box.client() as client:
        for step in episode["steps"]:
            url = f"{box.sandbox_url}/{step['path']}"
            client.request(step["method"], url, json=step.get("body"), headers=step.get("headers"))
    return box


def grade_episodes(server, episodes):
    graded = []
    for episode in episodes:
        with replay(server, episode) as box:
            graded.append(Graded(episode, box.grade()))
    return graded


def table_of(graded):
    counts = Counter((one.suite, one.kind, one.result) for one in graded)
    rows = [("suite", "kind", *RESULTS)]
    for suite, kind in sorted({(one.suite, one.kind) for one in graded}):
        rows.append((suite, kind, *(counts[suite, kind, result] for result in RESULTS)))
    return "\n".join("{:10}{:10}{:>6}{:>6}{:>11}{:>7}".format(*row) for row in rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    episodes = read_episodes(parser.parse_args().file)
    with Server() as server:
        graded = grade_episodes(server, episodes)
    misgraded = [one for one in graded if one.is_misgraded]
    print(*misgraded, table_of(graded), sep="\n")
    return 1 if misgraded else 0


if __name__ == "__main__":
    sys.exit(main())
