"""A length of simulated time, as a task or an agent writes it: `2 h`, `1 h 30 min` or ISO 8601's `PT2H`."""

import re
from datetime import timedelta
from decimal import Decimal
from typing import Annotated

from pydantic import PlainValidator, WithJsonSchema

from fhir_sandbox.core.lossless_json import show

LONGEST = timedelta(days=36_525)
_SECONDS = {
    **dict.fromkeys(("s", "sec", "secs", "second", "seconds"), 1),
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), 60),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), 3600),
    **dict.fromkeys(("d", "day", "days"), 86_400),
    **dict.fromkeys(("w", "wk", "week", "weeks"), 604_800),
}
_NUMBER = r"\d{1,15}(?:\.\d{1,15})?"
_AMOUNT = re.compile(rf"({_NUMBER}) ?([a-z]+)", re.ASCII)
_IN_WORDS = re.compile(rf"(?:{_AMOUNT.pattern},? ?){{1,5}}", re.ASCII)
_ISO = re.compile(rf"p(?:{_NUMBER}[wd]){{0,2}}(?:t(?:{_NUMBER}[hms]){{1,3}})?", re.ASCII)
_FORM = 'write a number and one of s, min, h, d and wk, as in "2 h" or "1 h 30 min"'


def read_duration(written: object) -> timedelta:
    """Returns the duration, to the nearest millisecond. A day is 24 hours. Raises ValueError."""
    if not isinstance(written, str):
        raise ValueError(f"{show(written)} is not a duration; {_FORM}")
    text = " ".join(written.lower().split())
    if re.match(r"- ?[\dp]", text):
        raise ValueError(f"{show(written)} is negative, and time cannot go backwards")
    if _ISO.fullmatch(text):
        text = text[1:].replace("t", "")
    amounts = _AMOUNT.findall(text) if _IN_WORDS.fullmatch(text) else []
    if not amounts or any(unit not in _SECONDS for _, unit in amounts):
        raise ValueError(f"{show(written)} is not a duration; {_FORM}")
    seconds = sum(Decimal(number) * _SECONDS[unit] for number, unit in amounts)
    if seconds > LONGEST.total_seconds():
        raise ValueError(f"{show(written)} is longer than the limit of 100 years")
    return timedelta(milliseconds=round(seconds * 1000))


def write_duration(length: timedelta) -> str:
    """Returns the length to the whole second, as in "1 h 30 min"."""
    left = int(length.total_seconds())
    amounts = []
    for unit in ("d", "h", "min", "s"):
        count, left = divmod(left, _SECONDS[unit])
        if count:
            amounts.append(f"{count} {unit}")
    return " ".join(amounts) or "0 s"


def in_micros(length: timedelta) -> int:
    return length // timedelta(microseconds=1)


Duration = Annotated[timedelta, PlainValidator(read_duration), WithJsonSchema({"type": "string", "title": "duration"})]
