"""Checking a resource against R4's definitions, in one pass that also finds its links (R4 validation.html)."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import UTC, tzinfo
from functools import cache
from typing import NamedTuple

from fhir_sandbox.core.errors import suggest
from fhir_sandbox.core.lossless_json import Json, Resource, show
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.dates import with_offset
from fhir_sandbox.fhir.r4.definitions import (
    RESOURCE_TYPES,
    Element,
    elements,
    named,
    no_such_element,
    no_such_type,
    value_set,
)
from fhir_sandbox.fhir.r4.flaws import Flaw, FlawKind, is_only_loose, new_flaws
from fhir_sandbox.fhir.r4.invariants import Invariant, contained_faults, invariants
from fhir_sandbox.fhir.r4.outcome import FhirError, Issue
from fhir_sandbox.fhir.r4.primitives import PRIMITIVES

MAX_ISSUES = 100
_MALFORMED = ("structure", "value", "required")
# A transaction replaces placeholders in these too (R4 http.html#trules). A uuid or an oid could not hold the result.
_LINK_TYPES = frozenset({"uri", "url", "xhtml"})


class Link(NamedTuple):
    """A place that may point at another resource: `holder[key]`."""

    holder: Json
    key: str | int
    element: Element
    path: str

    @property
    def text(self) -> str:
        return str(self.holder[self.key])

    @property
    def is_reference(self) -> bool:
        return self.element.type == "Reference"

    def point_at(self, text: str) -> None:
        self.holder[self.key] = text

    def type_fault(self, type_name: str) -> Issue | None:
        allowed = self.element.targets
        if allowed and type_name not in allowed:
            return Issue("invalid", f"must refer to {' or '.join(allowed)}, not {type_name}", self.path)
        return None


@dataclass
class Findings:
    issues: list[Issue] = field(default_factory=list)  # every way in which it breaks R4, up to MAX_ISSUES
    links: list[Link] = field(default_factory=list)
    flaws: list[Flaw] = field(default_factory=list)  # the issues that the store can hold
    faults: list[Issue] = field(default_factory=list)  # the other issues

    def issues_but_long_ids(self) -> list[Issue]:
        others = [flaw.issue for flaw in self.flaws if flaw.kind is not FlawKind.LONG_ID]
        return (self.faults + others)[:MAX_ISSUES]


def validate(resource: Json, zone: tzinfo = UTC) -> Findings:
    """Finds every fault of the resource, each with its path. The links of resources inside a Bundle are left out.

    In a zone other than UTC, a time with no offset is no fault: it is given that zone's offset, in place.
    """
    validator = _Validator(zone)
    validator.resource(resource, "")
    return Findings(validator.issues[:MAX_ISSUES], validator.links, validator.flaws, validator.faults)


def require_valid(resource: Json, zone: tzinfo = UTC, before: Resource | None = None) -> list[Link]:
    """Returns the resource's links. Raises FhirError: 400 if it is malformed, 422 if it breaks a rule.

    `before` is the version that it replaces, whose flaws it may keep.
    """
    findings = require_readable(resource, zone)
    if findings.flaws:
        refuse_new_flaws(findings.flaws, before)
    return findings.links


def require_readable(resource: Json, zone: tzinfo = UTC) -> Findings:
    """Is like `require_valid`, but returns the findings of a resource that has only flaws."""
    findings = validate(resource, zone)
    if findings.faults:
        raise _refusal(findings.issues)
    return findings


def refuse_new_flaws(flaws: Iterable[Flaw], before: Resource | None) -> None:
    """Raises FhirError for each flaw that the version before did not have."""
    new = new_flaws(flaws, validate(before).flaws if before else ())
    if new:
        raise _refusal(new[:MAX_ISSUES])


def _refusal(issues: list[Issue]) -> FhirError:
    malformed = any(issue.code in _MALFORMED for issue in issues)
    return FhirError(400 if malformed else 422, issues)


class _Rules(NamedTuple):
    elements: dict[str, Element]
    plain: dict[str, Callable[[Json], object]]  # by key: the primitives of which nothing is asked but their type
    required: list[tuple[str, set[str]]]  # each with the keys that can supply it
    invariants: tuple[Invariant, ...]


@cache
def _rules(type_name: str) -> _Rules:
    by_key = elements(type_name)
    plain = {}
    required: dict[str, set[str]] = {}
    for key, element in by_key.items():
        if element.required:
            required.setdefault(element.name, set()).update((key, "_" + key))
        if element.primitive and not (element.many or element.binding or element.name != key or _is_link(element)):
            plain[key] = PRIMITIVES[element.type].accepts
    return _Rules(by_key, plain, list(required.items()), invariants(type_name))


def _is_link(element: Element) -> bool:
    return element.type in _LINK_TYPES and element.key != "system"


class _Validator:
    def __init__(self, zone: tzinfo) -> None:
        self.zone = zone
        self.issues: list[Issue] = []
        self.faults: list[Issue] = []
        self.flaws: list[Flaw] = []
        self.links: list[Link] = []
        self.root: Resource = {}

    def fault(self, code: str, path: str, message: str) -> None:
        issue = Issue(code, message, path)
        self.issues.append(issue)
        self.faults.append(issue)

    def flaw(self, kind: FlawKind, issue: Issue) -> None:
        self.issues.append(issue)
        self.flaws.append(Flaw(kind, issue))

    def resource(self, node: Json, path: str, contained: bool = False) -> None:
        if type(node) is not dict:
            self.fault("structure", path, f"a resource must be a JSON object, not {show(node)}")
            return
        type_name = node.get("resourceType")
        if type(type_name) is not str:
            self.fault("structure", path, 'a resource needs a "resourceType", such as "Patient"')
        elif type_name not in RESOURCE_TYPES:
            self.fault("structure", path, no_such_type(type_name))
        elif contained:
            self.complex(node, type_name, path)
        else:
            outer = self.root
            links = len(self.links)
            faults = len(self.faults)
            self.root = node
            self.complex(node, type_name, path or type_name)
            if "contained" in node and len(self.faults) == faults:
                for issue in contained_faults(node, path or type_name):
                    self.flaw(FlawKind.BROKEN_INVARIANT, issue)
            self.root = outer
            if path:
                del self.links[links:]

    def complex(self, node: dict[str, Json], type_name: str, path: str) -> None:
        if len(self.faults) > MAX_ISSUES:
            return
        by_key, plain, required, own_invariants = _rules(type_name)
        choices: dict[str, str] = {}
        for key, value in node.items():
            if key in plain and plain[key](value):
                continue
            element = by_key.get(key)
            if element is None:
                if key != "resourceType" or type_name not in RESOURCE_TYPES:
                    self.unknown(node, type_name, key, path)
                continue
            place = f"{path}.{key}"
            if element.name != key and choices.setdefault(element.name, key) != key:
                self.fault("structure", place, f"cannot stand beside {choices[element.name]}; keep one of them")
            if not element.many:
                self.value(node, key, element, place)
            elif type(value) is not list:
                self.fault("structure", place, "must be an array; put it in [ ]")
            elif not value:
                self.fault("structure", place, "an array cannot be empty; leave the element out")
            else:
                for position, item in enumerate(value):
                    if item is not None or not _has_item_at(node.get("_" + key), position):
                        self.value(value, position, element, f"{place}[{position}]")
        for name, keys in required:
            if keys.isdisjoint(node):
                options = sorted(key for key in keys if key[0] != "_")
                fix = "add it" if options == [name] else f"add one of {', '.join(options[:8])}"
                if type_name == "Extension":  # with no url, nothing can tell what it means
                    self.fault("required", f"{path}.{name}", f"is required; {fix}")
                else:
                    self.flaw(FlawKind.MISSING_ELEMENT, Issue("required", f"is required; {fix}", f"{path}.{name}"))
        for invariant in own_invariants:
            try:
                holds = invariant.holds(node)
            except (AttributeError, KeyError, TypeError, ValueError):
                if not self.issues:
                    raise
                continue  # it read a malformed element, which is reported already
            if not holds:
                self.flaw(FlawKind.BROKEN_INVARIANT, Issue("invariant", f"{invariant.rule} ({invariant.key})", path))

    def unknown(self, node: dict[str, Json], type_name: str, key: str, path: str) -> None:
        """Only a primitive's `_key`, which holds its extensions, is allowed here (R4 json.html#primitive)."""
        element = elements(type_name).get(key[1:]) if key.startswith("_") else None
        place = f"{path}.{key[:100]}"
        value = node[key]
        if element is None or not element.primitive or (type_name, key) == ("Extension", "_url"):
            if len(self.faults) <= MAX_ISSUES:
                self.fault("structure", place, no_such_element(type_name, key))
            return
        values = node.get(element.key)
        rivals = [other.key for other in named(type_name, element.name) if other is not element and other.key in node]
        if rivals:
            self.fault("structure", place, f"cannot stand beside {rivals[0]}; keep one of them")
        if element.many != (type(value) is list) or (type(values) is list and len(value or ()) != len(values)):
            self.fault("structure", place, f"must have the same shape as {element.key}")
            return
        for position, item in enumerate(value if element.many else [value]):
            has_value = _has_item_at(values, position) if element.many else values is not None
            if type(item) is dict and ("extension" in item or (item and has_value)):
                self.complex(item, "Element", place)
            elif item is not None or not _has_item_at(values, position):
                self.fault(
                    "structure", place, "must be an object with extensions, or with an id beside a value (ele-1)"
                )

    def value(self, holder: Json, key: str | int, element: Element, path: str) -> None:
        if self.zone is not UTC and element.type in ("dateTime", "instant") and type(holder[key]) is str:
            holder[key] = with_offset(holder[key], self.zone)
        value = holder[key]
        if element.primitive and PRIMITIVES[element.type].accepts(value):
            if element.binding and value not in value_set(element.binding):
                hint = _hint(value, value_set(element.binding))
                self.fault("code-invalid", path, f"{show(value)} is not a code of {element.binding}{hint}")
            elif _is_link(element):
                self.links.append(Link(holder, key, element, path))
        elif value is None:
            self.fault("structure", path, "cannot be null; leave the element out")
        elif type(value) is list and not element.many:
            self.fault("structure", path, "must be a single value, not an array")
        elif element.primitive:
            self.bad_primitive(value, element, path)
        elif element.type == "Resource":
            self.resource(value, path, contained=element.key == "contained")
        elif type(value) is not dict:
            keys = ", ".join([name for name in elements(element.type) if name not in _INHERITED][:6])
            self.fault("structure", path, f"must be a {element.type} object (with {keys}), not {show(value)}")
        elif not value or (len(value) == 1 and "id" in value):
            self.fault("structure", path, "an object cannot be empty; leave the element out (ele-1)")
        else:
            faults = len(self.faults)
            self.complex(value, element.type, path)
            if len(self.faults) > faults:
                return
            if element.type == "Reference":
                self.reference(Link(value, "reference", element, path))
            elif element.binding:
                self.concept(value, element.binding, path)

    def bad_primitive(self, value: Json, element: Element, path: str) -> None:
        message = f"must be {PRIMITIVES[element.type].description}, not {show(value)}"
        if element.type == "id" and type(value) is str and references.HELD_ID.fullmatch(value):
            self.flaw(FlawKind.LONG_ID, Issue("value", message, path))
        elif is_only_loose(value, element, path):
            self.flaw(FlawKind.LOOSE_VALUE, Issue("value", message, path))
        else:
            self.fault("value", path, message)

    def concept(self, concept: dict[str, Json], binding: str, path: str) -> None:
        codes = value_set(binding)
        if not any(codes.get(coding.get("code"), "") == coding.get("system") for coding in concept.get("coding", ())):
            wanted = f"a coding with system {next(iter(codes.values()))} and a code among {', '.join(codes)}"
            self.flaw(FlawKind.UNBOUND_CONCEPT, Issue("code-invalid", f"needs {wanted}", path))

    def reference(self, link: Link) -> None:
        text = link.holder.get("reference", "")
        type_name = None
        declared = link.holder.get("type", "").removeprefix("http://hl7.org/fhir/StructureDefinition/")
        if text == "#" and ".contained[" in link.path:
            type_name = self.root["resourceType"]
        elif text.startswith("#"):
            contained = self.root.get("contained")
            siblings = [inner for inner in contained if type(inner) is dict] if type(contained) is list else []
            targets = [inner for inner in siblings if inner.get("id") == text[1:]]
            if not targets:
                message = f"no contained resource has the id {show(text[1:])} (ref-1)"
                self.flaw(FlawKind.BROKEN_INVARIANT, Issue("invariant", message, link.path))
                return
            type_name = str(targets[0].get("resourceType"))
        elif text:
            self.links.append(link)
            target = references.target(text)
            if target:
                type_name = target.type
            else:
                condition = references.conditional(text)
                type_name = condition[0] if condition else None
        if declared in RESOURCE_TYPES and type_name not in (None, declared):
            message = f"its type is {declared}, but it refers to a {type_name}"
            self.flaw(FlawKind.WRONG_TARGET, Issue("invalid", message, link.path))
        elif type_name or declared in RESOURCE_TYPES:
            issue = link.type_fault(type_name or declared)
            if issue:
                self.flaw(FlawKind.WRONG_TARGET, issue)


_INHERITED = ("id", "extension", "modifierExtension")


def _has_item_at(values: Json, position: int) -> bool:
    return type(values) is list and position < len(values) and values[position] is not None


def _hint(value: str, codes: dict[str, str]) -> str:
    return f"; use one of: {', '.join(codes)}" if len(codes) <= 15 else suggest(value, codes)
