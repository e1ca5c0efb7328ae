"""The hours in which someone works, by the hospital's clock."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta, tzinfo
from typing import Literal, get_args

from fhir_sandbox.fhir.r4.dates import micros_at, moment

Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
_WEEKDAYS = get_args(Weekday)
_HOURS = re.compile(r"([01]?\d|2[0-3]):([0-5]\d) ?- ?([01]?\d|2[0-3]|24(?=:00)):([0-5]\d)", re.ASCII)
_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Hours:
    opens: timedelta  # since midnight
    closes: timedelta  # since the same midnight, so a night shift closes after more than a day
    days: Sequence[Weekday]  # on which a shift starts
    zone: tzinfo

    def next_open(self, at: int) -> int:
        """Returns the time itself if it is within the hours, and otherwise the start of the next shift."""
        midnight = datetime.combine(moment(at, self.zone).date(), time(), self.zone) - _DAY
        while _WEEKDAYS[midnight.weekday()] not in self.days or micros_at(midnight + self.closes) <= at:
            midnight += _DAY
        return max(at, micros_at(midnight + self.opens))


def read_hours(written: str | None, days: Sequence[Weekday] | None, zone: tzinfo) -> Hours:
    """Raises ValueError."""
    match = _HOURS.fullmatch(written or "00:00-24:00")
    if not match:
        raise ValueError(f'"{written}" is not a span of the day such as 08:00-17:00')
    opens = timedelta(hours=int(match[1]), minutes=int(match[2]))
    closes = timedelta(hours=int(match[3]), minutes=int(match[4]))
    if closes <= opens:
        closes += _DAY
    return Hours(opens, closes, days or _WEEKDAYS, zone)
