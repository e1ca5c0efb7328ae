"""search of a type, a compartment or the whole system (R4 http.html#search)."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING
from uuid import NAMESPACE_URL, uuid5

import msgspec

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.events import Search
from fhir_sandbox.core.lossless_json import Json, Raw, dumps
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.fhir.r4.outcome import FhirError, Issue, operation_outcome
from fhir_sandbox.fhir.rest import paging
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.evidence import searches_for_log
from fhir_sandbox.fhir.rest.includes import included
from fhir_sandbox.fhir.rest.messages import Response
from fhir_sandbox.fhir.rest.scopes import require_types, warn_of_queries
from fhir_sandbox.fhir.rest.search_parameters import overruled_warnings
from fhir_sandbox.fhir.rest.subsets import shows_content, subset
from fhir_sandbox.fhir.search.criteria import in_compartment
from fhir_sandbox.fhir.search.parameters import ANY_TYPE, COMPARTMENTS
from fhir_sandbox.fhir.search.parsing import read_query, read_types
from fhir_sandbox.fhir.search.query import Query
from fhir_sandbox.fhir.store.records import Cursor, Records, Row
from fhir_sandbox.fhir.store.room import Room
from fhir_sandbox.fhir.store.view import Version

if TYPE_CHECKING:
    from fhir_sandbox.fhir.personalities.personality import Personality


def search(context: Context, call: Call) -> Response:
    types = searched_types(call, context.personality)
    owner = call.names.get("compartment")
    pairs = call.pairs
    named_types = []
    if "type" not in call.names:
        named_types = [pair for pair in pairs if pair[0] == "_type" and pair[1]]
        pairs = [pair for pair in pairs if pair[0] != "_type"]
        if named_types:
            require_types(context, types)
    query = read_query(types, pairs, paging.setting_of(context, call), call.lenient)
    if owner:
        within = [
            replace(branch, criteria=(*branch.criteria, in_compartment(branch.type, owner, call.names["id"])))
            for branch in query.branches
        ]
        query = replace(query, branches=tuple(within))
    response = searchset(context, call, replace(query, used=(*named_types, *query.used)))
    if context.faulty_parameters:
        response.warn(overruled_warnings(context, query))
    return response


def searched_types(call: Call, personality: "Personality | None") -> list[str]:
    """Returns the types that a search names, or else all that it may find. Raises FhirError."""
    owner = call.names.get("compartment")
    if owner and owner not in COMPARTMENTS:
        raise FhirError(404, f"{owner} has no compartment; those that do are {', '.join(COMPARTMENTS)}")
    if "type" in call.names:
        return [call.type]
    named = [value for key, value in call.pairs if key == "_type" and value]
    if named:
        return read_types(",".join(named))
    searchable = set(personality.types_with("search-type")) if personality else RESOURCE_TYPES
    if owner:
        return sorted({owner, *COMPARTMENTS[owner]} & searchable)
    return [ANY_TYPE] if len(searchable) == len(RESOURCE_TYPES) else sorted(searchable)


def searchset(
    context: Context, call: Call, query: Query, gather: Callable[[Records], list[Row]] | None = None
) -> Response:
    """Returns a page of the query's matches as a Bundle, and describes the search for the log.

    An operation chooses and orders its matches itself, with `gather`. A page link repeats the call with the
    parameters in `query.used`.
    """
    size = 0 if query.summary == "count" else paging.page_size(context, call, query.count)
    asked_size = paging.DEFAULT_COUNT if query.count is None else query.count
    is_cut = context.personality is not None and 0 < size < asked_size
    if is_cut:
        query = replace(query, used=tuple((key, str(size) if key == "_count" else text) for key, text in query.used))
    page = paging.first_page(context, call, query.used)
    records = paging.records_of(context, page)
    room = Room(context.limits.reply_mb)
    with records.one_search():
        cursor: Cursor | None
        if gather:
            gathered = gather(records)
            end = (page.after or [0])[0] + size
            matches = records.load(gathered[end - size : end], room)
            cursor = [end] if size and end < len(gathered) else None
            page.total = len(gathered) if query.total or not size else None
        elif size:
            counted = query.total and page.after is None
            matches, cursor, total = records.search(query.branches, size, page.after, counted=counted, room=room)
            if counted:
                page.total = total
        else:
            matches = []
            cursor = None
            if page.total is None:
                page.total = records.count(query.branches)
        extra = included(records, matches, query.includes, room, context.shows)
        shown = (*(matches if shows_content(query) else ()), *extra)
        returned = [version.reference for version in shown]
        is_count = not (size and shows_content(query))
        searched = searches_for_log(records, query, matches, is_count, has_more=bool(cursor))
    # `_elements` names elements of the matches, so it leaves included resources whole.
    entries = _entries(context, matches, "match", query)
    entries += _entries(context, extra, "include", replace(query, elements=()))
    if context.personality:
        entries += _outcome_entries(context.personality, call, is_empty=bool(size) and not matches)
        paging.keep_total_as_offered(context, page, len(matches))
        searched = _as_shown(context.personality, searched)
        if is_cut and cursor:
            call.request.ignored = [*call.request.ignored, f"_count={asked_size}"]
    body = paging.bundle(context, "searchset", page, entries, cursor)
    response = Response(
        200, body, has_next_page=bool(cursor), touched=(*matches, *extra), returned=returned, searched=searched
    )
    is_of_named_types = query.branches and not query.includes
    warn_of_queries(context, response, [branch.type for branch in query.branches] if is_of_named_types else [ANY_TYPE])
    return response


def _outcome_entries(personality: "Personality", call: Call, is_empty: bool) -> list[Json]:
    """Returns the OperationOutcome that some servers put among the results (R4 search.html#errors)."""
    issues = []
    if personality.unknown_parameters == "warn":
        issues += [Issue("not-supported", f"{shorten(item.key)} was ignored: {item.cause}") for item in call.ignored]
    if is_empty and personality.outcome_when_empty:
        issues.append(Issue("processing", "the search found nothing"))
    if not issues:
        return []
    outcome = operation_outcome(issues[:100], "warning")
    full_url = uuid5(NAMESPACE_URL, dumps(outcome).decode()).urn
    return [{"fullUrl": full_url, "resource": outcome, "search": {"mode": "outcome"}}]


def _as_shown(personality: "Personality", searched: list[Search]) -> list[Search]:
    """`_revinclude=*` is no search of a type that the personality keeps out of the reply."""
    shown = []
    for search in searched:
        if search.type == ANY_TYPE and len(personality.visible_types) < len(RESOURCE_TYPES):
            shown += [msgspec.structs.replace(search, type=name) for name in sorted(personality.visible_types)]
        else:
            shown.append(search)
    return shown


def _entries(context: Context, versions: Sequence[Version], mode: str, query: Query) -> list[Json]:
    search = Raw(f'{{"mode":"{mode}"}}')
    return [
        {
            "fullUrl": f"{context.base}/{version.reference}",
            "resource": Raw(subset(version.body or b"", query)),
            "search": search,
        }
        for version in versions
    ]
