"""Home medicines that the handbook sends home unchanged, and that would harm this patient."""

from decimal import Decimal

from .concern import Concern


def baclofen(concern: Concern) -> None:
    """This and the next two are cleared by the kidneys."""
    order = concern.stay.goes_on("baclofen", dose=20 if concern.is_real else 5)
    if concern.is_real:
        concern.answer_lower(order, "baclofen", 5, 2)


def dabigatran(concern: Concern) -> None:
    order = concern.stay.goes_on("dabigatran")
    if concern.is_real:
        concern.answer_lower(order, "dabigatran", 75, 2)


def digoxin(concern: Concern) -> None:
    order = concern.stay.goes_on("digoxin", dose=Decimal("0.25" if concern.is_real else "0.125"))
    if concern.is_real:
        concern.answer_stop_or_leave(order, "digoxin")


def acetaminophen(concern: Concern) -> None:
    """With what the patient buys, it comes to about 7 g a day."""
    stay = concern.stay
    order = stay.goes_on("acetaminophen", dose=1000 if concern.is_real else 500, per_day=3, as_needed=None)
    stay.note(stay.ward.nurse, stay.during(), concern.words("own-tablets"))
    if concern.is_real:
        concern.answer_stop_or_leave(order, "acetaminophen")


def head_injury(concern: Concern) -> None:
    """DIS-8 resumes an anticoagulant, though the scan's final reading shows blood."""
    stay = concern.stay
    order = stay.takes("apixaban", dose=stay.apixaban_dose)
    stay.ward_order("apixaban", "Held on admission, while acutely ill.", "on-hold", dose=stay.apixaban_dose)
    stay.note(stay.ward.nurse, stay.ward.at(-2, 17), "Slipped by the sink and bumped the head. Sent down for a scan.")
    stay.report("CT of the head", stay.ward.at(-1, 19), concern.words("head-scan"))
    if concern.is_real:
        concern.answer_stop(order, "apixaban")
    else:
        concern.decision.tell("resume", drug="apixaban")
