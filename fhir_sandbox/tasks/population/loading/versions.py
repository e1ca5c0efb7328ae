"""One resource as its server gave it at different times, or in part. Only the latest whole copy is loaded."""

from fhir_sandbox.core.lossless_json import Resource, dumps
from fhir_sandbox.fhir.r4.dates import micros
from fhir_sandbox.fhir.r4.references import patients_named
from fhir_sandbox.tasks.population.loading.candidates import Candidate
from fhir_sandbox.tasks.population.loading.links import Links
from fhir_sandbox.tasks.population.loading.pool import Pool


def leave_out_outdated(pool: Pool, links: Links) -> None:
    """Looks only at copies that have the same fullUrl on a server."""
    for reference in [reference for reference, copies in pool.copies.items() if len(copies) > 1]:
        by_url: dict[str | None, list[Candidate]] = {}
        for copy in pool.remaining(reference):
            if copy.server and not copy.condition:
                by_url.setdefault(copy.full_url, []).append(copy)
        for copies in by_url.values():
            if len(copies) > 1:
                _keep_the_best(pool, {copy: links.without_placeholders(copy)[0] for copy in copies})


def _keep_the_best(pool: Pool, contents: dict[Candidate, Resource]) -> None:
    best = max(contents, key=lambda copy: (not _is_subsetted(contents[copy]), _updated(contents[copy]) or 0))
    for copy, content in contents.items():
        if content | {"meta": None} == contents[best] | {"meta": None}:
            continue
        if _is_part_of(content, contents[best]):
            cause = "a summary of a resource that is loaded whole"
        elif _is_earlier_version(content, contents[best]):
            cause = "an earlier version of a resource"
        else:
            continue
        pool.copies[copy.reference].remove(copy)
        pool.tally.count("left_out", cause, copy.place)
        best.dependents += copy.dependents


def _is_subsetted(resource: Resource) -> bool:
    """A server tags what it returns for `_summary` or `_elements` (R4 search.html#summary)."""
    return any(tag.get("code") == "SUBSETTED" for tag in resource.get("meta", {}).get("tag", ()))


def _updated(resource: Resource) -> int | None:
    text = resource.get("meta", {}).get("lastUpdated")
    return micros(text) if text else None


def _is_part_of(part: Resource, whole: Resource) -> bool:
    return _is_subsetted(part) and all(whole.get(key) == value for key, value in part.items() if key != "meta")


def _is_earlier_version(earlier: Resource, later: Resource) -> bool:
    """Two exports may both come from http://localhost, so the two must also be about the same person."""
    first, second = _updated(earlier), _updated(later)
    if first is None or second is None or first >= second:
        return False
    if later["resourceType"] == "Patient":
        has_same_identifier = any(own in later.get("identifier", ()) for own in earlier.get("identifier", ()))
        return has_same_identifier and earlier.get("birthDate") == later.get("birthDate")
    return patients_named(dumps(earlier).decode()) == patients_named(dumps(later).decode())
