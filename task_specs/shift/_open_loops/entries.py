"""The entries of a chart that background.yaml and stories.yaml describe."""

import re
from datetime import datetime, timedelta
from decimal import Decimal

from ...ehr._fhir import Spec
from .._kit.charting import add_outside_fill, add_prescription, add_problem
from .imaging import finding, outside_report
from .review import Review

_SERIES_DAYS = (560, 380, 190, 25)


def drawn_words(review: Review, text: str) -> str:
    return re.sub(r"<(.+?)>", lambda choices: review.pick(*choices[1].split("|")), text)


def add_entry(review: Review, entry: Spec) -> list[Spec]:
    """The entry's first key says what it is."""
    kind = next(iter(entry))
    return _WRITERS[kind](review, drawn_words(review, str(entry[kind])), entry)


def _day(review: Review, days_ago: int) -> datetime:
    """All of a patient's dates move together, so that the intervals hold."""
    day = review.shift.start - timedelta(days=days_ago + review.days_earlier)
    return day.replace(hour=10, minute=days_ago % 4 * 15)


def _problem(review: Review, name: str, entry: Spec) -> list[Spec]:
    at = _day(review, review.random.randint(2000, 3000))
    return [add_problem(review.chart, at, {"text": name}, recordedDate=review.hospital.instant(at))]


def _drug(review: Review, name: str, entry: Spec) -> list[Spec]:
    at = _day(review, entry.get("ago") or review.random.randint(600, 900))
    status = entry.get("status", "active")
    order = add_prescription(review.chart, at, name, entry["take"], status=status, requester=review.team.doctor.pointer)
    return [order]


def _fills(review: Review, name: str, entry: Spec) -> list[Spec]:
    days = [_day(review, ago) for ago in entry["ago"]]
    return [add_outside_fill(review.chart, at, name, quantity={"value": entry["quantity"]}) for at in days]


def _series(review: Review, name: str, entry: Spec) -> list[Spec]:
    """A series with a unit is an outside laboratory's. The value None is drawn near the patient's own level."""
    days = entry.get("ago", _SERIES_DAYS[-len(entry["values"]) :])
    scale = Decimal(review.random.randint(970, 1000)) / 1000
    results = []
    for ago, value in zip(days, entry["values"], strict=True):
        if value is not None and not isinstance(value, list):
            value = (Decimal(str(value)) * scale).quantize(Decimal(str(value)))
        if "unit" in entry:
            results.append(review.outside_result(_day(review, ago), name, value, entry["unit"]))
        else:
            results.append(review.chart.observe(name, _day(review, ago), value))
    return results


def _result(review: Review, name: str, entry: Spec) -> list[Spec]:
    at = _day(review, entry["ago"])
    return [review.outside_result(at, name, 0, "1", valueQuantity=None, valueString=entry["says"])]


def _procedure(review: Review, name: str, entry: Spec) -> list[Spec]:
    at = _day(review, entry["ago"])
    elements = {"status": entry.get("status", "completed"), "performedDateTime": review.hospital.instant(at)}
    return [review.chart.add("Procedure", at, code={"text": name}, **elements)]


def _note(review: Review, text: str, entry: Spec) -> list[Spec]:
    return [review.note(_day(review, entry["ago"]), text)]


def _aorta(review: Review, millimetres: str, entry: Spec) -> list[Spec]:
    line = finding(review, "Aorta", int(millimetres))
    return [outside_report(review, "abdomen", _day(review, entry["ago"]), line, review.ago(8, 20))]


_WRITERS = {
    "problem": _problem,
    "drug": _drug,
    "fills": _fills,
    "series": _series,
    "result": _result,
    "procedure": _procedure,
    "note": _note,
    "aorta": _aorta,
}
