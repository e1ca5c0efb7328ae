"""When each day starts in a time zone, in the forms that SQLite and PostgreSQL can use."""

from datetime import tzinfo
from functools import lru_cache

from fhir_sandbox.fhir.r4.dates import DAY, from_wall_clock, micros, read_zone

_FIRST_CHANGE = micros("1840")  # no zone changed its clocks before
# From then on every zone follows a yearly rule, and the calendar repeats every 400 years.
CYCLE_START = micros("2100")
CYCLE = micros("2500") - CYCLE_START


def local_midnight(midnight: int, zone_name: str) -> int:
    """SQLite calls this as a function of SQL."""
    return from_wall_clock(midnight, read_zone(zone_name))


@lru_cache(maxsize=64)
def offset_arrays(zone: tzinfo) -> tuple[str, str]:
    """Returns two arrays for PostgreSQL: the days that start at a new offset, and the offsets around those days."""
    changes = [_FIRST_CHANGE]
    offsets = [_FIRST_CHANGE - from_wall_clock(_FIRST_CHANGE, zone)] * 2
    for midnight in range(_FIRST_CHANGE, CYCLE_START + CYCLE, DAY):
        offset = midnight - from_wall_clock(midnight, zone)
        if offset != offsets[-1]:
            changes.append(midnight)
            offsets.append(offset)
    return _as_array(changes), _as_array(offsets)


def _as_array(numbers: list[int]) -> str:
    return "{" + ",".join(map(str, numbers)) + "}"
