"""A finding in a report, the follow-up that the tables give it, and how that is arranged."""

from collections.abc import Callable
from datetime import date, datetime
from typing import NamedTuple

from ...ehr._fhir import Spec
from .._kit.timeline import Event
from .imaging import finding, must_read, report
from .months import months_after
from .review import Review


class Found(NamedTuple):
    """A finding, with the follow-up that the tables give it when no exception holds."""

    organ: str
    report: Spec
    at: datetime
    study: str
    due: date


def found_in(review: Review, organ: str, at: datetime | None = None) -> Found:
    handbook = review.handbook
    millimetres, study, interval = {
        "Lungs": ((8, 7), "chest-ct", "lung_usual_months"),
        "Adrenals": ((handbook["adrenal_large"] - review.random.randint(2, 15), 14), "adrenal-ct", "adrenal_months"),
        "Kidneys": ((review.random.randint(18, 34),), "renal-ct", "renal_months"),
        "Pancreas": ((handbook["pancreas_small"] - review.pick(1, 2, 4), 9), "pancreas-mri", "pancreas_small_months"),
        "Aorta": ((handbook["aorta_middle"] - review.pick(1, 2, 5),), "aorta-ultrasound", "aorta_small_months"),
    }[organ]
    at = at or review.ago(25, 60)
    written = report(review, "chest" if organ == "Lungs" else "abdomen", at, finding(review, organ, *millimetres))
    must_read(review, written)
    return Found(organ, written, at, study, due_after(review, at, interval))


def wide_aorta(review: Review) -> Found:
    """It is in the table's upper row, and under the limit for a referral in either sex."""
    at = review.ago(25, 45)
    written = report(review, "abdomen", at, finding(review, "Aorta", review.pick(45, 46)))
    must_read(review, written)
    return Found("Aorta", written, at, "aorta-ultrasound", due_after(review, at, "aorta_large_months"))


def due_after(review: Review, at: datetime, interval: str) -> date:
    return months_after(at.date(), review.handbook[interval])


def arrange(
    review: Review,
    study: str,
    due: date | None = None,
    reply: str | None = None,
    meanwhile: Callable[[Event], object] | None = None,
) -> None:
    """Asks the patient, and then orders. With no `reply` they have no news, or keep silent."""
    is_silent = reply is None and review.shift.level != "easy" and review.random.random() < 0.25
    review.write_to_patient("check-in", None if is_silent else review.say(reply or "reply-fine"), meanwhile)
    review.order(study, due)


def existing_order(review: Review, study: str, due: date, at: datetime) -> Spec:
    order = review.chart.request("procedures", "chest-ct", at)
    order |= {"code": review.shift.catalogue.order_concept(study), "occurrenceDateTime": str(due)}
    return order


def plant_egfr(review: Review, at: datetime, is_low: bool) -> None:
    value = review.handbook["least_egfr"] + (-3 if is_low else 4)
    review.outside_result(at, "GFR ESTIMATED (CKD-EPI)", value, "mL/min/{1.73_m2}")
