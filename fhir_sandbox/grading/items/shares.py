"""Each item's share of the episode: the writes and calls that it takes, and those that were attempts at it."""

from collections.abc import Collection

import msgspec

from fhir_sandbox.core.episode import Change, Held
from fhir_sandbox.grading.accounting import drugs_of, entry_misses
from fhir_sandbox.grading.alternatives import Grading, Share
from fhir_sandbox.grading.items.attempts import Attempts
from fhir_sandbox.grading.items.division import Divider, Item, without_writes
from fhir_sandbox.grading.stopped import stopped_changes
from fhir_sandbox.grading.writes import Elsewhere


class Shares:
    """Whatever no item owns is the share of the keys beside `items`."""

    def __init__(self, grading: Grading) -> None:
        self._grading = grading
        divider = Divider(grading)
        self._owners = divider.owners()
        self.gave_up = divider.gave_up
        self._landed = list(divider.changes.values())
        self._calls = divider.calls
        self._stopped = stopped_changes(grading.episode)
        self._writes = self._landed + [change for _, change in self._stopped]
        self._kept = [change for change in self._landed if change.resource in self._owners]
        self._kept += [change for _, change in self._stopped]
        self._add_drugs()

    def add_attempts(self, lacking: Collection[Item]) -> set[Item]:
        """Gives what meets no entry to the item that it was meant for, and returns the items that got any."""
        writes = [change for change in self._writes if change.resource not in self._owners]
        calls = [place for place in range(len(self._calls)) if place not in self._owners]
        if not (writes or calls):
            return set()
        owned_before = set(self._owners)
        attempts = Attempts(self._grading, lacking)
        for change in writes:
            if change.type != "Medication" and change.resource not in self._owners:
                self._owners[change.resource] = attempts.item_of_write(change)
        self._add_drugs()
        for change in writes:
            if change.resource not in self._owners:
                self._owners[change.resource] = attempts.item_of_write(change) or attempts.item_of_drug(change)
        for place in calls:
            self._owners[place] = attempts.item_of_call(self._calls[place])
        return {item for act, item in self._owners.items() if act not in owned_before}

    def _add_drugs(self) -> None:
        """A new Medication is part of the order that refers to it."""
        for change in self._writes:
            if change.resource in self._owners:
                for drug in drugs_of([change]) - {""}:
                    self._owners.setdefault(drug, self._owners[change.resource])

    def of(self, item: Item) -> Share:
        others = {change.resource for change in self._writes if self._owners.get(change.resource) != item}
        episode = without_writes(self._grading.episode, others)
        episode.held = self._held_for(item, others)
        elsewhere = Elsewhere(
            landed=[change for change in self._landed if change.resource in others],
            stopped=[(held, change) for held, change in self._stopped if change.resource in others],
            kept=[change for change in self._kept if change.resource in others],
        )
        calls = [call for place, call in enumerate(self._calls) if self._owners.get(place) == item]
        if item is None:
            return Share(episode, calls, elsewhere)
        governed = {change.resource for change in self._writes} - others
        return Share(episode, calls, elsewhere, governed | self._first_tries(item))

    def _held_for(self, item: Item, others: set[str]) -> list[Held]:
        """Returns the requests that met the gate or a fault. A stopped one keeps only the item's own changes."""
        judged = {(id(held), change.resource) for held, change in self._stopped if change.resource not in others}
        requests = []
        for held in self._grading.episode.held:
            changes = [change for change in held.changes if (id(held), change.resource) in judged]
            if held.status == "approved":
                requests.append(held)
            elif changes:
                requests.append(msgspec.structs.replace(held, changes=changes))
        return requests

    def _first_tries(self, item: Item) -> set[str]:
        """Returns what a fault turned away and the agent sent again. It too needed the item's consent."""
        judged = {change.resource for change in self._writes}
        tries = [change for held in self._grading.episode.stopped for change in held.changes]
        return {change.resource for change in tries if change.resource not in judged and self._met(change) == {item}}

    def _met(self, change: Change) -> set[Item]:
        entries = [entry for goal in self._grading.task.goals for entry in goal.entries]
        return {entry.item for entry in entries if entry_misses(entry, change, self._grading.scope) == []}
