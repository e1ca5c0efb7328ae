"""A date is a range: 2020-05 is all of that month (R4 search.html#date)."""

import re
from calendar import monthrange
from datetime import UTC, date, datetime, timedelta, tzinfo
from email.utils import parsedate_to_datetime
from functools import cache, lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from fhir_sandbox.core.errors import shorten, suggest

SECOND = 1_000_000
DAY = 86_400 * SECOND
FOREVER = 2**62
# The present of every generated population, and of a task that gives no `now`.
DEFAULT_NOW = "2026-01-15T09:00:00Z"

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_EARLIEST = (datetime.min.replace(tzinfo=UTC) - _EPOCH) // timedelta(microseconds=1)
_LATEST = (datetime.max.replace(tzinfo=UTC) - _EPOCH) // timedelta(microseconds=1)
LATEST_TIME = (date(9000, 1, 1) - _EPOCH.date()).days * DAY  # that a sandbox's clock can show
_DATE = re.compile(
    r"(\d{4})(?:-(\d\d)(?:-(\d\d)"
    r"(?:[T ]([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d|60)(?:\.(\d+))?)?(Z|[+-](?:0\d|1[0-4]):[0-5]\d)?)?)?)?",
    re.ASCII,
)


class Span(NamedTuple):
    """Microseconds since 1970 in UTC, from `low` up to but not including `high`."""

    low: int
    high: int

    @property
    def has_time(self) -> bool:
        return 0 < self.high - self.low <= 60 * SECOND  # a day can be 23 hours long, and a zone can skip one


def read_zone(name: str) -> tzinfo:
    """Returns the time zone with this IANA name. Raises ValueError."""
    if name == "UTC":
        return UTC
    if name not in _zone_names():
        hint = suggest(name, sorted(_zone_names())) or "; give an IANA name, such as America/Chicago"
        raise ValueError(f'there is no time zone "{shorten(name)}"{hint}')
    return ZoneInfo(name)


@cache
def _zone_names() -> set[str]:
    return available_timezones() - {"localtime"}  # which differs from machine to machine


@lru_cache(maxsize=4096)
def span(text: str, zone: tzinfo = UTC) -> Span | None:
    """Returns None if the text is not a date that exists. A date or a time without an offset is in `zone`."""
    match = _DATE.fullmatch(text)
    written = _as_written(match) if match else None
    if match is None or written is None or zone is UTC or match[8]:
        return written
    low = from_wall_clock(written.low, zone)
    if match[4]:
        return Span(low, low + written.high - written.low)
    return Span(low, from_wall_clock(written.high, zone))


def with_offset(text: str, zone: tzinfo) -> str:
    """Returns a time that has no offset with its seconds and the zone's offset, and any other text as it is."""
    match = _DATE.fullmatch(text)
    if match is None or not match[4] or match[8]:
        return text
    try:
        return datetime.fromisoformat(text).replace(tzinfo=zone).isoformat()
    except ValueError:
        return text


def from_wall_clock(wall_time: int, zone: tzinfo) -> int:
    """Returns the time at which the zone's clocks show what those of UTC show at `wall_time`.

    Where the clocks show that twice, it is the first time. Where they skip it, they are read as if they had not.
    """
    offset = zone.utcoffset(moment(wall_time).replace(tzinfo=None)) or timedelta()
    return wall_time - offset // timedelta(microseconds=1)


def to_wall_clock(time: int, zone: tzinfo) -> int:
    """Returns what the zone's clocks show at this instant. It reverses `from_wall_clock`."""
    offset = moment(time, zone).utcoffset() or timedelta()
    return time + offset // timedelta(microseconds=1)


def _as_written(match: re.Match[str]) -> Span | None:
    year, month, day, hour, minute, second, fraction, zone = match.groups()
    try:
        first = date(int(year), int(month or 1), int(day or 1))
    except ValueError:
        return None
    low = (first.toordinal() - _EPOCH.toordinal()) * DAY
    if day is None:
        months = [first.month] if month else range(1, 13)
        return Span(low, low + DAY * sum(monthrange(first.year, number)[1] for number in months))
    if hour is None:
        return Span(low, low + DAY)
    minutes = int(hour) * 60 + int(minute)
    if zone and zone != "Z":
        minutes -= int(zone[0] + "1") * (int(zone[1:3]) * 60 + int(zone[4:]))
    low += (minutes * 60 + int(second or 0)) * SECOND
    if fraction:
        low += int(fraction[:6].ljust(6, "0"))
        return Span(low, low + 10 ** max(0, 6 - len(fraction)))
    return Span(low, low + (SECOND if second else 60 * SECOND))


def micros(text: str, zone: tzinfo = UTC) -> int:
    """Returns the start of a date that is known to be valid."""
    when = span(text, zone)
    if when is None:
        raise ValueError(f"{text!r} is not a date")
    return when.low


def period_span(period: dict[str, str], zone: tzinfo = UTC) -> Span:
    """A missing start or end leaves that side open."""
    start = span(period.get("start", ""), zone)
    end = span(period.get("end", ""), zone)
    return Span(start.low if start else -FOREVER, end.high if end else FOREVER)


def moment(since_epoch: int, zone: tzinfo = UTC) -> datetime:
    """A zone can push the year 1 or 9999 past what a datetime holds, so it stops there."""
    if zone is UTC:
        return _EPOCH + timedelta(microseconds=min(max(since_epoch, _EARLIEST), _LATEST))
    return moment(min(max(since_epoch, _EARLIEST + DAY), _LATEST - DAY)).astimezone(zone)


def micros_at(time: datetime) -> int:
    """Returns the microseconds since the epoch. It reverses `moment`."""
    return (time - _EPOCH) // timedelta(microseconds=1)


def instant(since_epoch: int, zone: tzinfo = UTC) -> str:
    """Writes the time as a FHIR instant, with milliseconds only where there are some."""
    precision = "milliseconds" if since_epoch % SECOND else "seconds"
    text = moment(since_epoch, zone).isoformat(timespec=precision).replace("+00:00", "Z")
    if zone is not UTC and not _DATE.fullmatch(text):  # some old offsets have seconds, which FHIR cannot write
        return instant(since_epoch)
    return text


def http_seconds(text: str) -> float:
    """The Unix time of an HTTP date, which is in GMT even if it names no zone (RFC 9110, 5.6.7). Raises ValueError."""
    parsed = parsedate_to_datetime(text)
    return parsed.replace(tzinfo=parsed.tzinfo or UTC).timestamp()
