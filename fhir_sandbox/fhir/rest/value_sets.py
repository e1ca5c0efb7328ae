"""The codes that a sandbox knows: the packs' catalogues, R4's required value sets, and its own stored ones."""

from collections.abc import Iterator

from fhir_sandbox.core.errors import shorten, suggest
from fhir_sandbox.core.lossless_json import Json, Resource, parse_or_text
from fhir_sandbox.core.packs.catalogues import Concept, catalogues
from fhir_sandbox.fhir.r4.definitions import TABLE, value_set
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.r4.validation import require_valid
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.read import find
from fhir_sandbox.fhir.search.parameters import parameters
from fhir_sandbox.fhir.search.query import Branch, HasValue, Token

CATALOGUE = "http://hospital.example.org/ValueSet/"
_R4 = "http://hl7.org/fhir/ValueSet/"
_MAX_IMPORTS = 50


def all_concepts(context: Context) -> list[Concept]:
    """Returns each code of the catalogues once."""
    return _distinct([concept for concepts in catalogues(context.packs).by_name.values() for concept in concepts])


def code_system(context: Context, url: str) -> list[Concept]:
    """Returns the system's codes, or none for a system that is not known."""
    stored = _stored(context, "CodeSystem", url)
    in_r4 = [Concept(url, code) for systems in TABLE["value_sets"].values() for code in systems.get(url, ())]
    in_catalogues = [concept for concept in all_concepts(context) if concept.system == url]
    return _distinct([*(defined_by(stored) if stored else ()), *in_catalogues, *in_r4])


def defined_by(resource: Resource, within: Json = None) -> Iterator[Concept]:
    """Yields the concepts that a CodeSystem resource defines."""
    for concept in (within or resource).get("concept", ()):
        yield _concept(resource.get("url", ""), concept)
        yield from defined_by(resource, concept)


def named_value_set(context: Context, call: Call, arguments: dict[str, str]) -> tuple[str | None, list[Concept]]:
    """Returns the URL and the codes of the value set that an operation is about, or with none, of every catalogue."""
    if sum(map(bool, (call.id, arguments.get("url"), arguments.get("valueSet")))) > 1:
        raise FhirError(400, "name the value set in one way: by its id, its url, or valueSet")
    expansion = _Expansion(context)
    if "valueSet" in arguments:
        sent = parse_or_text(arguments["valueSet"])
        if not isinstance(sent, dict) or sent.get("resourceType") != "ValueSet":
            raise FhirError(400, "valueSet must be a ValueSet resource, in a POSTed Parameters")
        require_valid(sent)
        return sent.get("url"), expansion.of(sent)
    if call.id in catalogues(context.packs).by_name and not context.records.exists("ValueSet", call.id or ""):
        return f"{CATALOGUE}{call.id}", expansion.at(f"{CATALOGUE}{call.id}")
    if call.id:
        stored = find(context, "ValueSet", call.id).resource or {}
        return stored.get("url"), expansion.of(stored)
    if "url" in arguments:
        return arguments["url"], expansion.at(arguments["url"])
    return None, all_concepts(context)


class _Expansion:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.imports = 0

    def at(self, canonical: str) -> list[Concept]:
        self.imports += 1
        if self.imports > _MAX_IMPORTS:
            raise FhirError(422, f"the value set imports itself, or more than {_MAX_IMPORTS} others", "too-costly")
        url = canonical.partition("|")[0]
        by_name = catalogues(self.context.packs).by_name
        stored = _stored(self.context, "ValueSet", canonical)
        if stored:
            return self.of(stored)
        if url.startswith(CATALOGUE) and url.removeprefix(CATALOGUE) in by_name:
            return _distinct(by_name[url.removeprefix(CATALOGUE)])
        if url.startswith(_R4) and url.removeprefix(_R4) in TABLE["value_sets"]:
            return [Concept(system, code) for code, system in value_set(url.removeprefix(_R4)).items()]
        # How the standard names all of a system (R4 snomedct.html#implicit, loinc.html, rxnorm.html).
        concepts = code_system(self.context, url.removesuffix("?fhir_vs").removesuffix("/vs"))
        if concepts:
            return concepts
        known = f"use a code system's URL, or {CATALOGUE} and one of {', '.join(by_name)}, or no url for every code"
        raise FhirError(404, f'the value set "{shorten(url)}" is not known; {known}')

    def of(self, resource: Resource) -> list[Concept]:
        if "compose" not in resource:
            return _distinct(list(_expanded(resource.get("expansion", {}))))
        included = [concept for rule in resource["compose"].get("include", ()) for concept in self.chosen(rule)]
        excluded = {_key(concept) for rule in resource["compose"].get("exclude", ()) for concept in self.chosen(rule)}
        return _distinct([concept for concept in included if _key(concept) not in excluded])

    def chosen(self, rule: Json) -> list[Concept]:
        if "filter" in rule:
            raise FhirError(422, "a value set with compose.include.filter is not supported", "not-supported")
        sets = [self.at(url) for url in rule.get("valueSet", ()) if url]
        if "system" in rule:
            known = {concept.code: concept for concept in code_system(self.context, rule["system"])}
            if not known and "concept" not in rule:
                raise unknown_system(self.context, rule["system"])
            listed = [_concept(rule["system"], concept) for concept in rule.get("concept", ())]
            listed = [concept if concept.display else known.get(concept.code, concept) for concept in listed]
            sets.insert(0, listed or list(known.values()))
        if not sets:
            return []
        others = [set(map(_key, concepts)) for concepts in sets[1:]]
        return [concept for concept in sets[0] if all(_key(concept) in keys for keys in others)]


def unknown_system(context: Context, url: str) -> FhirError:
    return FhirError(
        404, f'the code system "{shorten(url)}" is not known{suggest(url, catalogues(context.packs).titles)}'
    )


def _stored(context: Context, type_name: str, url: str) -> Resource | None:
    branch = Branch(type_name, (HasValue(parameters(type_name)["url"], (Token(None, url),)),))
    versions = context.records.search([branch]).versions
    return max(versions, key=lambda version: version.updated).resource if versions else None


def _concept(system: str, written: Json) -> Concept:
    synonyms = tuple(name["value"] for name in written.get("designation", ()) if "value" in name)
    marks = [
        (mark.get("code"), mark.get("valueBoolean", mark.get("valueCode"))) for mark in written.get("property", ())
    ]
    inactive = written.get("inactive", ("inactive", True) in marks or ("status", "retired") in marks)
    return Concept(system, written.get("code", ""), written.get("display"), synonyms, inactive)


def _expanded(within: Json) -> Iterator[Concept]:
    for entry in within.get("contains", ()):
        if "code" in entry:
            yield _concept(entry.get("system", ""), entry)
        yield from _expanded(entry)


def _key(concept: Concept) -> tuple[str, str]:
    return concept.system, concept.code


def _distinct(concepts: list[Concept]) -> list[Concept]:
    first: dict[tuple[str, str], Concept] = {}
    for concept in concepts:
        first.setdefault(_key(concept), concept)
    return list(first.values())
