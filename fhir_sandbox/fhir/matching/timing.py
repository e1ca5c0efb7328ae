"""A Timing as how often and for how long, however it is spelled (R4 datatypes.html#Timing)."""

import re
from collections.abc import Callable
from datetime import UTC, tzinfo
from fractions import Fraction

from fhir_sandbox.core.errors import suggest
from fhir_sandbox.core.lossless_json import Json, as_number, show
from fhir_sandbox.fhir.r4.dates import DAY, SECOND, span, to_wall_clock
from fhir_sandbox.fhir.r4.quantities import amount_of, read_amount, value_in
from fhir_sandbox.fhir.r4.units import ATOMS

KEYS = ("per_day", "for", "doses")
_DAYS = ATOMS["d"]
_RATE_BY_CODE: dict[str, int | Fraction] = {
    "QD": 1,
    "AM": 1,
    "PM": 1,
    "BED": 1,
    "BID": 2,
    "TID": 3,
    "QID": 4,
    "QOD": Fraction(1, 2),
    "WK": Fraction(1, 7),
    "MO": _DAYS.factor / ATOMS["mo"].factor,
    **{f"Q{hours}H": Fraction(24, hours) for hours in (1, 2, 3, 4, 6, 8, 12)},
}
_EVERY_MEAL = ("C", "AC", "PC")
_PARTS_OF_DAY = (("MORN", "WAKE"), ("NOON",), ("EVE",))
# The number is SNOMED CT's single event.
_ONCE = re.compile(
    r"((once|only|one|time|single|dose|event|now|stat|immediately|x ?1|1 ?x|307486002)[ ,.()-]*)+", re.IGNORECASE
)


def read_timing(written: Json) -> Callable[[Json, tzinfo], bool]:
    """Reads a test of a Timing, such as `{per_day: 2, for: 7 d}`. Raises ValueError."""
    if not isinstance(written, dict) or not written:
        raise ValueError(f"{show(written)} is not a timing; write one such as {{per_day: 2, for: 7 d}}")
    for key in written:
        if key not in KEYS:
            raise ValueError(f'a timing has no key "{key}"{suggest(key, KEYS)}')
    rate = _read_rate(written["per_day"]) if "per_day" in written else None
    days = None
    if "for" in written:
        days = value_in(read_amount(written["for"]), _DAYS)
        if days is None:
            raise ValueError(f'for: {show(written["for"])} is not a length of time; write one such as "7 d"')
    doses = written.get("doses")
    if "doses" in written and (type(doses) is not int or doses < 1):
        raise ValueError(f"doses: {show(doses)} is not a whole number from 1")
    return lambda timing, zone: (
        (rate is None or per_day(timing) == rate)
        and (days is None or _lasts(timing, days, zone))
        and (doses is None or has_doses(timing, doses, zone))
    )


def has_doses(timing: dict[str, Json], doses: int, zone: tzinfo = UTC) -> bool:
    """A timing that gives no rate happens once for each of its events, or just once."""
    repeat = timing.get("repeat", {})
    rate = per_day(timing)
    if "count" in repeat:
        return bool(repeat["count"] == repeat.get("countMax", doses) == doses)
    if rate:
        return _lasts(timing, doses / rate, zone)
    code = timing.get("code", {})
    words = [coding.get("display", coding.get("code", "")) for coding in code.get("coding", ())]
    if "text" in code:
        words.append(code["text"])
    if repeat.keys() & {"period", "frequencyMax", "timeOfDay", "dayOfWeek"} or repeat.get("when"):
        return False
    if not all(map(_ONCE.fullmatch, words)):
        return False
    events = len(timing.get("event", ())) or 1
    return bool(events * repeat.get("frequency", 1) == doses)


def _coded_rates(timing: dict[str, Json]) -> set[Fraction]:
    codes = [coding.get("code", "").upper() for coding in timing.get("code", {}).get("coding", ())]
    return {Fraction(_RATE_BY_CODE[code]) for code in codes if code in _RATE_BY_CODE}


def _read_rate(written: Json) -> Fraction:
    top, _, bottom = str(written).partition("/")
    numerator = as_number(top)
    denominator = as_number(bottom or 1)
    if not numerator or not denominator or min(numerator, denominator) < 0:
        raise ValueError(f"per_day: {show(written)} is not a positive number, such as 2 or 1/7")
    return Fraction(numerator) / Fraction(denominator)


def per_day(timing: dict[str, Json]) -> Fraction | None:
    """Returns the doses in a day, or None if the timing does not say, gives a range, or contradicts itself."""
    repeat = timing.get("repeat", {})
    if any(key + "Max" in repeat and repeat[key + "Max"] != repeat.get(key) for key in ("frequency", "period")):
        return None
    share = Fraction(len(set(repeat.get("dayOfWeek", ()))) or 7, 7)  # of the week's days
    rates = {rate * (share if rate >= 1 else 1) for rate in _coded_rates(timing)}
    events = {event for event in repeat.get("when", ()) if event}
    moments = len(set(repeat.get("timeOfDay", ()))) + _moments_named(events)
    # "With meals" is three times a day only where nothing else says how often.
    meals = not moments and not events.isdisjoint(_EVERY_MEAL)
    moments += meals
    if "period" in repeat:
        if not repeat["period"] or "periodUnit" not in repeat:  # an extension may stand in for the unit
            return None
        days = Fraction(repeat["period"]) * ATOMS[repeat["periodUnit"]].factor / _DAYS.factor
        weekly = days >= 7 and "dayOfWeek" in repeat
        listed = (moments or 1) * (share * 7 if weekly else 1)
        times = repeat.get("frequency", listed if days >= 1 else 1)
        if days >= 1 and times != listed and (weekly or listed > 1):
            return None
        if days < 1 and moments > 1 and times / days != moments:
            return None
        rates.add(times / days * (share if days < 7 else 1))
    elif moments and not (meals and rates):
        if repeat.get("frequency", 1) not in (1, moments + 2 * meals):
            return None
        rates.add((moments + 2 * meals) * share)
    elif "dayOfWeek" in repeat and not rates:
        rates.add(repeat.get("frequency", 1) * share)
    return Fraction(rates.pop()) if len(rates) == 1 else None


def _moments_named(events: set[str]) -> int:
    """Counts the times of day that the events name. "In the morning" and "before breakfast" are one."""
    parts = [{event for event in events if event.partition(".")[0] in part} for part in _PARTS_OF_DAY]
    meals = [events & {f"C{meal}", f"AC{meal}", f"PC{meal}"} for meal in "MDV"]
    others = events.difference(_EVERY_MEAL, *parts, *meals)
    return len(others) + sum(max(len(part), len(meal)) for part, meal in zip(parts, meals, strict=True))


def _lasts(timing: dict[str, Json], days: Fraction, zone: tzinfo) -> bool:
    """Every limit that the timing gives must be this long, and it must give one."""
    repeat = timing.get("repeat", {})
    rate = per_day(timing)
    limits = []
    if "boundsDuration" in repeat:
        limits.append(value_in(amount_of(repeat["boundsDuration"]), _DAYS) == days)
    period = repeat.get("boundsPeriod", {})
    if "end" in period:
        start = span(period.get("start", ""), zone)
        end = span(period["end"], zone)
        if start is None or end is None:
            return False
        # Across a change of the clocks, a week may be counted by the calendar or in hours.
        on_the_clock = to_wall_clock(end.low, zone) - to_wall_clock(start.low, zone)
        lengths = (Fraction(end.low - start.low, DAY), Fraction(on_the_clock, DAY))
        # The period may end at the last dose. Dates hide the hour, so a week from Monday ends on Sunday or Monday.
        if rate and start.has_time and end.has_time:
            slack = 1 / rate
        elif rate:
            slack = max(Fraction(1), 1 / rate)
        else:
            slack = Fraction(60 * SECOND, DAY) if end.has_time else Fraction(1)
        limits.append(any(days - slack <= length <= days for length in lengths))
    if "count" in repeat:
        limits.append(rate is not None and repeat["count"] == repeat.get("countMax", repeat["count"]) == rate * days)
    return bool(limits) and all(limits) and "boundsRange" not in repeat


def limits_of(timing: dict[str, Json]) -> dict[str, Json]:
    return {key: value for key, value in timing.get("repeat", {}).items() if key.startswith(("bounds", "count"))}


def write_timing(timing: dict[str, Json]) -> str:
    rate = per_day(timing)
    limits = limits_of(timing)
    if rate is None:
        return show(timing)
    return f"{rate} per day " + (f"with {show(limits)}" if limits else "with no end")
