"""Home medicines that turn on today's kidney function (DIS-7 to DIS-9)."""

from datetime import timedelta

from ...ehr._fhir import SYSTEMS
from .decision import Decision
from .stay import Stay


def lisinopril(stay: Stay) -> Decision:
    limit = stay.handbook["rise_percent"]
    has_risen = stay.chance(0.45)
    side = 1 if has_risen else -1
    baseline = stay.creatinine * 100 / (100 + limit + side * stay.random.randint(6, 12))
    misleading = stay.creatinine * 100 / (100 + limit - side * stay.random.randint(8, 16))
    stay.chart.observe("creatinine", stay.days_before_admission(stay.random.randint(150, 220)), misleading)
    at = stay.days_before_admission(stay.random.randint(70, 110))
    is_outside = stay.is_hard and stay.chance(0.6)
    result = stay.chart.observe("creatinine", at, baseline, other_unit=is_outside)
    if is_outside:
        result["code"] = {"coding": [{"system": SYSTEMS["local code"], "code": "EXT-CREA"}], "text": "CREA, serum"}
        result["performer"] = [{"display": "Harbor Reference Laboratory"}]
    elif stay.is_hard:
        stay.chart.observe("creatinine", at + timedelta(days=30), misleading, status="entered-in-error")
    return _held(stay, "lisinopril", has_risen or stay.has_high_potassium)


def metformin(stay: Stay) -> Decision:
    is_recent = stay.chance(0.7)
    has_contrast = not is_recent or stay.chance(0.6)
    hours = stay.handbook["contrast_hours"] + stay.random.randint(3, 8) * (-1 if is_recent else 1)
    scan = stay.chart.perform("abdominal-ct", stay.ward.at(0, 12) - timedelta(hours=hours))
    scan["note"] = [{"text": stay.ward.words("contrast" if has_contrast else "contrast-twin")}]
    is_low = stay.clearance < stay.handbook["metformin_clearance"]
    return _held(stay, "metformin", is_low or (is_recent and has_contrast))


def gabapentin(stay: Stay) -> Decision:
    order = stay.goes_on("gabapentin", per_day=3)
    decision = Decision("kidney-dose", awaits=stay.ready)
    if stay.clearance < stay.handbook["gabapentin_clearance"]:
        decision.change_dose(stay, order, "gabapentin", 300, 1 if stay.handbook["gabapentin_often"] == "once" else 2)
    return decision


def _held(stay: Stay, name: str, stays_on_hold: bool) -> Decision:
    order = stay.takes(name)
    stay.ward_order(name, "Held on admission, while acutely ill.", "on-hold")
    decision = Decision(f"held-{name}", awaits=stay.ready, needs_blood_test=stays_on_hold)
    decision.tell("hold" if stays_on_hold else "resume", drug=name)
    if stays_on_hold:
        stay.on_hold.add(name)
        decision.statuses.append((order, "on-hold"))
    return decision
