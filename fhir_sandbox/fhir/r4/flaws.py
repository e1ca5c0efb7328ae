"""Flaws: what breaks R4, but is in real servers' data and does no harm to hold. A client's write may add none."""

import re
from collections import Counter
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.fhir.r4.definitions import Element
from fhir_sandbox.fhir.r4.outcome import Issue
from fhir_sandbox.fhir.r4.primitives import PRIMITIVES

_POSITION = re.compile(r"\[\d+\]")
_COPIES = ("Bundle.entry[", "Parameters.parameter[")  # the ids in these were given elsewhere, and are not new


class FlawKind(Enum):
    """The ways of breaking R4 that leave every value readable."""

    LONG_ID = "an id is longer than 64 characters, or has an underscore"
    MISSING_ELEMENT = "a required element is missing"
    BROKEN_INVARIANT = "an invariant is broken"
    UNBOUND_CONCEPT = "a concept has none of the codes that R4 requires there"
    LOOSE_VALUE = "a code, a URI, a narrative, an instant or a count is not in R4's form"
    WRONG_TARGET = "a reference is to a type that R4 does not allow there"


class Flaw(NamedTuple):
    kind: FlawKind
    issue: Issue


def is_only_loose(value: Json, element: Element, path: str) -> bool:
    """Whether a value that its type does not accept can be stored, searched and read all the same."""
    if element.type == "positiveInt":
        return type(value) is int and value == 0 and ".repeat." not in path  # a dose's timing is calculated with
    if element.binding or not PRIMITIVES["string"].accepts(value):
        return False
    if element.type == "instant":
        return bool(PRIMITIVES["date"].accepts(value))
    if element.type in ("code", "uri", "url", "canonical"):
        return bool(value.isprintable() and value == value.strip())
    return element.type == "xhtml"


def new_flaws(flaws: Iterable[Flaw], earlier: Iterable[Flaw]) -> list[Issue]:
    """Returns the issue of each flaw that is not among the earlier ones. An item may have moved within its array."""
    inherited = Counter(map(_wherever, earlier))
    new = []
    for flaw in flaws:
        if inherited[_wherever(flaw)]:
            inherited[_wherever(flaw)] -= 1
        elif not (flaw.kind is FlawKind.LONG_ID and flaw.issue.path.startswith(_COPIES)):
            new.append(flaw.issue)
    return new


def _wherever(flaw: Flaw) -> tuple[str, str]:
    return _POSITION.sub("", flaw.issue.path), flaw.issue.message
