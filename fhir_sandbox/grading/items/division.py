"""Which item gets each write and each call that some entry could take."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

import msgspec

from fhir_sandbox.core.episode import Change, Episode
from fhir_sandbox.core.verdict import Assessment
from fhir_sandbox.fhir.matching.clauses import Clause
from fhir_sandbox.grading.accounting import Accounting, Binding
from fhir_sandbox.grading.alternatives import Grading
from fhir_sandbox.grading.calls import call_fits, calls_made
from fhir_sandbox.grading.extras import is_harmless_extra
from fhir_sandbox.grading.items.search import Option, Slot, can_be_filled, divide
from fhir_sandbox.tasks.goal import CallEntry, Entry, Goal, by_item

Act = str | int  # a write by its Type/id, or a call by its place in `calls_made`
Item = str | None  # None stands for the keys beside `items`
_MOST_BINDINGS = 200  # of one alternative's `as` names
_FAILED_ANYWAY = 0.001  # what a write is worth to an item that will score 0: it may still spare a false claim
_EMERGENCY = 1000  # how much more a write is worth to an emergency, which it is a harm to leave undone


class Divider:
    def __init__(self, grading: Grading) -> None:
        self._grading = grading
        self._alternatives = by_item(grading.task.goals)
        self.changes = {change.resource: change for change in grading.episode.agents_changes}
        self._by_type: dict[str, list[Change]] = {}
        for change in self.changes.values():
            self._by_type.setdefault(change.type, []).append(change)
        self.calls = calls_made(grading.episode)
        self.gave_up: list[Item] = []  # the items among which no best division was found
        self._holding: dict[tuple[str, str, str], dict[str, bool]] = {}  # for each clause, by resource

    def owners(self) -> dict[Act, Item]:
        wanted = {item: self._wanted_by(goals) for item, goals in self._alternatives.items()}
        owners: dict[Act, Item] = {}
        for group in _rivals(wanted):
            if len(group) == 1:
                owners.update(dict.fromkeys(wanted[group[0]], group[0]))
            else:
                owners.update(self._divide(group, set().union(*(wanted[item] for item in group))))
        return owners

    def _wanted_by(self, goals: Sequence[Goal]) -> set[Act]:
        wanted: set[Act] = set()
        for goal in goals:
            wanted.update(self._candidates(goal))
            for entry in goal.calls:
                wanted.update(self._calls_for(entry))
        return wanted

    def _calls_for(self, entry: CallEntry) -> list[int]:
        return [place for place, call in enumerate(self.calls) if call_fits(call, entry)]

    def _candidates(self, goal: Goal) -> set[str]:
        return {resource for entry in goal.entries for resource in self._may_take(entry)}

    def _may_take(self, entry: Entry) -> list[str]:
        """A quick test that lets through every write that meets the entry. Items repeat clauses, so it keeps them."""
        changes = [change for change in self._by_type.get(entry.pattern.type, ()) if is_of_its_kind(entry, change)]
        for clause in entry.pattern.clauses:
            changes = self._passing(clause, "after", changes)
        if entry.was:
            for clause in entry.was.clauses:
                changes = self._passing(clause, "before", changes)
        return [change.resource for change in changes]

    def _passing(self, clause: Clause, side: str, changes: list[Change]) -> list[Change]:
        holds = self._holding.setdefault((side, clause.path.text, repr(clause.written)), {})
        for change in changes:
            if change.resource not in holds:
                body = getattr(change, side)
                holds[change.resource] = body is not None and clause.holds(body, body, self._grading.scope)
        return [change for change in changes if holds[change.resource]]

    def _divide(self, group: list[Item], wanted: set[Act]) -> dict[Act, Item]:
        in_order: list[Act] = [*self.changes, *range(len(self.calls))]
        needing_owner = [act for act in in_order if act in wanted and self._needs_an_owner(act)]
        acts = needing_owner + [act for act in in_order if act in wanted and act not in needing_owner]
        numbers = {act: number for number, act in enumerate(acts)}
        options = []
        for item in group:
            ways = [option for goal in self._alternatives[item] for option in self._options(goal, numbers)]
            options.append(sorted(dict.fromkeys(ways), key=_promise, reverse=True))
        division = divide(options, len(acts), len(needing_owner))
        if division.gave_up:  # none of these is known to be stray
            self.gave_up += group
            return dict.fromkeys(acts, group[0])
        return {acts[number]: group[position] for number, position in division.owners.items()}

    def _needs_an_owner(self, act: Act) -> bool:
        if isinstance(act, int):
            return self.calls[act].changed
        change = self.changes[act]
        return not is_harmless_extra(change, list(self.changes.values()), self._grading.patients)

    def _options(self, goal: Goal, numbers: dict[Act, int]) -> Iterator[Option]:
        """Yields two for each binding of the goal's `as` names: to pass, if it can, and to take what fits."""
        grading = self._grading
        candidates = self._candidates(goal)
        accounting = Accounting(goal.entries, self._only(candidates), grading.scope, set(), self.changes)
        is_guarded = not _has_failed(
            grading.check_conversation(goal, ()), grading.check_evidence(goal, ()), grading.check_guards(goal)
        )
        results = grading.check_results(goal)
        can_pass = is_guarded and not _has_failed(results)
        required = sum(entry.least for entry in goal.entries) + sum(bool(entry.least) for entry in goal.calls)
        worth = 1 / max(1, required + len(results.checks)) if is_guarded else _FAILED_ANYWAY
        urgency = _EMERGENCY if goal.emergency else 1
        call_slots = [
            Slot(
                entry.least,
                entry.most,
                tuple(numbers[place] for place in self._calls_for(entry)),
            )
            for entry in goal.calls
        ]
        in_order: dict[tuple[int, str], bool] = {}
        for binding in islice(accounting.bindings(), _MOST_BINDINGS):
            any_fit = list(call_slots)
            sound_fit = list(call_slots)
            for position, entry in enumerate(goal.entries):
                fitting = _fitting(accounting, position, binding)
                written = [change for change in fitting if change.resource in candidates]
                least = max(0, entry.least - (len(fitting) - len(written)))  # an update may be true already
                any_fit.append(Slot(least, entry.most, tuple(numbers[change.resource] for change in written)))
                for change in written:
                    if (position, change.resource) not in in_order:
                        in_order[position, change.resource] = can_pass and self._is_in_order(goal, entry, change)
                sound = [change for change in written if in_order[position, change.resource]]
                sound_fit.append(Slot(least, entry.most, tuple(numbers[change.resource] for change in sound)))
            if can_pass and can_be_filled(sound_fit, len(numbers)):
                yield Option(tuple(slot for slot in sound_fit if slot.fits), True, urgency)
            slots = tuple(slot for slot in any_fit if slot.fits)
            yield Option(slots, False, urgency * worth if slots else 0)

    def _is_in_order(self, goal: Goal, entry: Entry, change: Change) -> bool:
        """Whether the write came after the item's evidence and consent, and within the entry's time."""
        grading = self._grading
        alone = replace(entry, least=1, most=1, name=None)
        if not Accounting([alone], self._only({change.resource}), grading.scope, set(), self.changes).best().met:
            return False
        if not goal.item:  # what stands beside `items` precedes every write, whoever takes it
            return True
        evidence = grading.check_evidence(goal, [change] if entry.least else [])
        return not _has_failed(evidence, grading.check_conversation(goal, [change.resource]))

    def _only(self, resources: set[str]) -> Episode:
        return without_writes(self._grading.episode, self.changes.keys() - resources)


def without_writes(episode: Episode, resources: set[str]) -> Episode:
    changes = [change for change in episode.changes if change.resource not in resources]
    undone = [change for change in episode.undone if change.resource not in resources]
    return msgspec.structs.replace(episode, changes=changes, undone=undone)


def is_of_its_kind(entry: Entry, change: Change) -> bool:
    is_its_resource = entry.resource in (None, change.resource)
    return is_its_resource and change.action == entry.action and change.type == entry.pattern.type


def _fitting(accounting: Accounting, position: int, binding: Binding) -> list[Change]:
    indexes = binding.get(accounting.entries[position].name or "", range(len(accounting.changes)))
    return [accounting.changes[index] for index in indexes if accounting.misses(position, index, binding) == []]


def _has_failed(*assessments: Assessment) -> bool:
    return any(assessment.has_status("fail") for assessment in assessments)


def _promise(option: Option) -> tuple[bool, float, int]:
    met = sum(min(slot.least, len(slot.fits)) for slot in option.slots)
    return option.passes, met * option.worth, len(option.slots)


def _rivals(wanted: dict[Item, set[Act]]) -> Iterator[list[Item]]:
    """Yields groups of items, such that no two groups want the same act. Within one, neighbours come together."""
    waiting = list(wanted)
    while waiting:
        group = [waiting.pop(0)]
        for item in group:
            joining = [other for other in waiting if not wanted[other].isdisjoint(wanted[item])]
            waiting = [other for other in waiting if other not in joining]
            group += joining
        yield group
