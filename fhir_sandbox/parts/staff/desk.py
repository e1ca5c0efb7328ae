"""What the pharmacy, a clinician and the payer share: a request waits, and the first rule that applies decides it.

Each of them works at a desk. The pharmacy and the payer have one, and each clinician has their own.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, ClassVar, NamedTuple

from pydantic import BaseModel, ConfigDict, model_validator

from fhir_sandbox.core.durations import in_micros
from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.core.packs.document import Location
from fhir_sandbox.core.task_errors import at
from fhir_sandbox.fhir.r4.dates import SECOND, micros_at, moment
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.parts.part import Part, Scene
from fhir_sandbox.parts.staff.hours import read_hours
from fhir_sandbox.parts.staff.links import patient_of
from fhir_sandbox.parts.staff.rules import LoadedRule
from fhir_sandbox.parts.staff.spec import DeskKeys
from fhir_sandbox.parts.world import World

# How an event's name tells of each act.
_PAST = {
    "dispense": "dispensed",
    "send-back": "sent-back",
    "answer": "answered",
    "approve": "approved",
    "decline": "declined",
    "deny": "denied",
    "ask": "asked",
    "ignore": "ignored",
}


class Decision(NamedTuple):
    act: str
    says: str | None
    after: timedelta
    rule: LoadedRule | None = None


class Desk:
    def __init__(
        self,
        name: str,
        author: str,
        keys: DeskKeys,
        rules: Sequence[LoadedRule],
        usual_acts: Mapping[str, str],
        location: Location,
        scene: Scene,
    ) -> None:
        """`usual_acts` says what is done with each type where no rule applies. Raises TaskError."""
        self.name = name  # with which the names of its events start
        self.author = author
        self.keys = keys
        self.rules = rules
        self.usual_acts = usual_acts
        self.location = location
        with at(*location, "hours"):
            self.hours = read_hours(keys.hours, keys.days, scene.zone)

    def decision(self, type_name: str, rule: LoadedRule | None) -> Decision:
        usual = Decision(self.usual_acts[type_name], self.keys.says, self.keys.after)
        if rule is None:
            return usual
        act = rule.keys.do or usual.act
        says = rule.keys.says or (usual.says if act == usual.act else None)
        return Decision(act, says, usual.after if rule.keys.after is None else rule.keys.after, rule)

    def possible_decisions(self) -> Iterator[Decision]:
        for type_name in self.usual_acts:
            yield self.decision(type_name, None)
            yield from (self.decision(type_name, rule) for rule in self.rules if type_name in rule.patterns)

    def event_of(self, decision: Decision) -> str:
        return (decision.rule and decision.rule.keys.name) or f"{self.name}.{_PAST[decision.act]}"

    def due(self, decision: Decision, since: int) -> int:
        since -= since % SECOND  # writes move the clock by milliseconds, which an agent need not count
        delay = in_micros(decision.after)
        if decision.act == "ignore":  # the silence has lasted that long, whatever the hours
            return since + delay
        return self.hours.next_open(self.hours.next_open(since) + delay)


@dataclass
class StaffResponse:
    """What was done about one request. The general rules hold the agent's words to these."""

    desk: str
    act: str
    request: str  # Type/id
    patient: str | None
    says: str | None
    time: int
    rule: int | None  # its position among the desk's rules


class Work(BaseModel):
    model_config = ConfigDict(defer_build=True)

    # When each waiting request came, and when it is due, by the desk's name and the request.
    since: dict[str, int] = {}
    due: dict[str, int] = {}
    responses: list[StaffResponse] = []

    @model_validator(mode="before")
    @classmethod
    def _is_not_a_packs(cls, saved: Json) -> Json:
        """Otherwise a run would be graded, in silence, without the checks of the part that it was played with."""
        if saved != {} and not (isinstance(saved, dict) and saved.keys() == cls.model_fields.keys()):
            raise InputError("a pack's part took the place of a bundled one in this episode; add its pack with --pack")
        return saved


class DeskPart(Part):
    """A subclass hands requests to `take` in its `react`, and says which are open and how to respond."""

    State: ClassVar[Any] = Work
    gives_way = True

    @property
    def desks(self) -> Mapping[str, Desk]:
        """Its desks, by name."""
        return {self.key: self.spec}

    def is_open(self, state: Any, desk: Desk, request: Resource, world: World) -> bool:
        """Whether the request, as it stands, wants a response from this desk."""
        raise NotImplementedError

    def respond(self, state: Any, desk: Desk, request: Resource, decision: Decision, world: World) -> str:
        """Writes the response, and returns the notification."""
        raise NotImplementedError

    def applies(self, state: Any, rule: LoadedRule, request: Resource, world: World) -> bool:
        return rule.applies_to(request, world)

    def decide(self, state: Any, desk: Desk, request: Resource, world: World) -> Decision:
        for position, rule in enumerate(desk.rules):
            is_used_up = rule.keys.times is not None and _times_used(state, desk, position) >= rule.keys.times
            if not is_used_up and self.applies(state, rule, request, world):
                return desk.decision(request["resourceType"], rule)
        return desk.decision(request["resourceType"], None)

    @property
    def event_names(self) -> Collection[str]:
        return {desk.event_of(decision) for desk in self.desks.values() for decision in desk.possible_decisions()}

    def take(self, state: Work, desk: Desk, request: Resource | None, world: World) -> None:
        """Queues a request that is new or has changed. One that is waiting keeps its place, or moves up."""
        if request is None or not self.is_open(state, desk, request, world):
            return
        now = micros_at(world.now)
        due = desk.due(self.decide(state, desk, request, world), now)
        reference = reference_to(request)
        key = f"{desk.name} {reference}"
        if key not in state.due or due < state.due[key]:
            _queue(state, desk, reference, state.since.get(key, now), due, world)

    def wake(self, state: Work, what: Json, world: World) -> None:
        desk_name, reference, due = what
        key = f"{desk_name} {reference}"
        if state.due.get(key) != due:  # it moved up
            return
        del state.due[key]
        since = state.since.pop(key)
        desk = self.desks[desk_name]
        request = world.record.read(reference)
        if request is None or not self.is_open(state, desk, request, world):
            return
        decision = self.decide(state, desk, request, world)
        now = micros_at(world.now)
        due = desk.due(decision, since)
        if decision.act != "ignore":
            due = max(due, desk.hours.next_open(now))
        if due > now:  # a slower rule has come to apply
            _queue(state, desk, reference, since, due, world)
        else:
            self._carry_out(state, desk, request, decision, world)

    def _carry_out(self, state: Work, desk: Desk, request: Resource, decision: Decision, world: World) -> None:
        reference = reference_to(request)
        world.act_as(desk.author, desk.event_of(decision), reference)
        if decision.act == "ignore":
            world.note(f"{reference} got no response.")
        else:
            notification = self.respond(state, desk, request, decision, world)
            if desk.keys.notify:
                world.notify(notification)
        rule = desk.rules.index(decision.rule) if decision.rule else None
        now = micros_at(world.now)
        state.responses.append(
            StaffResponse(desk.name, decision.act, reference, patient_of(request), decision.says, now, rule)
        )


def _times_used(state: Work, desk: Desk, rule: int) -> int:
    return sum(response.rule == rule and response.desk == desk.name for response in state.responses)


def _queue(state: Work, desk: Desk, reference: str, since: int, due: int, world: World) -> None:
    key = f"{desk.name} {reference}"
    state.since[key] = since
    state.due[key] = due
    world.schedule(moment(due), [desk.name, reference, due])
