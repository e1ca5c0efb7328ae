"""Bundled tasks, and an episode that replays a task's solution and must pass."""

import subprocess
from dataclasses import dataclass
from urllib.parse import quote

import msgspec

from benchmarks.client import Client, Json
from benchmarks.control import open_sandbox
from benchmarks.errors import BenchmarkError
from benchmarks.options import ROOT, Sizes
from benchmarks.servers.ours import COMMAND

# Their solutions are plain requests: no answer, no ending, and no id that an earlier reply gave.
_FAMILIES = (
    "stop-medication",
    "replace-magnesium",
    "thyroid-protocol",
    "record-vital",
    "referral",
    "remove-catheter",
    "renal-mass",
)


@dataclass(frozen=True)
class Task:
    given: bytes  # the body that opens it
    requests: list[tuple[str, str, bytes | None]]


def draw(sizes: Sizes, seed: int | None = None) -> list[Task]:
    """A server knows only the tasks of seed 0 by id. Those of a `seed` are sent whole, as `run --seed` sends them."""
    families = [f"ehr/{name}" for name in _FAMILIES[: sizes.families]]
    command = [*COMMAND, "tasks", "show", *families, "--json", "--seed", str(seed or 0)]
    if (shown := subprocess.run(command, cwd=ROOT, capture_output=True)).returncode:
        raise BenchmarkError(f"tasks show failed: {shown.stderr.decode(errors='replace').strip()}")
    tasks = []
    for whole in msgspec.json.decode(shown.stdout, type=list[msgspec.Raw]):
        task = msgspec.json.decode(whole)
        given = msgspec.json.encode({"task": task["id"] if seed is None else whole})
        tasks.append(Task(given, [_request(each) for each in task["solution"]["requests"]]))
    return tasks


def of_three_requests(tasks: list[Task]) -> list[Task]:
    """Two searches and a write."""
    return [task for task in tasks if [method == "GET" for method, _, _ in task.requests] == [True, True, False]]


def play(client: Client, task: Task) -> float:
    """The seconds of its requests, from opening to deleting."""
    sandbox = open_sandbox(client, task.given)
    replies = [sandbox.send(*request) for request in task.requests]
    graded = sandbox.control("POST", "/grade")
    deleting = sandbox.delete()
    for reply in replies:
        reply.require(reply.status in (200, 201), f"status {reply.status}")
    graded.require(graded.json()["passed"] is True, "a verdict that is not a pass")
    return sum(reply.seconds for reply in (sandbox.opened, *replies, graded)) + deleting


def _request(step: Json) -> tuple[str, str, bytes | None]:
    method, _, url = step["request"].partition(" ")
    return method, quote(url, safe="/?&=:,%$"), msgspec.json.encode(step["body"]) if "body" in step else None
