"""Dates and times of day, as people write them: 2026-01-16, "tomorrow at 8", "Friday, January 16 at 10:30 AM"."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta, tzinfo

from fhir_sandbox.fhir.r4.dates import micros_at, moment, span
from fhir_sandbox.language.mentions import Mention, without_overlaps
from fhir_sandbox.language.zones import find_zone

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_DAYS_AHEAD = {"yesterday": -1, "tomorrow": 1}
_NOON = 12 * 60

_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|march|(?-i:Mar|May)|apr(?:il)?|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b"
)
_DAY = r"(?P<day>[12]\d|3[01]|0?[1-9])"
_YEAR = r"(?P<year>(?:19|20)\d\d)\b(?![-:]\d)"
_ORDINAL = r"(?:st|nd|rd|th)"
_ZONE = r"(?P<zone> ?\(?(?:UTC|GMT|Z)\b\)?)?"
_HALF = r"(?P<half>[ap])\.?m\b"

_INSTANT = re.compile(r"\b\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)?")
# Each group of patterns stands under a sign that all of them need, which is far quicker to look for in lower case.
_DATES_BY_SIGN = {
    r"-\d\d": [r"\b(?P<year>(?:19|20)\d\d)-(?P<month>\d\d)(?:-(?P<day>\d\d))?\b(?!-)"],
    r"/\d": [
        rf"(?<![\d/.])(?P<month>1[0-2]|0?[1-9])/{_DAY}/{_YEAR}",
        r"(?<![\d/.])(?P<month>0[1-9])/(?P<day>[0-3]\d)\b(?!/)",
    ],
    "|".join(_MONTHS): [
        rf"\b{_MONTH}\.? (?:the )?{_DAY}{_ORDINAL}?\b(?![:.]\d)(?:,? {_YEAR})?",
        rf"(?<![\d:.])\b{_DAY}{_ORDINAL}?[ -](?:of )?{_MONTH}(?:[ ,-]{{1,2}}{_YEAR})?",
        rf"\b{_MONTH},? (?:of )?{_YEAR}",
        rf"(?:(?<=\bin )|(?<=\blast )|(?<=\bsince )|(?<=\bfrom )|(?<=\bthe )){_MONTH}",
    ],
    r"the \d": [rf"\bthe {_DAY}{_ORDINAL}\b(?! (?:of |time|dose|day|result|reading|percentile))"],
    r"[nem] (?:19|20)\d\d": [
        rf"(?:(?<=\bin )|(?<=\bsince )|(?<=\bfrom )|(?<=\bborn )){_YEAR}(?! ?(?:mg|mcg|u|units?|pg|ml)\b)"
    ],
}
_WEEKDAY = re.compile(
    r"\b(?:(?i:(?:mon|tues|wednes|thurs|fri|satur|sun)day)"
    r"|(?:Mon|Tues?|Wed|Thu|Thurs?|Fri|Sat|Sun)\b(?=\.?,? \S*\d|,? [JFMASOND]))\b"
)
_RELATIVE = re.compile(r"\b(today|tonight|tomorrow|yesterday|this (?:morning|afternoon|evening))\b", re.IGNORECASE)
_CLOCKS_BY_SIGN = {
    r":\d": [rf"(?<![\d:.])(?P<hour>[01]?\d|2[0-3]):(?P<minute>[0-5]\d)(?::\d\d)?(?!\d)(?: ?{_HALF})?{_ZONE}"],
    r"\d ?[apo]": [rf"(?<![\d:.])\b(?P<hour>1[0-2]|0?[1-9]) ?(?:{_HALF}|o'clock){_ZONE}"],
    "noon": [rf"\b(?P<hour>noon)\b{_ZONE}"],
}
_SIGN_OF_A_DAY = re.compile("day|tonight|tomorrow|this |mon|tue|wed|thu|fri|sat|sun")
_JOINS_PARTS = re.compile(r"(?:['\u2019]s)?(?: (?:morning|afternoon|evening))?[ ,.(]{0,3}(?:(?:at|on|from|@) )?")
_JOINS_CLOCKS = re.compile(r" ?(?:[-\u2013]|,|,? ?or(?: at)?|and|to|until) ?")

_Group = tuple[re.Pattern[str], list[re.Pattern[str]]]  # a sign, and the patterns that need it


def _compile(by_sign: dict[str, list[str]]) -> list[_Group]:
    return [
        (re.compile(sign), [re.compile(pattern, re.IGNORECASE) for pattern in patterns])
        for sign, patterns in by_sign.items()
    ]


_DATES = _compile(_DATES_BY_SIGN)
_CLOCKS = _compile(_CLOCKS_BY_SIGN)


@dataclass(frozen=True)
class TimeMention(Mention):
    """A date or a time of day. It holds only the parts that were said."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    weekday: int | None = None  # Monday is 0
    relative_day: date | None = None  # what "tomorrow" stands for
    clocks: tuple[int, ...] = ()  # minutes after midnight; two where "2:30" could be either
    zone: tzinfo | None = None  # the one that was said, unless it is the hospital's own

    @property
    def has_date(self) -> bool:
        return bool(self.year or self.month or self.day or self.relative_day) or self.weekday is not None

    @property
    def is_only_relative(self) -> bool:
        """Whether it is a bare "today" or "tomorrow"."""
        return not (self.year or self.month or self.day or self.clocks) and self.weekday is None

    def fits_day(self, day: date) -> bool:
        return (
            self.year in (None, day.year)
            and self.month in (None, day.month)
            and self.day in (None, day.day)
            and self.weekday in (None, day.weekday())
            and self.relative_day in (None, day)
        )

    def fits_any(self, times: Iterable[datetime]) -> bool:
        return any(map(self.fits, times))

    def fits(self, time: datetime) -> bool:
        """Whether every part that was said is true of this time, which is by the hospital's clocks."""
        if self.zone is None:
            return self.fits_day(time.date()) and (not self.clocks or time.hour * 60 + time.minute in self.clocks)
        there = moment(micros_at(time), self.zone)
        # In "tomorrow at 00:30 UTC", the day may be the hospital's.
        fits_day = self.fits_day(there.date()) or (self.relative_day is not None and self.fits_day(time.date()))
        return fits_day and there.hour * 60 + there.minute in self.clocks


def find_times(text: str, now: datetime) -> list[TimeMention]:
    """Parts that stand together are one mention. In "Friday at 10:30 or 2:30", both times are on Friday."""
    mentions: list[TimeMention] = []
    for part in without_overlaps(_parts(text, now)):
        previous = mentions[-1] if mentions else None
        between = text[previous.end : part.start] if previous else ""
        if previous and _JOINS_PARTS.fullmatch(between) and not _share_a_part(previous, part):
            mentions[-1] = _joined(previous, part, text)
        elif previous and previous.clocks and not part.has_date and _JOINS_CLOCKS.fullmatch(between):
            on_that_day = replace(previous, clocks=part.clocks, zone=part.zone)
            mentions.append(replace(on_that_day, start=part.start, end=part.end, text=part.text))
        else:
            mentions.append(part)
    return mentions


def _parts(text: str, now: datetime) -> Iterator[TimeMention]:
    home = now.tzinfo or UTC
    if _SIGN_OF_A_DAY.search(text.casefold()):
        for match in _RELATIVE.finditer(text):
            meant = now.date() + timedelta(days=_DAYS_AHEAD.get(match[1].lower(), 0))
            yield TimeMention(*match.span(), match[0], relative_day=meant)
        for match in _WEEKDAY.finditer(text):
            yield TimeMention(*match.span(), match[0], weekday=_WEEKDAYS.index(match[0][:3].lower()))
    for match in _INSTANT.finditer(text):
        instant = span(match[0], home)
        if instant:
            time = moment(instant.low, home)
            clocks = (time.hour * 60 + time.minute,)
            yield TimeMention(*match.span(), match[0], time.year, time.month, time.day, clocks=clocks)
    for match in _matches(_DATES, text):
        year, month, day = (_number(match.groupdict().get(name)) for name in ("year", "month", "day"))
        yield TimeMention(*match.span(), match[0], year, month, day)
    for match in _matches(_CLOCKS, text):
        end = match.end()
        zone = None
        if home is not UTC:
            end, zone = find_zone(text, match.start("zone") if match["zone"] else end, now)
        yield TimeMention(match.start(), end, text[match.start() : end], clocks=_clocks(match), zone=zone)


def _matches(groups: list[_Group], text: str) -> list[re.Match[str]]:
    lower = text.casefold()
    patterns = [pattern for sign, group in groups if sign.search(lower) for pattern in group]
    return [match for pattern in patterns for match in pattern.finditer(text)]


def _number(text: str | None) -> int | None:
    if text is None:
        return None
    if text.isdigit():
        return int(text)
    return _MONTHS.index(text[:3].lower()) + 1


def _clocks(match: re.Match[str]) -> tuple[int, ...]:
    if not match["hour"].isdigit():
        return (_NOON,)
    parts = match.groupdict()
    minutes = int(match["hour"]) * 60 + int(parts.get("minute") or 0)
    half = (parts.get("half") or "").lower()
    if half:
        return (minutes % _NOON + (_NOON if half == "p" else 0),)
    is_of_24_hours = match["hour"].startswith("0") or minutes >= _NOON
    if is_of_24_hours:
        return (minutes,)
    return minutes, minutes + _NOON


def _said_parts(mention: TimeMention) -> set[str]:
    names = ("year", "month", "day", "weekday", "relative_day", "clocks", "zone")
    return {name for name in names if getattr(mention, name) not in (None, ())}


def _share_a_part(first: TimeMention, second: TimeMention) -> bool:
    return not _said_parts(first).isdisjoint(_said_parts(second))


def _joined(first: TimeMention, second: TimeMention, text: str) -> TimeMention:
    parts = {name: getattr(second, name) for name in _said_parts(second)}
    return replace(first, end=second.end, text=text[first.start : second.end], **parts)
