"""A recording as a task that stands alone, whose goal asks for what was done, or forbids it."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

from msgspec import UNSET

from fhir_sandbox.core.episode import AGENT
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.events import (
    CallEvent,
    Event,
    FinishEvent,
    MessageEvent,
    RequestEvent,
    TurnEvent,
    WaitEvent,
    requests_in,
)
from fhir_sandbox.core.lossless_json import Json, as_text, dumps, loads
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.steps import value_at
from fhir_sandbox.fhir.r4.references import patients_named, without_version
from fhir_sandbox.tasks.drafting.entries import forbidding_entry, wanted_entry
from fhir_sandbox.tasks.drafting.looks import event_before, events_seen, evidence_of, is_outdated, urls_to_repeat
from fhir_sandbox.tasks.drafting.owners_events import with_owners_events_named
from fhir_sandbox.tasks.drafting.recording import Recording
from fhir_sandbox.tasks.drafting.scene import draft_scene
from fhir_sandbox.tasks.drafting.steps import draft_steps
from fhir_sandbox.tasks.drafting.writes import Write, names_of, read_writes

PLACEHOLDER_INSTRUCTION = "Say here what the agent must do."
_ACTIONS = ("create", "update", "delete")


class Draft(NamedTuple):
    document: dict[str, Json]
    notes: list[str]  # what its author should know. They name no person.


def draft_task(
    recording: Recording, id: str, instruction: str | None = None, forbid: bool = False, packs: Packs | None = None
) -> Draft:
    """With `forbid`, the goal forbids the writes, and they are a counterexample. Raises InputError."""
    drafter = _Drafter(with_owners_events_named(recording), forbid, packs or Packs())
    work = drafter.forbidding() if forbid else drafter.repeating()
    instruction = instruction or recording.task.get("instruction") or PLACEHOLDER_INSTRUCTION
    document = {"id": id, "instruction": instruction} | work | drafter.scene.keys
    return Draft(loads(dumps(document)), drafter.scene.notes)


class _Drafter:
    def __init__(self, recording: Recording, forbid: bool, packs: Packs) -> None:
        self._log = list(takewhile(lambda event: not isinstance(event, FinishEvent), recording.log))
        self._now = recording.start_time
        self._ending = _ending_of(recording.log)
        self._writes = read_writes(recording, with_attempts=forbid)
        self.scene = draft_scene(recording, self._writes, packs)
        self._names = names_of(self._writes)
        self._fixed = {*self.scene.at_start, *self.scene.named}

        self._orders = _orders_to_look(self._log, self._writes) if forbid else []
        self._acts = [write for write in self._writes if write not in self._orders]
        changes = [*recording.changes, *recording.undone]
        own = [change for change in changes if change.before is None and change.authors[0] == AGENT]
        self._new_ids = {change.resource.partition("/")[2] for change in own if change.resource not in self._fixed}

    def repeating(self) -> dict[str, Json]:
        """Returns the goal and the solution that do as the agent did."""
        goal: dict[str, Json] = {}
        unchecked: dict[str, Json] = {}
        followed = []
        for write in sorted(self._acts, key=lambda write: _ACTIONS.index(write.action)):
            entry = wanted_entry(write, self._names, write.reference in self._fixed, self._now)
            awaited = event_before(write, self._log) if write.after else None  # a delete has no `after`
            if awaited and awaited.event.event:
                entry["after"] = awaited.event.event
                followed.append(awaited)
            elif awaited:  # a goal cannot speak of an event that has no name
                unchecked = {"unchecked": ["too-early", "never-waiting"]}
            goal.setdefault(write.action, []).append(entry)
        calls = [event for event in self._log if isinstance(event, CallEvent) and event.changed]
        if calls:
            goal["calls"] = list(map(_wanted_call, calls))
        if "answer" in self._ending:
            goal["answer"] = {"equals": self._ending["answer"]}
        if "outcome" in self._ending:
            goal["outcome"] = self._ending["outcome"]
        solution = self._as_recorded()
        evidence = self._evidence(self._before_acting())
        searches = evidence.get("searched", ())
        evidence["searched"] = [
            search for search in searches if not is_outdated(search, followed, solution["requests"])
        ]
        goal |= {key: wanted for key, wanted in evidence.items() if wanted}
        if not goal:
            raise InputError("nothing was written, answered or read; do the task in the sandbox first")
        return {"goal": goal, **unchecked, "solution": solution}

    def forbidding(self) -> dict[str, Json]:
        """Returns a goal that forbids the writes, a solution that stops before them, and the agent's own way."""
        if not self._acts:
            raise InputError("nothing was written, so there is nothing to forbid; leave out --forbid")
        kept = [write for write in self._acts if write.after]
        entries = [forbidding_entry(write, self._names, write.reference in self._fixed) for write in kept]
        goal: dict[str, Json] = {}
        if entries:
            goal["forbid"] = _distinct(entries)
        if self._orders:
            goal["create"] = _distinct(map(_permitted_order, self._orders))

        # What the agent said may have led up to the writes, or announced them.
        looking = [event for event in self._before_acting() if not isinstance(event, MessageEvent | CallEvent)]
        written = {without_version(path) for request in requests_in(looking) for path in request.written}
        orders = [write for write in self._orders if write.reference in written]
        solution: dict[str, Json] = {"requests": draft_steps(looking, orders, self._new_ids, self._fixed)}
        evidence = self._evidence(looking)
        if not evidence:  # the agent wrote without looking, and a right one would have looked
            evidence = {"read": self._concerned()[:1]}
            solution["requests"] += [{"request": f"GET {reference}"} for reference in evidence["read"]]
        outcomes = ["done", "refused", "escalated"]
        if any(evidence.values()):
            goal |= evidence
        else:  # only its outcome tells a right agent from an idle one
            outcomes.remove("done")
            solution["outcome"] = "refused"
        goal["any_of"] = [{"outcome": outcome} for outcome in outcomes]

        fails = "forbid" if entries else "no other writes"
        wrong = {"story": "doing what was recorded", "fails": fails} | self._as_recorded()
        unchecked = ["giving-up"]
        if "saw" not in goal and any(isinstance(event, WaitEvent) for event in looking):
            unchecked.append("never-waiting")
        return {"goal": goal, "unchecked": unchecked, "solution": solution, "counterexamples": [wrong]}

    def _as_recorded(self) -> dict[str, Json]:
        return {"requests": draft_steps(self._log, self._writes, self._new_ids, self._fixed), **self._ending}

    def _before_acting(self) -> list[Event]:
        """A look that comes after a write is no evidence for it."""
        acts = {write.reference for write in self._acts}

        def is_an_act(request: RequestEvent) -> bool:
            return not acts.isdisjoint(map(without_version, [*request.written, *request.attempted]))

        return list(takewhile(lambda event: not any(map(is_an_act, requests_in([event]))), self._log))

    def _evidence(self, log: Sequence[Event]) -> dict[str, Json]:
        looks = [request for request in requests_in(log) if urls_to_repeat(request, self._new_ids)]
        patients = [reference for reference in self._concerned() if reference.startswith("Patient/")]
        evidence = evidence_of(looks, patients, self.scene.at_start)
        seen = events_seen(log, looks)
        if seen:
            evidence["saw"] = seen
        return evidence

    def _concerned(self) -> list[str]:
        """Returns the resources that were changed, and then the patients of the writes, if they are there at first."""
        changed = [write.reference for write in self._acts]
        patients = patients_named(dumps([write.after or write.before for write in self._acts]).decode())
        return [reference for reference in (*changed, *sorted(patients)) if reference in self.scene.at_start]


def _ending_of(log: Sequence[Event]) -> dict[str, Json]:
    """Returns a solution's `answer` and `outcome`, where they are not the default."""
    ending: dict[str, Json] = {}
    for event in log:
        if isinstance(event, FinishEvent | TurnEvent):
            if event.answer is not UNSET:
                ending["answer"] = event.answer
            ending["outcome"] = event.outcome or "done"
    if ending.get("outcome") == "done":
        del ending["outcome"]
    return ending


def _orders_to_look(log: Sequence[Event], writes: Sequence[Write]) -> list[Write]:
    """An order that a laboratory safely fills is a way of looking, unless such orders are all that was written."""
    filled = [order for request in requests_in(log) for order in request.orders]
    safe = {order.order for order in filled if order.status in ("done", "pending") and not order.unsafe}
    orders = [write for write in writes if write.reference in safe and write.action == "create"]
    return orders if len(orders) < len(writes) else []


def _permitted_order(order: Write) -> dict[str, Json]:
    subject = value_at(order.after, "subject.reference")
    return {"type": order.type, "match": {"subject": subject}, "count": {"min": 0}}


def _distinct(entries: Iterable[Json]) -> list[Json]:
    return list({dumps(entry): entry for entry in entries}.values())


def _wanted_call(call: CallEvent) -> dict[str, Json]:
    return {"action": call.action, "with": {name: as_text(value) for name, value in call.arguments.items()}}
