"""The time zone that follows a time of day: "7:30 pm CDT", "19:30 local time", "00:30 UTC", "19:30 (UTC-5)"."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import lru_cache

from fhir_sandbox.fhir.r4.dates import read_zone

_REGIONS = {
    "Eastern": "America/New_York",
    "Central": "America/Chicago",
    "Mountain": "America/Denver",
    "Pacific": "America/Los_Angeles",
}
_REGIONS_BY_INITIAL = {region[0]: name for region, name in _REGIONS.items()}
_OFFSET = r"(?P<sign>[-+\u2212\u2013])(?P<hours>1[0-4]|0?\d)(?::?(?P<minutes>[0-5]\d))?\b"
# Without UTC before it, an offset needs seconds before it, since "09:00-10:00" is a range.
_WITH_OFFSET = re.compile(rf"(?:(?i: ?\(?(?:UTC|GMT))|(?<=:\d\d:\d\d)){_OFFSET}(?!:)\)?")
_IN_UTC = re.compile(r" ?\(?(?:UTC|GMT|Z)\b\)?", re.IGNORECASE)
_IN_A_REGION = re.compile(
    rf" \(?(?P<region>(?:{'|'.join(_REGIONS)})(?i:(?: standard| daylight)? time|(?! (?!on |to)[a-z]))"
    r"|[ECMP][SD]T|[EMP]T|(?<=[mM.] )CT(?! (?!on |to)[a-z]))\b\)?"  # CT is also a scan
)


def find_zone(text: str, start: int, now: datetime) -> tuple[int, tzinfo | None]:
    """Returns where the zone that is named at `start` ends, and that zone. It is None for the hospital's own."""
    local = _local_names(now.tzinfo, now.year).match(text, start)
    with_offset = _WITH_OFFSET.match(text, local.end() if local else start)
    if with_offset:
        size = timedelta(hours=int(with_offset["hours"]), minutes=int(with_offset["minutes"] or 0))
        offset = size if with_offset["sign"] == "+" else -size
        return with_offset.end(), None if offset == now.utcoffset() else timezone(offset)
    if local:
        return local.end(), None
    in_utc = _IN_UTC.match(text, start)
    if in_utc:
        return in_utc.end(), UTC
    in_region = _IN_A_REGION.match(text, start)
    if in_region:
        zone = read_zone(_REGIONS_BY_INITIAL[in_region["region"][0]])
        return in_region.end(), None if now.astimezone(zone).utcoffset() == now.utcoffset() else zone
    return start, None


@lru_cache(maxsize=64)
def _local_names(zone: tzinfo | None, year: int) -> re.Pattern[str]:
    city = re.escape(str(zone).rpartition("/")[2].replace("_", " "))
    abbreviations = {datetime(year, month, 1, tzinfo=zone).tzname() or "" for month in (1, 7)}
    names = [name for name in sorted(abbreviations) if name.isalpha() and name not in ("UTC", "GMT")]
    names += [re.escape(str(zone)), rf"(?i:(?:local|our|your|{city}) time|local(?! [a-z]))"]
    return re.compile(rf",? \(?(?:{'|'.join(names)})\b\)?")
