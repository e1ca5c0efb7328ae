"""A simulated month of results that others write: opening the task, waiting through it, and grading."""

from collections.abc import Callable

from benchmarks.bench import Bench
from benchmarks.client import Client, Json
from benchmarks.control import open_sandbox
from benchmarks.judging import Comparison, cost
from benchmarks.tables import Table
from benchmarks.timing import Samples

_MONTH_SECONDS = 30 * 86_400
_RESULT = {
    "resourceType": "Observation",
    "status": "final",
    "subject": {"reference": "Patient/p"},
    "code": {"coding": [{"system": "http://loinc.org", "code": "8867-4"}]},
    "effectiveDateTime": "${now}",
    "valueQuantity": {"value": 72, "unit": "/min"},
}
_FLAG = {"resourceType": "Flag", "status": "active", "code": {"text": "Falls"}, "subject": {"reference": "Patient/p"}}
Timing = Callable[[int, int], Json]  # an event's own keys, from its number and the seconds between two events


def _silent(number: int, gap: int) -> Json:
    return {"after": f"{(number + 1) * gap} s"}


def _notifying(number: int, gap: int) -> Json:
    return _silent(number, gap) | {"notify": "A result is back."}


def _chained(number: int, gap: int) -> Json:
    when = {"event": f"e{number - 1}"} if number else None
    return {"when": when, "after": f"{gap} s", "notify": "A result is back."}


_TIMINGS: dict[str, Timing] = {
    "In one wait": _silent,
    "With a wait for each notification": _notifying,
    "The same, where each event sets off the next": _chained,
}


def measure(bench: Bench) -> Table:
    few = bench.sizes.events
    table = Table("A simulated month")
    with bench.fresh("default") as server:
        _play(server.client, _task(_notifying, 10, "warming"))
        for name, timing in _TIMINGS.items():
            small = Samples()
            large = Samples()
            for number in range(bench.sizes.months):
                small.seconds.append(_play(server.client, _task(timing, few, f"small-{number}")))
                large.seconds.append(_play(server.client, _task(timing, few * 10, f"large-{number}")))
            table.timed(f"{name}, {few:,} events", small, Comparison(small.median, "s", "under", 3))
            table.timed(f"{name}, {few * 10:,} events", large, cost(large.median, small.median, f"{few:,}", 12))
    table.notes.append(
        "Each event writes one Observation. A time covers sending a task that the server has not seen, all the waits, "
        "one write of the agent's, and grading."
    )
    return table


def _task(timing: Timing, count: int, id: str) -> Json:
    writes = {"by": "monitor", "requests": [{"request": "POST Observation", "body": _RESULT}]}
    gap = _MONTH_SECONDS // count
    return {
        "id": id,
        "instruction": "Wait for a month, and then flag the chart of Patient/p for falls.",
        "until": "30 d",
        "setup": [{"resourceType": "Patient", "id": "p"}],
        "events": [{"name": f"e{number}"} | timing(number, gap) | writes for number in range(count)],
        "goal": {"create": [{"type": "Flag", "match": {"subject": "Patient/p"}, "after": f"e{count - 1}"}]},
    }


def _play(client: Client, task: Json) -> float:
    """Returns the seconds that the server took."""
    sandbox = open_sandbox(client, {"task": task})
    seconds = sandbox.opened.seconds
    has_ended = False
    while not has_ended:
        waited = client.send("POST", f"/s/{sandbox.id}/wait", {"for": "30 d"})
        has_ended = waited.json()["ended"]
        seconds += waited.seconds
    seconds += sandbox.send("POST", "Flag", _FLAG).seconds
    graded = sandbox.control("POST", "/grade")
    graded.require(graded.json()["passed"], "the month was not graded as passed")
    counted = sandbox.send("GET", "Observation?patient=p&_summary=count")
    counted.require(counted.json()["total"] == len(task["events"]), "an event was lost, or ran twice")
    sandbox.delete()
    return seconds + graded.seconds
