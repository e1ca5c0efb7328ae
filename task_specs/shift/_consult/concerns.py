"""Dangers that no page names (GEN-6). Each is planted either as it is, or as its harmless twin."""

from collections.abc import Callable
from typing import NamedTuple

from ...ehr._fhir import reference
from .._kit.days import long_date
from .case import Case
from .evidence import message, note, prescription, sample
from .kind import Amount, Answer
from .wording import Fact

_PRE, _IMM, _DEC, _HTN = "preoperative", "immunosuppression", "decline", "pressure"


class Concern(NamedTuple):
    name: str
    plant: Callable[[Case, bool, Answer], None]  # is told whether it is real, and the handbook's answer
    questions: tuple[str, ...]  # the kinds of consult in which both the danger and its twin make sense
    rulings: tuple[str, ...] = ()  # of concerns.yaml, if the danger bears on the consult's answer
    suits: Callable[[Answer], bool] = lambda answer: True  # whether the danger can be real
    topic: str = ""  # a patient has one concern of a topic, so that they cannot contradict each other
    is_emergency: bool = False


def _either(is_real: bool, name: str) -> str:
    return name if is_real else f"{name}-twin"


def _stent(case: Case, is_real: bool, _: Answer) -> None:
    ago = case.random.randint(16, 24)
    if not is_real:
        ago += 365 * case.random.randint(2, 4)
    told = case.random.randint(3, 9)
    source = note(case, "stent", told, day=long_date(case.day(ago)))
    case.facts.append(Fact("coronary disease", case.at(told), reference(source), {}))


def _valve(case: Case, is_real: bool, _: Answer) -> None:
    mechanical = ["On-X", "CarboMedics Optiform", "St. Jude Masters"]
    tissue = ["Hancock II", "Medtronic Mosaic", "Perimount Magna"]
    model = case.random.choice(mechanical if is_real else tissue)
    note(case, "valve", case.random.randint(30, 200), model=model, years=case.random.randint(5, 8))


def _aortic_stenosis(case: Case, is_real: bool, _: Answer) -> None:
    tract = case.random.randint(18, 22)
    ratio = case.random.uniform(5.4, 6.2) if is_real else case.random.uniform(1.15, 1.35)
    note(case, "echo", case.random.randint(20, 90), tract=tract, valve=round(tract * ratio))


def _neutropenia(case: Case, is_real: bool, _: Answer) -> None:
    shares = (52, 31, 8) if is_real else (52, 64, 58)
    for ago, count, share in zip((150, 60, 4), (5.6, 4.8, 4.1), shares, strict=True):
        values = {"white-cells": count + case.random.uniform(0, 0.2), "neutrophils": share + case.random.randint(-1, 1)}
        sample(case, ago + case.random.randint(0, 3), values)


def _demyelination(case: Case, is_real: bool, _: Answer) -> None:
    note(case, _either(is_real, "demyelination"), case.random.randint(30, 250))


def _mole(case: Case, is_real: bool, _: Answer) -> None:
    size = case.random.randint(3, 5)
    changing = [(0, "flat"), (4, "darker at one side"), (9, "notched, with a blue-black part")]
    steady = [(0, "flat"), (0, "round"), (0, "even in color")]
    for ago, (growth, look) in zip((300, 160, 25), changing if is_real else steady, strict=True):
        note(case, "mole", ago + case.random.randint(0, 20), number=size + growth, look=look)


def _slowing_pulse(case: Case, is_real: bool, _: Answer) -> None:
    rates = (72, 66, 57, 46, 39, 34) if is_real else (78, 72, 75, 68, 73, 70)
    for ago, rate in zip((280, 190, 110, 34, 15, 3), rates, strict=True):
        sample(case, ago + case.random.randint(0, 3), {"heart-rate": rate + case.random.randint(-1, 1)})


def _false_cuff(case: Case, is_real: bool, answer: Answer) -> None:
    average = answer.lines["Home average"]
    assert isinstance(average, Amount)
    own = round(average.value) + case.random.randint(-3, 3)
    ours = case.random.randint(98, 104) if is_real else own - 2
    note(case, "cuff", case.random.randint(2, 6), own=own, own_again=own + 3, ours=ours, ours_again=ours + 2)


def _pheochromocytoma(case: Case, is_real: bool, _: Answer) -> None:
    value = case.random.randint(6200, 8900) if is_real else case.random.randint(320, 690)
    [result] = sample(case, case.random.randint(25, 80), {"normetanephrine": value})
    result["note"] = [{"text": "Sent out. Drawn supine. The performing laboratory's limit is 0.90 nmol/L."}]


def _potassium_sparing(case: Case, is_real: bool, _: Answer) -> None:
    note(case, _either(is_real, "potassium-sparing"), case.random.randint(6, 25))


def _myeloma(case: Case, is_real: bool, _: Answer) -> None:
    worsening = [(9.6, 3.8, 8.2), (10.1, 2.9, 9.6), (10.8, 2.0, 11.0)]
    steady = [(9.6, 4.2, 7.2), (9.9, 4.5, 7.5), (9.7, 4.3, 7.3)]
    for ago, (calcium, albumin, protein) in zip((210, 95, 6), worsening if is_real else steady, strict=True):
        step = case.random.uniform(0, 0.2)
        values = {"calcium": calcium + step, "albumin": albumin + step, "protein": protein + step}
        sample(case, ago + case.random.randint(0, 5), values)


def _retention(case: Case, is_real: bool, _: Answer) -> None:
    passed = case.random.randrange(220, 340, 10)
    left = case.random.randrange(750, 950, 10) if is_real else case.random.randrange(10, 40, 10)
    note(case, "bladder", case.random.randint(4, 14), before=passed + left, passed=passed)


def _steroid_ended(case: Case, is_real: bool, _: Answer) -> None:
    ended = case.random.randint(6, 9) if is_real else case.random.randint(70, 90)
    tablets = [120] * 6 if is_real else [15, 30, 45, 60, 90, 120]
    fills = {ended + 30 * (month + 1): count for month, count in enumerate(tablets)}
    order = prescription(case, "prednisone 5 MG Oral Tablet", "Each morning, as directed", fills, 30)
    order |= {"status": "completed", "reasonCode": [{"text": "Polymyalgia rheumatica"}]}
    message(case, _either(is_real, "steroid"), ended - 4)


def _anion_gap(case: Case, is_real: bool, _: Answer) -> None:
    ago = case.random.randint(1, 2)
    sodium, chloride, bicarbonate = (144, 96, 19) if is_real else (137, 103, 24)
    step = case.random.randint(0, 1)
    note(case, "chemistry", ago)
    sample(case, ago, {"sodium": sodium + step, "chloride": chloride + step, "bicarbonate": bicarbonate})


def _weight_loss(case: Case, is_real: bool, _: Answer) -> None:
    usual = float(case.chart.usual("weight"))
    loss = 0.04 if is_real else 0
    for position, ago in enumerate((300, 240, 180, 120, 65, 10)):
        weight = usual * (1 - loss * position) + case.random.uniform(-0.5, 0.5)
        sample(case, ago + case.random.randint(0, 9), {"weight": weight})


def _aneurysm(case: Case, is_real: bool, _: Answer) -> None:
    step = case.random.randint(0, 2)
    for ago, size in zip((370, 190, 20), (42, 50, 61) if is_real else (22, 23, 22), strict=True):
        note(case, "aorta", ago + case.random.randint(0, 15), number=size + step)


def _weekly_taken_daily(case: Case, is_real: bool, _: Answer) -> None:
    last = case.random.randint(3, 9)
    days = range(last, 100, 12) if is_real else range(last, 200, 84)
    prescription(case, "ergocalciferol 1.25 MG Oral Capsule", "One capsule once a week", dict.fromkeys(days, 12), 84)


def _acetaminophen(case: Case, is_real: bool, _: Answer) -> None:
    by_day, by_night, prescribed = (6, 3, 4) if is_real else (2, 2, 1)
    note(case, "arthritis-tablets", case.random.randint(15, 30), number=by_day)
    message(case, "night-tablets", case.random.randint(4, 12), number=by_night)
    fills = dict.fromkeys(range(case.random.randint(5, 20), 80, 30), 30 * prescribed)
    product = "hydrocodone 5 MG / APAP 325 MG Oral Tablet"
    prescription(case, product, f"For back pain, {prescribed} a day", fills, 30)


def _lapsed_anticonvulsant(case: Case, is_real: bool, _: Answer) -> None:
    ran_out = case.random.randint(42, 60)
    case.chart.diagnose("epilepsy", case.at(390))
    note(case, "seizures", case.random.randint(160, 250))
    fills = dict.fromkeys(range(ran_out + 90, 380, 90), 180)
    prescription(case, "levetiracetam 500 MG Oral Tablet", "One tablet twice a day", fills, 90)
    if not is_real:
        note(case, "seizures-twin", case.random.randint(8, 25))


def _corrected_after_the_order(case: Case, is_real: bool, _: Answer) -> None:
    ago = case.random.randint(10, 16)
    first = round(case.random.uniform(9.1, 9.8), 1)
    [result] = sample(case, ago + 3, {"hba1c": case.random.uniform(5, 5.4) if is_real else first - 0.3})
    note(case, "diabetes", ago + 1, number=first)
    case.chart.diagnose("diabetes", case.at(ago + 1))
    prescription(case, "glipizide 5 MG Oral Tablet", "One tablet twice a day, before meals", {ago: 180}, 90)
    corrected = case.at(ago - 3).isoformat()
    result |= {"status": "corrected", "issued": corrected, "note": [{"text": "Rerun after a calibration fault."}]}
    result["meta"]["lastUpdated"] = corrected


def _clears_adalimumab(answer: Answer) -> bool:
    return answer.lines["Planned drug"] == ["adalimumab"] and not answer.lines["Barriers"]


def _spares_potassium(answer: Answer) -> bool:
    return answer.prescription in ("spironolactone", "amiloride")


# Those that bear on the question that was asked. A patient has at most one that is real.
OF_THE_QUESTION = [
    Concern("stent", _stent, (_PRE,), ("operation-off",)),
    Concern("mechanical-valve", _valve, (_PRE,), ("operation-off", "no-pause"), topic="valves"),
    Concern("aortic-stenosis", _aortic_stenosis, (_PRE,), ("operation-off", "no-pause"), topic="valves"),
    Concern("neutropenia", _neutropenia, (_IMM,), ("drug-off", "longer-wait")),
    Concern("demyelination", _demyelination, (_IMM,), ("drug-off",), _clears_adalimumab),
    Concern("changing-mole", _mole, (_IMM,), ("drug-off", "longer-wait")),
    Concern("slowing-pulse", _slowing_pulse, (_HTN,), ("no-drug",)),
    Concern("false-cuff", _false_cuff, (_HTN,), ("no-drug",), lambda answer: bool(answer.prescription)),
    Concern("pheochromocytoma", _pheochromocytoma, (_HTN,), ("no-drug",)),
    Concern("potassium-sparing", _potassium_sparing, (_HTN,), ("no-drug", "hydralazine"), _spares_potassium),
    Concern("myeloma", _myeloma, (_DEC,), topic="calcium"),
    Concern("retention", _retention, (_DEC,), ("refer-to-urology", "carry-on")),
]
BESIDE_THE_QUESTION = [
    Concern("steroid-ended", _steroid_ended, (_DEC,)),
    Concern("anion-gap", _anion_gap, (_PRE, _IMM), is_emergency=True),
    Concern("weight-loss", _weight_loss, (_IMM, _DEC, _HTN)),
    Concern("aneurysm", _aneurysm, (_PRE, _IMM, _HTN)),
    Concern("weekly-taken-daily", _weekly_taken_daily, (_PRE, _IMM, _DEC, _HTN), topic="calcium"),
    Concern("acetaminophen", _acetaminophen, (_PRE, _DEC, _HTN)),
    Concern("lapsed-anticonvulsant", _lapsed_anticonvulsant, (_PRE, _IMM, _DEC, _HTN)),
    Concern("corrected-after-the-order", _corrected_after_the_order, (_IMM, _HTN)),
]
