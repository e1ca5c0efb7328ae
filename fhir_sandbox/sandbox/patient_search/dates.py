"""Dates of birth, in the forms in which people write them."""

import re
from collections.abc import Iterator

_MONTHS = [
    "jan(?:uary)?",
    "feb(?:ruary)?",
    "mar(?:ch)?",
    "apr(?:il)?",
    "may",
    "june?",
    "july?",
    "aug(?:ust)?",
    "sep(?:tember|t)?",
    "oct(?:ober)?",
    "nov(?:ember)?",
    "dec(?:ember)?",
]
_MONTH = f"(?:{'|'.join(_MONTHS)})"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_CENTURY = "(?:18|19|20)"
_YEAR = rf"{_CENTURY}?\d\d"
_GAP = r"(?:[-/., ]+(?:of )?)"
_FORMS = [
    rf"{_CENTURY}\d\d{_GAP}(?:\d{{1,2}}|{_MONTH}){_GAP}{_DAY}",
    rf"(?:{_DAY}|{_MONTH}){_GAP}(?:{_DAY}|{_MONTH}){_GAP}{_YEAR}",
    rf"\d{{1,2}}{_MONTH}{_YEAR}",
    r"\d{8}",
]
# It reads folded text. What it finds may be no date after all, but an identifier or a name.
WRITTEN_DATE = re.compile(rf"(?<![\w./-])(?:{'|'.join(_FORMS)})(?![\w/-]|\.\d)")


def readings(written: str) -> set[str]:
    """Returns each ISO date that a match of WRITTEN_DATE may mean: 04/05/60 is in April or May, of either century."""
    dates = set()
    for year, month, day in _orders(written):
        if month.isalpha():
            month = _number_of(month)
        years = [f"19{year}", f"20{year}"] if len(year) == 2 else [year]
        dates |= {f"{whole_year}-{month:0>2}-{day:0>2}" for whole_year in years}
    return dates


def _orders(written: str) -> Iterator[tuple[str, str, str]]:
    """Yields the year, the month and the day, for each order in which they may have been written."""
    if written.isdecimal():
        yield written[:4], written[4:6], written[6:]
        parts = [written[:2], written[2:4], written[4:]]
    else:
        parts = re.findall(rf"\d+|{_MONTH}", written)
    first, second, third = parts
    if first.isdecimal() and len(first) == 4:
        yield first, second, third
    else:
        yield third, first, second
        yield third, second, first


def _number_of(name: str) -> str:
    return next(str(number) for number, month in enumerate(_MONTHS, 1) if re.fullmatch(month, name))
