"""Whether a filter on a status lets through the resources that count."""

from collections.abc import Sequence

from fhir_sandbox.fhir.search.parameters import known_codes, status_parameter
from fhir_sandbox.fhir.search.query import Text, Token
from fhir_sandbox.fhir.search.text import starts_alike
from fhir_sandbox.grading.evidence.lookups import Filter, Lookup

# By search parameter: the codes of a resource that stands, or that happened. A type has only some of them.
_LIVE = {
    "status": (
        *("active", "completed", "final", "current", "available", "in-progress", "finished"),
        *("requested", "booked", "fulfilled", "free"),
    ),
    "clinical-status": ("active",),
    "verification-status": ("confirmed",),
    "lifecycle-status": ("active",),
    "intent": ("order",),
    "active": ("true",),
}


def is_status_filter(given: Filter) -> bool:
    return given.name in _LIVE and bool(given.values)


def names_one_status(lookup: Lookup) -> bool:
    """Whether the agent knows the status of each match without seeing it."""
    parameter = status_parameter(lookup.type)
    own = [given for given in lookup.filters if given.parameter == parameter and not given.is_negated]
    return parameter is None or any(len(given.values) == 1 for given in own)


def has_seen_status(lookup: Lookup, wanted: Sequence[str]) -> bool:
    """Whether one of its matches has a wanted status, or with none wanted a live one."""
    seen = {token.rpartition("|")[2] for token in lookup.asked.seen}
    return not seen.isdisjoint(wanted or _LIVE["status"])


def lets_status_through(given: Filter, type_name: str, wanted: Sequence[str] = ()) -> bool:
    """One of the wanted statuses is enough. With none wanted, any live one is."""
    assert given.parameter
    systems = known_codes(given.parameter)
    statuses = [status for status in _LIVE[given.name] if status in systems or not systems]
    if wanted and given.parameter == status_parameter(type_name):
        statuses = list(wanted)
    return any(_finds(given, status, systems.get(status)) != given.is_negated for status in statuses)


def _finds(given: Filter, status: str, system: str | None) -> bool:
    for value in given.values:
        if isinstance(value, Text) and starts_alike(status, value.text):
            return True
        if isinstance(value, Token) and value.code in (None, status) and (not system or value.system in (None, system)):
            return True
    return False
