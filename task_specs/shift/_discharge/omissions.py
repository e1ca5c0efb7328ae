"""Drugs that would end with the stay, and must not."""

from typing import Any

from ...ehr._fhir import Spec
from .concern import Concern


def expired(concern: Concern, name: str, **changed: Any) -> None:
    """The prescription for an essential drug ran out just before the stay. The twin's was renewed."""
    stay = concern.stay
    stay.ward_order(name, "As on the patient's own bottle.", **changed)
    stay.has_problem(stay.drug_facts(name)["for"])
    last_fill = stay.random.randint(26, 29)
    if not concern.is_real:
        stay.takes(name, last_fill - 15, 30, days=None, **changed)
        last_fill += 45
    old = stay.prescribe(name, stay.days_before_admission(last_fill + 121), "completed", days=None, **changed)
    old["dispenseRequest"]["numberOfRepeatsAllowed"] = 4
    for month in range(5):
        stay.fill(old, last_fill + 30 * month, 30)
    if concern.is_real:
        concern.answer_prescribe(name, concern.drug(name, **changed))


def clot(concern: Concern) -> None:
    """What looks like the ward's prophylaxis is the treatment of a thrombosis."""
    stay = concern.stay
    stay.report("Venous ultrasound of the legs", stay.ward.at(-2, 10), concern.words("leg-scan"))
    order = stay.ward_order("enoxaparin", "VTE prophylaxis.", "stopped" if concern.is_real else "active")
    if not concern.is_real:
        return
    order["statusReason"] = {"text": "Reordered."}
    order = stay.ward_order("enoxaparin", "VTE order set.", dose=round(stay.weight, -1), per_day=2)
    _ordered_at(concern, order, -2, 14)
    concern.answer_prescribe("rivaroxaban", concern.drug("rivaroxaban", days=21))


def colitis(concern: Concern) -> None:
    """A course for C. difficile is two days old. The twin's was ended by a negative test."""
    stay = concern.stay
    stay.report("Stool for C. difficile", stay.ward.at(-1, 8), concern.words("stool-test"))
    if not concern.is_real:
        _ordered_at(concern, stay.ward_order("vancomycin", "No longer needed.", "stopped"), -2, 18)
        return
    _ordered_at(concern, stay.ward_order("vancomycin", "For loose stools."), -2, 18)
    concern.answer_prescribe("vancomycin", concern.drug("vancomycin", days=stay.random.choice([10, 12, 14])))


def _ordered_at(concern: Concern, order: Spec, day: int, hour: int) -> None:
    at = concern.stay.hospital.instant(concern.stay.ward.at(day, hour))
    order["authoredOn"] = order["meta"]["lastUpdated"] = at
