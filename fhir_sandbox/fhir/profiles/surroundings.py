"""What a check needs besides the resource: profiles, codes, the time, and where references lead."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, tzinfo

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.profiles.findings import Undecided
from fhir_sandbox.fhir.profiles.library import Library
from fhir_sandbox.fhir.profiles.rules import R4, Profile, Rule
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.fhir.r4.fhirpath import Node
from fhir_sandbox.fhir.terminology.terminology import Terminology

MAX_SECONDS = 60


@dataclass
class Budget:
    """The time that one request has left. It is bounded because other writers wait."""

    seconds: float = MAX_SECONDS
    slow_invariant_seconds: float = 3


@dataclass
class Surroundings:
    """It remembers what it has found, so it serves one view of a record."""

    library: Library = field(default_factory=Library)
    terminology: Terminology = field(default_factory=Terminology)
    read: Callable[[str], Resource | None] = lambda reference: None
    now: int = 0
    zone: tzinfo = UTC
    budget: Budget = field(default_factory=Budget)

    def rule_of(self, canonical: str) -> tuple[Profile, Rule]:
        """Takes a profile's URL, which may end in `#` and the id of one of its elements. Raises Undecided."""
        url, _, element_id = canonical.partition("#")
        profile = self.library.find(url)
        if profile is None:
            raise Undecided(f"the profile {shorten(url, 200)} is not known")
        return profile, profile.rule_at(element_id) or Rule()  # an element of which nothing is asked has no rule


class Resolver:
    """Follows references: to a contained resource, to an entry of the same Bundle, or into the record."""

    def __init__(self, surroundings: Surroundings) -> None:
        self._surroundings = surroundings
        self._read: dict[str, Node | None] = {}
        self._inner: dict[int, dict[str, Node]] = {}  # by the identity of the resource that holds them

    def target(self, text: str, source: Node) -> Node:
        """Returns what a reference within `source` leads to. Raises Undecided."""
        found = self.near(text, source)
        if found is None and not text.startswith("#"):
            if text not in self._read:
                resource = self._surroundings.read(text)
                self._read[text] = Node.of_resource(resource, self._surroundings.zone) if resource else None
            found = self._read[text]
        if found is None:
            raise Undecided(f"{shorten(text)} cannot be read here")
        return found

    def target_type(self, reference: Node) -> str | None:
        """Returns the type that a Reference leads to, where that shows without reading the record."""
        text = reference.holder.get("reference", "")
        literal = references.target(text)
        if literal:
            return literal.type
        condition = references.conditional(text)
        if condition:
            return condition[0]
        near = self.near(text, reference)
        if near:
            return near.type
        declared: str = reference.holder.get("type", "").removeprefix(R4)
        return declared if declared in RESOURCE_TYPES else None

    def near(self, text: str, source: Node) -> Node | None:
        """Returns the target if it is contained, or is an entry of the same Bundle."""
        root = root_resource(source)
        if text == "#":
            return root
        if text.startswith("#"):
            return self._held_by(root).get(text)
        entry = root.parent
        if entry is None or entry.type != "Bundle.entry" or entry.parent is None:
            return None
        entries = self._held_by(entry.parent)
        own = references.target(entry.holder.get("fullUrl", ""))
        wanted = references.without_version(text)
        return entries.get((own.base if own else "") + wanted) or entries.get(wanted)

    def _held_by(self, holder: Node) -> dict[str, Node]:
        if id(holder.data) not in self._inner:
            held = {f"#{inner.data.get('id')}": inner for inner in holder.children("contained")}
            for entry in holder.children("entry") if holder.type == "Bundle" else ():
                for inner in entry.children("resource"):
                    held.setdefault(f"{inner.type}/{inner.data.get('id')}", inner)
                    if "fullUrl" in entry.data:
                        held[entry.data["fullUrl"]] = inner
            self._inner[id(holder.data)] = held
        return self._inner[id(holder.data)]


def own_resource(node: Node) -> Node:
    """Returns FHIRPath's %resource."""
    while node.type not in RESOURCE_TYPES and node.parent:
        node = node.parent
    return node


def root_resource(node: Node) -> Node:
    """Returns FHIRPath's %rootResource, which for a contained resource is its container."""
    resource = own_resource(node)
    if resource.parent and resource.element and resource.element.key == "contained":
        return resource.parent
    return resource
