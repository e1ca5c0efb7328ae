"""From users' files to valid resources whose references are literal, and never lead into another's chart."""

from collections import Counter
from collections.abc import Iterable, Iterator

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.tasks.population.loading.conditions import Conditions
from fhir_sandbox.tasks.population.loading.files import Item
from fhir_sandbox.tasks.population.loading.links import Links
from fhir_sandbox.tasks.population.loading.pool import Pool
from fhir_sandbox.tasks.population.loading.rivals import skip_rivals

_SHOWN = 10


class Loader:
    """Call `add` for each item, and then `resources`."""

    def __init__(self, skip_invalid: bool = False) -> None:
        self._pool = Pool(skip_invalid)
        self.skipped = self._pool.skipped
        self.dangling = 0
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

        links.tie(known)
        # Patients come first, so that a chart is kept or skipped as a whole.
        skip_rivals(pool, links, [name for name in pool.copies if name.startswith("Patient/")])
        skip_rivals(pool, links, [name for name in pool.copies if not name.startswith("Patient/")])
        conditions.resolve(searched_beneath)
        self._refuse_faults()

        kept = conditions.kept()
        known.update(candidate.reference for candidate in kept)
        for candidate in kept:
            resource, its_links = conditions.resolved(candidate)
            self.dangling += sum(link.is_reference and links.dangles(link, known) for link in its_links)
            self.loaded[candidate.type] += 1
            yield resource

    def _refuse_faults(self) -> None:
        if self.skipped and not self._pool.skip_invalid:
            count = f"{len(self.skipped):,} fault{'s' * (len(self.skipped) > 1)}"
            ending = f"{count}, so nothing was loaded; fix the files, or load the rest with --skip-invalid"
            raise InputError("\n".join([*self.skipped[:_SHOWN], ending]))
