"""The parameters of interactions other than search."""

from collections.abc import Collection
from datetime import tzinfo

from fhir_sandbox.core.errors import shorten, suggest
from fhir_sandbox.fhir.r4.dates import Span, span
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.call import Call
from fhir_sandbox.fhir.search.values import restore_plus


def options(call: Call, *known: str, lists: Collection[str] = ()) -> dict[str, str]:
    """Returns the call's parameters by name. Raises FhirError for any that is not in `known` or `lists`.

    A parameter in `lists` may repeat, and its values are joined with commas.
    """
    arguments: dict[str, str] = {}
    for key, value in call.pairs:
        if key not in known and key not in lists:
            if call.lenient and not call.writes:
                continue
            hint = suggest(key, [*known, *lists]) or "; leave it out"
            raise FhirError(400, f'{call.route.interaction} takes no parameter "{shorten(key)}"{hint}', "not-supported")
        if key in lists and key in arguments:
            value = f"{arguments[key]},{value}"
        elif arguments.get(key, value) != value:
            raise FhirError(400, f"{key} is given twice, with different values; keep one")
        if value:
            arguments[key] = value
    return arguments


def date_option(arguments: dict[str, str], name: str, zone: tzinfo) -> Span | None:
    """Returns None if the parameter is absent. Raises FhirError if it is not a date or a time."""
    if name not in arguments:
        return None
    when = span(restore_plus(arguments[name]), zone)
    if when is None:
        cause = f'"{shorten(arguments[name])}" is not a time such as 2026-01-15T09:00:00Z'
        raise FhirError(400, f"{name}: {cause}", "value")
    return when


def flag_option(arguments: dict[str, str], name: str) -> bool:
    """Returns False if the parameter is absent. Raises FhirError if it is not a boolean."""
    text = arguments.get(name, "false")
    if text not in ("true", "false"):
        raise FhirError(400, f'{name}: "{shorten(text)}" is not true or false', "value")
    return text == "true"
