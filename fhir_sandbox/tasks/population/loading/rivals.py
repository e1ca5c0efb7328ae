"""Resources that share an id. Copies are loaded once, and one that differs from the first is a fault."""

from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.search.charts import SHARED
from fhir_sandbox.tasks.population.drafts import draft_of
from fhir_sandbox.tasks.population.loading.candidates import Candidate
from fhir_sandbox.tasks.population.loading.links import Links
from fhir_sandbox.tasks.population.loading.pool import Pool
from fhir_sandbox.tasks.population.loading.searching import matches_of, searching

_DIFFERS = "a different resource has the same id"


def skip_rivals(pool: Pool, links: Links, ids: list[str]) -> None:
    """Of the resources with one id, skips each that is not a copy of the first."""
    differing: list[tuple[Candidate, Candidate]] = []
    for reference in ids:
        copies = pool.remaining(reference)
        if copies and copies[0].type in SHARED and not any(copy.condition for copy in copies):
            # It lies in no chart, so the one whose loss would take the most with it comes first.
            copies.sort(key=lambda copy: len(copy.dependents), reverse=True)
        differing += [(copies[0], other) for other in copies[1:] if not _is_copy(links, copies[0], other)]
    # A conditional write stands for the first, whatever its content, if its condition finds that one.
    searched = {first for first, other in differing if other.condition}
    if searched:
        with searching(draft_of(first.open()[0]) for first in searched) as search:
            differing = [pair for pair in differing if pair[0].reference not in matches_of(search, pair[1])]
    for first, other in differing:
        if not first.is_skipped:
            pool.skip(other, f"{other.reference} is also at {first.place}, and differs; keep one", _DIFFERS)
    if any(first.is_skipped and not other.is_skipped for first, other in differing):
        skip_rivals(pool, links, ids)  # another copy has become the first


def is_anonymous(resource: Resource) -> bool:
    return resource["resourceType"] == "Patient" and not resource.keys() & {"name", "identifier"}


def _is_copy(links: Links, first: Candidate, other: Candidate) -> bool:
    if other.condition and other.condition == first.condition:
        return True
    contents: list[Json] = [links.without_placeholders(copy)[0] | {"meta": None} for copy in (first, other)]
    if is_anonymous(contents[0]) and first.full_url and other.full_url and first.full_url != other.full_url:
        return False  # nothing shows that they are one person
    return bool(contents[0] == contents[1])
