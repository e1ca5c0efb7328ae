"""create, and conditional create (R4 http.html#create)."""

import re

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.call import Call, Write
from fhir_sandbox.fhir.rest.context import Context
from fhir_sandbox.fhir.rest.evidence import searches_for_log
from fhir_sandbox.fhir.rest.versions import only_match
from fhir_sandbox.fhir.search.parsing import read_condition, read_pairs
from fhir_sandbox.fhir.search.query import Query


def plan_create(context: Context, call: Call) -> Write:
    if call.pairs:
        cause = f'create takes no parameter "{shorten(call.pairs[0][0])}"'
        raise FhirError(400, f"{cause}; a condition goes in the If-None-Exist header", "not-supported")
    searched = []
    pairs = condition_of(call)
    if pairs is not None:
        existing = only_match(context, call.type, pairs)
        query = Query((read_condition(call.type, pairs, context.setting),), used=tuple(pairs))
        is_count = existing is not None and call.request.preference("return") in ("minimal", "operationoutcome")
        searched = searches_for_log(context.records, query, [existing] if existing else [], is_count)
        if existing:
            return Write(call.type, existing.id, None, exists_already=True, searched=searched)
    return Write(call.type, context.new_id(call.type), None, call.content, call.links, searched=searched)


def condition_of(call: Call) -> list[tuple[str, str]] | None:
    """Returns the search in If-None-Exist, or None if there is no such header. Raises FhirError."""
    condition = call.request.headers.get("if-none-exist")
    if condition is None:
        return None
    # Clients send the bare query, or a URL that ends with it.
    start = re.match(r"(?:[^=?]*/)?(\w*)\?", condition)
    if start and start[1] not in ("", call.type):
        raise FhirError(400, f"If-None-Exist searches {start[1]}, but the request creates a {call.type}")
    return read_pairs(condition[start.end() if start else 0 :])
