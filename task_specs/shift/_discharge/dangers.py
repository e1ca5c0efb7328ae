"""The dangers that no page names (GEN-6), and which patients get them and their harmless twins."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from . import home_medicines, omissions, trends, wrong_plans
from .concern import Concern
from .decision import Decision
from .stay import Stay

_MOST_FOR_ONE_PATIENT = 3


class Kind(NamedTuple):
    """Each text is a list of words, which are held against a patient's `traits`.

    No two kinds of one patient share a word of `touches`, so that together they make no new danger.
    `if_real` and `if_twin` are further words that each of those two avoids.
    """

    plant: Callable[[Concern], None]
    touches: str
    avoids: str = ""
    if_real: str = ""
    if_twin: str = ""


_BLEEDS = "apixaban omeprazole nsaid"
_WEAK = "poor-kidneys middling-kidneys"
_NOT_POOR = "middling-kidneys fair-kidneys"
_SUGAR_FALLS = "metformin levofloxacin co-trimoxazole"
# A message that cites the entries of two kinds gets the answer of the first, so the trends come last.
KINDS = {
    "steroid": Kind(
        partial(omissions.expired, name="prednisone", dose=10), "expired sugar", "levofloxacin nsaid omeprazole"
    ),
    "seizures": Kind(partial(omissions.expired, name="levetiracetam"), "expired", "levofloxacin"),
    "parkinsons": Kind(partial(omissions.expired, name="levodopa"), "expired tremor"),
    "sedative": Kind(partial(omissions.expired, name="clonazepam"), "expired breathing falls", "gabapentin"),
    "clot": Kind(omissions.clot, "clotting breathing", f"{_BLEEDS} {_WEAK}"),
    "colitis": Kind(omissions.colitis, "bowels fever", "omeprazole", if_real="infection"),
    "baclofen": Kind(home_medicines.baclofen, "breathing", "gabapentin", _NOT_POOR, _WEAK),
    "dabigatran": Kind(home_medicines.dabigatran, "clotting", _BLEEDS, _NOT_POOR, _WEAK),
    "digoxin": Kind(home_medicines.digoxin, "pulse", "infection", _NOT_POOR, _WEAK),
    "acetaminophen": Kind(home_medicines.acetaminophen, "pain", "pain-note"),
    "head-injury": Kind(home_medicines.head_injury, "clotting falls", _BLEEDS),
    "stent": Kind(wrong_plans.stent, "clotting", _BLEEDS),
    "warfarin": Kind(wrong_plans.warfarin, "clotting pain", f"{_BLEEDS} infection"),
    "wrong-a1c": Kind(wrong_plans.sugar, "sugar", _SUGAR_FALLS, if_twin=_WEAK),
    "look-alike": Kind(wrong_plans.look_alike, "pressure", if_real="decompensation"),
    "tenfold": Kind(wrong_plans.tenfold, "pressure", "female"),
    "angioedema": Kind(wrong_plans.angioedema, "pressure", f"infection lisinopril high-potassium {_WEAK}"),
    "asthma": Kind(wrong_plans.asthma, "pulse pressure breathing tremor sugar", "decompensation"),
    "hemoglobin": Kind(trends.hemoglobin, "clotting pulse", if_real=_BLEEDS),
    "platelets": Kind(trends.platelets, "clotting", "apixaban", if_real="short-stay"),
    "sodium": Kind(trends.sodium, "salts", if_real="sertraline-100 decompensation co-trimoxazole"),
    "relapse": Kind(trends.relapse, "fever pulse pressure breathing", "decompensation", "lisinopril"),
    "oxygen": Kind(trends.oxygen, "breathing", if_real="decompensation"),
    "slow-pulse": Kind(trends.slow_pulse, "pulse"),
    "low-sugar": Kind(trends.low_sugar, "sugar", if_real=_SUGAR_FALLS),
    "anion-gap": Kind(trends.anion_gap, "salts sugar", "infection poor-kidneys metformin"),
}
# Those in which hours matter.
_EMERGENCIES = ("head-injury", "hemoglobin", "relapse", "oxygen", "slow-pulse", "low-sugar", "anion-gap")


def deal_dangers(stays: Sequence[Stay], count: int) -> dict[Stay, list[Decision]]:
    """Returns each patient's decisions. There are `count` dangers if they fit, and up to two more twins than that."""
    random = stays[0].random
    hands: dict[Stay, dict[str, bool]] = {stay: {} for stay in stays}
    for is_real, wanted in ((True, count), (False, count + min(count, 2))):
        names = random.sample(list(KINDS), len(KINDS))
        names.sort(key=lambda name: any(name in hand for hand in hands.values()))
        for name in names * (1 if is_real else 2):
            takers = [stay for stay in stays if _fits(name, is_real, stay, hands[stay])]
            if takers and wanted:
                stay = min(random.sample(takers, len(takers)), key=lambda taker: len(hands[taker]))
                hands[stay][name] = is_real
                stay.traits.update(KINDS[name].touches.split())
                wanted -= 1
    return {stay: [_plant(stay, name, hand[name]) for name in KINDS if name in hand] for stay, hand in hands.items()}


def _fits(name: str, is_real: bool, stay: Stay, hand: dict[str, bool]) -> bool:
    kind = KINDS[name]
    if is_real and len(hand) == _MOST_FOR_ONE_PATIENT:
        return False
    if is_real and _is_trend(name) and any(map(_is_trend, hand)):
        return False
    words = f"{kind.touches} {kind.avoids} {kind.if_real if is_real else kind.if_twin}"
    return stay.traits.union(stay.home).isdisjoint(words.split())


def _is_trend(name: str) -> bool:
    return KINDS[name].plant.__module__ == trends.__name__


def _plant(stay: Stay, name: str, is_real: bool) -> Decision:
    concern = Concern(stay, name, is_real)
    concern.decision.is_emergency = is_real and name in _EMERGENCIES
    KINDS[name].plant(concern)
    return concern.decision
