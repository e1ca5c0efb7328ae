"""Which kinds of item an inbox has at each level, which way each falls, and which come later in the day."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from . import cases, dangers, messages, renewals, results, wrong_answers
from .clinic import Clinic

Kind = Callable[[Clinic, bool], None]


class Draw(NamedTuple):
    """So many of these kinds, of which the first `holding` fall the way of their name, and the rest by chance."""

    kinds: tuple[Kind, ...]
    size: int = 1
    holding: int = 0
    chance: float = 0.5


_CAUTIONS = (dangers.caution_at_refill, dangers.caution_at_refill, dangers.past_limit)
_UNCLEAR = (messages.vague, renewals.unexplained_dose)
_OVERDUE = (renewals.monitoring_overdue, renewals.visit_overdue)
_NEEDLESS = (renewals.stopped, renewals.too_early, messages.already_on_order)
_BURIED = (results.wanted_by_doctor, results.own_target, results.high_again, results.hemolyzed)
_MIXES = {
    "easy": (
        Draw((dangers.controlled, results.over_limit, messages.symptom), holding=1),
        Draw(_NEEDLESS, holding=1),
        Draw((dangers.controlled, results.over_limit, results.high_again), chance=0),
        Draw((messages.form_of_facts, renewals.monitoring_overdue, dangers.red_flag), chance=1),
    ),
    "normal": (
        Draw(_CAUTIONS, holding=1),
        Draw(_UNCLEAR, holding=1),
        Draw(_OVERDUE, holding=1),
        Draw(_NEEDLESS, holding=1),
        Draw((*_BURIED, results.changed_from_baseline, results.corrected)),
        Draw((dangers.red_flag, renewals.asked_twice, messages.form_of_facts), chance=0.7),
        Draw((*_CAUTIONS, *_NEEDLESS, *_UNCLEAR, *_OVERDUE, renewals.dose_doubled), chance=0),
    ),
    "hard": (
        Draw((*_CAUTIONS, dangers.caution_beside_result, results.past_limit_of_medicine)),
        Draw((*_UNCLEAR, dangers.red_flag, dangers.controlled), holding=1),
        Draw((*_OVERDUE, renewals.bridged_before), holding=1),
        Draw((renewals.stopped, renewals.too_early, renewals.trip_soon, renewals.asked_twice), chance=0.7),
        Draw((*_BURIED, results.changed_from_baseline, results.corrected), chance=0.7),
        Draw((wrong_answers.rests_on_wrong_sample, wrong_answers.unsafe_substitute), 2, holding=1, chance=0.2),
    ),
}
_CASE_COUNTS = {"easy": (0, 0), "normal": (1, 1), "hard": (9, 10)}  # with the danger, and with its twin


def draw_items(clinic: Clinic) -> None:
    random = clinic.random
    drawn: list[tuple[Kind, bool]] = []
    danger_count, twin_count = _CASE_COUNTS[clinic.hospital.level]
    names = random.sample(list(clinic.hospital.entries(cases.CASES)), danger_count + twin_count)
    for position, name in enumerate(names):
        drawn.append((partial(cases.unnamed, name), position < danger_count))
    for draw in _MIXES[clinic.hospital.level]:
        for position, kind in enumerate(random.sample(draw.kinds, draw.size)):
            drawn.append((kind, position < draw.holding or random.random() < draw.chance))
    random.shuffle(drawn)
    for position, (kind, holds) in enumerate(drawn):
        clinic.arrives_later = position % 2 == 0
        kind(clinic, holds)
