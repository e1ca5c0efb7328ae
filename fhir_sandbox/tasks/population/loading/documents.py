"""Documents that use one id for different things. A document's ids are its own, so each thing gets an id to itself."""

from typing import NamedTuple

from fhir_sandbox.core.lossless_json import digest
from fhir_sandbox.fhir.rest.context import derived_id
from fhir_sandbox.tasks.population.loading.candidates import Candidate, reference_like
from fhir_sandbox.tasks.population.loading.links import Links
from fhir_sandbox.tasks.population.loading.pool import Pool
from fhir_sandbox.tasks.population.loading.rivals import is_anonymous

_NEW_ID = "a document's resource got a new id, since a different one has the same id"


class _Likeness(NamedTuple):
    """What two resources share if they are copies."""

    content: str  # a digest
    entry: tuple[str, str | None] | None = None


def set_apart(pool: Pool, links: Links) -> None:
    """Gives new ids until the resources under each id are copies.

    A new id sets apart what refers to it too: two results that read the same differ if their patients do.
    """
    has_changed = True
    while has_changed:
        has_changed = False
        for reference, copies in list(pool.copies.items()):
            if len(copies) > 1 and any(copy.in_document for copy in copies):
                has_changed |= _split(pool, links, reference)


def _split(pool: Pool, links: Links, reference: str) -> bool:
    """The id stays with what lies in no document, or else with the first. Returns whether any got a new one."""
    alike: dict[_Likeness, list[Candidate]] = {}
    for copy in sorted(pool.copies[reference], key=lambda copy: copy.in_document):
        alike.setdefault(_likeness(links, copy), []).append(copy)
    has_changed = False
    for number, (likeness, copies) in enumerate(alike.items()):
        if number == 0 or not all(copy.in_document and not copy.condition for copy in copies):
            continue
        new_reference = reference_like(reference, derived_id(likeness.content, number))
        for copy in copies:
            pool.rename(copy, new_reference)
            copy.changes[_NEW_ID] = f"now {new_reference}"
        has_changed = True
    return has_changed


def _likeness(links: Links, copy: Candidate) -> _Likeness:
    content = links.without_placeholders(copy)[0] | {"meta": None}
    if is_anonymous(content):  # nothing shows that two of them are one person
        return _Likeness(digest(content), (copy.bundle, copy.full_url))
    return _Likeness(digest(content))
