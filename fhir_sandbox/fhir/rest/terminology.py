"""$lookup, $expand and $validate-code (R4 terminology-service.html)."""

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Json, dumps
from fhir_sandbox.core.packs.catalogues import Concept, catalogues
from fhir_sandbox.fhir.r4.dates import instant
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.messages import Response
from fhir_sandbox.fhir.rest.operations import parameters_response
from fhir_sandbox.fhir.rest.options import options
from fhir_sandbox.fhir.rest.read import find
from fhir_sandbox.fhir.rest.value_sets import code_system, defined_by, named_value_set, unknown_system
from fhir_sandbox.fhir.search.parsing import read_count
from fhir_sandbox.fhir.search.text import fold, words

_FIND_ONE = "find codes with ValueSet/$expand?filter=words"


def lookup(context: Context, call: Call) -> Response:
    [(system, code), *_] = _codes(options(call, "system", "code", "coding", "display"))
    if not system:
        raise FhirError(400, "$lookup needs system beside code", "required")
    if not (concepts := code_system(context, system)):
        raise unknown_system(context, system)
    if (found := next((each for each in concepts if each.code == code), None)) is None:
        raise FhirError(404, f"{shorten(system)}|{shorten(code)} is not among this sandbox's codes; {_FIND_ONE}")
    return parameters_response(
        [
            ("name", "valueString", catalogues(context.packs).titles.get(system, system)),
            ("display", "valueString", found.display or code),
            *(("designation", "part", [{"name": "value", "valueString": each}]) for each in found.synonyms),
        ]
    )


def expand(context: Context, call: Call) -> Response:
    given = options(call, "url", "valueSet", "filter", "count", "offset", "includeDesignations", "activeOnly")
    url, concepts = named_value_set(context, call, given)
    if given.get("activeOnly") == "true":
        concepts = [each for each in concepts if not each.inactive]
    if "filter" in given:
        concepts = _filtered(concepts, given["filter"])
    offset = read_count("offset", given.get("offset", "0"))
    count = min(read_count("count", given.get("count", str(context.limits.count))), context.limits.count)
    expansion: dict[str, Json] = {"timestamp": instant(context.clock.now()), "total": len(concepts)}
    if offset or count < len(concepts):
        expansion["offset"] = min(offset, len(concepts))
    if "filter" in given:
        expansion["parameter"] = [{"name": "filter", "valueString": given["filter"]}]
    if page := concepts[offset : offset + count]:
        expansion["contains"] = [_contained(each, given.get("includeDesignations") == "true") for each in page]
    head = {"resourceType": "ValueSet"} | ({"url": url} if url else {})
    return Response(200, dumps(head | {"status": "active", "expansion": expansion}))


def validate_code(context: Context, call: Call) -> Response:
    of_system = call.type == "CodeSystem"
    given = options(
        call, "url", "system", "code", "coding", "codeableConcept", "display", *["valueSet"] * (not of_system)
    )
    codes = _codes(given)
    if not of_system:
        concepts = named_value_set(context, call, given)[1]
    elif call.id:
        concepts = list(defined_by(find(context, "CodeSystem", call.id).resource or {}))
    else:
        systems = [given["url"]] if "url" in given else [system for system, _ in codes if system]
        if not systems:
            raise FhirError(400, "$validate-code needs the code system's url", "required")
        if not (concepts := [each for system in systems for each in code_system(context, system)]):
            raise unknown_system(context, systems[0])
    found = next(
        (each for system, code in codes for each in concepts if each.code == code and system in ("", each.system)), None
    )
    message = None
    if found is None:
        typed = " and ".join("|".join(each).lstrip("|") for each in codes)
        message = f"{shorten(typed)} is not among these codes; {_FIND_ONE}"
    elif found.display and fold(given.get("display", found.display)) not in map(fold, (found.display, *found.synonyms)):
        message = f'the display of {found.code} is "{found.display}", not "{shorten(given["display"])}"'
    return parameters_response(
        [
            ("result", "valueBoolean", message is None),
            ("message", "valueString", message),
            ("display", "valueString", found and found.display),
        ]
    )


def _codes(given: dict[str, str]) -> list[tuple[str, str]]:
    """Each with its system, which is empty where none is given."""
    if len(ways := given.keys() & {"code", "coding", "codeableConcept"}) != 1:
        raise FhirError(400, "give one code: as system and code, or as a coding", "required")
    if "code" in given:
        return [(given.get("system", ""), given["code"])]
    return [(system, code) for system, _, code in (each.rpartition("|") for each in given[ways.pop()].split(","))]


def _filtered(concepts: list[Concept], text: str) -> list[Concept]:
    """Each word of the filter starts a word of a name. The closest names come first."""
    starts = [f" {each}" for each in words(text).split()]

    def distance(concept: Concept) -> int | None:
        if fold(concept.code) == fold(text):
            return 0
        names = [words(each) for each in (concept.display or concept.code, *concept.synonyms)]
        return min((len(name) for name in names if starts and all(each in name for each in starts)), default=None)

    ranked = [(found, position) for position, each in enumerate(concepts) if (found := distance(each)) is not None]
    return [concepts[position] for _, position in sorted(ranked)]


def _contained(concept: Concept, with_synonyms: bool) -> dict[str, Json]:
    synonyms = [{"value": each} for each in concept.synonyms] if with_synonyms else None
    whole = {"system": concept.system, "code": concept.code, "display": concept.display, "designation": synonyms}
    return {key: value for key, value in whole.items() if value}
