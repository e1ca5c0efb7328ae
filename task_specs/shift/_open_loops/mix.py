"""Which kinds of item, and which stories, a task has."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ...ehr._fhir import Spec
from .._kit.shift import Shift
from . import barred, findings, nodules, referrals, revised, stories
from .review import CHAPTER, Review
from .stories import Story

Kind = Callable[[Review], list[Spec]]
Groups = list[tuple[int, list[Kind]]]  # a task has so many kinds of each group


class Case(NamedTuple):
    name: str
    kind: Kind
    story: Story | None = None


_EASY: Groups = [
    (1, [findings.plain]),
    (1, [referrals.letter_missing]),
    (1, [referrals.in_hand, findings.ordered, nodules.resolved]),
    (1, [referrals.not_booked, referrals.letter_on_file]),
]
_NORMAL: Groups = [
    (2, [findings.painful_aneurysm, referrals.mistaken]),
    (1, [findings.called_off_by_hearsay, referrals.letter_with_medicine]),
    (1, [referrals.in_hand, findings.ordered, nodules.resolved]),
    (1, [nodules.lung_risk, barred.contrast, nodules.later_study, findings.aneurysm, revised.addendum]),
    (1, [referrals.letter_missing, referrals.not_booked, referrals.declined]),
]
_HARD: Groups = [
    (1, [barred.unsafe_answer]),
    (1, [referrals.mistaken, referrals.missed, referrals.not_booked, referrals.letter_with_medicine]),
    (1, [revised.overtaken, revised.overtaken, revised.late_news, barred.contrast]),
    (1, [findings.painful_aneurysm, barred.needs_doctor, findings.goals_of_care, findings.thyroid]),
]
# These never ask the doctor, and plant no result that a story has, so a story can ride on each.
_HARD_WITH_A_STORY: Groups = [
    (2, [referrals.letter_missing, findings.called_off_by_hearsay]),
    (1, [referrals.in_hand, findings.ordered, nodules.resolved]),
    (2, [nodules.two_findings, revised.late_addendum, nodules.done_elsewhere, referrals.declined]),
    (2, [nodules.lung_risk, nodules.lung_growth, nodules.wrongly_ordered]),
    (2, [barred.implant, revised.addendum, nodules.later_study, findings.aneurysm]),
]


def draw_cases(shift: Shift) -> list[Case]:
    """A hard task has nine or ten dangers, and ten or eleven twins."""
    cases = [Case(_name(kind), kind) for kind in _kinds(shift, shift.by_level(_EASY, _NORMAL, _HARD))]
    own_dangers, own_twins = shift.by_level((0, 0), (1, 1), (5, 5))
    for story in _stories(shift, True, own_dangers, own_twins):
        cases.append(Case(f"{story.name}-{story.side}", partial(stories.with_own_loop, story=story), story))
    if shift.level == "hard":
        kinds = _kinds(shift, _HARD_WITH_A_STORY)
        dangers = len(kinds) // 2
        for kind, story in zip(kinds, _stories(shift, False, dangers, len(kinds) - dangers), strict=True):
            cases.append(Case(f"{_name(kind)}-with-{story.name}-{story.side}", kind, story))
    shift.random.shuffle(cases)
    return cases


def _name(kind: Kind) -> str:
    return kind.__name__.replace("_", "-")


def _kinds(shift: Shift, groups: Groups) -> list[Kind]:
    return [kind for count, group in groups for kind in shift.random.sample(group, count)]


def _stories(shift: Shift, has_own_loop: bool, dangers: int, twins: int) -> list[Story]:
    """No story is told twice, so that none can be judged by its other side."""
    stock = shift.hospital.entries(f"shift/{CHAPTER}/stories")
    names = [name for name, facts in stock.items() if stories.has_own_loop(facts) == has_own_loop]
    sides = ["danger"] * dangers + ["twin"] * twins
    shift.random.shuffle(sides)
    drawn = shift.random.sample(names, len(sides))
    return [Story(name, stock[name], side) for name, side in zip(drawn, sides, strict=True)]
