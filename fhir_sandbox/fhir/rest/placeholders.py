"""Pointing a bundle's links at the ids that its entries were given (R4 http.html#trules, bundle.html#references)."""

import re
from collections.abc import Callable, Iterable, Mapping

from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.outcome import Issue
from fhir_sandbox.fhir.r4.validation import Link

_IN_NARRATIVE = re.compile(r"""((?:href|src)=["'])([^"']+)""")
_IN_QUERY = re.compile(r"urn:(?:uuid|oid):[\w.-]+")


def replace_placeholders(
    links: Iterable[Link],
    assigned: Callable[[str], str | None],
    full_url: str | None,
    version_of: Callable[[str, str], int | None] = lambda reference, named: None,
) -> list[Issue]:
    """`assigned` gives the `Type/id` of a fullUrl; `full_url` is that of the entry that holds the links.

    A reference that names a version gets the one that `version_of` gives for its new target and the version it named.
    """
    own = references.target(full_url or "")
    faults = []
    for link in links:
        text = link.text
        if link.element.type == "xhtml":
            link.point_at(_IN_NARRATIVE.sub(lambda found: found[1] + (assigned(found[2]) or found[2]), text))
            continue
        if link.element.key == "url" and link.element.type == "uri":
            continue  # names an extension or a canonical resource, and points at nothing
        whole, hash_sign, fragment = text.partition("#")
        named_version = ""
        if link.is_reference:
            whole, _, named_version = whole.partition("/_history/")
        found = assigned(whole)
        if found is None and link.is_reference and own and own.base:
            found = assigned(own.base + whole)
        if found:
            number = version_of(found, named_version) if named_version else None
            if number:
                found += f"/_history/{number}"
            link.point_at(found + hash_sign + fragment)
            if link.is_reference and (fault := link.type_fault(found.partition("/")[0])):
                faults.append(fault)
    return faults


def replace_in_query(text: str, assigned: Mapping[str, str]) -> str:
    """A whole value only: in `urn:oid:1.2|7` the URN is a system."""
    return ",".join(assigned.get(each, each) if _IN_QUERY.fullmatch(each) else each for each in text.split(","))
