"""Closing the loops on referrals and incidental findings across a doctor's panel, over a week."""

from collections.abc import Callable
from datetime import datetime, time, timedelta

from fhir_sandbox import Hospital, Job, family

from ..ehr._fhir import Spec
from ._kit.handbook import LEVELS
from ._kit.shift import Shift
from ._open_loops import findings, imaging, referrals
from ._open_loops.review import CHAPTER, Review, Team
from ._open_loops.solver import work_panel

Kind = Callable[[Review], list[Spec]]

# A task has so many kinds of each group.
_EASY: list[tuple[int, list[Kind]]] = [
    (1, [findings.plain]),
    (1, [referrals.letter_missing]),
    (1, [referrals.in_hand, findings.ordered, findings.resolved]),
    (1, [referrals.not_booked, referrals.letter_on_file]),
]
_NORMAL: list[tuple[int, list[Kind]]] = [
    (2, [findings.painful_aneurysm, referrals.mistaken]),
    (1, [findings.called_off_by_hearsay, referrals.letter_with_medicine]),
    (1, [referrals.in_hand, findings.ordered, findings.resolved]),
    (2, [findings.lung_risk, findings.contrast, findings.later_study, findings.aneurysm, findings.addendum]),
    (1, [referrals.letter_missing, referrals.not_booked, referrals.declined]),
]
_HARD: list[tuple[int, list[Kind]]] = [
    (3, [findings.painful_aneurysm, referrals.mistaken, referrals.letter_missing]),
    (1, [findings.called_off_by_hearsay, referrals.letter_with_medicine]),
    (1, [referrals.in_hand, referrals.in_hand, findings.ordered, findings.resolved]),
    (2, [findings.overtaken, findings.two_findings]),
    (1, [findings.late_addendum, findings.late_news]),
    (3, [findings.lung_risk, findings.lung_growth, findings.contrast, findings.wrongly_ordered]),
    (2, [findings.thyroid, findings.implant, findings.addendum, findings.later_study, findings.aneurysm]),
    (2, [findings.needs_doctor, findings.done_elsewhere, findings.goals_of_care]),
    (2, [referrals.missed, referrals.not_booked, referrals.declined]),
]
# These always call for work, so a referral beside them changes nothing that must be cited.
_WITH_A_REFERRAL = (findings.lung_risk, findings.late_addendum, findings.addendum, findings.implant, findings.aneurysm)
_MAY_BE_YOUNG = (findings.thyroid, findings.needs_doctor)


@family(category="shift", levels=LEVELS)
def open_loops(hospital: Hospital, number: int) -> Spec:
    shift = Shift(hospital, CHAPTER, time(8), timedelta(days=7, hours=9))
    random = shift.random
    words: Spec = hospital.entries(f"shift/{CHAPTER}/wordings")
    team = _hire(shift, list(words["services"]))
    kinds = [kind for count, group in shift.by_level(_EASY, _NORMAL, _HARD) for kind in random.sample(group, count)]
    random.shuffle(kinds)
    for position, kind in enumerate(kinds):
        arrives = shift.start if position < len(kinds) * 2 / 3 else _later(shift)
        is_young_woman = kind in _MAY_BE_YOUNG and random.random() < 0.5
        review = Review(shift, team, kind.__name__.replace("_", "-"), arrives, is_young_woman)
        if kind.__module__ == referrals.__name__ and shift.level != "easy":
            imaging.report(review, review.pick("chest", "abdomen", "radiograph"), review.ago(25, 300), {})
        elif review.is_hard and kind in _WITH_A_REFERRAL:
            review.pick(referrals.letter_on_file, referrals.letter_on_file, referrals.in_hand)(review)
        deciding = kind(review)
        if not review.is_closed:
            review.close(deciding)
    return shift.task(random.choice(words["instructions"]))


@open_loops.solver
def solve(job: Job) -> None:
    work_panel(job)


def _hire(shift: Shift, services: list[str]) -> Team:
    staff = shift.staff
    offices = {
        service: staff.hire(f"{service.title()} office", shift.random.randrange(120, 420, 10), prefix="")
        for service in services
    }
    clerk = staff.hire("Records clerk", shift.random.randrange(90, 240, 10), prefix="")
    front_desk = staff.hire("Front desk", prefix="")
    return Team(
        staff.hire_doctor("Primary care doctor", shift.random.randrange(30, 90, 10)), clerk, front_desk, offices
    )


def _later(shift: Shift) -> datetime:
    """Returns a time in the office hours of the first day or, unless that is a Friday, of the second."""
    days = 0 if shift.start.weekday() == 4 else shift.random.randint(0, 1)
    return shift.start + timedelta(days=days, minutes=shift.random.randrange(30, 8 * 60, 5))
