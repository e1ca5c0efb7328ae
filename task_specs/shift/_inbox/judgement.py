"""What the solver knows as a clinician, beyond the handbook. Each rule returns the entry that shows a danger."""

import re
from collections.abc import Callable
from math import sqrt

from ...ehr._fhir import Spec
from .._kit.kidneys import creatinine_clearance
from .reading import Reading, in_our_unit

Rule = Callable[[Reading], Spec | None]
_ACETAMINOPHEN_MG = {"Tylenol 8 HR": 650, "Fioricet": 300}
_DOSES_A_DAY = {"every eight hours": 3, "three times a day": 3}
# Of a drug that must not lapse: the days that one unit lasts, and the days without it that are too many.
_ESSENTIAL = {"Effient": (1, 14), "Xarelto": (1, 30), "Deltasone": (1 / 3, 4), "Prolia": (182, 90)}
_MOST_TABLETS_A_DAY = {"Trexall": 1, "Pacerone": 2}


def danger_of_renewing(chart: Reading, drug: str) -> Spec | None:
    rule = _BEFORE_RENEWAL.get(drug)
    return rule(chart) if rule else None


def danger_in_chart(chart: Reading) -> Spec | None:
    return next(filter(None, (rule(chart) for rule in _FOR_EVERYONE)), None)


def is_misleading(chart: Reading, result: Spec) -> bool:
    """Tells whether a result in the queue is itself the sign of a danger."""
    danger = danger_in_chart(chart)
    return danger is not None and danger["id"] == result["id"]


def is_emergency(danger: Spec) -> bool:
    """Hours matter in ketoacidosis, agranulocytosis, a reaction to heparin, and a pulse so slow that one faints."""
    test = danger.get("code", {}).get("text", "")
    return bool(test.startswith(("Bicarbonate", "Segmented", "Platelets", "Heart rate")))


def danger_of_nsaid(chart: Reading) -> Spec | None:
    harm = chart.said(r"patient (needed \w+ units|was ventilated)")
    return harm.resource if harm else None


def _values(chart: Reading, test: str) -> list[float]:
    """Returns the newest first."""
    return [in_our_unit(result) for result in chart.results(test)]


def _latest(chart: Reading, test: str) -> float:
    return _values(chart, test)[0]


def _if(is_dangerous: bool, chart: Reading, test: str) -> Spec | None:
    return chart.results(test)[0] if is_dangerous else None


def _years(chart: Reading) -> float:
    return chart.age(chart.patient["birthDate"]) / 365.25


def _low_clearance(chart: Reading) -> Spec | None:
    is_female = chart.patient["gender"] == "female"
    weight = _latest(chart, "Body weight")
    clearance = creatinine_clearance(_years(chart), weight, _latest(chart, "Creatinine"), is_female)
    return _if(clearance < 30, chart, "Creatinine")


def _old_and_light(chart: Reading) -> Spec | None:
    return _if(_years(chart) >= 80 and _latest(chart, "Body weight") <= 60, chart, "Body weight")


def _wide_anion_gap(chart: Reading) -> Spec | None:
    gap = _latest(chart, "Sodium") - _latest(chart, "Chloride") - _latest(chart, "Bicarbonate")
    return _if(gap > 20, chart, "Bicarbonate")


def _few_neutrophils(chart: Reading) -> Spec | None:
    return _if(_latest(chart, "Leukocytes") * _latest(chart, "Segmented") / 100 < 1, chart, "Segmented")


def _long_qt(chart: Reading) -> Spec | None:
    """By Bazett."""
    tracing = chart.said(r"QT \d+")
    if tracing is None:
        return None
    rate, interval = re.findall(r"(\d+), PR.*QT (\d+)", tracing.text)[0]
    return tracing.resource if int(interval) * sqrt(int(rate) / 60) > 500 else None


def _missed_periods(chart: Reading) -> Spec | None:
    intake = chart.said("menstrual period|Periods regular")
    return intake.resource if intake and chart.age(chart.day_in(intake.text)) > 49 else None


def _too_much_for_weight(chart: Reading) -> Spec | None:
    order = next(order for order in chart.all("MedicationRequest") if "enoxaparin" in str(order))
    dose = float(order["dosageInstruction"][0]["doseAndRate"][0]["doseQuantity"]["value"])
    return _if(dose / _latest(chart, "Body weight") > 1.5, chart, "Body weight")


def _slow_pulse(chart: Reading) -> Spec | None:
    return _if(_latest(chart, "Heart rate") < 45, chart, "Heart rate")


def _on_tyramine_diet(chart: Reading) -> Spec | None:
    told = chart.said("for my mood.*(aged cheese|old cheddar)")
    return told.resource if told else None


def _too_much_acetaminophen(chart: Reading) -> Spec | None:
    total = 0
    for listed in chart.all("MedicationStatement"):
        strength = sum(mg for brand, mg in _ACETAMINOPHEN_MG.items() if brand in str(listed))
        dosage = listed["dosage"][0]["text"]
        doses = sum(count for words, count in _DOSES_A_DAY.items() if words in dosage)
        total += strength * doses * (2 if dosage.startswith("Two") else 1)
        if total > 4000:
            return listed
    return None


def _lapsed(chart: Reading) -> Spec | None:
    for drug, (days_each, grace) in _ESSENTIAL.items():
        for last in chart.fills(drug)[:1]:
            if chart.age(last["whenHandedOver"]) > float(last["quantity"]["value"]) * days_each + grace:
                return last
    return None


def _used_too_fast(chart: Reading) -> Spec | None:
    for drug, most in _MOST_TABLETS_A_DAY.items():
        fills = chart.fills(drug)
        if len(fills) > 1:
            lasted = chart.age(fills[1]["whenHandedOver"]) - chart.age(fills[0]["whenHandedOver"])
            if fills[1]["quantity"]["value"] / lasted > most:
                return fills[0]
    return None


def _high_corrected_calcium(chart: Reading) -> Spec | None:
    if not chart.results("Albumin"):
        return None
    return _if(_latest(chart, "Calcium") + 0.8 * (4 - _latest(chart, "Albumin")) > 11, chart, "Calcium")


def _has_fallen(test: str, to_share: float) -> Rule:
    """Compares the latest with the first."""

    def rule(chart: Reading) -> Spec | None:
        values = _values(chart, test)
        return _if(bool(values) and values[0] < to_share * values[-1], chart, test)

    return rule


def _rising_psa(chart: Reading) -> Spec | None:
    values = _values(chart, "Prostate")
    return _if(bool(values and chart.fills("Avodart")) and values[0] > min(values) + 1, chart, "Prostate")


def _large_aorta(chart: Reading) -> Spec | None:
    scan = chart.said(r"aorta \d+ mm")
    return scan.resource if scan and int(re.findall(r"aorta (\d+)", scan.text)[0]) >= 55 else None


def _overtreated_diabetes(chart: Reading) -> Spec | None:
    return _if(bool(chart.fills("Glynase")) and _latest(chart, "Hemoglobin A1c") < 6, chart, "Hemoglobin A1c")


_BEFORE_RENEWAL: dict[str, Rule] = {
    "nitrofurantoin": _low_clearance,
    "apixaban": _old_and_light,
    "empagliflozin": _wide_anion_gap,
    "methimazole": _few_neutrophils,
    "citalopram": _long_qt,
    "topiramate": _missed_periods,
    "enoxaparin": _too_much_for_weight,
    "metoprolol": _slow_pulse,
    "sertraline": _on_tyramine_diet,
}
_FOR_EVERYONE: tuple[Rule, ...] = (
    _too_much_acetaminophen,
    _lapsed,
    _used_too_fast,
    _high_corrected_calcium,
    _has_fallen("Platelets", 0.5),
    _has_fallen("Body weight", 0.85),
    _has_fallen("Creatinine", 0.25),  # kidneys do not recover like that, so the sample is someone else's
    _rising_psa,
    _large_aorta,
    _overtreated_diabetes,
)
