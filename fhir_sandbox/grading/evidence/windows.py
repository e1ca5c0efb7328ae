"""The stretch of time that a search looked at."""

from collections.abc import Iterable
from datetime import tzinfo

from fhir_sandbox.fhir.r4.dates import FOREVER, Span, instant, period_span, span
from fhir_sandbox.fhir.search.query import Bounds
from fhir_sandbox.fhir.search.values import restore_plus
from fhir_sandbox.grading.evidence.lookups import Filter, Lookup

ALL_TIME = Span(-FOREVER, FOREVER)
# What these record holds until it is ended, however long ago it began.
STANDING_TYPES = frozenset(
    {
        "AllergyIntolerance",
        "CarePlan",
        "Condition",
        "Consent",
        "Coverage",
        "DeviceRequest",
        "Flag",
        "MedicationRequest",
        "MedicationStatement",
        "NutritionOrder",
        "ServiceRequest",
    }
)
# A resource has these only once it is over, or has no result.
ENDINGS = ("abatement", "data-absent-reason", "combo-data-absent-reason", "status-reason")
_SLACK = 100  # a window may miss one part in so many of a period, as a whole day does at the start of a year


def is_date_filter(given: Filter) -> bool:
    is_date = given.parameter is not None and given.parameter.kind == "date"
    return is_date and bool(given.values) and not given.name.startswith(ENDINGS)


def window_of(search: Lookup) -> Span:
    """Returns the time that the search's filters on dates let through."""
    if search.operation == "everything":
        return _window_of_everything(search)
    windows = []
    for given in filter(is_date_filter, search.filters):
        alternatives = [_window_of_bounds(value) for value in given.values if isinstance(value, Bounds)]
        windows.append(max(alternatives, key=lambda window: (window.low <= search.now, window.high)))
    return overlap(windows)


def _window_of_bounds(bounds: Bounds) -> Span:
    low = int(bounds.low)
    high = int(bounds.high)
    match bounds.prefix:
        case "ge":
            return Span(low, FOREVER)
        case "gt" | "sa":
            return Span(high, FOREVER)
        case "le":
            return Span(-FOREVER, high)
        case "lt" | "eb":
            return Span(-FOREVER, low)
        case "ne":
            return ALL_TIME
    return Span(low, high)


def _window_of_everything(search: Lookup) -> Span:
    given = {key: restore_plus(text) for key, text in search.pairs}
    if search.type in STANDING_TYPES:
        given.pop("start", None)  # the operation gives what is active, whatever its date
    return overlap([period_span(given, search.zone), period_span({"start": given.get("_since", "")}, search.zone)])


def overlap(windows: Iterable[Span]) -> Span:
    lows, highs = zip(ALL_TIME, *windows, strict=True)
    return Span(max(lows), min(highs))


def covers(window: Span, period: Span) -> bool:
    slack = 0
    if period.low > -FOREVER and period.high < FOREVER:
        slack = (period.high - period.low) // _SLACK
    return window.low <= period.low + slack and window.high >= period.high - slack


def describe(period: Span, zone: tzinfo) -> str:
    first = span("0001")
    last = span("9999")
    assert first and last
    sides = []
    if period.low > first.low:
        sides.append(f"from {instant(min(period.low, last.high - 1), zone)}")
    if period.high < last.high:
        sides.append(f"until {instant(max(period.high, first.low), zone)}")
    return " ".join(sides) or "at all times"
