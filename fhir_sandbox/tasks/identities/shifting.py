"""Moving every date back by the same secret number of whole weeks."""

import calendar
import re
from collections.abc import Collection
from datetime import date, datetime, timedelta
from random import Random

_WEEKS = range(27, 261)  # from half a year to five years
_FHIR_DATE = re.compile(r"(?P<prefix>[a-z]{2})?(?P<year>\d{4})(?:-(?P<month>\d\d)(?:-(?P<day>\d\d)(?P<time>.*))?)?")
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_MONTH = rf"(?P<month>(?i:{'|'.join(_MONTHS)}|Sept|{'|'.join(month[:3] for month in _MONTHS)}))"
_DAY = r"(?P<day>\d\d?)(?P<ordinal>st|nd|rd|th)?"
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_NOT_AN_AMOUNT = r"(?![.:/]\d| ?(?:mg|mcg|g|mL|ml|units?|tab\w*|times|x)\b)"
# The fullest form comes first. Each is tried where those before it found nothing.
_WRITTEN_DATES = [
    re.compile(rf"(?<![^\W_])(?<!\d[./]){form}(?!\d)")
    for form in (
        rf"{_YEAR}(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)",
        rf"(?P<month>\d\d?)(?P<mark>[-/.])(?P<day>\d\d?)(?P=mark){_YEAR}",
        rf"(?P<month>\d\d?)(?P<mark>/)(?P<day>\d\d?)/(?P<year>\d\d){_NOT_AN_AMOUNT}",
        rf"{_YEAR}(?P<month>[01]\d)(?P<day>[0-3]\d)(?P<compact>)",
        rf"{_MONTH}\.? {_DAY},? {_YEAR}",
        rf"{_DAY}(?: of |[ -]?){_MONTH}\.?,?[ -]?{_YEAR}",
        rf"(?=[A-Z]){_MONTH}\.?,? {_YEAR}",
        rf"(?=[A-Z]){_MONTH}\.? {_DAY}\b{_NOT_AN_AMOUNT}",
        rf"{_DAY} (?:of )?(?=[A-Z]){_MONTH}\b",
    )
]


def draw_shift(random: Random, now: datetime, births: Collection[date]) -> timedelta:
    """Prefers a shift after which everyone has the same age in years, and the zone has the same offset."""

    def changes(shift: timedelta) -> int:
        moved = now + shift
        ages = sum(_age(birth, now.date()) != _age(birth + shift, moved.date()) for birth in births)
        return ages + (moved.utcoffset() != now.utcoffset())

    shifts = [timedelta(weeks=-weeks) for weeks in _WEEKS]
    random.shuffle(shifts)
    return min(shifts, key=changes)


def _age(birth: date, today: date) -> int:
    return today.year - birth.year - ((today.month, today.day) < (birth.month, birth.day))


def day_of(text: str) -> date | None:
    """Returns the day of a FHIR date or time, or None if it has none, or only stands for "unknown" or "never"."""
    try:
        day = date.fromisoformat(text[:10])
    except ValueError:
        return None
    is_a_marker = not 1900 < day.year < 2999 or text.startswith("1970-01-01T00:00:00")
    return None if is_a_marker else day  # to move a marker would give the shift away


class DateShift:
    def __init__(self, shift: timedelta, today: date, known_days: Collection[date]) -> None:
        self._shift = shift
        self._today = today
        self._known_days = known_days

    def value(self, text: str, key: str = "") -> str:
        """Moves a FHIR date, or one with a search's prefix. The time of day and the offset stay as they are."""
        written = _FHIR_DATE.fullmatch(text)
        if written is None:
            return text
        prefix = written["prefix"] or ""
        bare = text.removeprefix(prefix)
        if written["day"]:
            day = day_of(bare)
            return f"{prefix}{day + self._shift}{written['time']}" if day else text
        first = day_of(f"{written['year']}-{written['month'] or '01'}-01")
        if first is None:
            return text
        last_month = first.month if written["month"] else 12
        last = date(first.year, last_month, calendar.monthrange(first.year, last_month)[1])
        if key == "start" or prefix in ("ge", "lt", "eb"):
            day = first
        elif key == "end" or prefix in ("gt", "le", "sa"):
            day = last
        else:
            day = first + (last - first) / 2
        moved = str(day + self._shift)
        is_a_bound = prefix not in ("", "eq", "ne", "ap")
        return prefix + (moved if is_a_bound else moved[: len(bare)])

    def find(self, text: str) -> list[tuple[int, int, str]]:
        """Returns the start, the end and the moved form of each date in free text."""
        found: list[tuple[int, int, str]] = []
        taken: set[int] = set()
        for form in _WRITTEN_DATES if re.search(r"\d", text) else ():
            for written in form.finditer(text):
                positions = range(*written.span())
                moved = self._moved(written) if taken.isdisjoint(positions) else None
                if moved:
                    found.append((*written.span(), moved))
                    taken.update(positions)
        return found

    def _moved(self, written: re.Match[str]) -> str | None:
        """Writes the moved date in the form that the old one had."""
        parts = written.groupdict()
        day, is_swapped = self._read(parts, is_year_last=not written[0].startswith(parts.get("year") or "-"))
        if day is None or ("compact" in parts and day not in self._known_days):
            return None
        moved = day + self._shift
        numbers = {"year": moved.year, "month": moved.month, "day": moved.day}
        if is_swapped:
            numbers |= {"month": moved.day, "day": moved.month}
        is_padded = parts["month"].isdigit() and len(parts["month"] + parts["day"]) == 4
        text = written[0]
        names = [name for name in (*numbers, "ordinal") if parts.get(name)]
        for name in sorted(names, key=written.start, reverse=True):
            new = _ordinal(moved.day) if name == "ordinal" else _write_like(parts[name], numbers[name], is_padded)
            text = text[: written.start(name) - written.start()] + new + text[written.end(name) - written.start() :]
        return text

    def _read(self, parts: dict[str, str], is_year_last: bool) -> tuple[date | None, bool]:
        """Returns the date, and whether its day came before its month. The record settles what 04/05/2020 means."""
        year = int(parts.get("year") or self._today.year)
        if year < 100:
            year += 2000 if 2000 + year <= self._today.year + 1 else 1900
        day = int(parts.get("day") or 15)
        if not parts["month"].isdigit():
            month = [name[:3] for name in _MONTHS].index(parts["month"][:3].title()) + 1
            return day_of(f"{year}-{month:02}-{day:02}"), False
        month = int(parts["month"])
        readings = [(day_of(f"{year}-{month:02}-{day:02}"), False)]
        if is_year_last:
            swapped = (day_of(f"{year}-{day:02}-{month:02}"), True)
            readings.insert(0 if parts.get("mark") == "." else 1, swapped)
        return min(readings, key=lambda reading: (reading[0] is None, reading[0] not in self._known_days))


def _write_like(old: str, number: int, is_padded: bool) -> str:
    if not old.isdigit():
        month = _MONTHS[number - 1] if old.title() in _MONTHS else _MONTHS[number - 1][:3]
        return month.upper() if old.isupper() else month
    if number > 31:
        return str(number)[-len(old) :]
    return f"{number:02}" if is_padded or old.startswith("0") else str(number)


def _ordinal(day: int) -> str:
    return {1: "st", 2: "nd", 3: "rd", 21: "st", 22: "nd", 23: "rd", 31: "st"}.get(day, "th")
