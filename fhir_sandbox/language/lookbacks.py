"""Periods that a text counts back from the present, such as "the last 24 hours" and "this year"."""

import re
from datetime import UTC, tzinfo

from fhir_sandbox.fhir.r4.dates import DAY, Span, instant, micros

_LENGTHS = {"hour": DAY // 24, "day": DAY, "week": 7 * DAY, "month": 30 * DAY, "year": 365 * DAY}
_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "ten": 10, "twelve": 12}
_LAST = re.compile(
    rf"\bthe (?:last|past|previous|preceding) (?:([0-9]{{1,4}}|{'|'.join(_COUNTS)}) )?({'|'.join(_LENGTHS)})s?\b"
)
_CALENDAR_DIGITS = {"this year": len("2026"), "this month": len("2026-01")}


def find_lookbacks(text: str, now: int, zone: tzinfo = UTC) -> list[Span]:
    text = " ".join(text.lower().split())
    periods = []
    for written, unit in _LAST.findall(text):
        count = _COUNTS.get(written) or int(written or 1)
        periods.append(Span(now - count * _LENGTHS[unit], now))
    for words, digits in _CALENDAR_DIGITS.items():
        if words in text:
            periods.append(Span(micros(instant(now, zone)[:digits], zone), now))
    return periods
