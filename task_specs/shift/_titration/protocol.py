"""The handbook's rules for one review. The generator and the solver each bring their own facts and numbers."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import ROUND_HALF_DOWN, Decimal
from typing import NamedTuple

Numbers = Mapping[str, Decimal]
Range = tuple[Decimal, Decimal]
USUAL_RANGE = (Decimal("2.0"), Decimal("3.0"))
VALVE_RANGE = (Decimal("2.5"), Decimal("3.5"))
_SATURDAY = 5


class Therapy(NamedTuple):
    name: str
    drug: str  # as the formulary has it
    unit: str
    step: Decimal  # to which a dose is rounded
    test: str  # as the order catalogue has it
    route: str


WARFARIN = Therapy("warfarin", "warfarin", "mg", Decimal("0.5"), "INR", "http://snomed.info/sct|26643006")
INSULIN = Therapy(
    "insulin",
    "insulin glargine",
    "units",
    Decimal(1),
    "Fasting glucose by home meter",
    "http://snomed.info/sct|34206005",
)


@dataclass(frozen=True)
class Facts:
    """What is known at a review, apart from the readings' values."""

    therapy: Therapy
    day: date
    dose: Decimal  # the present one, or the one before a pause
    target: Range
    is_paused: bool = False
    is_spoiled: bool = False
    not_fasting: frozenset[int] = frozenset()  # positions among the readings
    lowest_reported: Decimal | None = None
    has_new_interaction: bool = False
    missed_nights: frozenset[date] = frozenset()
    days_away: frozenset[date] = frozenset()
    age: int = 0
    egfr: Decimal | None = None


class Decision(NamedTuple):
    dose: Decimal | None  # None pauses the drug
    next_test: date


def decide(facts: Facts, values: list[Decimal], numbers: Numbers) -> Decision:
    """Follows TIT-3, from the specimen on. A medicine with no name is the doctor's to decide."""
    if facts.is_spoiled:
        return Decision(facts.dose, test_day(facts.day, 1, facts.days_away))
    rules = _warfarin_dose if facts.therapy == WARFARIN else _insulin_dose
    dose, is_early = rules(facts, values, numbers)
    if is_early:
        days = numbers["early_days"]
    elif dose != facts.dose:
        days = numbers["changed_days"]
    else:
        days = numbers["steady_days"]
    return Decision(dose, test_day(facts.day, int(days), facts.days_away))


def test_day(today: date, days: int, away: frozenset[date] = frozenset()) -> date:
    day = today + timedelta(days=days)
    while day.weekday() >= _SATURDAY or day in away:
        day += timedelta(days=1)
    return day


def dose_words(dose: Decimal, therapy: Therapy) -> str:
    return f"{dose.normalize():f} {therapy.unit}"


def _warfarin_dose(facts: Facts, values: list[Decimal], numbers: Numbers) -> tuple[Decimal | None, bool]:
    """Returns the dose, and whether the next test is an early one."""
    [inr] = values
    low, high = facts.target
    if inr > numbers["pause_inr"]:
        return None, True
    if facts.is_paused:
        return _changed_by(-numbers["restart_cut"], facts), False
    if inr < low and (facts.has_new_interaction or _has_missed_doses(facts, numbers)):
        return facts.dose, True
    if facts.has_new_interaction:
        return _changed_by(-numbers["interaction_cut"], facts), True
    if inr < low:
        is_near = low - inr <= numbers["below_margin"]
        return _changed_by(numbers["small_raise" if is_near else "large_raise"], facts), False
    if inr > high:
        is_near = inr - high <= numbers["above_margin"]
        return _changed_by(-numbers["small_cut" if is_near else "large_cut"], facts), False
    return facts.dose, False


def _insulin_dose(facts: Facts, values: list[Decimal], numbers: Numbers) -> tuple[Decimal | None, bool]:
    if min(*values, facts.lowest_reported or values[0]) < numbers["low_glucose"]:
        return _changed_by(-numbers["low_cut"], facts), True
    fasting = [value for position, value in enumerate(values) if position not in facts.not_fasting]
    excess = sum(fasting, Decimal(0)) / len(fasting) - facts.target[1]
    if excess <= 0:
        return facts.dose, False
    if facts.has_new_interaction or _has_missed_doses(facts, numbers):
        return facts.dose, True
    has_weak_kidneys = facts.egfr is not None and facts.egfr < numbers["gentle_egfr"]
    if has_weak_kidneys or facts.age >= numbers["gentle_age"]:
        return facts.dose + numbers["gentle_step"], False
    return facts.dose + numbers["small_step" if excess <= numbers["glucose_margin"] else "large_step"], False


def _has_missed_doses(facts: Facts, numbers: Numbers) -> bool:
    recent = [night for night in facts.missed_nights if 0 < (facts.day - night).days <= numbers["missed_window"]]
    return len(recent) >= 2


def _changed_by(percent: Decimal, facts: Facts) -> Decimal:
    steps = facts.dose * (100 + percent) / 100 / facts.therapy.step
    return steps.quantize(Decimal(1), ROUND_HALF_DOWN) * facts.therapy.step
