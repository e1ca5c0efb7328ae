"""When each day starts in a time zone, in the forms that SQLite and PostgreSQL can use."""

from datetime import datetime, timedelta, tzinfo
from functools import lru_cache

from fhir_sandbox.fhir.r4.dates import from_wall_clock, micros, read_zone

_ONE_DAY = timedelta(days=1)
_FIRST_YEAR = 1840  # no zone changed its clocks before
# From then on every zone follows a yearly rule, and the calendar repeats every 400 years.
CYCLE_START = micros("2100")
_CYCLE_END_YEAR = 2500
CYCLE = micros(str(_CYCLE_END_YEAR)) - CYCLE_START


def local_midnight(midnight: int, zone_name: str) -> int:
    """SQLite calls this as a function of SQL."""
    return from_wall_clock(midnight, read_zone(zone_name))


@lru_cache(maxsize=64)
def offset_arrays(zone: tzinfo) -> tuple[str, str]:
    """Returns two arrays for PostgreSQL: the days that start at a new offset, and the offsets around those days."""
    day = datetime(_FIRST_YEAR, 1, 1, tzinfo=zone)
    offset = day.utcoffset()
    midnights = [micros(str(_FIRST_YEAR))]
    while day.year < _CYCLE_END_YEAR:
        day += _ONE_DAY
        if day.utcoffset() != offset:
            offset = day.utcoffset()
            midnights.append(micros(day.date().isoformat()))
    offsets = [midnight - from_wall_clock(midnight, zone) for midnight in midnights]
    return _as_array(midnights[1:]), _as_array(offsets)


def _as_array(numbers: list[int]) -> str:
    return "{" + ",".join(map(str, numbers)) + "}"
