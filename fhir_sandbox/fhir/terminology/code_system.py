"""The concepts that a CodeSystem resource defines, and their hierarchy (R4 codesystem.html#hierarchy)."""

from collections import defaultdict
from collections.abc import Iterable

from fhir_sandbox.core.lossless_json import Json, Resource, as_text
from fhir_sandbox.core.packs.catalogues import Concept

_PARENT_PROPERTIES = ("parent", "subsumedBy")
_CHILD_PROPERTY = "child"


class CodeSystem:
    def __init__(self, resource: Resource) -> None:
        self.url: str = resource.get("url", "")
        self.is_complete = resource.get("content") == "complete"
        # A part is not a kind of its whole, and a group is only a heading.
        self.nests_kinds = resource.get("hierarchyMeaning", "is-a") == "is-a"
        self.concepts: dict[str, Concept] = {}
        self.children: dict[str, list[str]] = defaultdict(list)
        self._parents: dict[str, list[str]] = defaultdict(list)
        self._properties: dict[str, list[tuple[str, str]]] = {}
        self._read(resource.get("concept", ()), None)

    def below(self, code: str) -> list[str]:
        """Returns the code, and all that lie below it."""
        return _reached(code, self.children)

    def above(self, code: str) -> list[str]:
        """Returns the code, and all that lie above it."""
        return _reached(code, self._parents)

    def places(self, code: str) -> bool:
        """Whether it says where the code lies. A part of a system that only lists the code does not."""
        return self.is_complete or bool(self.children.get(code) or self._parents.get(code))

    def values_of(self, code: str, property_name: str) -> list[str]:
        if property_name in ("concept", "code"):
            return [code]
        if property_name == "display":
            return [self.concepts[code].display or ""]
        if property_name in _PARENT_PROPERTIES:
            return self._parents.get(code, [])
        if property_name == _CHILD_PROPERTY:
            return self.children.get(code, [])
        return [value for name, value in self._properties[code] if name == property_name]

    def has_property(self, property_name: str) -> bool:
        return any(self.values_of(code, property_name) for code in self.concepts)

    def _read(self, concepts: Iterable[Json], parent: str | None) -> None:
        for written in concepts:
            concept = read_concept(self.url, written)
            earlier = self.concepts.get(concept.code)
            if earlier is None or not earlier.display:  # one fragment may place a code, and another name it
                self.concepts[concept.code] = concept
            properties = _properties(written)
            self._properties.setdefault(concept.code, []).extend(properties)
            if parent is not None:
                self._link(parent, concept.code)
            for name, value in properties:
                if name in _PARENT_PROPERTIES:
                    self._link(value, concept.code)
                elif name == _CHILD_PROPERTY:
                    self._link(concept.code, value)
            self._read(written.get("concept", ()), concept.code)

    def _link(self, parent: str, child: str) -> None:
        self.children[parent].append(child)
        self._parents[child].append(parent)


def read_concept(system: str, written: Json) -> Concept:
    """Reads a concept of a CodeSystem, of a ValueSet's rule, or of an expansion."""
    synonyms = tuple(name["value"] for name in written.get("designation", ()) if "value" in name)
    properties = _properties(written)
    inactive = written.get("inactive", ("inactive", "true") in properties or ("status", "retired") in properties)
    return Concept(system, written.get("code", ""), written.get("display"), synonyms, inactive)


def _properties(written: Json) -> list[tuple[str, str]]:
    properties = []
    for given in written.get("property", ()):
        for key, value in given.items():
            if key == "valueCoding":
                properties.append((given.get("code", ""), value.get("code", "")))
            elif key.startswith("value"):
                properties.append((given.get("code", ""), as_text(value)))
    return properties


def _reached(start: str, links: dict[str, list[str]]) -> list[str]:
    """A user's hierarchy may have a circle in it."""
    reached = {start: None}
    waiting = [start]
    while waiting:
        for code in links.get(waiting.pop(), ()):
            if code not in reached:
                reached[code] = None
                waiting.append(code)
    return list(reached)
