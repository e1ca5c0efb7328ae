"""What others do during a shift, and the order in which the solution meets it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import groupby
from typing import Any, NamedTuple

from fhir_sandbox import Hospital

from ...ehr._fhir import Spec, reference


class TimedRequest(NamedTuple):
    at: datetime
    request: Spec


@dataclass
class Event:
    """Something that a goal can name. `at` is when it happens if the agent works as the solution does."""

    name: str
    at: datetime
    requests: list[Spec] = field(default_factory=list)
    brings_a_task: bool = False  # to the queue, at a time that does not depend on the agent

    def edit(self, resource: Spec, **elements: object) -> None:
        """Sets elements of a resource that is in the record already."""
        patch = [{"op": "add", "path": f"/{key}", "value": value} for key, value in elements.items()]
        self.requests.append({"request": f"PATCH {reference(resource)}", "body": patch, "status": [200, 404, 410]})


class Timeline:
    def __init__(self, hospital: Hospital) -> None:
        self._hospital = hospital
        self._notifications: list[datetime] = []
        self.events: list[Spec] = []

    @contextmanager
    def event(
        self,
        name: str,
        at: datetime,
        by: str,
        notify: str | None = None,
        when: Spec | None = None,
        set_off_at: datetime | None = None,
        **keys: object,
    ) -> Iterator[Event]:
        """Whatever is added to the hospital within the block is written at `at`, and is not in the setup.

        With `when`, the agent sets the event off, as the solution does at `set_off_at`. The time `at` in what it
        writes then becomes the time at which it really happens. `keys` are further keys of the event.
        """
        hospital = self._hospital
        event = Event(name, at)
        first_new = len(hospital.resources)
        yield event
        added = hospital.resources[first_new:]
        del hospital.resources[first_new:]
        event.brings_a_task = not when and any(resource["resourceType"] == "Task" for resource in added)
        requests = [*map(_put, added), *event.requests]
        delay = duration(elapsed(set_off_at or hospital.now, at))
        written: Spec = {"name": name, "by": by, "after": delay, "requests": requests} | keys
        if when:
            written |= {"when": when, "requests": _with_now(requests, hospital.instant(at))}
        if notify:
            written["notify"] = notify
            self.expect_notification(at)
        self.events.append(written)

    def expect_notification(self, at: datetime) -> None:
        """Tells the solution of a notification that no `event` sends, such as a payer's. Each one ends a wait."""
        self._notifications.append(at)

    def in_order(self, requests: Iterable[TimedRequest]) -> list[Spec]:
        """Returns the requests by time, with the waits between them."""
        steps: list[Spec] = []
        now = self._hospital.now
        for at, due in groupby(sorted(requests, key=lambda timed: timed.at), key=lambda timed: timed.at):
            if at > now:
                stops = [time for time in self._notifications if now <= time <= at]
                wait_count = len(stops) + (at not in stops)
                steps += [{"request": f"WAIT {self._hospital.instant(at)}"} for _ in range(wait_count)]
                self._notifications = [time for time in self._notifications if time > at]
                now = at
            steps += [timed.request for timed in due]
        return steps


def elapsed(start: datetime, end: datetime) -> timedelta:
    """Python subtracts two times of one zone by the clock on the wall, which is wrong when the clocks change."""
    return timedelta(seconds=end.timestamp() - start.timestamp())


def duration(length: timedelta) -> str:
    return f"{round(length.total_seconds() / 60)} min"


def _put(resource: Spec) -> Spec:
    body = {key: value for key, value in resource.items() if key != "meta"}
    return {"request": f"PUT {reference(resource)}", "body": body}


def _with_now(value: Any, instant: str) -> Any:
    if isinstance(value, dict):
        return {key: _with_now(inner, instant) for key, inner in value.items()}
    if isinstance(value, list):
        return [_with_now(inner, instant) for inner in value]
    return "${now}" if value == instant else value
