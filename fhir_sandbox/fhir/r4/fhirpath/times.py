"""Dates and times, each with its precision (FHIRPath sections 4.1, 6.2 and 6.7)."""

import re
from calendar import monthrange
from dataclasses import dataclass, replace
from datetime import MAXYEAR, MINYEAR, UTC, datetime, timedelta, tzinfo
from enum import IntEnum
from fractions import Fraction
from typing import Literal

from fhir_sandbox.fhir.r4.fhirpath.errors import FhirPathError

Kind = Literal["Date", "DateTime", "Time"]

DATE_PATTERN = r"(?P<year>\d{4})(?:-(?P<month>\d\d)(?:-(?P<day>\d\d))?)?"
CLOCK_PATTERN = r"(?P<hour>\d\d)(?::(?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.(?P<fraction>\d+))?)?)?"
ZONE_PATTERN = r"(?P<zone>Z|[+-](?:0\d|1[0-4]):[0-5]\d)"
_PATTERNS = {
    "Date": re.compile(DATE_PATTERN, re.ASCII),
    "DateTime": re.compile(rf"{DATE_PATTERN}(?:T|(?<=-\d\d-\d\d)T{CLOCK_PATTERN}{ZONE_PATTERN}?)?", re.ASCII),
    "Time": re.compile(CLOCK_PATTERN, re.ASCII),
}
_EPOCH = datetime(1970, 1, 1)  # noqa: DTZ001 (a Moment keeps its zone apart). It is the day of every Time.
_WIDEST_ZONE = timedelta(hours=14)
_SECONDS_IN_A_DAY = 86_400


class Precision(IntEnum):
    """Each is the number of digits that a date and time of that precision has."""

    YEAR = 4
    MONTH = 6
    DAY = 8
    HOUR = 10
    MINUTE = 12
    SECOND = 14
    MILLISECOND = 17


_WIDTHS = {
    Precision.DAY: timedelta(days=1),
    Precision.HOUR: timedelta(hours=1),
    Precision.MINUTE: timedelta(minutes=1),
    Precision.SECOND: timedelta(seconds=1),
    Precision.MILLISECOND: timedelta(milliseconds=1),
}
_CHARACTERS = dict(zip(Precision, (4, 7, 10, 13, 16, 19, 23), strict=True))


@dataclass(frozen=True)
class Moment:
    """A Date, a DateTime or a Time."""

    kind: Kind
    start: datetime  # by the clock of its own zone
    precision: Precision
    zone: str = ""
    is_recorded: bool = False  # it comes from a resource or from the sandbox's clock, and not from a literal
    home: tzinfo = UTC  # the sandbox's time zone

    @property
    def has_time(self) -> bool:
        return self.precision > Precision.DAY

    @property
    def offset(self) -> timedelta:
        """A date or a time without a zone is in the sandbox's."""
        if self.zone == "Z":
            return timedelta()
        if not self.zone:
            return self.home.utcoffset(self.start) or timedelta()
        size = timedelta(hours=int(self.zone[1:3]), minutes=int(self.zone[4:]))
        return -size if self.zone[0] == "-" else size

    @property
    def width(self) -> timedelta:
        if self.precision == Precision.YEAR:
            return timedelta(days=sum(monthrange(self.start.year, month)[1] for month in range(1, 13)))
        if self.precision == Precision.MONTH:
            return timedelta(days=monthrange(self.start.year, self.start.month)[1])
        return _WIDTHS[self.precision]

    @property
    def length(self) -> timedelta:
        """The time that passes during it. A day on which the clocks change is not as long as it is wide."""
        if self.has_time or self.home is UTC or self.start.year == MAXYEAR:
            return self.width
        return self.width + self.offset - replace(self, start=self.start + self.width).offset

    def __str__(self) -> str:
        text = self.start.isoformat(timespec="milliseconds")[: _CHARACTERS[self.precision]]
        if self.kind == "Time":
            return text.partition("T")[2]
        return text + self.zone


def read_moment(text: str, kind: Kind, is_recorded: bool = False, home: tzinfo = UTC) -> Moment | None:
    """Returns None unless the text is a date or time of that kind, and exists."""
    found = _PATTERNS[kind].fullmatch(text)
    if found is None:
        return None
    parts = {name: value for name, value in found.groupdict().items() if value}
    names = ("year", "month", "day", "hour", "minute", "second", "fraction")
    precision = max(precision for name, precision in zip(names, Precision, strict=True) if name in parts)
    fields = {name: int(parts[name]) for name in names[:6] if name in parts}
    if fields.get("second") == 60:  # a leap second
        fields["second"] = 59
    fields["microsecond"] = int(parts.get("fraction", "")[:6].ljust(6, "0"))
    try:
        start = _EPOCH.replace(tzinfo=None, **fields)
    except ValueError:
        return None
    return Moment(kind, start, precision, parts.get("zone", ""), is_recorded, home)


def order_of_moments(left: Moment, right: Moment) -> int | None:
    """Returns below zero if the left is earlier, and None if that cannot be known, as for a day and a time on it."""
    if left.home is not right.home:  # one was read from a string, and knows of no sandbox
        home = right.home if left.home is UTC else left.home
        left = replace(left, home=home)
        right = replace(right, home=home)
    gap = (left.start - right.start) - (left.offset - right.offset)
    sign = (gap > timedelta()) - (gap < timedelta())
    if left.has_time and right.has_time:
        # The record always has seconds and a zone, so a goal's @T08:00 would otherwise never equal anything in it.
        if left.is_recorded or right.is_recorded:
            return sign
        if bool(left.zone) != bool(right.zone) and abs(gap) <= _WIDEST_ZONE:
            return None
        if min(left.precision, right.precision) >= Precision.SECOND:
            return sign
    if sign == 0 and left.precision == right.precision:
        return 0
    if gap >= right.length or -gap >= left.length:
        return sign
    return None


def on_local_clock(moment: Moment) -> Moment:
    """Returns a time of the record as the sandbox's clocks show it. In UTC it stays as it was written."""
    if moment.home is UTC or not (moment.is_recorded and moment.zone):
        return moment
    local = (moment.start - moment.offset).replace(tzinfo=UTC).astimezone(moment.home)
    return replace(moment, start=local.replace(tzinfo=None), zone="")


def add_months(moment: Moment, months: int) -> Moment:
    """A day that the new month lacks becomes its last."""
    if moment.kind == "Time":
        raise FhirPathError("months and years cannot be added to a time of day")
    if moment.precision == Precision.YEAR:
        months = int(months / 12) * 12
    year, month = divmod(moment.start.year * 12 + moment.start.month - 1 + months, 12)
    if not MINYEAR <= year <= MAXYEAR:
        raise OverflowError
    day = min(moment.start.day, monthrange(year, month + 1)[1])
    return replace(moment, start=moment.start.replace(year, month + 1, day))


def add_seconds(moment: Moment, seconds: Fraction) -> Moment:
    """What is finer than the moment's precision is dropped."""
    if moment.precision == Precision.YEAR:
        return add_months(moment, 12 * int(seconds / (365 * _SECONDS_IN_A_DAY)))
    if moment.precision == Precision.MONTH:
        return add_months(moment, int(seconds / (30 * _SECONDS_IN_A_DAY)))
    steps = int(seconds * 1000 / (moment.width // timedelta(milliseconds=1)))
    start = moment.start + steps * moment.width
    if moment.kind == "Time":
        start = datetime.combine(_EPOCH, start.time())
    return replace(moment, start=start)


def truncated(moment: Moment, precision: Precision) -> Moment:
    """The moment that holds this one, at a precision that is no finer."""
    firsts = {"month": 1, "day": 1, "hour": 0, "minute": 0, "second": 0, "microsecond": 0}
    dropped = dict(list(firsts.items())[list(Precision).index(precision) :])
    zone = moment.zone if precision > Precision.DAY else ""
    return replace(moment, start=moment.start.replace(tzinfo=None, **dropped), precision=precision, zone=zone)
