"""What the conditional references and conditional writes in users' files stand for."""

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Resource, dumps
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.r4.validation import Link
from fhir_sandbox.tasks.population.drafts import draft_of
from fhir_sandbox.tasks.population.loading.candidates import Candidate, Names
from fhir_sandbox.tasks.population.loading.links import Links
from fhir_sandbox.tasks.population.loading.pool import LOST_TARGET, Pool
from fhir_sandbox.tasks.population.loading.searching import Search, matches_of, might_match, searching

_UNRESOLVED = "a condition finds no resource, or several"


class Conditions:
    def __init__(self, pool: Pool, links: Links) -> None:
        self._pool = pool
        self._links = links
        self._found: dict[str, str] = {}  # the Type/id that each conditional reference or write stands for
        self.lost_updates: set[Candidate] = set()
        self.searched_types = {condition.partition("?")[0] for condition in pool.conditions}
        self.searched_types |= {candidate.type for candidate in pool.valid() if candidate.condition}

    def resolve(self, beneath: list[Resource]) -> None:
        """Searches for every condition. `beneath` has the generated resources of the `searched_types`."""
        if not self.searched_types:
            return
        loaded = [candidate.open()[0] for candidate in self.kept() if candidate.type in self.searched_types]
        with searching(map(draft_of, loaded + beneath)) as search:
            self._resolve_writes(search)
            self._resolve_references(search)
        self._report_lost_updates(beneath)

    def kept(self) -> list[Candidate]:
        """Returns the copy to load of each resource that is not skipped and does not stand for another."""
        remaining = [self._pool.remaining(reference) for reference in self._pool.copies if reference not in self._found]
        return [copies[0] for copies in remaining if copies]

    def resolved(self, candidate: Candidate) -> tuple[Resource, list[Link]]:
        """Returns the resource with all its references literal, and its links."""
        resource, links = self._links.without_placeholders(candidate)
        for link in links:
            target = references.target(link.text)
            link.point_at(self._found.get(str(target or link.text), link.text))
        return resource, links

    def _resolve_writes(self, search: Search) -> None:
        """A write whose condition finds another resource stands for that one."""
        conditional = [candidate for candidate in self.kept() if candidate.condition]
        others: dict[Candidate, list[str]] = {}
        # From the last id down, so that of several copies the first stays, whatever the order of the files.
        for candidate in sorted(conditional, key=lambda candidate: candidate.reference, reverse=True):
            matches = self._still_there(matches_of(search, candidate))
            others[candidate] = [match for match in matches if match != candidate.reference]
            if others[candidate]:
                self._found[candidate.reference] = others[candidate][0]
        for reference in self._found:
            while self._found[reference] in self._found:
                self._found[reference] = self._found[self._found[reference]]
        for candidate, matches in others.items():
            standing = {self._found.get(match, match) for match in matches}
            if len(standing) > 1:
                del self._found[candidate.reference]
                for copy in self._pool.remaining(candidate.reference):
                    cause = f"its condition {shorten(str(copy.condition))} matches more than one resource"
                    self._pool.skip(copy, cause, _UNRESOLVED)

    def _resolve_references(self, search: Search) -> None:
        for condition, referrers in self._pool.conditions.items():
            try:
                matches = self._still_there(search(condition))
                cause = f"{shorten(condition, 200)} matches nothing; load the file that has it too"
            except FhirError as error:
                matches = []
                cause = f"{shorten(condition)}: {error}"
            if len(matches) > 1:
                cause = f"{shorten(condition, 200)} matches more than one resource"
            if len(matches) == 1:
                self._found[condition] = matches[0]
                self._skip_if_another_was_meant(condition, referrers)
                continue
            for referrer in referrers:
                self._pool.skip(referrer, cause, _UNRESOLVED)

    def _skip_if_another_was_meant(self, condition: str, referrers: list[Candidate]) -> None:
        """The condition has one match, but perhaps only because a resource that is as near was skipped."""
        skipped = self._pool.skipped_by_type.get(condition.partition("?")[0], ())
        suspects = [other for other in skipped if might_match(condition, other.invalid_text or dumps(other.open()[0]))]
        if not suspects:
            return
        rivals = Names()
        for candidate in (*suspects, *self._pool.remaining(self._found[condition])):
            rivals.add(candidate, [condition])
        for referrer in referrers:
            for candidate in rivals.nearest(referrer, condition):
                if candidate.is_skipped:
                    cause = f"{shorten(condition, 200)} may mean {candidate.place}, which was skipped"
                    self._pool.skip(referrer, cause, LOST_TARGET)

    def _report_lost_updates(self, beneath: list[Resource]) -> None:
        """Files have no order, so a conditional update cannot replace its match. Its referrers keep that match."""
        standing = {references.reference_to(resource): resource for resource in beneath}
        unnamed = {"id": None, "meta": None}
        for update in self._pool.valid():
            if update.is_skipped or not (update.is_update and update.condition):
                continue
            reference = self._found.get(update.reference, update.reference)
            copies = self._pool.remaining(reference)
            if copies and reference not in standing:
                standing[reference] = self.resolved(copies[0])[0]
            if self.resolved(update)[0] | unnamed != standing.get(reference, {}) | unnamed:
                cause = f"its condition finds {reference}, which differs; keep one"
                self._pool.report(update, cause, "a conditional update differs from the resource that it finds")
                self.lost_updates.add(update)

    def _still_there(self, matches: list[str]) -> list[str]:
        """Leaves out the conditional writes that stand for another resource."""
        return [match for match in matches if match not in self._found]
