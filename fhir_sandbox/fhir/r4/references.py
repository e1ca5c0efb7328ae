"""Literal references (R4 references.html#literal)."""

import re
from typing import NamedTuple

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES, require_resource_type

ID = re.compile(r"[A-Za-z0-9\-.]{1,64}")  # R4's rule, which a client's new ids must follow
# Vendors' ids are longer than R4 allows. The store indexes an id whole, so this cannot exceed INDEXED_CHARACTERS.
LONGEST_ID = 200
# An id that this server can hold and serve. Some of Oracle Health's have underscores within them.
HELD_ID = re.compile(rf"[A-Za-z0-9\-.][A-Za-z0-9\-._]{{0,{LONGEST_ID - 1}}}(?<!_)")
_LITERAL = re.compile(rf"(https?://[^?#]+/)?([A-Z][A-Za-z]+)/({HELD_ID.pattern})(?:/_history/({HELD_ID.pattern}))?")
_CONDITIONAL = re.compile(r"([A-Z][A-Za-z]+)\?(.*)", re.DOTALL)
# It starts with the letters that both forms share, since a pattern that starts with a literal is many times faster.
_PATIENT = re.compile(rf"atient(?:(?<=\bPatient)/({HELD_ID.pattern})|(?<=[?&]patient)=(?!Patient/)({HELD_ID.pattern}))")


class Target(NamedTuple):
    base: str  # empty on this server
    type: str
    id: str
    version: str | None

    def __str__(self) -> str:
        """Writes the reference without its version."""
        return f"{self.base}{self.type}/{self.id}"


def target(reference: str) -> Target | None:
    """Returns None for a contained, conditional or placeholder reference, and for a URL that is not FHIR's."""
    match = _LITERAL.fullmatch(reference)
    if match and match[2] in RESOURCE_TYPES:
        return Target(match[1] or "", match[2], match[3], match[4])
    return None


def local_target(reference: str) -> Target | None:
    """Is like `target`, but also returns None for a resource on another server."""
    literal = target(reference)
    return None if literal is None or literal.base else literal


def read_reference(text: str, type_name: str | None = None) -> Target:
    """Reads the Type/id that a task gives, which must be of this type if there is one. Raises ValueError."""
    literal = target(text)
    if literal is None and "/" in text and "//" not in text:
        require_resource_type(text.partition("/")[0])
    if literal is None or literal.base or literal.version or type_name not in (None, literal.type):
        raise ValueError(f'"{text}" must be written as {type_name or "Type"}/id')
    return literal


def not_an_id(text: str) -> str:
    return f'"{shorten(text)}" is not an id: 1 to 64 letters, digits, - and .'


def is_version_number(text: str) -> bool:
    """Whether this server could have given a version that id."""
    return re.fullmatch(r"[1-9][0-9]{0,8}", text) is not None


def conditional(reference: str) -> tuple[str, str] | None:
    """Returns the type and the query of a reference such as `Patient?identifier=1`."""
    match = _CONDITIONAL.fullmatch(reference)
    return (match[1], match[2]) if match and match[1] in RESOURCE_TYPES else None


def reference_to(resource: dict[str, str]) -> str:
    return f"{resource['resourceType']}/{resource['id']}"


def version_path_of(resource: Resource) -> str:
    """Returns the Type/id/_history/number of a stored resource."""
    return f"{reference_to(resource)}/_history/{resource['meta']['versionId']}"


def without_version(reference: str) -> str:
    """Returns the Type/id of a Type/id/_history/number. It checks nothing, and leaves any other text as it is."""
    return reference.partition("/_history")[0]


def patients_named(text: str) -> set[str]:
    """Returns each `Patient/id` that a URL or some JSON mentions."""
    return {f"Patient/{literal or bare}" for literal, bare in _PATIENT.findall(text)}
