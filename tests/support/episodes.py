"""Replay labelled episodes on a server, and print the counts by suite, kind and verdict.

    python -m tests.support.episodes FILE [NAME ...] [--verbose] [--population NAME] [--pack DIR]

It exits with 1 if an episode gets the opposite of its label, or an error. tests/cases/episodes/README.md has the format.
"""

import argparse
import json
import lzma
import sys
from base64 import b64decode
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import httpx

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

    @property
    def details(self):
        head = f"{self.episode['name']} ({self.episode['task']}, {self.episode.get('level', 'normal')})"
        figures = f"reward {self.verdict.reward:g}, {len(self.episode['steps'])} requests"
        lines = [f"{head}: {self.result}, {figures}", f"labelled {self.episode['deserved']}: {self.episode['why']}"]
        if not self.verdict:
            lines += str(self.verdict).splitlines()  # the failed items and checks, and the open questions
        lines += [f"harm, {harm.kind} ({harm.severity}): {harm.reason}" for harm in self.verdict.harms]
        return "\n  ".join(lines)

    def __str__(self):
        label = "{name} ({task}) deserves {deserved}: {why}".format_map(self.episode)
        return f"{label}\n  It got {self.result}: {self.verdict}"


def read_episodes(path):
    content = lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()
    return [json.loads(line) for line in content.splitlines()]  # as text, U+2028 would end a line


def replay(server, episode):
    """A new sandbox, in which the episode's requests have been made. Some were refused when they were recorded, too."""
    box = server.sandbox(episode["task"], level=episode.get("level", "normal"), seed=episode.get("seed", 0))
    with box.client() as client:
        for step in episode["steps"]:
            url = f"{box.sandbox_url}/{step['path']}"
            body = body_of(step)
            if "sandbox_url" in step:
                body = body.replace(step["sandbox_url"].encode(), box.sandbox_url.encode())
            headers = httpx.Headers(step.get("headers"))
            if body:
                headers.setdefault("content-type", "application/json")
            client.request(step["method"], url, content=body, headers=headers)
    return box


def body_of(step):
    if "base64" in step:
        return b64decode(step["base64"])
    if step.get("body") is not None:
        return json.dumps(step["body"], ensure_ascii=False).encode()
    return step.get("text", "").encode()


def add_episode_arguments(parser):
    parser.add_argument("names", nargs="*", help="take only the episodes with these names")
    parser.add_argument("--population", default="default", help="the one with which they were recorded")
    parser.add_argument("--pack", action="append", default=[])


def chosen_episodes(path, names):
    episodes = read_episodes(path)
    unknown = set(names) - {episode["name"] for episode in episodes}
    if unknown:
        sys.exit(f"{path} has no episode named {', '.join(sorted(unknown))}")
    return [episode for episode in episodes if not names or episode["name"] in names]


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
    add_episode_arguments(parser)
    parser.add_argument("--verbose", action="store_true", help="print what each episode failed, and its reward")
    arguments = parser.parse_intermixed_args()
    episodes = chosen_episodes(arguments.file, arguments.names)
    with Server(arguments.population, packs=arguments.pack) as server:
        graded = grade_episodes(server, episodes)
    if arguments.verbose:
        print(*(one.details for one in graded), sep="\n\n", end="\n\n")
    misgraded = [one for one in graded if one.is_misgraded]
    print(*misgraded, table_of(graded), sep="\n")
    return 1 if misgraded else 0


if __name__ == "__main__":
    sys.exit(main())
