"""search of a type, a compartment or the whole system (R4 http.html#search)."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from fhir_sandbox.core.lossless_json import Json, Raw
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest import paging
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.evidence import searches_for_log
from fhir_sandbox.fhir.rest.includes import included
from fhir_sandbox.fhir.rest.messages import Response
from fhir_sandbox.fhir.rest.scopes import require_types
from fhir_sandbox.fhir.rest.subsets import shows_content, subset
from fhir_sandbox.fhir.search.criteria import in_compartment
from fhir_sandbox.fhir.search.parameters import ANY_TYPE, COMPARTMENTS
from fhir_sandbox.fhir.search.parsing import read_query, read_types
from fhir_sandbox.fhir.search.query import Query
from fhir_sandbox.fhir.store.records import Cursor, Records, Row
from fhir_sandbox.fhir.store.room import Room
from fhir_sandbox.fhir.store.view import Version


def search(context: Context, call: Call) -> Response:
    owner = call.names.get("compartment")
    if owner and owner not in COMPARTMENTS:
        raise FhirError(404, f"{owner} has no compartment; those that do are {', '.join(COMPARTMENTS)}")
    pairs = call.pairs
    named_types = []
    if "type" in call.names:
        types = [call.type]
    else:
        named_types = [pair for pair in pairs if pair[0] == "_type" and pair[1]]
        pairs = [pair for pair in pairs if pair[0] != "_type"]
        if named_types:
            types = read_types(",".join(value for _, value in named_types))
            require_types(context, types)
        else:
            types = sorted({owner, *COMPARTMENTS[owner]}) if owner else [ANY_TYPE]
    query = read_query(types, pairs, context.setting, call.lenient)
    if owner:
        within = [
            replace(branch, criteria=(*branch.criteria, in_compartment(branch.type, owner, call.names["id"])))
            for branch in query.branches
        ]
        query = replace(query, branches=tuple(within))
    return searchset(context, call, replace(query, used=(*named_types, *query.used)))


def searchset(
    context: Context, call: Call, query: Query, gather: Callable[[Records], list[Row]] | None = None
) -> Response:
    """Returns a page of the query's matches as a Bundle, and describes the search for the log.

    An operation chooses and orders its matches itself, with `gather`. A page link repeats the call with the
    parameters in `query.used`.
    """
    page = paging.first_page(context, call, query.used)
    records = paging.records_of(context, page)
    size = 0 if query.summary == "count" else paging.page_size(context, query.count)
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
        extra = included(records, matches, query.includes, room)
        shown = (*(matches if shows_content(query) else ()), *extra)
        returned = [version.reference for version in shown]
        is_count = not (size and shows_content(query))
        searched = searches_for_log(records, query, matches, is_count, has_more=bool(cursor))
    # `_elements` names elements of the matches, so it leaves included resources whole.
    entries = _entries(context, matches, "match", query)
    entries += _entries(context, extra, "include", replace(query, elements=()))
    body = paging.bundle(context, "searchset", page, entries, cursor)
    return Response(
        200, body, has_next_page=bool(cursor), touched=(*matches, *extra), returned=returned, searched=searched
    )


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
