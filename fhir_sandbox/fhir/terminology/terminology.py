"""The codes that a sandbox knows: its own stored ones, the packs' catalogues, and R4's and US Core's."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import reduce
from operator import and_, or_

from fhir_sandbox.core.errors import shorten, suggest
from fhir_sandbox.core.lossless_json import Json, Resource
from fhir_sandbox.core.packs.catalogues import Catalogues, Concept, catalogues
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.terminology.code_set import CodeSet
from fhir_sandbox.fhir.terminology.code_system import CodeSystem, read_concept
from fhir_sandbox.fhir.terminology.expansion import expanded_codes
from fhir_sandbox.fhir.terminology.prefixes import is_prefix_code, prefix_codes
from fhir_sandbox.fhir.terminology.published import completed, published_code_system, published_value_set

CATALOGUE = "http://hospital.example.org/ValueSet/"
# Finds a stored resource of a type by its canonical URL, or by its Type/id.
FindStored = Callable[[str, str], Resource | None]
_MAX_DEPTH = 50  # of value sets that import one another


class UnknownCodes(FhirError):
    """A value set, a code system or a hierarchy is not known here."""

    def __init__(self, message: str, status: int = 404, code: str | None = None) -> None:
        super().__init__(status, message, code)


def _nothing_stored(type_name: str, canonical: str) -> None:
    return None


class Terminology:
    """It remembers what it has found, so it serves one view of a record."""

    def __init__(self, packs: Packs | None = None, find_stored: FindStored = _nothing_stored) -> None:
        self._packs = packs
        self._find_stored = find_stored
        self._code_sets: dict[str, CodeSet] = {}
        self._systems: dict[str, CodeSystem | None] = {}

    @property
    def catalogues(self) -> Catalogues:
        return catalogues(self._packs) if self._packs else Catalogues({}, {})

    def catalogue_codes(self) -> CodeSet:
        return CodeSet.of(concept for concepts in self.catalogues.by_name.values() for concept in concepts)

    def concepts_of(self, system: str) -> list[Concept]:
        """Returns the system's codes that we know, which are none for a system that is not known."""
        defined = self._system(system)
        in_catalogues = [concept for concept in self.catalogue_codes().concepts if concept.system == system]
        if defined is None:
            return in_catalogues
        if defined is published_code_system(system):  # which has no displays
            return CodeSet.of([*in_catalogues, *defined.concepts.values()]).concepts
        return CodeSet.of([*defined.concepts.values(), *in_catalogues]).concepts

    def unknown_system(self, system: str) -> UnknownCodes:
        hint = suggest(system, self.catalogues.titles)
        return UnknownCodes(f'the code system "{shorten(system)}" is not known{hint}')

    def code_set(self, canonical: str) -> CodeSet:
        """Returns the codes of the value set with this URL, or this ValueSet/id. Raises UnknownCodes."""
        return self._code_set(canonical, ())

    def codes_in(self, value_set: Resource) -> CodeSet:
        """Returns the codes of a ValueSet resource. Raises UnknownCodes."""
        return self._codes_in(value_set, ())

    def below(self, system: str, code: str) -> CodeSet:
        """Returns the code, with each that is a kind of it. Raises UnknownCodes."""
        if is_prefix_code(system, code):
            known = [concept for concept in self.concepts_of(system) if concept.code.startswith(code)]
            return CodeSet.of(known).with_prefix(system, code, True)
        defined = self._hierarchy(system, code)
        return _some_of(defined, defined.below(code), filter(defined.places, defined.concepts))

    def above(self, system: str, code: str) -> CodeSet:
        """Returns the code, with each that it is a kind of. Raises UnknownCodes."""
        if is_prefix_code(system, code):
            return CodeSet.of(Concept(system, start) for start in prefix_codes(system, code))
        defined = self._hierarchy(system, code)
        return _some_of(defined, defined.above(code), filter(defined.places, defined.concepts))

    def _system(self, url: str) -> CodeSystem | None:
        if url not in self._systems:
            stored = self._find_stored("CodeSystem", url)
            if stored and stored.get("concept"):
                self._systems[url] = CodeSystem(completed(stored))
            else:
                self._systems[url] = published_code_system(url)
        return self._systems[url]

    def _hierarchy(self, system: str, code: str) -> CodeSystem:
        defined = self._system(system)
        if defined is None or not defined.places(code):
            fix = "list the codes, or add a CodeSystem that has the hierarchy"
            raise UnknownCodes(f'the hierarchy of {shorten(system)} around "{shorten(code)}" is not known; {fix}')
        if code not in defined.concepts:
            hint = suggest(code, defined.concepts)
            raise UnknownCodes(f'"{shorten(code)}" is not among the known codes of {shorten(system)}{hint}')
        if not defined.nests_kinds:
            raise UnknownCodes(f"the hierarchy of {shorten(system)} does not say what is a kind of what (is-a)")
        return defined

    def _code_set(self, canonical: str, importers: tuple[str, ...]) -> CodeSet:
        if canonical in importers or len(importers) > _MAX_DEPTH:
            cause = f"the value set imports itself, or others more than {_MAX_DEPTH} deep"
            raise UnknownCodes(cause, 422, "too-costly")
        if canonical not in self._code_sets:
            self._code_sets[canonical] = self._find_code_set(canonical, (*importers, canonical))
        return self._code_sets[canonical]

    def _find_code_set(self, canonical: str, importers: tuple[str, ...]) -> CodeSet:
        value_set = self._find_stored("ValueSet", canonical) or published_value_set(canonical)
        if value_set:
            return self._codes_in(value_set, importers)
        url = canonical.partition("|")[0]
        by_name = self.catalogues.by_name
        for start in (CATALOGUE, "ValueSet/"):
            if url.startswith(start) and url.removeprefix(start) in by_name:
                return CodeSet.of(by_name[url.removeprefix(start)])
        # How the standard names all of a system, or a branch of it (R4 snomedct.html#implicit, loinc.html).
        system, is_branch, top = url.partition("?fhir_vs=isa/")
        if is_branch:
            return self.below(system, top)
        system = url.removesuffix("?fhir_vs").removesuffix("/vs")
        if self.concepts_of(system):
            return self._whole(system)
        known = f"use a code system's URL, or {CATALOGUE} and one of {', '.join(by_name)}"
        raise UnknownCodes(f'the value set "{shorten(canonical, 200)}" is not known; add it as a ValueSet, or {known}')

    def _codes_in(self, value_set: Resource, importers: tuple[str, ...]) -> CodeSet:
        expanded = expanded_codes(value_set)
        if "compose" not in value_set:
            return expanded
        compose = value_set["compose"]
        contained = {f"#{inner.get('id')}": inner for inner in value_set.get("contained", ())}
        included = [self._chosen(rule, contained, importers) for rule in compose.get("include", ())]
        excluded = [self._chosen(rule, contained, importers) for rule in compose.get("exclude", ())]
        composed = _union(included) - _union(excluded)
        # A terminology server's expansion settles what we cannot work out.
        return expanded if composed.gap and not expanded.gap else composed

    def _chosen(self, rule: Json, contained: dict[str, Resource], importers: tuple[str, ...]) -> CodeSet:
        """Returns the codes that meet every part of one rule (R4 valueset.html#compositions)."""
        parts = []
        system = rule.get("system")
        if system and "concept" in rule:
            parts.append(self._listed(system, [read_concept(system, concept) for concept in rule["concept"]]))
        elif system and "filter" in rule:
            parts += [self._filtered(system, given) for given in rule["filter"]]
        elif system:
            parts.append(self._whole(system))
        for url in filter(None, rule.get("valueSet", ())):
            if url in contained:
                parts.append(self._codes_in(contained[url], importers))
            else:
                parts.append(self._imported(url, importers))
        return reduce(and_, parts) if parts else CodeSet()

    def _listed(self, system: str, listed: list[Concept]) -> CodeSet:
        known = {concept.code: concept for concept in self.concepts_of(system)}
        return CodeSet.of(item if item.display else known.get(item.code, item) for item in listed)

    def _imported(self, canonical: str, importers: tuple[str, ...]) -> CodeSet:
        try:
            return self._code_set(canonical, importers)
        except UnknownCodes as error:
            if error.status != 404:
                raise
            return CodeSet(otherwise=None, gaps=(f'it imports "{shorten(canonical, 200)}", which is not known',))

    def _whole(self, system: str) -> CodeSet:
        known = CodeSet.of(self.concepts_of(system))
        defined = self._system(system)
        if defined and defined.is_complete:
            return known
        return known.with_prefix(system, "", True)

    def _filtered(self, system: str, given: Json) -> CodeSet:
        try:
            return self._meeting(system, given.get("property", ""), given.get("op", ""), given.get("value", ""))
        except UnknownCodes as error:
            return replace(CodeSet().with_prefix(system, "", None), gaps=(str(error),))

    def _meeting(self, system: str, property_name: str, operator: str, value: str) -> CodeSet:
        """Returns the codes that meet one filter (R4 valueset-filter-operator.html). Raises UnknownCodes."""
        match operator:
            case "is-a":
                return self.below(system, value)
            case "descendent-of":
                return self.below(system, value) - CodeSet.of([Concept(system, value)])
            case "is-not-a":
                return self._whole(system) - self.below(system, value)
            case "generalizes":
                return self.above(system, value)
            case "in" if property_name in ("concept", "code"):
                return self._listed(system, [Concept(system, code.strip()) for code in value.split(",")])
        defined = self._system(system)
        if not (defined and operator in ("=", "in", "not-in", "exists") and defined.has_property(property_name)):
            written = shorten(f"{property_name} {operator} {value}")
            raise UnknownCodes(f'which codes of {shorten(system)} meet the filter "{written}" is not known')
        codes = [code for code in defined.concepts if _meets(defined.values_of(code, property_name), operator, value)]
        return _some_of(defined, codes, defined.concepts)


def _some_of(defined: CodeSystem, codes: list[str], settled: Iterable[str]) -> CodeSet:
    """In a part of a system, only the `settled` codes are known not to be among `codes`."""
    chosen = CodeSet.of(defined.concepts.get(code, Concept(defined.url, code)) for code in codes)
    if defined.is_complete:
        return chosen
    others = CodeSet.of(defined.concepts[code] for code in settled)
    return chosen | (CodeSet().with_prefix(defined.url, "", None) - others)


def _meets(own_values: list[str], operator: str, value: str) -> bool:
    if operator == "=":
        return value in own_values
    if operator == "exists":
        return bool(own_values) == (value == "true")
    is_listed = any(listed.strip() in own_values for listed in value.split(","))
    return is_listed == (operator == "in")


def _union(code_sets: list[CodeSet]) -> CodeSet:
    """Joins by halves, since some value sets have a rule for each of thousands of codes."""
    if len(code_sets) <= 2:
        return reduce(or_, code_sets, CodeSet())
    middle = len(code_sets) // 2
    return _union(code_sets[:middle]) | _union(code_sets[middle:])
