"""What a task needs of a server. The goal says most of it, and the solution shows which records that rests on."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from fhir_sandbox.core.lossless_json import Resource, as_list, strings_in
from fhir_sandbox.fhir.personalities.personality import Personality
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.fhir.r4.references import reference_to
from fhir_sandbox.fhir.search.parameters import parameters
from fhir_sandbox.parts.laboratory.part import LaboratoryPart
from fhir_sandbox.tasks.goal import Entry, Goal, by_item
from fhir_sandbox.tasks.own_filter import CannotSearch, matches
from fhir_sandbox.tasks.possibility.lookups import (
    Lookup,
    lookups_of_instruction,
    lookups_of_solution,
    requests_of_solution,
)
from fhir_sandbox.tasks.possibility.reach import REFERENCE, Reach, charts_of, links_of
from fhir_sandbox.tasks.possibility.ways import OF_PATIENT, Ways
from fhir_sandbox.tasks.shape import Searched
from fhir_sandbox.tasks.task import Task

_ACTIONS = {"POST": ("create",), "PUT": ("create", "update"), "PATCH": ("update",)}
_VERBS = {"create": "create", "update": "change", "delete": "delete"}
_WITHIN_A_CHART = {*OF_PATIENT, "encounter", "context", "based-on", "related"}
_ONLY_NAMED = ("Patient", "Practitioner", "PractitionerRole", "Organization", "Location")  # seldom there to be read


def unmet_need(task: Task, personality: Personality) -> str | None:
    """Returns the reason, as a phrase, or None if each item of the goal can be met in some way."""
    needs = _Needs(task, personality)
    for alternatives in by_item(task.goals).values():
        unmet = [next(needs.unmet(goal, alternatives), None) for goal in alternatives]
        if all(unmet):
            return f"it needs {unmet[0]}, which {personality.name} does not offer"
    return None


def _one(type_name: str) -> str:
    return f"{'an' if type_name[0] in 'AEIO' else 'a'} {type_name}"


def _types_in(goal: Goal) -> set[str]:
    types = {entry.pattern.type for entry in goal.entries}
    types.update(reference.partition("/")[0] for reference in goal.read)
    return types.union(searched.type for searched in goal.searched)


class _Needs:
    """Each method yields the needs that the personality does not meet, in words."""

    def __init__(self, task: Task, personality: Personality) -> None:
        self.task = task
        self.personality = personality
        self.ways = Ways(personality)
        self.solved = lookups_of_solution(task)

    @cached_property
    def reach(self) -> Reach:
        given: dict[str, set[str]] = {}
        for lookup in self.solved:
            given.setdefault(lookup.type, set()).update(key.partition(":")[0] for key in lookup.keys)
        return Reach(self.task, self.ways, given)

    def unmet(self, goal: Goal, alternatives: list[Goal]) -> Iterator[str]:
        required = [entry for entry in goal.entries if entry.least]
        for entry in required or self._judged_writes(goal):
            yield from self._write(entry.action, entry.pattern.type)
        has_laboratory = LaboratoryPart.key in self.task.scene.specs
        if has_laboratory and any(entry.pattern.type == "ServiceRequest" for entry in self._solved_writes(goal)):
            yield from self._write("create", "ServiceRequest")  # only an order brings a result
        for searched in goal.searched:
            yield from self._evidence(searched)
        for reference in goal.read:
            yield from self._read(reference)
        for name in goal.saw:
            yield from self._news(name)

        # The solution takes one alternative, so what it reads for that one says nothing about the others.
        of_others = {type_name for other in alternatives for type_name in _types_in(other)} - _types_in(goal)
        for lookup in self._lookups(goal):
            if lookup.type not in of_others:
                yield from self._lookup(lookup)
        for entry in required:
            yield from self._targets(entry)
        yield from self._roles(goal)
        if not self.solved:
            yield from self._source_of_answer(goal)

    def _solved_writes(self, goal: Goal) -> list[Entry]:
        """Returns the entries of a kind that the solution writes."""
        written: set[tuple[str, str]] = set()
        for method, url, _ in requests_of_solution(self.task):
            path = url.partition("?")[0]
            actions = _ACTIONS.get(method, ())
            if method == "PUT" and path in self.reach.setup:
                actions = ("update",)
            written.update((action, path.partition("/")[0]) for action in actions)
        return [entry for entry in goal.entries if (entry.action, entry.pattern.type) in written]

    def _judged_writes(self, goal: Goal) -> list[Entry]:
        """A goal may only permit its writes, and leave it to a grader to want them."""
        if all(use.guard for use in goal.graders):
            return []
        if not self.task.shape.solution:
            is_any_offered = any(self._offers(entry.action, entry.pattern.type) for entry in goal.entries)
            return [] if is_any_offered or goal.answers else goal.entries
        return self._solved_writes(goal)

    def _offers(self, action: str, type_name: str) -> bool:
        allows = self.personality.allows
        if action == "create":
            return allows(type_name, "create") or (allows(type_name, "update") and allows(type_name, "update-create"))
        return allows(type_name, action) or (action == "update" and allows(type_name, "patch"))

    def _write(self, action: str, type_name: str) -> Iterator[str]:
        if not self._offers(action, type_name):
            yield f"to {_VERBS[action]} {_one(type_name)}"

    def _targets(self, entry: Entry) -> Iterator[str]:
        """A write needs the id of what it changes or refers to, and a PUT needs the content too."""
        type_name = entry.pattern.type
        if entry.resource and entry.action == "update" and not self.personality.allows(type_name, "patch"):
            yield from self._read(entry.resource)
        if entry.was and not self.ways.searches_chart(type_name):
            yield from self._search(Lookup(type_name))
        named = [entry.resource, *(clause.written for clause in entry.pattern.clauses)]
        for reference in (text for text in named if isinstance(text, str)):
            is_reference = reference in self.reach.setup or reference == entry.resource
            if is_reference and not self.reach.knows_id(reference):
                yield f"to find {_one(reference.partition('/')[0])}"

    def _roles(self, goal: Goal) -> Iterator[str]:
        """Where the agent is to pick a practitioner, and is told to go by PractitionerRole, it must see the role."""
        if "PractitionerRole" not in self.task.shape.instruction:
            return
        changes = [entry for entry in goal.entries if entry.least and entry.action == "update"]
        picked = {*goal.read, *strings_in([clause.written for entry in changes for clause in entry.pattern.clauses])}
        for reference, resource in self.reach.setup.items():
            if resource["resourceType"] == "PractitionerRole" and links_of(resource, "practitioner") & picked:
                yield from self._read(reference)

    def _read(self, reference: str) -> Iterator[str]:
        if not self.reach.gets(reference):
            type_name = reference.partition("/")[0]
            yield f"to {'find' if self.ways.fetches(type_name) else 'read'} {_one(type_name)}"

    def _news(self, event_name: str) -> Iterator[str]:
        """The agent must read any one of the resources that the event writes."""
        events = [event for event in self.task.document.get("events") or () if event.get("name") == event_name]
        bodies = [step.get("body") for event in events for step in event.get("requests", ())]
        types = [body.get("resourceType") if isinstance(body, dict) else None for body in bodies]
        are_plain = bool(types) and {None, "Bundle", "Parameters"}.isdisjoint(types)
        if are_plain and self.personality.visible_types.isdisjoint(types):
            yield f"to read {_one(str(types[0]))}"

    def _evidence(self, searched: Searched) -> Iterator[str]:
        known = {"code", "vaccine-code", "type"} if searched.code else set()
        is_possible = self.ways.searches_chart(searched.type, known) or self.ways.exports(searched.type)
        if searched.type == "Patient" or not searched.patient:
            known.update(*(self._known_in(lookup) for lookup in self.solved if lookup.type == searched.type))
            if searched.type in _ONLY_NAMED and not known:
                known = {"identifier", "name", "birthdate"}
            is_chart = is_possible and searched.type != "Patient"
            is_possible = is_chart or self.ways.searches(searched.type, known)
        if not is_possible:
            yield f"to search {searched.type}"
        elif searched.patient and not self.reach.knows_id(searched.patient):
            yield "to find a Patient"

    def _lookups(self, goal: Goal) -> list[Lookup]:
        """Where a grader judges, its evidence is in no goal, and a solution may hold just the right result."""
        if all(use.guard for use in goal.graders) and self.solved:
            return self.solved
        spelt_out = lookups_of_instruction(self.task)
        if all(use.guard for use in goal.graders) and not goal.answers:
            return [lookup for lookup in spelt_out if lookup.operation]
        named = [reference.partition("/") for reference in REFERENCE.findall(self.task.shape.instruction)]
        reads = [
            Lookup(type_name, id)
            for type_name, _, id in named
            if f"{type_name}/{id}" in self.reach.setup and type_name not in _ONLY_NAMED
        ]
        exported = {lookup.type for lookup in spelt_out if lookup.operation}  # a Group need not be read for that
        return [*self.solved, *spelt_out, *(lookup for lookup in reads if lookup.type not in exported)]

    def _lookup(self, lookup: Lookup) -> Iterator[str]:
        if lookup.operation:
            if not self.personality.allows_operation(lookup.type or None, lookup.operation):
                yield f"{lookup.type}/${lookup.operation}".lstrip("/")
        elif "${" in lookup.id:  # the id came with an earlier reply
            if not self.ways.fetches(lookup.type) and not self.ways.searches_chart(lookup.type):
                yield f"to read {_one(lookup.type)}"
        elif lookup.id:
            reference = f"{lookup.type}/{lookup.id}"
            if reference in self.reach.setup or not self.ways.fetches(lookup.type):
                yield from self._read(reference)
        else:
            yield from self._search(lookup)
            for type_name in lookup.included:
                yield from self._search(Lookup(type_name, keys=("patient",), patients=lookup.patients))

    def _search(self, lookup: Lookup) -> Iterator[str]:
        """Other searches may stand in for it, and so may any other way to the resources that it could find."""
        known = self._known_in(lookup)
        is_of_chart = not known.isdisjoint(OF_PATIENT)
        is_offered = self.ways.searches(lookup.type, known) or self.ways.exports(lookup.type)
        if is_offered or (is_of_chart and self.ways.searches_chart(lookup.type, known)):
            return
        candidates = self._candidates(lookup)
        has_charts = bool(lookup.patients) and lookup.patients <= self.reach.setup.keys()
        is_only_in_setup = has_charts or not self.task.shape.settings.background
        is_of_parts = any(lookup.type in strings_in(self.task.document.get(key)) for key in self.task.scene.specs)
        is_reported = lookup.type == "DiagnosticReport" and LaboratoryPart.key in self.task.scene.specs
        # To know that there is none takes a search too, if the instruction asks about the type.
        is_needless = is_only_in_setup and lookup.type.casefold() not in self.task.shape.instruction.casefold()
        is_complete = (candidates or is_needless) and not (is_of_parts or is_reported)
        if is_complete and all(map(self.reach.gets, candidates)):
            return
        names = dict.fromkeys(key.partition(":")[0] for key in lookup.keys)
        is_searched_otherwise = names and self.ways.combinations(lookup.type)
        yield f"to search {lookup.type}" + (f" by {' and '.join(names)}" if is_searched_otherwise else "")

    def _candidates(self, lookup: Lookup) -> list[str]:
        """Returns the search's matches in the setup or, if there are none, all that it had to rule out."""
        of_type = [
            resource
            for resource in self.reach.setup.values()
            if resource["resourceType"] == lookup.type and _may_be_in(resource, lookup.patients)
        ]
        found = of_type
        for key, value in lookup.filters:
            with suppress(CannotSearch):  # such a filter rules nothing out
                found = [resource for resource in found if matches(resource, key, value, self.task.zone)]
        return list(map(reference_to, found or of_type))

    def _known_in(self, lookup: Lookup) -> set[str]:
        """Returns the parameters that an agent has values for, if it has those of this search."""
        known = set()
        for key in lookup.keys:
            head, _, rest = key.partition(".")
            name, _, modifier = head.partition(":")
            if name == "_has":
                source, _, link = modifier.partition(":")
                if self.ways.searches(source, [link.partition(":")[2]]):
                    known.add("_id")
            elif rest:
                known.add(f"{name}.{rest}")
                parameter = parameters(lookup.type).get(name)
                targets = [modifier] if modifier else sorted(parameter.targets if parameter else ())
                following = rest.partition(".")[0].partition(":")[0]
                linked = [target for target in targets if target in RESOURCE_TYPES and following in parameters(target)]
                if any(self.ways.searches(target, self._known_in(Lookup(target, keys=(rest,)))) for target in linked):
                    known.add(name)
            elif modifier not in ("missing", "not", "not-in"):
                known.add(name)
        if not known.isdisjoint(_WITHIN_A_CHART):
            known.update(name for name in OF_PATIENT if name in parameters(lookup.type))
        return known

    def _source_of_answer(self, goal: Goal) -> Iterator[str]:
        """With no solution to go by, an answer that stands in the setup must be read there."""
        for answer in goal.answers:
            for text in as_list(answer.equals):
                if isinstance(text, str) and text not in self.task.shape.instruction and len(text) > 3:
                    setup = self.reach.setup
                    holders = [reference for reference in setup if text in strings_in(setup[reference])]
                    if holders and not any(map(self.reach.gets, holders)):
                        yield from self._read(holders[0])


def _may_be_in(resource: Resource, patients: frozenset[str]) -> bool:
    charts = charts_of(resource)
    return not (patients and charts) or not patients.isdisjoint(charts)
