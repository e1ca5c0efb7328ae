"""DocumentReference/$docref: a patient's documents (hl7.org/fhir/us/core/STU6.1/OperationDefinition-docref.html)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import tzinfo
from typing import NamedTuple

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.lossless_json import Resource
from fhir_sandbox.fhir.r4.dates import FOREVER, Span, span
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.r4.references import HELD_ID
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.evidence import query_text
from fhir_sandbox.fhir.rest.messages import Response
from fhir_sandbox.fhir.rest.options import date_option, flag_option, options
from fhir_sandbox.fhir.rest.search import searchset
from fhir_sandbox.fhir.search.extraction import date_span
from fhir_sandbox.fhir.search.parsing import read_query
from fhir_sandbox.fhir.search.query import Branch
from fhir_sandbox.fhir.search.values import split
from fhir_sandbox.fhir.store.records import Records, Row

_CCD = "http://loinc.org|34133-9"
# US Core's own example names the value set where it means LOINC.
_TYPE_CODES = "http://terminology.hl7.org/CodeSystem/c80-doc-typecodes|"
_MOST_TYPES = 100


class _Document(NamedTuple):
    written: int
    id: str
    row: Row


@dataclass
class _Choice:
    """Chooses among the matches of some searches."""

    care: Span | None  # with no dates, only the latest document counts
    profiles: Sequence[str]
    zone: tzinfo

    def newest_first(self, records: Records, branch: Branch) -> list[_Document]:
        documents = []
        for version in records.scan([branch]):
            resource = version.resource or {}
            written = span(resource.get("date", ""), self.zone)
            care = date_span("Period", resource.get("context", {}).get("period", {}), self.zone) or written
            if (
                resource.get("docStatus") != "entered-in-error"
                and self._is_in_time(care)
                and self._has_profile(resource)
            ):
                when = written or care
                documents.append(_Document(when.low if when else -FOREVER, version.id, Row.of(version)))
        return _ordered(documents)

    def _is_in_time(self, care: Span | None) -> bool:
        if self.care is None:
            return True
        return care is not None and care.low < self.care.high and care.high > self.care.low

    def _has_profile(self, resource: Resource) -> bool:
        formats = [content.get("format", {}).get("code") for content in resource.get("content", ())]
        claims = filter(None, [*resource.get("meta", {}).get("profile", ()), *formats])
        known = {form for claim in claims for form in (claim, claim.partition("|")[0])}
        return not self.profiles or not known.isdisjoint(self.profiles)


def docref(context: Context, call: Call) -> Response:
    arguments = _arguments(call)
    patient = _patient(context, arguments)
    types = _types(arguments)
    only_on_demand = flag_option(arguments, "on-demand")
    profiles = arguments["profile"].split(",") if "profile" in arguments else []
    choice = _Choice(_care_dates(arguments, context.zone), profiles, context.zone)
    filters = [("patient", f"Patient/{patient}"), ("status", "current")]

    def of_type(token: str) -> Branch:
        return read_query(["DocumentReference"], [*filters, ("type", token)], context.setting).branches[0]

    asked = [*filters, ("type", ",".join(types)), ("_count", arguments.get("_count", ""))]
    query = read_query(["DocumentReference"], asked, context.setting)
    passed_over = []

    def gather(records: Records) -> list[Row]:
        in_scope = choice.newest_first(records, query.branches[0])
        if only_on_demand:  # this server generates no documents
            return []
        if choice.care:
            return [document.row for document in in_scope]
        latest = {
            document for token in types or [_CCD] for document in choice.newest_first(records, of_type(token))[:1]
        }
        chosen = _ordered(list(latest)) or in_scope[:1]
        passed_over.extend(in_scope[len(chosen) :])
        return [document.row for document in chosen]

    response = searchset(context, call, replace(query, used=tuple(arguments.items())), gather)
    if only_on_demand:
        response.searched = ()
    dates = [
        ("date", prefix + arguments[name]) for name, prefix in (("start", "ge"), ("end", "le")) if name in arguments
    ]
    for search in response.searched:
        search.query = query_text([*query.used, *dates, *(("profile", profile) for profile in profiles)])
        search.more = search.more or bool(passed_over)
    return response


def _ordered(documents: list[_Document]) -> list[_Document]:
    return sorted(documents, key=lambda document: (-document.written, document.id))


def _arguments(call: Call) -> dict[str, str]:
    """A POSTed Coding brings its display along. US Core's own example writes `ondemand`."""
    pairs = [pair for pair in call.pairs if not (pair[0] == "display" and call.content)]
    pairs = [("on-demand" if key == "ondemand" else key, value) for key, value in pairs]
    return options(
        replace(call, pairs=pairs), "patient", "start", "end", "on-demand", "_count", lists=["type", "profile"]
    )


def _patient(context: Context, arguments: dict[str, str]) -> str:
    access = context.records.access
    given = arguments.get("patient") or (access and access.patient)
    if not given:
        raise FhirError(400, "$docref needs the parameter patient, with a patient's id", "required")
    id = context.localize(given).removeprefix("Patient/")
    if not HELD_ID.fullmatch(id):
        raise FhirError(400, f'patient: "{shorten(given)}" is not the id of one patient', "value")
    return id


def _types(arguments: dict[str, str]) -> list[str]:
    """A Coding with no system arrives as `|code`, and stands for that code in any."""
    tokens = split(arguments["type"], ",") if "type" in arguments else []
    if len(tokens) > _MOST_TYPES:
        raise FhirError(400, f"$docref takes {_MOST_TYPES} types at most", "too-costly")
    return [token.removeprefix(_TYPE_CODES).removeprefix("|") or token for token in tokens]


def _care_dates(arguments: dict[str, str], zone: tzinfo) -> Span | None:
    start = date_option(arguments, "start", zone)
    end = date_option(arguments, "end", zone)
    if not (start or end):
        return None
    dates = Span(start.low if start else -FOREVER, end.high if end else FOREVER)
    if dates.low >= dates.high:
        raise FhirError(400, "start is after end; swap them", "value")
    return dates
