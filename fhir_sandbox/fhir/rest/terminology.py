"""$lookup, $expand and $validate-code (R4 terminology-service.html)."""

from functools import partial

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Json, dumps, parse_or_text
from fhir_sandbox.core.packs.catalogues import Concept, catalogues
from fhir_sandbox.fhir.r4.dates import instant
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.r4.validation import require_valid
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.messages import Response
from fhir_sandbox.fhir.rest.operations import parameters_response
from fhir_sandbox.fhir.rest.options import options
from fhir_sandbox.fhir.rest.read import find
from fhir_sandbox.fhir.search.parsing import read_count
from fhir_sandbox.fhir.search.text import fold, words
from fhir_sandbox.fhir.store.canonicals import find_canonical
from fhir_sandbox.fhir.terminology.code_set import Code, CodeSet
from fhir_sandbox.fhir.terminology.code_system import CodeSystem
from fhir_sandbox.fhir.terminology.terminology import CATALOGUE, Terminology

_FIND_ONE = "find codes with ValueSet/$expand?filter=words"


def lookup(context: Context, call: Call) -> Response:
    [(system, code), *_] = _codes(options(call, "system", "code", "coding", "display"))
    if not system:
        raise FhirError(400, "$lookup needs system beside code", "required")
    terminology = _readable(context)
    concepts = terminology.concepts_of(system)
    if not concepts:
        raise terminology.unknown_system(system)
    concept = next((concept for concept in concepts if concept.code == code), None)
    if concept is None:
        raise FhirError(404, f"{shorten(system)}|{shorten(code)} is not among this sandbox's codes; {_FIND_ONE}")
    return parameters_response(
        [
            ("name", "valueString", catalogues(context.packs).titles.get(system, system)),
            ("display", "valueString", concept.display or code),
            *(("designation", "part", [{"name": "value", "valueString": synonym}]) for synonym in concept.synonyms),
        ]
    )


def expand(context: Context, call: Call) -> Response:
    arguments = options(call, "url", "valueSet", "filter", "count", "offset", "includeDesignations", "activeOnly")
    terminology = _readable(context)
    url, codes = _named_value_set(context, terminology, call, arguments)
    _require_listable(terminology, codes)
    concepts = codes.concepts
    if arguments.get("activeOnly") == "true":
        concepts = [concept for concept in concepts if not concept.inactive]
    if "filter" in arguments:
        concepts = _filtered(concepts, arguments["filter"])
    offset = read_count("offset", arguments.get("offset", "0"))
    count = min(read_count("count", arguments.get("count", str(context.limits.count))), context.limits.count)
    expansion: dict[str, Json] = {"timestamp": instant(context.clock.now()), "total": len(concepts)}
    if offset or count < len(concepts):
        expansion["offset"] = min(offset, len(concepts))
    if "filter" in arguments:
        expansion["parameter"] = [{"name": "filter", "valueString": arguments["filter"]}]
    page = concepts[offset : offset + count]
    if page:
        with_synonyms = arguments.get("includeDesignations") == "true"
        expansion["contains"] = [_expansion_entry(concept, with_synonyms) for concept in page]
    value_set = {"resourceType": "ValueSet", "url": url, "status": "active", "expansion": expansion}
    if not url:
        del value_set["url"]
    return Response(200, dumps(value_set))


def validate_code(context: Context, call: Call) -> Response:
    of_system = call.type == "CodeSystem"
    known = ["url", "system", "code", "coding", "codeableConcept", "display"]
    if not of_system:
        known.append("valueSet")
    arguments = options(call, *known)
    codes = _codes(arguments)
    if not of_system:
        concepts = _members(context, call, arguments, codes)
    elif call.id:
        concepts = list(CodeSystem(find(context, "CodeSystem", call.id).resource or {}).concepts.values())
    else:
        systems = [arguments["url"]] if "url" in arguments else [system for system, _ in codes if system]
        if not systems:
            raise FhirError(400, "$validate-code needs the code system's url", "required")
        terminology = _readable(context)
        concepts = [concept for system in systems for concept in terminology.concepts_of(system)]
        if not concepts:
            raise terminology.unknown_system(systems[0])
    concept = _first_known(codes, concepts)
    message = None
    if concept is None:
        typed = " and ".join("|".join(pair).lstrip("|") for pair in codes)
        message = f"{shorten(typed)} is not among these codes; {_FIND_ONE}"
    elif concept.display and "display" in arguments:
        names = {fold(name) for name in (concept.display, *concept.synonyms)}
        if fold(arguments["display"]) not in names:
            message = f'the display of {concept.code} is "{concept.display}", not "{shorten(arguments["display"])}"'
    return parameters_response(
        [
            ("result", "valueBoolean", message is None),
            ("message", "valueString", message),
            ("display", "valueString", concept and concept.display),
        ]
    )


def _readable(context: Context) -> Terminology:
    """These operations show stored definitions, so they know only those that the request's token may read."""
    return Terminology(context.packs, partial(find_canonical, context.records))


def _require_listable(terminology: Terminology, codes: CodeSet) -> None:
    if codes.gap:
        raise FhirError(422, f"the value set cannot be expanded here: {codes.gap}", "not-supported")
    for (system, _), has_members in codes.by_prefix.items():
        if has_members and not terminology.concepts_of(system):
            raise terminology.unknown_system(system)


def _members(context: Context, call: Call, arguments: dict[str, str], asked: list[tuple[str, str]]) -> list[Concept]:
    """Returns the members of the value set among which to look. Raises FhirError if the answer is not known."""
    url, codes = _named_value_set(context, _readable(context), call, arguments)
    is_a_code_system = Code(url or "", "") in codes.by_prefix  # which asks whether the code is known here
    if is_a_code_system or _first_known(asked, codes.concepts):
        return codes.concepts
    doubted = None
    for system, code in asked:
        if codes.has(system or None, code) is not False:
            doubted = code
    if doubted is not None:
        cause = codes.gap or "it is not among the codes of its system that are known here"
        message = f'whether the value set has "{shorten(doubted)}" is not known: {cause}; {_FIND_ONE}'
        raise FhirError(422, message, "not-supported")
    return []


def _named_value_set(
    context: Context, terminology: Terminology, call: Call, arguments: dict[str, str]
) -> tuple[str | None, CodeSet]:
    """Returns the URL and the codes of the value set that an operation is about, or with none, of every catalogue."""
    if sum(map(bool, (call.id, arguments.get("url"), arguments.get("valueSet")))) > 1:
        raise FhirError(400, "name the value set in one way: by its id, its url, or valueSet")
    if "valueSet" in arguments:
        sent = parse_or_text(arguments["valueSet"])
        if not isinstance(sent, dict) or sent.get("resourceType") != "ValueSet":
            raise FhirError(400, "valueSet must be a ValueSet resource, in a POSTed Parameters")
        require_valid(sent)
        return sent.get("url"), terminology.codes_in(sent)
    if call.id in terminology.catalogues.by_name and not context.records.exists("ValueSet", call.id or ""):
        return f"{CATALOGUE}{call.id}", terminology.code_set(f"{CATALOGUE}{call.id}")
    if call.id:
        stored = find(context, "ValueSet", call.id).resource or {}
        return stored.get("url"), terminology.codes_in(stored)
    if "url" in arguments:
        return arguments["url"], terminology.code_set(arguments["url"])
    return None, terminology.catalogue_codes()


def _first_known(codes: list[tuple[str, str]], concepts: list[Concept]) -> Concept | None:
    for system, code in codes:
        for concept in concepts:
            if concept.code == code and system in ("", concept.system):
                return concept
    return None


def _codes(arguments: dict[str, str]) -> list[tuple[str, str]]:
    """Returns each code that was sent after its system, which is empty where none is given."""
    ways = arguments.keys() & {"code", "coding", "codeableConcept"}
    if len(ways) != 1:
        raise FhirError(400, "give one code: as system and code, or as a coding", "required")
    if "code" in arguments:
        return [(arguments.get("system", ""), arguments["code"])]
    return [(system, code) for system, _, code in (text.rpartition("|") for text in arguments[ways.pop()].split(","))]


def _filtered(concepts: list[Concept], text: str) -> list[Concept]:
    """Each word of the filter starts a word of a name. The closest names come first."""
    starts = [f" {word}" for word in words(text).split()]

    def distance(concept: Concept) -> int | None:
        if fold(concept.code) == fold(text):
            return 0
        names = [words(name) for name in (concept.display or concept.code, *concept.synonyms)]
        return min((len(name) for name in names if starts and all(start in name for start in starts)), default=None)

    distances = enumerate(map(distance, concepts))
    ranked = [(length, position) for position, length in distances if length is not None]
    return [concepts[position] for _, position in sorted(ranked)]


def _expansion_entry(concept: Concept, with_synonyms: bool) -> dict[str, Json]:
    synonyms = [{"value": synonym} for synonym in concept.synonyms] if with_synonyms else None
    whole = {"system": concept.system, "code": concept.code, "display": concept.display, "designation": synonyms}
    return {key: value for key, value in whole.items() if value}
