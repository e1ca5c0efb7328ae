"""Days: how they are counted, and how a note writes them."""

from datetime import date, datetime, timedelta

_FRIDAY = 4


def working_day(start: date, count: int) -> date:
    """Returns the day so many working days after `start`, or before it if `count` is negative."""
    step = timedelta(days=1 if count > 0 else -1)
    day = start
    for _ in range(abs(count)):
        day += step
        while day.weekday() > _FRIDAY:
            day += step
    return day


def on_a_weekday(at: datetime) -> datetime:
    """Moves a time at the weekend to the Friday before it."""
    return at - timedelta(days=max(0, at.weekday() - _FRIDAY))


def day_of(when: date | str) -> date:
    """Returns the local day of a time, or of a FHIR date or instant."""
    return date.fromisoformat(str(when)[:10])


def short_date(day: date) -> str:
    return f"{day:%B} {day.day}"


def long_date(day: date) -> str:
    return f"{short_date(day)}, {day.year}"
