"""Functions of dates and times: the sandbox's clock, and the parts of a value (FHIRPath section 5.9)."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, timedelta
from decimal import Decimal

from fhir_sandbox.fhir.r4.dates import instant
from fhir_sandbox.fhir.r4.fhirpath.evaluation import Function, Scope
from fhir_sandbox.fhir.r4.fhirpath.functions.adapters import on_trees, on_values
from fhir_sandbox.fhir.r4.fhirpath.times import Moment, Precision, on_local_clock, read_moment, truncated
from fhir_sandbox.fhir.r4.fhirpath.values import Item, as_items

_DATED = "Date DateTime"
_TIMED = "Date DateTime Time"


def date_of(moment: Moment) -> Moment:
    moment = on_local_clock(moment)
    return replace(truncated(moment, min(moment.precision, Precision.DAY)), kind="Date")


def _time_of(moment: Moment) -> Moment | None:
    clock = str(replace(on_local_clock(moment), kind="Time"))
    return read_moment(clock, "Time", moment.is_recorded)


def _clock(part: Callable[[Moment], Moment | None]) -> Function:
    def read(scope: Scope, items: list[Item]) -> list[Item]:
        now = read_moment(instant(scope.now, scope.zone), "DateTime", is_recorded=True, home=scope.zone)
        assert now
        return as_items(part(now))

    return on_trees(read)


def _part(name: str, precision: Precision) -> Function:
    def read(moment: Moment) -> int | None:
        if moment.precision < precision:
            return None
        if precision == Precision.MILLISECOND:
            return moment.start.microsecond // 1000
        return int(getattr(on_local_clock(moment).start, precision.name.lower()))

    return on_values(name, read, _TIMED if precision > Precision.DAY else _DATED)


def _zone_in_hours(moment: Moment) -> Decimal | None:
    return Decimal(moment.offset // timedelta(minutes=1)) / 60 if moment.zone else None


def _date_digits(moment: Moment) -> int:
    """How many of the digits that Precision counts the moment lacks. A time of day has no date."""
    return Precision.DAY.value if moment.kind == "Time" else 0


def digits_of(moment: Moment) -> int:
    return moment.precision - _date_digits(moment)


def moment_boundary(moment: Moment, side: int, digits: int | None) -> Moment | None:
    """The earliest time that it could stand for with a side of -1, and the latest with 1."""
    finest = Precision.DAY if moment.kind == "Date" else Precision.MILLISECOND
    wanted = finest if digits is None else digits + _date_digits(moment)
    if wanted not in list(Precision) or not _date_digits(moment) < wanted <= finest:
        return None
    if moment.precision == Precision.HOUR:  # FHIR has no time without minutes, and HL7's tests read T08 as T08:00
        moment = replace(moment, precision=Precision.MINUTE)
    if side > 0:
        moment = replace(moment, start=moment.start + (moment.width - timedelta(milliseconds=1)))
    if moment.kind == "DateTime" and not moment.zone and moment.home is UTC:
        moment = replace(moment, zone="-12:00" if side > 0 else "+14:00")
    return truncated(moment, Precision(wanted))


_PARTS = {f"{precision.name.lower()}Of": precision for precision in Precision}
FUNCTIONS = {
    "now": _clock(lambda now: now),
    "today": _clock(date_of),
    "timeOfDay": _clock(_time_of),
    "dateOf": on_values("dateOf", date_of, _DATED),
    "timeOf": on_values("timeOf", _time_of, _DATED),
    "timezoneOffsetOf": on_values("timezoneOffsetOf", _zone_in_hours, _DATED),
    **{name: _part(name, precision) for name, precision in _PARTS.items()},
}
