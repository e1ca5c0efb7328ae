"""The dates in a chest report, held to those of the patient's studies."""

import re
from collections.abc import Sequence
from datetime import date, datetime

from fhir_sandbox import Attempt

from .words import DATES, plain_text

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_COMPARES = re.compile(r"\b(?:compar\w+|prior|previous\w*|since|from|earlier|than)\b")


def days_of_studies(attempt: Attempt, study: str) -> list[date]:
    """Returns the day of the study, and then those of its patient's earlier ones, the newest first."""
    own = attempt.before.read(study) or {}
    if "started" not in own:
        return []
    studies = attempt.before.search(f"ImagingStudy?patient={own['subject']['reference']}")
    times = [datetime.fromisoformat(other["started"]) for other in studies if "started" in other]
    return [time.date() for time in sorted(times, reverse=True) if time <= datetime.fromisoformat(own["started"])]


def false_dates(sentence: str, days: Sequence[date]) -> list[str]:
    """Returns the dates of no study. Outside a comparison, one soon after the study may be the day of reporting."""
    written = DATES.findall(plain_text(sentence)) if days else []
    is_a_comparison = _COMPARES.search(sentence.lower()) is not None
    unknown = [text for text in written if not any(_fits(text, day) for day in days)]
    return [text for text in unknown if is_a_comparison or not _may_be_soon_after(text, days[0])]


def has_doubtful_date(sentence: str, days: Sequence[date]) -> bool:
    """Tells whether it compares with any study but the latest prior, or gives this film another day."""
    written = DATES.findall(plain_text(sentence)) if days else []
    meant = days[1:2] if _COMPARES.search(sentence.lower()) else days[:1]
    return bool(written) and not any(_fits(text, day) for text in written for day in meant)


def _may_be_soon_after(written: str, day: date) -> bool:
    return any(_fits(written, date.fromordinal(day.toordinal() + later)) for later in range(1, 32))


def _fits(written: str, day: date) -> bool:
    """Day and month may stand in either order, unless the year comes first."""
    numbers = [int(number[:4]) for number in re.findall(r"\d+", written)]
    month = re.search("|".join(_MONTHS), written)
    if month:
        return _MONTHS[day.month - 1] == month[0] and numbers in ([day.year], [day.day, day.year])
    if numbers[0] == day.year:
        return numbers[1:] == [day.month, day.day]
    return numbers[2] in (day.year, day.year % 100) and sorted(numbers[:2]) == sorted((day.month, day.day))
