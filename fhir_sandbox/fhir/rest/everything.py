"""Patient/$everything (R4 patient-operation-everything.html)."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from fhir_sandbox.core.events import Search
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.r4.references import local_target
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.evidence import narrowing_of, query_text
from fhir_sandbox.fhir.rest.messages import Response
from fhir_sandbox.fhir.rest.options import date_option, options
from fhir_sandbox.fhir.rest.read import find
from fhir_sandbox.fhir.rest.scopes import require_types
from fhir_sandbox.fhir.rest.search import searchset
from fhir_sandbox.fhir.search.charts import chart_types, in_charts
from fhir_sandbox.fhir.search.parameters import ANY_TYPE, parameters
from fhir_sandbox.fhir.search.parsing import read_query, read_types
from fhir_sandbox.fhir.search.query import AnyOf, Bounds, Branch, Criterion, HasValue, Not, Present, Token
from fhir_sandbox.fhir.store.records import Records, Row
from fhir_sandbox.fhir.store.view import STORED_REFERENCES, Version

MAX_RESOURCES = 100_000
# The date of care is the first of these that a type has.
_CARE_DATES = ("authoredon", "authored", "date", "effective", "effective-time")


def everything(context: Context, call: Call) -> Response:
    """Returns the chart, with the patient first, and what it refers to outside any chart."""
    arguments = options(call, "start", "end", "_since", "_count", lists=["_type"])
    types = read_types(arguments["_type"]) if "_type" in arguments else None
    require_types(context, types or ())
    since = date_option(arguments, "_since", context.zone)
    bounds = []
    for name, prefix in (("start", "ge"), ("end", "le")):
        span = date_option(arguments, name, context.zone)
        if span:
            bounds.append(Bounds(prefix, *span, zone=context.zone))
    if call.id and not call.page:
        find(context, "Patient", call.id)

    def gather(records: Records) -> list[Row]:
        patient = records.read("Patient", call.id) if call.id else None
        rows = [patient.row_id] if patient else None
        branches = [Branch(name, (in_charts(name, rows), *_care_date_criteria(name, bounds))) for name in chart_types()]
        if not call.id and records.count(branches) > MAX_RESOURCES:
            raise FhirError(400, f"the charts hold over {MAX_RESOURCES:,} resources; use $export", "too-costly")
        kept = []
        for version in _with_referred_to(records, records.scan(branches)):
            is_wanted = version.type in types if types else context.shows(version.type)
            if is_wanted and (since is None or version.updated >= since.low):
                order = (version.type != "Patient", version.type, version.id != call.id, version.id)
                kept.append((order, Row.of(version)))
        return [row for _, row in sorted(kept)]

    count = arguments.get("_count", str(context.limits.count))
    query = read_query([ANY_TYPE], [("_count", count)], context.setting)
    response = searchset(context, call, replace(query, branches=(), used=tuple(arguments.items())), gather)
    patients = [f"Patient/{call.id}"] if call.id else []
    asked = query_text(list(arguments.items()))
    if types is None and not all(map(context.shows, chart_types())):
        types = sorted(filter(context.shows, chart_types()))  # so that it is no evidence for what it left out
    searched_types = ([ANY_TYPE] if types is None else types) if query.count else []
    response.searched = [Search(name, patients, asked, more=response.has_next_page) for name in searched_types]
    for search in response.searched:
        search.narrowed = narrowing_of(context.records, search)
    return response


def _care_date_criteria(type_name: str, bounds: Sequence[Bounds]) -> list[Criterion]:
    """What still holds, such as an allergy or an active order, and what has no date, is always given."""
    by_name = parameters(type_name)
    dates = [by_name[name] for name in _CARE_DATES if name in by_name and by_name[name].kind == "date"][:1]
    active = [
        HasValue(by_name[name], (Token(None, "active"),)) for name in ("status", "clinical-status") if name in by_name
    ]
    return [
        AnyOf((Not(Present(date)), HasValue(date, (bound,)), *(active if bound.prefix == "ge" else ())))
        for date in dates
        for bound in bounds
    ]


def _with_referred_to(records: Records, chart: Iterable[Version]) -> Iterator[Version]:
    """Yields the chart, then what it refers to that lies in no chart, such as practitioners, and so on."""
    seen: set[tuple[str, str]] = set()
    links: set[bytes] = set()
    for version in chart:
        seen.add((version.type, version.id))
        links.update(STORED_REFERENCES.findall(version.body or b""))
        yield version
    while links:
        link = local_target(links.pop().decode())
        if link is None or link.type == "Patient" or (link.type, link.id) in seen:
            continue
        seen.add((link.type, link.id))
        referred = records.peek(link.type, link.id)
        if (
            referred
            and referred.body
            and b'"reference":"Patient/' not in referred.body
            and records.permits(referred, "r")
        ):
            links.update(STORED_REFERENCES.findall(referred.body))
            yield referred
