"""The parameters of interactions other than search."""

from collections.abc import Collection

from fhir_sandbox.core.errors import shorten, suggest
from fhir_sandbox.fhir.r4.dates import Span, span
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.search.values import restore_plus


def options(call: Call, *known: str, lists: Collection[str] = ()) -> dict[str, str]:
    """Refuses any other parameter. One in `lists` may repeat, and is joined with commas."""
    found: dict[str, str] = {}
    for key, value in call.pairs:
        if key not in known and key not in lists:
            if call.lenient and not call.writes:
                continue
            hint = suggest(key, [*known, *lists]) or "; leave it out"
            raise FhirError(400, f'{call.route.interaction} takes no parameter "{shorten(key)}"{hint}', "not-supported")
        if key in lists and key in found:
            value = f"{found[key]},{value}"
        elif found.get(key, value) != value:
            raise FhirError(400, f"{key} is given twice, with different values; keep one")
        if value:
            found[key] = value
    return found


def date_option(given: dict[str, str], name: str) -> Span | None:
    if name not in given:
        return None
    if (found := span(restore_plus(given[name]))) is None:
        raise FhirError(400, f'{name}: "{shorten(given[name])}" is not a time such as 2026-01-15T09:00:00Z', "value")
    return found
