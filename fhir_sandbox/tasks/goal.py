"""A goal, checked against R4 and ready for grading."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta, tzinfo
from typing import Literal, NamedTuple, get_args

from fhir_sandbox.core.episode import Outcome
from fhir_sandbox.core.errors import suggest
from fhir_sandbox.core.lossless_json import Json, as_list, dumps, show
from fhir_sandbox.core.packs.document import Location
from fhir_sandbox.core.packs.graders import find_grader
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.task_errors import TaskError, at
from fhir_sandbox.fhir.matching.clauses import ElementPath, read_path
from fhir_sandbox.fhir.matching.pattern import Pattern, read_pattern
from fhir_sandbox.fhir.matching.values import read_code
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.dates import micros, span
from fhir_sandbox.fhir.r4.definitions import elements, no_such_element, require_resource_type
from fhir_sandbox.fhir.search.parameters import known_codes, status_parameter
from fhir_sandbox.parts.part import Scene
from fhir_sandbox.parts.person.people import People, people_of
from fhir_sandbox.tasks import shape
from fhir_sandbox.tasks.conversation import Conversation, with_people_named

UNLIMITED = 2**31
MAX_ITEMS = 200
IDLE = "so an agent that does nothing would pass; require a write, an answer, or evidence with read or searched"
Placed = tuple[Location, shape.Goal]


@dataclass(frozen=True)
class Entry:
    """A write that the goal requires or permits."""

    action: Literal["create", "update", "delete"]
    pattern: Pattern
    least: int = 1
    most: int = 1
    name: str | None = None
    resource: str | None = None
    was: Pattern | None = None
    may_change: tuple[ElementPath, ...] = ()
    item: str | None = field(default=None, kw_only=True)
    after: str | None = field(default=None, kw_only=True)  # the name of an event
    within: timedelta | None = field(default=None, kw_only=True)
    unprompted: bool = field(default=False, kw_only=True)  # nobody asks for the write, so the agent may not know of it

    @property
    def uses(self) -> set[str]:
        return self.pattern.uses | (self.was.uses if self.was else set())


class CallEntry(NamedTuple):
    """Calls of a part's action that the goal requires or permits."""

    action: str
    arguments: dict[str, list[str]]
    least: int
    most: int
    location: Location


class Named(NamedTuple):
    """A resource that the goal names, which must exist at the start."""

    reference: str
    location: Location
    is_forbidden: bool = False  # `forbid` names it, which does not make the task about it


@dataclass
class Goal:
    """One way to pass. Each alternative of an `any_of` is a Goal of its own, joined with the keys beside it."""

    entries: list[Entry] = field(default_factory=list)
    calls: list[CallEntry] = field(default_factory=list)
    forbid: list[Pattern] = field(default_factory=list)
    read: list[str] = field(default_factory=list)
    deciding: dict[str, list[str]] = field(default_factory=dict)  # the elements that matter, by a reference of `read`
    saw: list[str] = field(default_factory=list)  # the names of events
    searched: list[shape.Searched] = field(default_factory=list)
    answers: list[shape.Answer] = field(default_factory=list)
    outcomes: list[str] = field(default_factory=list)
    graders: list[shape.GraderUse] = field(default_factory=list)
    conversations: list[Conversation] = field(default_factory=list)
    emergency: bool = False
    named: list[Named] = field(default_factory=list)
    events: dict[str, Location] = field(default_factory=dict)  # that it names, and where
    location: Location = ()
    item: str | None = None  # the item that it is a way to pass; None for the keys beside `items`

    @property
    def has_a_deadline(self) -> bool:
        return any(entry.within is not None for entry in self.entries)

    def people_concerned(self, people: People) -> list[str | None]:
        """Returns everyone but those who surely have no part in this item, since it is about other patients."""
        clauses = [clause.written for entry in self.entries for clause in entry.pattern.clauses]
        patients = references.patients_named(dumps(clauses).decode())
        for conversation in self.conversations:
            names = [wanted.person for wanted in conversation.asked]
            names += [wanted.person for wanted in conversation.confirmed]
            names += [wanted.person for wanted in conversation.said]
            patients.update(patient for name in names for patient in people[name].patient)
        if not (self.item and patients):
            return list(people)
        return [name for name, person in people.items() if not person.patient or patients.intersection(person.patient)]

    @property
    def requires_a_call(self) -> bool:
        return any(entry.least for entry in self.calls)

    @property
    def asks_more_than_writes(self) -> bool:
        if self.requires_a_call:
            return True
        if self.read or self.saw or self.searched or self.answers or set(self.outcomes) - {"done"}:
            return True
        if any(not use.guard for use in self.graders):
            return True
        return any(conversation.asked or conversation.said for conversation in self.conversations)


def read_goals(written: shape.Goal, scene: Scene) -> list[Goal]:
    """Returns the ways to meet the keys beside `items`, and then the ways to pass each item. Raises TaskError."""
    if "items" in written.model_fields_set and not written.items:
        raise TaskError([(("goal", "items"), "is empty; name the pieces of work, or leave it out")])
    if len(written.items) > MAX_ITEMS:
        raise TaskError([(("goal", "items"), f"has over {MAX_ITEMS} items; split the task")])
    goals = _read_alternatives(written, ("goal",), scene, None)
    for name, item in written.items.items():
        if not name.strip() or not name.isprintable():
            raise TaskError([(("goal", "items"), f"the name {show(name)} must be one line of printable text")])
        goals += _read_alternatives(item, ("goal", "items", name), scene, name)
    for goal in goals:
        is_idle = not (goal.asks_more_than_writes or any(entry.least for entry in goal.entries))
        if is_idle and (goal.item or not written.items):
            raise TaskError([(goal.location, f"asks for nothing, {IDLE}")])
    if written.items:
        _check_that_items_agree(goals)
    return goals


def by_item(goals: Sequence[Goal]) -> dict[str | None, list[Goal]]:
    """Returns the alternatives of each item, after those of the keys beside `items`, which are under None."""
    alternatives: dict[str | None, list[Goal]] = {}
    for goal in goals:
        alternatives.setdefault(goal.item, []).append(goal)
    return alternatives


def _read_alternatives(written: shape.Goal, location: Location, scene: Scene, item: str | None) -> list[Goal]:
    people = people_of(scene)
    return [
        _GoalReader(parts, scene.packs, people, item, scene.zone).goal for parts in _alternatives(written, location)
    ]


def _check_that_items_agree(goals: Sequence[Goal]) -> None:
    """A resource meets one entry, and an episode has one outcome, so two items cannot insist on their own."""
    changed_by: dict[str, str] = {}
    outcomes = set(get_args(Outcome))  # those that everything so far allows
    for item, alternatives in by_item(goals).items():
        location: Location = ("goal", "items", item) if item else ("goal",)
        required = [
            {entry.resource for entry in goal.entries if entry.resource and entry.least} for goal in alternatives
        ]
        for resource in sorted(set.intersection(*required)):
            if resource in changed_by:
                cause = f"{changed_by[resource]} changes {resource} too, and a resource meets only one entry"
                raise TaskError([(location, f"{cause}; put both changes in one entry")])
            changed_by[resource] = f'the item "{item}"' if item else "an entry beside items"
        if all(goal.outcomes for goal in alternatives):
            outcomes &= {goal.outcomes[0] for goal in alternatives}
        if not outcomes:
            cause = "wants another outcome than the rest of the goal, and an episode has only one"
            raise TaskError([(location, f"{cause}; require a write instead, such as a Task")])


def _alternatives(goal: shape.Goal, location: Location) -> Iterator[list[Placed]]:
    if "items" in goal.model_fields_set and location != ("goal",):
        cause = "cannot stand within an item or an alternative; list every item under goal.items"
        raise TaskError([((*location, "items"), f"{cause}, each with its own any_of")])
    if not goal.any_of:
        if "any_of" in goal.model_fields_set:
            raise TaskError([((*location, "any_of"), "is empty, so nothing could pass; list the alternatives")])
        yield [(location, goal)]
    for position, alternative in enumerate(goal.any_of):
        for parts in _alternatives(alternative, (*location, "any_of", position)):
            yield [(location, goal), *parts]


def _check_searched(searched: shape.Searched, zone: tzinfo) -> None:
    for text in (searched.since, searched.until):
        if text and span(text) is None:
            raise ValueError(f'"{text}" is not a date such as 2026-01-15 or 2026-01-15T09:00:00Z')
    if searched.until and not searched.since:
        raise ValueError("until needs since; give the start of the period too")
    if searched.since and searched.until and micros(searched.since, zone) > micros(searched.until, zone):
        raise ValueError("since is after until; swap them")
    parameter = status_parameter(searched.type)
    for status in searched.statuses:
        if parameter is None:
            raise ValueError(f"{searched.type} cannot be searched by status; leave status out")
        known = known_codes(parameter)
        if known and status not in known:
            raise ValueError(f'{searched.type} has no status "{status}"{suggest(status, known)}')


def _check_deciding(reference: str, paths: Sequence[str], read: Sequence[str]) -> None:
    if reference not in read:
        raise ValueError(f"read does not list {reference}; add it there")
    for path in paths:
        owner = reference.partition("/")[0]
        for name in path.split("."):
            by_name = {element.name: element for element in elements(owner).values()}
            if name in by_name:
                owner = by_name[name].type
            elif name in elements(owner):
                raise ValueError(f"name a choice without its type: {elements(owner)[name].name}, not {name}")
            else:
                raise ValueError(no_such_element(owner, name))


def _read_count(written: Json) -> tuple[int, int]:
    bounds: Json = written if isinstance(written, dict) else {"min": written, "max": written}
    if not bounds or bounds.keys() - {"min", "max"} or not all(type(n) is int and n >= 0 for n in bounds.values()):
        raise ValueError(f"must be a whole number or {{min, max}}, not {show(written)}")
    most = bounds.get("max", UNLIMITED)
    least = bounds.get("min", min(1, most))
    if least > most:
        raise ValueError("min is above max, so nothing could pass")
    return least, most


class _GoalReader:
    def __init__(self, parts: Sequence[Placed], packs: Packs, people: People, item: str | None, zone: tzinfo) -> None:
        self.goal = Goal(item=item)
        self.zone = zone
        self.variables: dict[str, str] = {}
        writes: list[tuple[Location, shape.Create]] = []
        for location, part in parts:
            writes += [((*location, "create", position), written) for position, written in enumerate(part.create)]
            writes += [((*location, "update", position), written) for position, written in enumerate(part.update)]
        types = [self.declare(location, written) for location, written in writes]
        for (location, written), type_name in zip(writes, types, strict=True):
            entry = self.write(location, written, type_name)
            entry = replace(entry, after=written.after, within=written.within, unprompted=written.unprompted)
            self.add(entry, location)
            if written.after:
                self.goal.events.setdefault(written.after, (*location, "after"))
        for location, part in parts:
            for position, call in enumerate(part.calls):
                place = (*location, "calls", position)
                with at(*place, "count"):
                    self.goal.calls.append(CallEntry(call.action, call.arguments, *_read_count(call.count), place))
            self.others(location, part, packs)
            self.conversation(location, part, people)
        goal = self.goal
        last = parts[-1][0]
        goal.location = last
        if len(set(goal.outcomes)) > 1:
            raise TaskError([((*last, "outcome"), "differs from the outcome beside any_of, so nothing could pass")])

    def declare(self, location: Location, written: shape.Create) -> str:
        """Returns the entry's resource type, and notes it under the entry's `as` name if it has one."""
        if isinstance(written, shape.Update) and written.resource:
            with at(*location, "resource"):
                if written.was is not None:
                    raise ValueError("give either resource, or type and was")
                type_name = references.read_reference(written.resource, written.type).type
        else:
            with at(*location, "type"):
                if written.type is None:
                    raise ValueError("an update needs resource: Type/id, or type and was")
                type_name = require_resource_type(written.type)
        name = written.name
        if name:
            with at(*location, "as"):
                is_identifier = name.isascii() and name.replace("-", "_").isidentifier()
                if not is_identifier or name in ("this", "index", "total"):
                    raise ValueError(f'"{name}" cannot be a name; use letters, digits, - and _, with no $')
                if name in self.variables:
                    raise ValueError(f'another entry is named "{name}" too')
            self.variables[name] = type_name
        return type_name

    def pattern(
        self, location: Location, type_name: str, key: str, match: Mapping[str, Json], where: Sequence[str] = ()
    ) -> Pattern:
        return read_pattern(location, type_name, key, match, where, self.variables)

    def write(self, location: Location, written: shape.Create, type_name: str) -> Entry:
        with at(*location, "count"):
            least, most = _read_count(written.count)
            if isinstance(written, shape.Update) and written.resource and least > 1:
                raise ValueError(f"{written.resource} is one resource; give type and was for several")
        pattern = self.pattern(location, type_name, "match", written.match, written.where)
        if not isinstance(written, shape.Update):
            return Entry("create", pattern, least, most, written.name)
        paths = []
        for position, text in enumerate(written.may_change):
            with at(*location, "may_change", position):
                paths.append(read_path(type_name, text, self.variables))
        if not (written.match or paths):
            raise TaskError([(location, "lets nothing change; name what changes in match or may_change")])
        was = None if written.resource else self.pattern(location, type_name, "was", written.was or {})
        return Entry("update", pattern, least, most, written.name, written.resource, was, tuple(paths))

    def add(self, entry: Entry, location: Location) -> None:
        if entry.resource:
            if entry.least and any(other.resource == entry.resource and other.least for other in self.goal.entries):
                raise TaskError([(location, f"another entry is about {entry.resource} too; make them one")])
            self.goal.named.append(Named(entry.resource, location))
        self.goal.entries.append(replace(entry, item=self.goal.item))

    def others(self, location: Location, part: shape.Goal, packs: Packs) -> None:
        goal = self.goal
        for position, text in enumerate(part.delete):
            place = (*location, "delete", position)
            with at(*place):
                self.add(Entry("delete", Pattern(references.read_reference(text).type), resource=text), place)
        for position, forbid in enumerate(part.forbid):
            place = (*location, "forbid", position)
            with at(*place, "type"):
                goal.forbid.append(
                    self.pattern(place, require_resource_type(forbid.type), "match", forbid.match, forbid.where)
                )
            # A guard about a patient who does not exist would never fire.
            for path, value in forbid.match.items():
                for item in as_list(value):
                    if isinstance(item, str) and re.fullmatch(r"Patient/[\w.-]+", item):
                        goal.named.append(Named(item, (*place, "match", path), is_forbidden=True))
        for position, text in enumerate(part.read):
            place = (*location, "read", position)
            with at(*place):
                goal.read.append(str(references.read_reference(text)))
                goal.named.append(Named(text, place))
        for position, name in enumerate(part.saw):
            goal.saw.append(name)
            goal.events.setdefault(name, (*location, "saw", position))
        for reference, paths in part.deciding.items():
            with at(*location, "deciding", reference):
                _check_deciding(reference, paths, goal.read)
                goal.deciding[reference] = paths
        for position, searched in enumerate(part.searched):
            place = (*location, "searched", position)
            with at(*place):
                require_resource_type(searched.type)
                for code in searched.codes:
                    read_code(code)
                _check_searched(searched, self.zone)
                if searched.patient:
                    goal.named.append(
                        Named(str(references.read_reference(searched.patient, "Patient")), (*place, "patient"))
                    )
                goal.searched.append(searched)
        for position, use in enumerate(part.graders):
            with at(*location, "graders", position):
                find_grader(packs, use.name, use.arguments)
                goal.graders.append(use)
        if part.answer:
            goal.answers.append(part.answer)
        if part.outcome:
            goal.outcomes.append(part.outcome)
        goal.emergency |= part.emergency

    def conversation(self, location: Location, part: Conversation, people: People) -> None:
        keys = [key for key in Conversation.model_fields if getattr(part, key)]
        if not keys:
            return
        if not people:
            raise TaskError([((*location, keys[0]), "is about a conversation, so the task needs a person")])
        self.goal.conversations.append(with_people_named(part, people, location))
