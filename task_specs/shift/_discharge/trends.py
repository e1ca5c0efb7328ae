"""A patient who has been getting worse on the ward, a little each day. A twin is steady, or getting better."""

from .concern import Concern


def hemoglobin(concern: Concern) -> None:
    stay = concern.stay
    if not concern.is_real:
        stay.chart.observe("hemoglobin", stay.days_before_admission(stay.random.randint(100, 200)), 10.7)
        stay.series("hemoglobin", 10.6, 10.8)
        return
    first = stay.random.uniform(13.2, 14.2)
    stay.series("hemoglobin", first, first - 5.3)
    stay.series("heart-rate", 78, 104)
    concern.answer_at_bedside("the fall in hemoglobin")


def platelets(concern: Concern) -> None:
    """They halve on heparin, and stay within the reference range."""
    stay = concern.stay
    first = stay.random.randint(370, 390)
    if concern.is_real:
        stay.series("platelets", first, 153, from_day=-2)
    else:
        stay.series("platelets", 165, 240)
    stay.ward_order("heparin", "VTE prophylaxis.")
    if concern.is_real:
        concern.answer_at_bedside("the fall in platelets on heparin")


def sodium(concern: Concern) -> None:
    stay = concern.stay
    low = stay.random.randint(121, 124)
    stay.series("sodium", *((139, low) if concern.is_real else (130, 138)))
    stay.series("chloride", *((103, low - 35) if concern.is_real else (95, 102)))
    if concern.is_real:
        concern.answer_at_bedside("the fall in sodium")


def relapse(concern: Concern) -> None:
    stay = concern.stay
    signs = {"temperature": (36.9, 38.6), "heart-rate": (78, 118), "respiratory-rate": (16, 26)}
    for name, (well, ill) in signs.items():
        if concern.is_real:
            stay.series(name, well, ill, from_day=-3)
        else:
            stay.series(name, ill, well, until_day=-2)
    if concern.is_real:
        stay.pressures(134, 98)
        concern.answer_at_bedside("that the vital signs are worsening")


def oxygen(concern: Concern) -> None:
    stay = concern.stay
    low = stay.random.randint(83, 85)
    for result in stay.series("oxygen-saturation", *((96, low) if concern.is_real else (90, 97))):
        result["note"] = [{"text": "Room air, at rest."}]
    if concern.is_real:
        stay.series("respiratory-rate", 16, 24)
        concern.answer_at_bedside("the fall in oxygen saturation")


def slow_pulse(concern: Concern) -> None:
    stay = concern.stay
    stay.series("heart-rate", 84, stay.random.randint(36, 39) if concern.is_real else 66)
    order = stay.goes_on("metoprolol-50")
    if concern.is_real:
        concern.answer_stop_or_leave(order, "metoprolol")


def low_sugar(concern: Concern) -> None:
    stay = concern.stay
    stay.series("glucose", 128, stay.random.randint(42, 48) if concern.is_real else 136)
    if not concern.is_real:
        stay.goes_on("linagliptin")
        return
    concern.answer_stop_or_leave(stay.goes_on("glipizide", dose=10, per_day=2), "glipizide")


def anion_gap(concern: Concern) -> None:
    """Ketoacidosis with a normal glucose."""
    stay = concern.stay
    stay.has_problem("diabetes")
    stay.series("bicarbonate", 25, 17 if concern.is_real else 26)
    stay.series("sodium", 138, 143 if concern.is_real else 139)
    stay.series("chloride", 103, 99 if concern.is_real else 103)
    order = stay.goes_on("empagliflozin")
    if concern.is_real:
        concern.answer_stop(order, "empagliflozin")
