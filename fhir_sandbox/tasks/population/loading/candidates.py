"""What was found in users' files, and which of it a reference means.

Two documents may each have their own Patient/1. So a reference means the nearest resource of that name: in its own
bundle, or else in its file, its folder, and so on outwards. A resource that is skipped keeps its name, so that what
pointed at it is never taken to mean another.
"""

import pickle
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.definitions import Element
from fhir_sandbox.fhir.r4.validation import Link
from fhir_sandbox.tasks.population.loading.files import Source

Location = tuple[str, ...]  # folders, a file, a line and entries, from the outside in
_LOCATION_STEP = re.compile(r"[/\\]|:(?=\d+(?::|$))|: (?=(?:entry|item)\[)")


@dataclass(eq=False)
class Candidate:
    """A resource that may be loaded, or something that could not be read as one."""

    place: str
    bundle: str = ""  # the place of the bundle that holds it
    reference: str = ""  # Type/id, if it is valid
    full_url: str | None = None
    condition: str | None = None  # the query of a conditional write
    is_update: bool = False
    source: Source = "file"
    version_id: str | None = None  # as its own server gave it
    changes: dict[str, str] = field(default_factory=dict)  # each kind of change that was made to it, with its path
    flaws: dict[str, str] = field(default_factory=dict)  # each way in which it breaks R4, with the first such issue
    is_skipped: bool = False
    invalid_text: bytes = b""
    dependents: list["Candidate"] = field(default_factory=list)  # those that are skipped if it is
    _pickled: bytes = b""  # a tenth of the memory; unlike JSON, it keeps each link's holder a part of the resource
    _link_elements: Sequence[Element] = ()

    def store(self, resource: Resource, links: list[Link]) -> None:
        self.reference = references.reference_to(resource)
        self._pickled = pickle.dumps((resource, [(link.holder, link.key, link.path) for link in links]))
        self._link_elements = [link.element for link in links]

    def open(self) -> tuple[Resource, list[Link]]:
        """Returns a fresh copy of the resource, with its links."""
        resource, places = pickle.loads(self._pickled)
        pairs = zip(places, self._link_elements, strict=True)
        return resource, [Link(holder, key, element, path) for (holder, key, path), element in pairs]

    @property
    def type(self) -> str:
        return self.reference.partition("/")[0]

    @property
    def in_document(self) -> bool:
        return self.source == "document"

    @property
    def location(self) -> Location:
        return tuple(_LOCATION_STEP.split(self.place))

    @cached_property
    def server(self) -> str:
        """The base of its fullUrl. It is empty if that is no server's URL."""
        target = references.target(self.full_url or "")
        if target is None:
            return ""
        return target.base

    def is_foreign_to(self, other: "Candidate") -> bool:
        """Whether the two are in different bundles, and their fullUrls name different servers."""
        servers = {server.partition("://")[2] for server in (self.server, other.server) if server}
        return len(servers) > 1 and self.bundle != other.bundle


def reference_like(reference: str, ending: str) -> str:
    """Returns a Type/id whose id starts as this one's does, and is within R4's 64 characters."""
    type_name, _, id = reference.partition("/")
    return f"{type_name}/{id[: 63 - len(ending)]}-{ending}"


def closeness(first: Location, second: Location) -> int:
    """The number of outer steps that two locations share."""
    shared = 0
    for own, other in zip(first, second, strict=False):
        if own != other:
            break
        shared += 1
    return shared


class Names:
    """The candidates under each name, which is a Type/id or a fullUrl."""

    def __init__(self) -> None:
        self._holders: dict[str, list[Candidate]] = {}
        self._by_location: dict[tuple[str, ...], dict[Location, list[Candidate]]] = {}

    def add(self, candidate: Candidate, names: Iterable[str | None]) -> None:
        for name in set(names):
            if name:
                self._holders.setdefault(name, []).append(candidate)

    def holders(self, name: str) -> Sequence[Candidate]:
        return self._holders.get(name, ())

    def nearest(self, referrer: Candidate, *names: str) -> list[Candidate]:
        """Returns the nearest holders of any of these names. Ask only once every candidate has been added."""
        if names not in self._by_location:
            holders = list(dict.fromkeys(holder for name in names for holder in self.holders(name)))
            if len(holders) <= 1:
                return holders
            self._by_location[names] = _by_location(holders)
        within = self._by_location[names]
        location = referrer.location
        while location not in within:
            location = location[:-1]
        return within[location]


def _by_location(candidates: list[Candidate]) -> dict[Location, list[Candidate]]:
    """Each candidate is listed under every location that holds it. A thousand bundles may share a practitioner."""
    within: dict[Location, list[Candidate]] = {}
    for candidate in candidates:
        location = candidate.location
        for depth in range(len(location)):
            within.setdefault(location[:depth], []).append(candidate)
    return within
