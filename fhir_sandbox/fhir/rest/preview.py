"""Asking a personality what it would do with a request, with no server."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from fhir_sandbox.core.limits import DEFAULT_LIMITS
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.fhir.personalities.personality import Personality
from fhir_sandbox.fhir.personalities.searches import SearchRules
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.rest.dispatcher import Dispatcher, restricted
from fhir_sandbox.fhir.rest.paging import DEFAULT_COUNT
from fhir_sandbox.fhir.rest.steps import inner_request, localize


class Preview(NamedTuple):
    """Only a server can tell whether a PUT would create its resource, or a vread would ask for a past version."""

    refusal: FhirError | None  # of the request, or of the first entry of a batch that is refused
    changes: list[str]  # how else the reply may differ from that of a sandbox with no personality


def preview(
    personality: Personality, line: str, body: Json = None, headers: Mapping[str, str] | None = None
) -> Preview:
    """`line` is as in a solution, such as "GET Observation?patient=p1". A request that is not valid is refused too."""
    try:
        request = inner_request(line, body, headers)
    except FhirError as error:
        return Preview(error, [])
    parsed: Call | FhirError
    try:
        parsed = Dispatcher(DEFAULT_LIMITS, localize).prepare(request)
    except FhirError as error:
        parsed = error
    outer = restricted(parsed, request, SearchRules(personality))
    if isinstance(outer, FhirError):
        return Preview(outer, [])
    calls = [outer, *(entry.call for entry in outer.entries)]
    refusal = next((call for call in calls if isinstance(call, FhirError)), None)
    return Preview(refusal, [text for call in calls if isinstance(call, Call) for text in _changes(personality, call)])


def _changes(personality: Personality, call: Call) -> Iterator[str]:
    for ignored in call.ignored:
        yield f"{ignored.key}={ignored.value} is ignored, since {ignored.cause}"
    if call.route.interaction.startswith(("search", "history")):
        count = dict(call.pairs).get("_count", "")
        asked = int(count) if count.isdecimal() and len(count) < 18 else None
        size = personality.page_size(call.names.get("type", ""), asked, DEFAULT_COUNT)
        if size < (DEFAULT_COUNT if asked is None else asked):
            yield f"a page has {size:,} matches at most"
