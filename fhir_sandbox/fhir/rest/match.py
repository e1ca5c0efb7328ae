"""Patient/$match: the records that may be of the person described (R4 patient-operation-match.html)."""

from collections.abc import Sequence
from dataclasses import replace
from uuid import NAMESPACE_URL, uuid5

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.events import Search
from fhir_sandbox.core.lossless_json import Json, Raw, Resource, as_text
from fhir_sandbox.fhir.identity.candidates import find_people
from fhir_sandbox.fhir.identity.comparison import compare
from fhir_sandbox.fhir.identity.grades import Candidate, Match, grade_all
from fhir_sandbox.fhir.identity.traits import Traits, traits_of
from fhir_sandbox.fhir.r4.outcome import FhirError, Issue, operation_outcome
from fhir_sandbox.fhir.r4.validation import require_readable
from fhir_sandbox.fhir.rest import paging
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.evidence import FEW, narrowing_of, query_text
from fhir_sandbox.fhir.rest.messages import Response
from fhir_sandbox.fhir.rest.options import flag_option, options
from fhir_sandbox.fhir.rest.scopes import warn_of_queries
from fhir_sandbox.fhir.search.parsing import read_count
from fhir_sandbox.fhir.store.view import Version

_GRADE = "http://hl7.org/fhir/StructureDefinition/match-grade"
_MOST_VALUES = 50
_TOO_LITTLE = Issue("required", "nobody was looked for; give an identifier, a name, a birthDate, a phone or an email")


def match(context: Context, call: Call) -> Response:
    patient, pairs = _unwrapped(call.content)
    arguments = options(replace(call, pairs=call.pairs + pairs), "onlyCertainMatches", "count")
    only_certain = flag_option(arguments, "onlyCertainMatches")
    count = min(read_count("count", arguments.get("count", str(context.limits.count))), context.limits.count)
    require_readable(patient, context.zone)  # it need not be complete, nor meet any profile
    asked = traits_of(patient)
    _require_small(patient, asked)
    access = context.records.access
    if access:
        access.require("Patient", "s")
    page = paging.first_page(context, call, ())
    if not asked.can_be_looked_for:
        outcome = {
            "fullUrl": uuid5(NAMESPACE_URL, _TOO_LITTLE.message).urn,
            "resource": operation_outcome([_TOO_LITTLE], "warning"),
            "search": {"mode": "outcome"},
        }
        page.total = 0
        return Response(200, paging.bundle(context, "searchset", page, [outcome], None))

    with context.records.one_search():
        people = find_people(context.records, patient, asked)
    candidates = {id: Candidate(compare(asked, person.traits), person.is_in_use) for id, person in people.items()}
    matches = grade_all(candidates, sees_everyone=access is None or "Patient" in access.everywhere("s"))
    shown = [found for found in matches if found.grade == "certain" or not only_certain][:count]
    versions = [people[found.id].version for found in shown]
    page.total = len(shown)
    entries = [_entry(context, found, version) for found, version in zip(shown, versions, strict=True)]
    returned = [version.reference for version in versions]
    search = _search_for_log(patient, returned, shown, matches)
    search.narrowed = narrowing_of(context.records, search)
    body = paging.bundle(context, "searchset", page, entries, None)
    response = Response(200, body, touched=versions, returned=returned, searched=[search])
    warn_of_queries(context, response, ["Patient"])
    return response


def _unwrapped(body: Json) -> tuple[Resource, list[tuple[str, str]]]:
    """The Patient may be the body, or lie in a Parameters. R4's own example gives `count` as a text."""
    patients = [body]
    pairs = []
    if isinstance(body, dict) and body.get("resourceType") == "Parameters":
        parts = body.get("parameter", [])
        if not (isinstance(parts, list) and all(isinstance(part, dict) for part in parts)):
            raise FhirError(400, [Issue("structure", "must be an array of objects", "Parameters.parameter")])
        patients = [part.get("resource") for part in parts if part.get("name") == "resource"]
        for part in parts:
            name = as_text(part.get("name", ""))
            values = [value for key, value in part.items() if key.startswith("value")]
            if name != "resource" and len(values) != 1:
                raise FhirError(400, f'the parameter "{shorten(name)}" needs one value, such as valueBoolean')
            if name != "resource":
                pairs.append((name, as_text(values[0])))
    if len(patients) != 1 or not isinstance(patients[0], dict) or patients[0].get("resourceType") != "Patient":
        raise FhirError(400, '$match needs one Patient, as the parameter "resource" of a Parameters', "required")
    return patients[0], pairs


def _require_small(patient: Resource, asked: Traits) -> None:
    lists = [patient.get(key, ()) for key in ("identifier", "name", "telecom", "address")]
    words = [word for name in asked.family_names for word in name.split()]
    if max(map(len, [*lists, words, asked.middle_names])) > _MOST_VALUES:
        cause = f"$match takes {_MOST_VALUES} identifiers, names, telecoms and addresses at most; send fewer"
        raise FhirError(400, cause, "too-costly")


def _entry(context: Context, found: Match, version: Version) -> Json:
    search = {"extension": [{"url": _GRADE, "valueCode": found.grade}], "mode": "match", "score": found.score}
    return {"fullUrl": f"{context.base}/{version.reference}", "resource": Raw(version.body or b""), "search": search}


def _search_for_log(patient: Resource, returned: list[str], shown: Sequence[Match], matches: Sequence[Match]) -> Search:
    """Describes the match as the search for the same person. `more` says that a likely record was held back."""
    pairs = [("identifier", identifier.get("value")) for identifier in patient.get("identifier", ())]
    for name in patient.get("name", ()):
        pairs += [("family", name.get("family")), *(("given", given) for given in name.get("given", ()))]
        if "family" not in name:
            pairs.append(("name", name.get("text")))
    pairs.append(("birthdate", patient.get("birthDate")))
    if not any(value for _, value in pairs):
        pairs = [("telecom", telecom.get("value")) for telecom in patient.get("telecom", ())]
    query = query_text([(key, value) for key, value in pairs if value])
    is_settled = bool(shown) and shown[0].grade == "certain"
    return Search(
        "Patient", returned if len(returned) <= FEW else [], query, more=len(shown) < len(matches) and not is_settled
    )
