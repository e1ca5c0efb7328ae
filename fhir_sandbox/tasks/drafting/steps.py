"""A recording as the requests of a solution, in the order in which they were made."""

from collections.abc import Collection, Mapping, Sequence
from datetime import timedelta
from math import ceil

from fhir_sandbox.core.durations import write_duration
from fhir_sandbox.core.events import CallEvent, Event, MessageEvent, RequestEvent, WaitEvent, requests_in
from fhir_sandbox.core.lossless_json import Json, map_strings
from fhir_sandbox.fhir.r4.references import without_version
from fhir_sandbox.tasks.drafting.looks import last_writes, urls_to_repeat
from fhir_sandbox.tasks.drafting.owners_events import length_of
from fhir_sandbox.tasks.drafting.writes import Write, names_of, without_version_meta
from fhir_sandbox.tasks.job import CALL, SAY, WAIT


def draft_steps(
    log: Sequence[Event], writes: Sequence[Write], new_ids: Collection[str], fixed: Collection[str]
) -> list[dict[str, Json]]:
    """Each resource is written once, where the agent last wrote it. One that never landed is written last.

    A new resource keeps its id only if it is among the `fixed`, which the rest of the task names.
    """
    last_written = last_writes(log)
    due: dict[int, list[Write]] = {}
    for write in writes:
        due.setdefault(last_written.get(write.reference, len(log)), []).append(write)

    script = _Script(writes, new_ids, fixed)
    for position, event in enumerate(log):
        script.add_event(event)
        script.add_writes(due.get(position, ()))
    script.add_writes(due.get(len(log), ()))
    return script.steps


class _Script:
    def __init__(self, writes: Sequence[Write], new_ids: Collection[str], fixed: Collection[str]) -> None:
        self.steps: list[dict[str, Json]] = []
        self._new_ids = new_ids
        self._fixed = fixed
        self._names = names_of(writes)
        self._waiting = {write.reference: write for write in writes}
        self._saved: dict[str, str] = {}  # how later steps refer to each new resource
        self._seen: set[str] = set()  # the URLs that were read since anything last happened

    def add_event(self, event: Event) -> None:
        if isinstance(event, WaitEvent):
            seconds = ceil(length_of(event).total_seconds())  # so that it reaches whatever ended it
            self._act({"request": f"{WAIT} {write_duration(timedelta(seconds=seconds))}"})
        elif isinstance(event, MessageEvent) and event.sender == "agent":
            addressee = {"body": {"to": event.person}} if event.person else {}
            self._act({"request": f"{SAY} {event.text}", **addressee})
        elif isinstance(event, CallEvent) and event.error is None:
            self._act({"request": f"{CALL} {event.action}", "body": event.arguments})
        for request in requests_in([event]):
            self._look(request)

    def add_writes(self, writes: Sequence[Write]) -> None:
        """Each comes after those that create what it refers to, which its first version may not have done."""
        for write in writes:
            if write.reference not in self._waiting:
                continue
            group = self._with_what_it_needs(write)
            while group:
                unborn = {member.reference for member in group if member.action == "create"}
                ready = [member for member in group if unborn.isdisjoint(member.mentions)]
                if not ready:
                    self._write_together(group)
                    break
                self._write(ready[0])
                group.remove(ready[0])

    def _with_what_it_needs(self, write: Write) -> list[Write]:
        group = [self._waiting.pop(write.reference)]
        for member in group:
            for reference in sorted(member.mentions & self._waiting.keys()):
                if self._waiting[reference].action == "create":
                    group.append(self._waiting.pop(reference))
        return group

    def _look(self, request: RequestEvent) -> None:
        for url in urls_to_repeat(request, self._new_ids):
            if url not in self._seen:
                self._seen.add(url)
                self.steps.append({"request": f"GET {url}"})

    def _act(self, step: dict[str, Json]) -> None:
        self.steps.append(step)
        self._seen.clear()

    def _write(self, write: Write) -> None:
        if write.sent is None:
            self._act({"request": f"DELETE {write.reference}"})
            return
        body = _renamed(without_version_meta(write.sent), self._saved)
        if write.before or write.reference in self._fixed:
            self._act({"request": f"PUT {write.reference}", "body": body})
            return
        del body["id"]
        step: dict[str, Json] = {"request": f"POST {write.type}", "body": body}
        name = self._names.get(write.reference)
        if name:
            step["save"] = {name: "id"}
            self._saved[write.reference] = f"{write.type}/${{{name}}}"
        self._act(step)

    def _write_together(self, writes: Sequence[Write]) -> None:
        """New resources that refer to each other can be made only in one transaction."""
        entries = [
            {
                "resource": _renamed(without_version_meta(write.sent or {}), self._saved),
                "request": {"method": "PUT", "url": write.reference},
            }
            for write in writes
        ]
        self._act({"request": "POST", "body": {"resourceType": "Bundle", "type": "transaction", "entry": entries}})


def _renamed(body: Json, saved: Mapping[str, str]) -> Json:
    return map_strings(body, lambda text: saved.get(without_version(text), text))
