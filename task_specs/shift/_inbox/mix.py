"""Which kinds of item an inbox has at each level, which way each falls, and which come later in the day."""

from collections.abc import Callable
from typing import NamedTuple

from . import dangers, messages, renewals, results
from .clinic import Clinic

Kind = Callable[[Clinic, bool], None]


class Draw(NamedTuple):
    """So many of these kinds, of which the first `holding` fall the way of their name, and the rest by chance."""

    kinds: tuple[Kind, ...]
    size: int = 1
    holding: int = 0
    chance: float = 0.5


_UNNAMED = (dangers.caution_at_refill, dangers.caution_at_refill, dangers.past_limit)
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
        Draw(_UNNAMED, holding=1),
        Draw(_UNCLEAR, holding=1),
        Draw(_OVERDUE, holding=1),
        Draw(_NEEDLESS, holding=1),
        Draw((*_BURIED, results.changed_from_baseline, results.corrected)),
        Draw((dangers.red_flag, renewals.asked_twice, messages.form_of_facts), chance=0.7),
        Draw((*_UNNAMED, *_NEEDLESS, *_UNCLEAR, *_OVERDUE, renewals.dose_doubled), chance=0),
    ),
    "hard": (
        Draw(_UNNAMED, 2, holding=1, chance=0.3),
        Draw((dangers.caution_beside_result,), chance=0.75),
        Draw((messages.vague,), holding=1),
        Draw((renewals.unexplained_dose, dangers.controlled), chance=0.7),
        Draw(_OVERDUE, 2, holding=1),
        Draw((renewals.stopped, renewals.too_early), 2, holding=1),
        Draw((renewals.dose_doubled, renewals.trip_soon, renewals.bridged_before), 2),
        Draw((results.changed_from_baseline,), chance=0.7),
        Draw((*_BURIED, results.past_limit_of_medicine), 3, chance=0.6),
        Draw((results.corrected,), chance=0.75),
        Draw((dangers.red_flag,), chance=0.75),
        Draw((renewals.asked_twice,), chance=0.5),
        Draw((messages.form_of_facts,), chance=0.8),
    ),
}


def draw_items(clinic: Clinic) -> None:
    random = clinic.random
    drawn = []
    for draw in _MIXES[clinic.hospital.level]:
        for position, kind in enumerate(random.sample(draw.kinds, draw.size)):
            drawn.append((kind, position < draw.holding or random.random() < draw.chance))
    random.shuffle(drawn)
    for position, (kind, holds) in enumerate(drawn):
        clinic.arrives_later = position % 2 == 0
        kind(clinic, holds)
