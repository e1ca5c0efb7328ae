"""The codes that a sandbox knows: the packs' catalogues, R4's required value sets, and its own stored ones."""

from collections.abc import Iterator

from fhir_sandbox.core.errors import shorten, suggest
from fhir_sandbox.core.lossless_json import Json, JsonError, Resource, parse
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
    """Of the catalogues, each code once."""
    return _distinct([each for found in catalogues(context.packs).by_name.values() for each in found])


def code_system(context: Context, url: str) -> list[Concept]:
    """Empty for a system that is not known."""
    stored = _stored(context, "CodeSystem", url)
    in_r4 = [Concept(url, code) for systems in TABLE["value_sets"].values() for code in systems.get(url, ())]
    own = [each for each in all_concepts(context) if each.system == url]
    return _distinct([*(defined_by(stored) if stored else ()), *own, *in_r4])


def defined_by(resource: Resource, within: Json = None) -> Iterator[Concept]:
    """By a CodeSystem resource."""
    for each in (within or resource).get("concept", ()):
        yield _concept(resource.get("url", ""), each)
        yield from defined_by(resource, each)


def named_value_set(context: Context, call: Call, given: dict[str, str]) -> tuple[str | None, list[Concept]]:
    """The URL and the codes of the value set that an operation is about. With none named, every catalogue."""
    if sum(map(bool, (call.id, given.get("url"), given.get("valueSet")))) > 1:
        raise FhirError(400, "name the value set in one way: by its id, its url, or valueSet")
    expansion = _Expansion(context)
    if "valueSet" in given:
        try:
            sent = parse(given["valueSet"].encode())
        except JsonError:
            sent = None
        if not isinstance(sent, dict) or sent.get("resourceType") != "ValueSet":
            raise FhirError(400, "valueSet must be a ValueSet resource, in a POSTed Parameters")
        require_valid(sent)
        return sent.get("url"), expansion.of(sent)
    if call.id in catalogues(context.packs).by_name and not context.records.exists("ValueSet", call.id or ""):
        return f"{CATALOGUE}{call.id}", expansion.at(f"{CATALOGUE}{call.id}")
    if call.id:
        stored = find(context, "ValueSet", call.id).resource or {}
        return stored.get("url"), expansion.of(stored)
    return given.get("url"), expansion.at(given["url"]) if "url" in given else all_concepts(context)


class _Expansion:
    def __init__(self, context: Context) -> None:
        self.context, self.imports = context, 0

    def at(self, canonical: str) -> list[Concept]:
        self.imports += 1
        if self.imports > _MAX_IMPORTS:
            raise FhirError(422, f"the value set imports itself, or more than {_MAX_IMPORTS} others", "too-costly")
        url, by_name = canonical.partition("|")[0], catalogues(self.context.packs).by_name
        if stored := _stored(self.context, "ValueSet", canonical):
            return self.of(stored)
        if url.startswith(CATALOGUE) and url.removeprefix(CATALOGUE) in by_name:
            return _distinct(by_name[url.removeprefix(CATALOGUE)])
        if url.startswith(_R4) and url.removeprefix(_R4) in TABLE["value_sets"]:
            return [Concept(system, code) for code, system in value_set(url.removeprefix(_R4)).items()]
        # How the standard names all of a system (R4 snomedct.html#implicit, loinc.html, rxnorm.html).
        if found := code_system(self.context, url.removesuffix("?fhir_vs").removesuffix("/vs")):
            return found
        known = f"use a code system's URL, or {CATALOGUE} and one of {', '.join(by_name)}, or no url for every code"
        raise FhirError(404, f'the value set "{shorten(url)}" is not known; {known}')

    def of(self, resource: Resource) -> list[Concept]:
        if "compose" not in resource:
            return _distinct(list(_expanded(resource.get("expansion", {}))))
        included, excluded = (
            [each for rule in resource["compose"].get(side, ()) for each in self.chosen(rule)]
            for side in ("include", "exclude")
        )
        out = {each[:2] for each in excluded}
        return _distinct([each for each in included if each[:2] not in out])

    def chosen(self, rule: Json) -> list[Concept]:
        if "filter" in rule:
            raise FhirError(422, "a value set with compose.include.filter is not supported", "not-supported")
        sets = [self.at(url) for url in rule.get("valueSet", ()) if url]
        if "system" in rule:
            known = {each.code: each for each in code_system(self.context, rule["system"])}
            if not known and "concept" not in rule:
                raise unknown_system(self.context, rule["system"])
            listed = [_concept(rule["system"], each) for each in rule.get("concept", ())]
            sets.insert(
                0, [each if each.display else known.get(each.code, each) for each in listed] or [*known.values()]
            )
        shared = [{each[:2] for each in own} for own in sets[1:]]
        return [each for own in sets[:1] for each in own if all(each[:2] in keys for keys in shared)]


def unknown_system(context: Context, url: str) -> FhirError:
    return FhirError(
        404, f'the code system "{shorten(url)}" is not known{suggest(url, catalogues(context.packs).titles)}'
    )


def _stored(context: Context, type_name: str, url: str) -> Resource | None:
    branch = Branch(type_name, (HasValue(parameters(type_name)["url"], (Token(None, url),)),))
    found = context.records.search([branch]).versions
    return max(found, key=lambda each: each.updated).resource if found else None


def _concept(system: str, written: Json) -> Concept:
    synonyms = tuple(each["value"] for each in written.get("designation", ()) if "value" in each)
    marks = [
        (each.get("code"), each.get("valueBoolean", each.get("valueCode"))) for each in written.get("property", ())
    ]
    inactive = written.get("inactive", ("inactive", True) in marks or ("status", "retired") in marks)
    return Concept(system, written.get("code", ""), written.get("display"), synonyms, inactive)


def _expanded(within: Json) -> Iterator[Concept]:
    for each in within.get("contains", ()):
        if "code" in each:
            yield _concept(each.get("system", ""), each)
        yield from _expanded(each)


def _distinct(concepts: list[Concept]) -> list[Concept]:
    first: dict[tuple[str, str], Concept] = {}
    for each in concepts:
        first.setdefault((each.system, each.code), each)
    return list(first.values())
