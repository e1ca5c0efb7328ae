"""From users' files to valid resources whose references are literal, and never lead into another's chart."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import UTC, tzinfo

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.validation import Link
from fhir_sandbox.tasks.population.loading.account import LoadAccount, section
from fhir_sandbox.tasks.population.loading.candidates import Candidate
from fhir_sandbox.tasks.population.loading.conditions import Conditions
from fhir_sandbox.tasks.population.loading.documents import set_apart
from fhir_sandbox.tasks.population.loading.files import Item
from fhir_sandbox.tasks.population.loading.links import Links
from fhir_sandbox.tasks.population.loading.pool import Pool
from fhir_sandbox.tasks.population.loading.rivals import skip_rivals
from fhir_sandbox.tasks.population.loading.versions import leave_out_outdated

_SHOWN = 10


class Loader:
    """Call `add` for each item, and then `resources`."""

    def __init__(self, skip_invalid: bool = False, is_strict: bool = False, zone: tzinfo = UTC) -> None:
        """A strict loader mends nothing, and lets no flaw through but a long id. `zone` is for times with none."""
        self._pool = Pool(skip_invalid, is_strict, zone)
        self.skipped = self._pool.skipped
        self.dangling = 0
        self._foreign = 0
        self.loaded: Counter[str] = Counter()  # by type

    def add(self, item: Item) -> None:
        self._pool.add(item)

    def place_of(self, reference: str) -> str:
        """Returns the file and the line or entry that has this `Type/id`. It is empty if none has."""
        copies = self._pool.remaining(reference)
        return copies[0].place if copies else ""

    def resources(self, beneath: Iterable[Resource]) -> Iterator[Resource]:
        """Yields the generated resources that lie beneath, and then the loaded ones. Raises InputError."""
        self._refuse_faults()
        pool = self._pool
        links = Links(pool)
        conditions = Conditions(pool, links)

        known: set[str] = set()
        searched_beneath = []
        for resource in beneath:
            reference = references.reference_to(resource)
            if reference in pool.copies:
                place = pool.copies[reference][0].place
                raise InputError(f"{place}: the population has {reference} already; use --population none")
            known.add(reference)
            if resource["resourceType"] in conditions.searched_types:
                searched_beneath.append(resource)
            yield resource

        links.settle()
        set_apart(pool, links)
        links.tie(known)
        leave_out_outdated(pool, links)
        # Patients come first, so that a chart is kept or skipped as a whole.
        skip_rivals(pool, links, [name for name in pool.copies if name.startswith("Patient/")])
        skip_rivals(pool, links, [name for name in pool.copies if not name.startswith("Patient/")])
        conditions.resolve(searched_beneath)
        self._refuse_faults()

        kept = conditions.kept()
        known.update(candidate.reference for candidate in kept)
        version_ids = {candidate.reference: candidate.version_id for candidate in kept if candidate.version_id}
        for candidate in kept:
            resource, its_links = conditions.resolved(candidate)
            for link in its_links:
                if not link.is_reference:
                    continue
                _name_first_version(link, version_ids)
                if links.dangles(link, known):
                    self.dangling += 1
                elif link.text.startswith(("http://", "https://")):
                    self._foreign += 1
            self._count(candidate)
            yield resource
        counted = {*kept, *conditions.lost_updates}
        for candidate in pool.valid():
            if not candidate.is_skipped and candidate not in counted:
                pool.tally.count("left_out", "a copy of a resource that is loaded once", candidate.place)

    def account(self, files: int, unread_files: list[str]) -> LoadAccount:
        """Ask for it once `resources` has ended."""
        tally = self._pool.tally
        return LoadAccount(
            files=files,
            loaded=dict(self.loaded),
            changed=tally.causes("changed"),
            flawed=tally.causes("flawed"),
            left_out=tally.causes("left_out"),
            skipped=tally.causes("skipped"),
            faults=self.skipped,
            unread_files=unread_files,
            dangling_references=self.dangling,
            foreign_references=self._foreign,
        )

    def _count(self, candidate: Candidate) -> None:
        self.loaded[candidate.type] += 1
        for change, path in candidate.changes.items():
            self._pool.tally.count("changed", change, f"{candidate.place}: {path}")
        for flaw, issue in candidate.flaws.items():
            self._pool.tally.count("flawed", flaw, f"{candidate.place}: {issue}")

    def _refuse_faults(self) -> None:
        if self.skipped and not self._pool.skip_invalid:
            count = f"{len(self.skipped):,} fault{'s' * (len(self.skipped) > 1)}"
            ending = f"{count}, so nothing was loaded; fix the files, or load the rest with --skip-invalid"
            lines = self.skipped[:_SHOWN]
            if len(self.skipped) > _SHOWN:
                lines += section("The faults by cause:", self._pool.tally.causes("skipped"))
            raise InputError("\n".join([*lines, ending]))


def _name_first_version(link: Link, version_ids: dict[str, str]) -> None:
    """The version of a resource that was loaded is version 1 here, whatever its own server called it."""
    reference, _, version_id = link.text.partition("/_history/")
    if version_id and version_ids.get(reference) == version_id:
        link.point_at(f"{reference}/_history/1")
