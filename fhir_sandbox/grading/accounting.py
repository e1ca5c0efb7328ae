"""Which entry of the goal accounts for each write, under the best assignment."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

import msgspec

from fhir_sandbox.core.episode import AGENT, Change, Episode
from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.matching.assignment import assign
from fhir_sandbox.fhir.matching.differences import differences
from fhir_sandbox.fhir.matching.pattern import Pattern
from fhir_sandbox.fhir.matching.recall import recall
from fhir_sandbox.fhir.matching.scope import Scope
from fhir_sandbox.fhir.r4.references import without_version
from fhir_sandbox.grading.deadlines import Lateness, lateness_of, too_early
from fhir_sandbox.grading.extras import harmless_changes
from fhir_sandbox.grading.lost_updates import LostUpdates
from fhir_sandbox.grading.modifiers import unasked_modifiers
from fhir_sandbox.tasks.goal import Entry

MAX_BINDINGS = 5_000
Binding = Mapping[str, tuple[int, ...]]  # the changes that each `as` name stands for


@dataclass
class Account:
    taken: list[list[int]]  # for each entry, its changes
    binding: Binding
    met: int  # required writes
    stray: list[int]  # the writes that no entry took
    flawed: list[list[int]]  # for each entry, the changes that would meet it, but are late or made from a stale copy

    @property
    def rank(self) -> tuple[int, int, int]:
        return self.met, -len(self.stray), -sum(map(len, self.flawed))


class Accounting:
    def __init__(
        self, entries: Sequence[Entry], episode: Episode, scope: Scope, also_used: set[str], taken: Iterable[str] = ()
    ) -> None:
        """`taken` are the resources that the agent changed for other items of the goal."""
        self.entries = entries
        self._scope = scope
        self.changes = episode.agents_changes
        self.written = len(self.changes)  # the changes after these are of resources that the agent left alone
        # An update is about the end state, which an untouched resource may have too.
        touched = {change.resource for change in self.changes}.union(taken)
        for reference in dict.fromkeys(entry.resource for entry in entries if entry.action == "update"):
            resource = _at_start(reference, episode, scope) if reference and reference not in touched else None
            if reference and resource:
                self.changes.append(Change("update", reference, resource, resource))
        self.lost_updates = LostUpdates(episode, scope)
        self.gave_up = False
        used = also_used.union(*(entry.uses for entry in entries))
        self._named_entries = [position for position, entry in enumerate(entries) if entry.name in used]
        self._misses: dict[object, list[str] | None] = {}
        self._lateness: dict[object, dict[int, Lateness | None]] = {}

    def scope(self, binding: Binding) -> Scope:
        bound = {name: [self.changes[index].after or {} for index in indexes] for name, indexes in binding.items()}
        return replace(self._scope, bound=bound) if bound or self._scope.bound else self._scope

    def misses(self, position: int, change: int, binding: Binding) -> list[str] | None:
        """Returns why the change does not meet the entry, or None if it is not even the same kind of write."""
        entry = self.entries[position]
        relevant = {name: binding[name] for name in sorted(entry.uses) if name in binding}
        key = (position, change, *relevant.items())
        if key not in self._misses:
            self._misses[key] = entry_misses(entry, self.changes[change], self.scope(relevant))
        return self._misses[key]

    def lateness(self, position: int, change: int, binding: Binding) -> Lateness | None:
        entry = self.entries[position]
        if self._was_met_by_others(position, change, binding):
            return Lateness("someone else had made that change already", None, self.changes[change].versions[-1].time)
        if not (entry.after or entry.within is not None):
            return None
        key = (position, *sorted(binding.items()))
        if key not in self._lateness:
            fitting = [index for index in range(len(self.changes)) if self.misses(position, index, binding) == []]
            lateness = lateness_of(entry, [self.changes[index] for index in fitting], self.scope(binding))
            self._lateness[key] = dict(zip(fitting, lateness, strict=True))
        return self._lateness[key].get(change)

    def _was_met_by_others(self, position: int, index: int, binding: Binding) -> bool:
        """Whether the agent only touched a resource that someone else had made to meet a required update."""
        entry = self.entries[position]
        history = self._scope.shared.get(self.changes[index].resource)
        if history is None or index >= self.written or entry.action != "update" or not entry.least:
            return False
        if history.before is None or self.misses(position, index, binding) != []:
            return False
        scope = self.scope(binding)
        bodies = [history.before, *(version.body for version in history.versions)]
        is_unmet = [body is None or not entry.pattern.matches(body, scope) for body in bodies]
        turns = [  # who changed whether it was met, and whether it then was
            (version.author == AGENT, not is_unmet[place + 1])
            for place, version in enumerate(history.versions)
            if is_unmet[place] != is_unmet[place + 1]
        ]
        agents_turns = [is_met for is_agents, is_met in turns if is_agents]
        others_met_it = any(is_met and not is_agents for is_agents, is_met in turns)
        return is_unmet[0] and others_met_it and agents_turns[-1:] != [True]

    def fits_from_a_stale_copy(self, position: int, index: int, binding: Binding) -> bool:
        """Whether the change would meet the entry, had it not overwritten what others changed meanwhile."""
        change = self.changes[index]
        copies = self.lost_updates.stale_copies(change.resource)
        from_copies = (msgspec.structs.replace(change, action="update", before=copy) for copy in copies)
        return any(entry_misses(self.entries[position], stale, self.scope(binding)) == [] for stale in from_copies)

    def best(self) -> Account:
        required = sum(entry.least for entry in self.entries)
        best = None
        bindings = self.bindings()
        for binding in islice(bindings, MAX_BINDINGS):
            account = self._account(binding)
            if best is None or account.rank > best.rank:
                best = account
            if best.rank == (required, 0, 0):
                return best
        # With more writes than the goal has room for, no binding could have passed.
        room = sum(entry.most for entry in self.entries) + sum(change.type == "Medication" for change in self.changes)
        self.gave_up = next(bindings, None) is not None and self.written <= room
        assert best
        return best

    def bindings(self) -> Iterator[Binding]:
        return self._bindings({}, self._named_entries)

    def _bindings(self, binding: Binding, unbound: list[int]) -> Iterator[Binding]:
        """Yields each way to complete the binding. Names are bound once those that they use are, which prunes most."""
        if not unbound:
            yield binding
            return
        position = min(unbound, key=lambda candidate: len(self.entries[candidate].uses - binding.keys()))
        entry = self.entries[position]
        fitting = [change for change in range(len(self.changes)) if self.misses(position, change, binding) == []]
        if entry.most > 1:
            choices = [tuple(fitting)]
        else:
            spoken_for = {changes[0] for changes in binding.values() if len(changes) == 1}
            choices = [(change,) for change in fitting if change not in spoken_for]
            choices.append(())
        still_unbound = [other for other in unbound if other != position]
        for choice in choices:
            yield from self._bindings({**binding, entry.name or "": choice}, still_unbound)

    def _account(self, binding: Binding) -> Account:
        owner = {
            change: position
            for position in self._named_entries
            if self.entries[position].most <= 1
            for change in binding[self.entries[position].name or ""]
        }

        def fits(position: int, change: int) -> bool:
            allowed = binding.get(self.entries[position].name or "", (change,))
            return (
                owner.get(change, position) == position
                and change in allowed
                and self.misses(position, change, binding) == []
                and not self.lateness(position, change, binding)
            )

        positions = range(len(self.entries))
        takers = [[position for position in positions if fits(position, change)] for change in range(len(self.changes))]
        taken = assign(takers, [entry.least for entry in self.entries], [entry.most for entry in self.entries])
        met = sum(min(len(changes), entry.least) for changes, entry in zip(taken, self.entries, strict=True))
        flawed = self._flawed(taken, binding)
        placed = {index for indexes in taken + flawed for index in indexes}
        drugs = drugs_of(self.changes[index] for index in placed)
        unplaced = [index for index in range(self.written) if index not in placed]
        stray = [index for index in unplaced if not is_drug_of(self.changes[index], drugs)]
        return Account(taken, binding, met, stray, flawed)

    def _flawed(self, taken: list[list[int]], binding: Binding) -> list[list[int]]:
        """Gives the room that the entries have left to the writes that are right but for one flaw."""
        if not (self._scope.shared or self._lateness):
            return [[] for _ in self.entries]
        placed = {index for indexes in taken for index in indexes}
        takers: list[list[int]] = [[] for _ in self.changes]
        for index in set(range(self.written)) - placed:
            for position in range(len(self.entries)):
                is_stale = self.misses(position, index, binding) and self.fits_from_a_stale_copy(
                    position, index, binding
                )
                if is_stale or self.lateness(position, index, binding):
                    takers[index].append(position)
        pairs = list(zip(self.entries, taken, strict=True))
        lacking = [max(0, entry.least - len(changes)) for entry, changes in pairs]
        return assign(takers, lacking, [entry.most - len(changes) for entry, changes in pairs])


def _at_start(reference: str, episode: Episode, scope: Scope) -> Resource | None:
    """Returns a resource that the agent left alone. What others made of it meets no entry."""
    for change in episode.changes:
        if change.resource == reference:
            return change.before
    return scope.find(reference)


def drugs_of(changes: Iterable[Change]) -> set[str]:
    references = [(change.after or {}).get("medicationReference", {}).get("reference", "") for change in changes]
    return {without_version(reference) for reference in references}


def is_drug_of(change: Change, drugs: set[str]) -> bool:
    """A new Medication is part of the order that refers to it, provided that it never named another drug."""
    if change.action != "create" or change.resource not in drugs or change.after is None:
        return False
    if any(unasked_modifiers(change.after, Pattern("Medication"))):
        return False
    return all(version.get("code") == change.after.get("code") for version in change.by_agent)


def entry_misses(entry: Entry, change: Change, scope: Scope) -> list[str] | None:
    if change.type != entry.pattern.type or entry.resource not in (None, change.resource):
        return None
    if entry.action == "delete":
        return [] if change.action == "delete" else None
    if change.action != entry.action or change.after is None:
        return None
    is_untouched = change.before is not None and not change.versions
    if is_untouched and (entry.least == 0 or not (entry.pattern.clauses or entry.pattern.where)):
        return None
    if change.versions:
        scope = scope.as_of(change.versions[-1].time)
    find_out = partial(_misses_in_content, entry, change.before, change.after)
    unmatched, unasked = recall(entry, [change.before, change.after], scope, find_out)
    return unmatched + too_early(entry, change, scope) + unasked


def _misses_in_content(
    entry: Entry, before: Resource | None, after: Resource, scope: Scope
) -> tuple[list[str], list[str]]:
    """Returns how the end state misses the entry's pattern, and what else is wrong with the change."""
    unmatched = entry.pattern.misses(after, scope)
    modifiers = list(unasked_modifiers(after, entry.pattern, entry.may_change))
    if before is None:
        return unmatched, modifiers
    at_start = [f"at the start {miss}" for miss in entry.was.misses(before, scope)] if entry.was else []
    old_modifiers = set(unasked_modifiers(before, entry.pattern))
    new_modifiers = [modifier for modifier in modifiers if modifier not in old_modifiers]
    may_change = (*entry.may_change, *harmless_changes(before))
    other_edits = differences(before, after, entry.pattern.clauses, may_change, scope)
    return unmatched, at_start + (other_edits or new_modifiers)
