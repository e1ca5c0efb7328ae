"""From a StructureDefinition to plain facts. The bundled profiles and a user's own go through the same code."""

from collections.abc import Collection, Mapping
from copy import deepcopy

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.fhir.profiles import element_facts
from fhir_sandbox.fhir.profiles.placing import Misplaced, Place, Placer
from fhir_sandbox.fhir.profiles.rules import BY_URL, R4, Profile, Rule, TypeRule, type_code
from fhir_sandbox.fhir.r4.definitions import TABLE, lineage
from fhir_sandbox.fhir.r4.primitives import PRIMITIVES

_MAX_GAPS = 10
R4Invariants = Mapping[str, Collection[str]]  # the keys of R4's own invariants, by the type that declares them


def is_r4_type(name: str) -> bool:
    """SimpleQuantity and MoneyQuantity are types in our table, but profiles in R4."""
    return (name in TABLE["types"] and name == type_code(name)) or name in PRIMITIVES


def base_needed(definition: Resource) -> str | None:
    """Returns the canonical URL of the base. A snapshot holds all that its bases ask, and so needs none."""
    if "snapshot" in definition:
        return None
    url: str | None = definition.get("baseDefinition")
    return url


def compile_profile(definition: Resource, base: Profile | None, r4_invariants: R4Invariants) -> Profile:
    """Takes a valid StructureDefinition, and the profile that `base_needed` names, or None if that is not known."""
    type_name = definition.get("type", "")
    profile = Profile(definition.get("url", ""), type_name, Rule(), definition.get("version", ""))
    if not is_r4_type(type_name):
        profile.type = ""
        profile.gaps = ("it defines a type of its own, and is no constraint on one of R4's",)
        return profile
    if base is None:
        base_url = base_needed(definition)
        profile.gaps = (f"its base {shorten(base_url, 200)} is not known",) if base_url else ()
    elif base.type in (type_name, ""):
        profile.root = deepcopy(base.root)
        profile.gaps = base.gaps
    else:
        profile.gaps = (f"its base {shorten(base.url)} is for {base.type}",)
    _Compiler(profile, "snapshot" in definition, r4_invariants).read(definition)
    _prune(profile.root)
    return profile


class _Compiler:
    def __init__(self, profile: Profile, is_snapshot: bool, r4_invariants: R4Invariants) -> None:
        self.profile = profile
        self.is_snapshot = is_snapshot
        self.r4_invariants = r4_invariants

    def read(self, definition: Resource) -> None:
        placer = Placer(self.profile.root, self.profile.type, self.is_snapshot)
        listing = definition.get("snapshot") or definition.get("differential") or {}
        for written in listing.get("element", ()):
            try:
                self.read_element(written, placer.place(written))
            except Misplaced as error:
                self.add_gap(written, f"is misplaced: {error}")

    def add_gap(self, written: Json, cause: str) -> None:
        gap = f"its element {shorten(written.get('path', ''))} {cause}"
        self.profile.gaps = (*self.profile.gaps, gap)[:_MAX_GAPS]

    def read_element(self, written: Json, place: Place) -> None:
        rule = place.rule
        is_slice = place.sliced is not None
        if rule is not self.profile.root:
            element_facts.read_counts(rule, written, place.in_r4, is_slice)
        element_facts.read_types(rule, written, place.in_r4, is_slice)
        element_facts.read_values(rule, written)
        element_facts.read_binding(rule, written, place.in_r4, self.is_snapshot)
        if element_facts.lacks_value_set(rule, written, place.in_r4):
            self.add_gap(written, "makes a binding required, but does not name the value set")
        element_facts.read_slicing(rule, written)
        self.read_invariants(written, place)
        self.read_content_reference(written, rule)
        self.narrow_choice(place)

    def read_invariants(self, written: Json, place: Place) -> None:
        needless = {"true", *(inherited.expression for inherited in place.rule.invariants)} - {""}
        for invariant, source in element_facts.invariants_of(written):
            if invariant.expression not in needless and not self.is_r4s(invariant.key, source, written["path"], place):
                place.rule.invariants.append(invariant)

    def is_r4s(self, key: str, source: str, path: str, place: Place) -> bool:
        """A snapshot repeats R4's own invariants, which are the business of R4's validation."""
        if not self.is_snapshot:
            return False
        if source and is_r4_type(source.partition("|")[0].removeprefix(R4)):
            return True
        types = [element.type for element in place.in_r4] or [self.profile.type]
        owners = {"Element", *(owner for name in types if name in TABLE["types"] for owner in lineage(name))}
        owners.add(path)  # as R4 has one on Organization.address
        return any(key in self.r4_invariants.get(owner, ()) for owner in owners)

    def read_content_reference(self, written: Json, rule: Rule) -> None:
        """R4's own content references lead to R4's element, without the constraints that a profile puts on it."""
        url, _, element_id = written.get("contentReference", "").partition("#")
        if not element_id or is_r4_type(url.partition("|")[0].removeprefix(R4)):
            return
        if url or not self.is_snapshot:
            rule.same_as = f"{url or self.profile.url}#{element_id}"

    def narrow_choice(self, place: Place) -> None:
        """A type that is required rules out the others of its choice."""
        if place.sliced and place.rule.min and place.in_r4[0].name != place.in_r4[0].key:
            place.sliced.types = {code: place.sliced.types.get(code, TypeRule()) for code in place.rule.types}


def _prune(rule: Rule) -> None:
    """Drops the elements of which nothing is asked, which are most of a snapshot's."""
    for inner in (*rule.slices.values(), *rule.children.values()):
        _prune(inner)
    if not rule.slices and rule.slicing == BY_URL:
        rule.slicing = None
    rule.children = {name: child for name, child in rule.children.items() if child != Rule()}
