"""Which item a write or a call was meant for, if it meets no entry. That item then answers for it."""

from collections.abc import Collection, Mapping, Sequence

from fhir_sandbox.core.episode import Change
from fhir_sandbox.core.events import CallEvent
from fhir_sandbox.grading.accounting import entry_misses
from fhir_sandbox.grading.alternatives import Grading
from fhir_sandbox.grading.calls import call_fits
from fhir_sandbox.grading.extras import is_harmless_extra
from fhir_sandbox.grading.items.division import Item
from fhir_sandbox.grading.patients import patients_of
from fhir_sandbox.tasks.goal import Entry, by_item

Distance = tuple[bool, int, bool]  # it is in another chart; how many tests it misses; the item has all its writes


class Attempts:
    def __init__(self, grading: Grading, lacking: Collection[Item]) -> None:
        """`lacking` are the items that lack a required write or call."""
        self._grading = grading
        self._alternatives = by_item(grading.task.goals)
        self._lacking = set(lacking)
        self._patients = {item: grading.patients_named_by(goals) for item, goals in self._alternatives.items()}

    def item_of_write(self, change: Change) -> Item:
        """Returns the item with the nearest entry. One in another patient's chart is near only if that is all."""
        charts = {patient for body in (change.before, *change.by_agent) if body for patient in patients_of(body)}
        is_harmless = is_harmless_extra(change, (), self._grading.patients)
        distances: dict[Item, Distance] = {}
        for item, goals in self._alternatives.items():
            is_elsewhere = bool(charts and self._patients[item]) and charts.isdisjoint(self._patients[item])
            is_complete = item not in self._lacking
            if is_elsewhere and (is_complete or is_harmless):
                continue
            counts = [self._misses(entry, change) for goal in goals for entry in goal.entries]
            misses = min((count for count in counts if count is not None), default=None)
            if misses is not None and not (is_elsewhere and misses > 1):
                distances[item] = (is_elsewhere, misses, is_complete)
        return self._nearest(distances)

    def item_of_call(self, call: CallEvent) -> Item:
        distances: dict[Item, Distance] = {}
        for item, goals in self._alternatives.items():
            entries = [entry for goal in goals for entry in goal.calls if entry.action == call.action]
            if entries:
                misses = 0 if any(call_fits(call, entry) for entry in entries) else 1
                distances[item] = (False, misses, item not in self._lacking)
        return self._nearest(distances)

    def item_of_drug(self, change: Change) -> Item:
        """Returns the first item that orders the drug of this Medication, which no order refers to."""
        order = {"medicationCodeableConcept": (change.after or {}).get("code", {})}
        for goal in self._grading.task.goals:
            clauses = [clause for entry in goal.entries for clause in entry.pattern.clauses]
            on_drugs = [clause for clause in clauses if clause.path.names[0] == "medication"]
            if any(clause.miss(order, order, self._grading.scope) is None for clause in on_drugs):
                return goal.item
        return None

    def _misses(self, entry: Entry, change: Change) -> int | None:
        """Returns how far the write is from the entry, or None if it cannot have been meant for it."""
        if change.before is None:  # one that was deleted again is judged as it stood
            change = Change("create", change.resource, None, change.by_agent[-1] if change.by_agent else change.after)
        if change.type != entry.pattern.type:
            return None
        if entry.was and change.before and entry.was.misses(change.before, self._grading.scope):
            return None
        misses = entry_misses(entry, change, self._grading.scope)
        if misses is None:
            return 1 if entry.resource == change.resource else None
        return len(misses)

    def _nearest(self, distances: Mapping[Item, Distance]) -> Item:
        """A near miss of several items that are complete is held against none of them."""
        if not distances:
            return None
        shortest = min(distances.values())
        nearest: Sequence[Item] = [item for item, distance in distances.items() if distance == shortest]
        _, misses, is_complete = shortest
        if len(nearest) > 1 and misses and is_complete:
            return None
        if len(nearest) > 1:
            self._lacking.discard(nearest[0])  # so that the next such write goes to the next item
        return nearest[0]
