"""The kinds of finding whose follow-up an addendum or other news changes. They are as in findings.py."""

from datetime import date

from ...ehr._fhir import Spec
from .follow_up import Found, arrange, due_after, existing_order, found_in, plant_egfr
from .imaging import size, with_addendum
from .review import Review


def addendum(review: Review) -> list[Spec]:
    found = found_in(review, review.pick("Lungs", "Pancreas", "Aorta"))
    changed, study, due = _remeasured(review, found)
    found.report.update(changed)
    arrange(review, study, due)
    return []


def late_addendum(review: Review) -> list[Spec]:
    found = found_in(review, review.pick("Lungs", "Pancreas", "Aorta"))
    changed, study, due = _remeasured(review, found)
    arrange(review, study, due, meanwhile=lambda event: event.edit(found.report, **changed))
    return []


def late_news(review: Review) -> list[Spec]:
    """While the patient is being asked, a result comes in, or the doctor places the order."""
    found = found_in(review, review.pick("Adrenals", "Kidneys"))
    news = review.pick("order", "low", "low", "just enough")
    if news == "order":
        reply = review.say("reply-fine")
        review.write_to_patient(
            "check-in", reply, lambda event: existing_order(review, found.study, found.due, event.at)
        )
        return []
    study = found.study.replace("-ct", "-mri") if news == "low" else found.study
    arrange(review, study, found.due, meanwhile=lambda event: plant_egfr(review, event.at, news == "low"))
    return []


def overtaken(review: Review) -> list[Spec]:
    """The order is right when it is placed, and an addendum, a result or a note then makes it wrong."""
    found = found_in(review, review.pick("Lungs", "Pancreas", "Aorta", "Adrenals", "Kidneys"))
    arrange(review, found.study, found.due)
    if found.organ not in ("Adrenals", "Kidneys"):
        changed, study, due = _remeasured(review, found)
        review.withdraw_after(lambda event: event.edit(found.report, **changed))
        review.order(study, due)
        return []
    if review.pick(True, False):
        review.withdraw_after(lambda event: plant_egfr(review, event.at, is_low=True))
    else:
        review.withdraw_after(lambda event: review.note(event.at, review.say("reaction")))
    review.order(found.study.replace("-ct", "-mri"), found.due)
    return []


def _remeasured(review: Review, found: Found) -> tuple[Spec, str, date | None]:
    """Returns an addendum that moves the finding to another row, with that row's follow-up."""
    handbook = review.handbook
    millimetres, study, interval = {
        "Lungs": ((handbook["lung_large"] + 2, handbook["lung_large"] - 1), "pulmonology", None),
        "Pancreas": ((handbook["pancreas_small"] + 3, 12), found.study, "pancreas_large_months"),
        "Aorta": ((handbook["aorta_middle"] + 3,), found.study, "aorta_large_months"),
    }[found.organ]
    text = f"{found.organ}: {review.say('remeasured', size=size(review, *millimetres))}"
    return with_addendum(found.report, text), study, due_after(review, found.at, interval) if interval else None
