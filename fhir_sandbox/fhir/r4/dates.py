"""A date is a range: 2020-05 is all of that month (R4 search.html#date)."""

import re
from calendar import monthrange
from datetime import UTC, date, datetime, timedelta
from email.utils import parsedate_to_datetime
from functools import lru_cache
from typing import NamedTuple

SECOND = 1_000_000
DAY = 86_400 * SECOND
FOREVER = 2**62
# The present of every generated population, and of a task that gives no `now`.
DEFAULT_NOW = "2026-01-15T09:00:00Z"

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_EARLIEST = (datetime.min.replace(tzinfo=UTC) - _EPOCH) // timedelta(microseconds=1)
_LATEST = (datetime.max.replace(tzinfo=UTC) - _EPOCH) // timedelta(microseconds=1)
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
        return self.high - self.low < DAY


@lru_cache(maxsize=4096)
def span(text: str) -> Span | None:
    """Returns None if the text is not a date that exists. A date without a zone is in UTC."""
    match = _DATE.fullmatch(text)
    if not match:
        return None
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


def micros(text: str) -> int:
    """Returns the start of a date that is known to be valid."""
    when = span(text)
    if when is None:
        raise ValueError(f"{text!r} is not a date")
    return when.low


def period_span(period: dict[str, str]) -> Span:
    """A missing start or end leaves that side open."""
    start = span(period.get("start", ""))
    end = span(period.get("end", ""))
    return Span(start.low if start else -FOREVER, end.high if end else FOREVER)


def moment(since_epoch: int) -> datetime:
    """A zone can push the year 1 or 9999 past what a datetime holds, so it stops there."""
    return _EPOCH + timedelta(microseconds=min(max(since_epoch, _EARLIEST), _LATEST))


def instant(since_epoch: int) -> str:
    """Writes the time as a FHIR instant in UTC, with milliseconds only where there are some."""
    precision = "milliseconds" if since_epoch % SECOND else "seconds"
    return moment(since_epoch).isoformat(timespec=precision).replace("+00:00", "Z")


def http_seconds(text: str) -> float:
    """The Unix time of an HTTP date, which is in GMT even if it names no zone (RFC 9110, 5.6.7). Raises ValueError."""
    parsed = parsedate_to_datetime(text)
    return parsed.replace(tzinfo=parsed.tzinfo or UTC).timestamp()
