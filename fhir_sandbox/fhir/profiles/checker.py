"""Holding a resource that is valid R4 to profiles (R4 validation.html)."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.profiles.bindings import binding_faults
from fhir_sandbox.fhir.profiles.declared_slices import with_declared_slices
from fhir_sandbox.fhir.profiles.discriminators import Discriminators, is_of_type
from fhir_sandbox.fhir.profiles.findings import Finding, Undecided, are_clean, fault, path_of, unchecked
from fhir_sandbox.fhir.profiles.invariants import Invariants
from fhir_sandbox.fhir.profiles.rules import R4, Rule, TypeRule, type_code
from fhir_sandbox.fhir.profiles.slices import Slices, count_of
from fhir_sandbox.fhir.profiles.surroundings import MAX_SECONDS, Resolver, Surroundings, own_resource
from fhir_sandbox.fhir.profiles.values import value_faults
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES, Element, lineage, named
from fhir_sandbox.fhir.r4.fhirpath import FhirPathError, Node, deadlines
from fhir_sandbox.fhir.r4.outcome import FhirError

_MAX_NESTING = 16  # of profiles that ask for one another


class Checker:
    """Checks one resource, with those within it."""

    def __init__(self, surroundings: Surroundings) -> None:
        self._surroundings = surroundings
        self._library = surroundings.library
        self._resolver = Resolver(surroundings)
        self._invariants = Invariants(surroundings, self._resolver, self._conforms)
        self._slices = Slices(Discriminators(surroundings, self._resolver, self._conforms), self._item)
        self._found: dict[tuple[int, str, str], list[Finding]] = {}
        self._nesting = 0

    def check(self, resource: Resource, also: Sequence[str] = ()) -> list[Finding]:
        """Holds each resource to what it claims, and the outermost `also` to these profiles. Raises FhirError."""
        budget = self._surroundings.budget
        started = time.monotonic()
        try:
            with deadlines.until(started + budget.seconds):
                return list(self._resource(Node.of_resource(resource, self._surroundings.zone), also))
        except (FhirPathError, RecursionError):
            cause = f"checking the profiles takes over {MAX_SECONDS} s, or nests too deeply; send less at a time"
            raise FhirError(400, cause, "too-costly") from None
        finally:
            budget.seconds -= time.monotonic() - started

    def _resource(self, resource: Node, also: Sequence[str] = ()) -> Iterator[Finding]:
        claimed = filter(None, resource.holder.get("meta", {}).get("profile", ()))
        is_held = False
        for canonical in dict.fromkeys((*also, *claimed)):
            profile = self._library.find(canonical)
            if profile is None:
                yield Finding("unknown-profile", "not-supported", f"{path_of(resource)}.meta.profile", "", canonical)
                continue
            yield from self._against(resource, canonical)
            is_held = is_held or profile.url != R4 + profile.type
        yield from self._within(resource, is_held)

    def _within(self, node: Node, is_held: bool) -> Iterator[Finding]:
        """Finds the inner resources. If `is_held`, each extension that is known must meet its own definition."""
        for child in node.children():
            if child.type in RESOURCE_TYPES:
                yield from self._resource(child)
            elif child.holder:
                url = child.holder.get("url", "") if child.type == "Extension" else ""
                if is_held and ":" in url and self._library.type_of(url) == "Extension":
                    yield from self._against(child, url)
                yield from self._within(child, is_held)

    def _conforms(self, node: Node, canonical: str) -> bool:
        """Raises Undecided."""
        return are_clean(self._against(node, canonical))

    def _against(self, node: Node, canonical: str) -> list[Finding]:
        """Each node is held to each profile once. While that goes on it counts as meeting it, which ends a circle."""
        path = path_of(node)
        key = (id(_outermost(node).data), path, canonical)
        if key not in self._found:
            if self._nesting >= _MAX_NESTING:
                return [unchecked(path, "a profile", f"profiles are nested more than {_MAX_NESTING} deep")]
            self._found[key] = []
            self._nesting += 1
            try:
                self._found[key] = self._profile(node, canonical)
            finally:
                self._nesting -= 1
        return self._found[key]

    def _profile(self, node: Node, canonical: str) -> list[Finding]:
        path = path_of(node)
        is_whole = "#" not in canonical
        type_name = self._library.type_of(canonical) if is_whole else None
        if type_name and type_name not in node.ancestry:
            place = f"{path}.meta.profile" if canonical in node.holder.get("meta", {}).get("profile", ()) else path
            return [Finding("error", "invalid", place, f"the profile is for {type_name}, not {node.type}", canonical)]
        try:
            profile, rule = self._surroundings.rule_of(canonical)
        except Undecided as cause:
            return [unchecked(path, "the content", cause)]
        findings = list(self._item(node, rule, is_whole))
        if is_whole:
            what = "a part of the profile" if profile.type else "the profile"
            findings += [unchecked(path, what, gap) for gap in profile.gaps]
        return [finding._replace(profile=finding.profile or profile.url) for finding in dict.fromkeys(findings)]

    def _item(self, node: Node, rule: Rule, is_root: bool = False) -> Iterator[Finding]:
        deadlines.check()
        details = _type_rule(node, rule)
        if details is None:
            yield _wrong_type(node, rule)
            return
        if details.profiles:
            yield from self._against_any(node, details.profiles)
        if len(details.profiles) == 1 and rule.children:
            with suppress(Undecided):  # it has just been said that the profile is not known
                rule = with_declared_slices(rule, self._surroundings.rule_of(details.profiles[0])[1])
        if details.targets and node.type == "Reference":
            yield from self._target(node, details.targets)
        if rule.same_as:
            yield from self._against(node, rule.same_as)
        yield from value_faults(node, rule)
        if rule.binding:
            yield from binding_faults(node, rule, self._surroundings.terminology)
        for name, child in rule.children.items():
            yield from self._element(node, name, child)
        for invariant in rule.invariants:
            # An invariant on an element that holds a resource is one of the resource around it.
            resource = own_resource(node if is_root or node.parent is None else node.parent)
            yield from self._invariants.faults(node, invariant, resource)

    def _element(self, parent: Node, name: str, rule: Rule) -> Iterator[Finding]:
        if parent.is_primitive and name == "value":
            if parent.data is not None:
                yield from self._item(parent, rule)
            elif rule.min:
                yield fault("required", parent, "needs a value, and not only an extension")
            return
        items = parent.children(name)
        if not (items or rule.min or rule.slices):
            return
        in_r4 = named(parent.holder_type, name)
        if not in_r4:  # it belongs to another type of the choice
            return
        path = f"{path_of(parent)}.{name}"
        counted = list(_count_faults(items, rule, path, in_r4))
        for item in items:
            yield from self._item(item, rule)
        is_of_wrong_type = any(_type_rule(item, rule) is None for item in items)
        sliced = []
        if (rule.slices or rule.slicing) and not is_of_wrong_type and not (counted and not in_r4[0].many):
            sliced = list(self._slices.faults(items, rule, path))
        # A missing slice says more than a missing element.
        if not any(finding.code == "required" and finding.path == path for finding in sliced):
            yield from counted
        yield from sliced

    def _against_any(self, node: Node, urls: Sequence[str]) -> Iterator[Finding]:
        """Yields the findings of the profile that the node comes nearest to meeting."""
        nearest = min((self._against(node, url) for url in urls), key=_distance)
        yield from nearest
        if len(urls) > 1 and any(finding.kind == "error" for finding in nearest):
            yield fault("structure", node, f"must meet one of the profiles {shorten(', '.join(urls), 600)}")

    def _target(self, reference: Node, urls: Sequence[str]) -> Iterator[Finding]:
        """Only a target within the same resource is held to its profile. One in the record is not this write's."""
        type_name = self._resolver.target_type(reference)
        if type_name is None:
            return
        types = {url: self._library.type_of(url) for url in urls}
        fitting = [url for url, wanted in types.items() if wanted in lineage(type_name)]
        unknown = [url for url, wanted in types.items() if wanted is None]
        target = self._resolver.near(reference.holder.get("reference", ""), reference)
        if not fitting and unknown:
            cause = f"the profile {shorten(unknown[0], 200)} is not known"
            yield unchecked(path_of(reference), "the type of the target", cause)
        elif not fitting:
            allowed = " or ".join(dict.fromkeys(filter(None, types.values())))
            yield fault("invalid", reference, f"must refer to {allowed}, not {type_name}")
        elif target:
            yield from self._against_any(target, fitting + unknown)


def _outermost(node: Node) -> Node:
    while node.parent:
        node = node.parent
    return node


def _distance(findings: Sequence[Finding]) -> tuple[int, int, int]:
    errors = [finding for finding in findings if finding.kind == "error"]
    return sum(error.code == "invalid" for error in errors), len(errors), len(findings)


def _type_rule(node: Node, rule: Rule) -> TypeRule | None:
    """Returns what the rule asks of the node's type, or None if it does not allow that type."""
    for code, details in rule.types.items():
        if is_of_type(node, code):
            return details
    element = node.element
    if rule.types and element and (element.name != element.key or element.type == "Resource"):
        return None
    return next(iter(rule.types.values()), TypeRule())


def _wrong_type(node: Node, rule: Rule) -> Finding:
    assert node.parent and node.element
    allowed = _keys(named(node.parent.holder_type, node.element.name), rule)
    if node.type in RESOURCE_TYPES or not allowed:
        return fault("structure", node, f"must be of the type {shorten(' or '.join(rule.types), 400)}, not {node.type}")
    return fault("structure", node, f"is of a type that is not allowed; use {' or '.join(allowed)}")


def _keys(in_r4: Sequence[Element], rule: Rule) -> list[str]:
    """Returns the JSON keys of the types of a choice that the rule allows."""
    return [element.key for element in in_r4 if not rule.types or type_code(element.type) in rule.types]


def _count_faults(items: list[Node], rule: Rule, path: str, in_r4: Sequence[Element]) -> Iterator[Finding]:
    is_choice = in_r4[0].name != in_r4[0].key
    required_types = [name for name, part in rule.slices.items() if part.min]
    if is_choice and not items and (rule.min or required_types):
        keys = _keys(in_r4, rule)
        if len(keys) == 1:
            yield Finding("error", "required", f"{path.rpartition('.')[0]}.{keys[0]}", "is required; add it")
        else:
            yield Finding("error", "required", path, f"is required; add one of {', '.join(keys[:12])}")
    elif len(items) < rule.min:
        message = "is required; add it" if rule.min == 1 else f"needs {count_of(rule.min)} or more"
        yield Finding("error", "required", path, message)
    if rule.max == 0:
        for item in items:
            yield fault("structure", item, "is not allowed; leave it out")
    elif rule.max is not None and len(items) > rule.max:
        yield Finding("error", "structure", path, f"can have at most {count_of(rule.max)}")
