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
    holder = references.target(full_url or "")
    faults = []
    for link in links:
        text = link.text
        if link.element.type == "xhtml":
            link.point_at(_IN_NARRATIVE.sub(lambda match: match[1] + (assigned(match[2]) or match[2]), text))
            continue
        if link.element.key == "url" and link.element.type == "uri":
            continue  # names an extension or a canonical resource, and points at nothing
        whole, hash_sign, fragment = text.partition("#")
        named_version = ""
        if link.is_reference:
            whole, _, named_version = whole.partition("/_history/")
        reference = assigned(whole)
        if reference is None and link.is_reference and holder and holder.base:
            reference = assigned(holder.base + whole)
        if reference:
            number = version_of(reference, named_version) if named_version else None
            if number:
                reference += f"/_history/{number}"
            link.point_at(reference + hash_sign + fragment)
            fault = link.type_fault(reference.partition("/")[0]) if link.is_reference else None
            if fault:
                faults.append(fault)
    return faults


def replace_in_query(text: str, assigned: Mapping[str, str]) -> str:
    """Replaces only a placeholder that is a whole value: in `urn:oid:1.2|7` the URN is a system."""
    return ",".join(assigned.get(value, value) if _IN_QUERY.fullmatch(value) else value for value in text.split(","))
