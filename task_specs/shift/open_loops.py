"""Closing the loops on referrals and incidental findings across a doctor's panel, over a week."""

from datetime import datetime, time, timedelta

from fhir_sandbox import Hospital, Job, family

from ..ehr._fhir import Spec
from ._kit.handbook import LEVELS
from ._kit.shift import Shift
from ._open_loops import barred, findings, imaging, nodules, referrals, revised, stories
from ._open_loops.background import add_background
from ._open_loops.mix import Case, draw_cases
from ._open_loops.review import CHAPTER, Review, Team
from ._open_loops.solver import work_panel

# These always call for work, so a referral beside them changes nothing that must be cited.
_WITH_A_REFERRAL = (nodules.lung_risk, revised.late_addendum, revised.addendum, barred.implant, findings.aneurysm)
_MAY_BE_YOUNG = (findings.thyroid, barred.needs_doctor)
_WITH_KIDNEY_DISEASE = (barred.contrast, revised.late_news, revised.overtaken)


@family(category="shift", levels=LEVELS)
def open_loops(hospital: Hospital, number: int) -> Spec:
    shift = Shift(hospital, CHAPTER, time(8), timedelta(days=7, hours=9))
    random = shift.random
    words: Spec = hospital.entries(f"shift/{CHAPTER}/wordings")
    team = _hire(shift, list(words["services"]))
    cases = draw_cases(shift)
    for position, case in enumerate(cases):
        _add_patient(shift, team, case, shift.start if position < len(cases) * 2 / 3 else _later(shift))
    return shift.task(random.choice(words["instructions"]))


@open_loops.solver
def solve(job: Job) -> None:
    work_panel(job)


def _add_patient(shift: Shift, team: Team, case: Case, arrives: datetime) -> None:
    kind, story = case.kind, case.story
    is_young_woman = kind in _MAY_BE_YOUNG and shift.random.random() < 0.5
    review = Review(shift, team, case.name, arrives, is_young_woman, story.facts.get("gender") if story else None)
    ruled_out = story.ruled_out if story else set()
    review.has_story = story is not None
    review.services = [service for service in review.services if service not in ruled_out]
    if shift.level != "easy":
        add_background(review, ruled_out, kind in _WITH_KIDNEY_DISEASE)
    if story and not stories.has_own_loop(story.facts):
        stories.ride(review, story)
    if kind.__module__ == referrals.__name__ and shift.level != "easy":
        imaging.report(review, review.pick("chest", "abdomen", "radiograph"), review.ago(25, 300), {})
    elif review.is_hard and kind in _WITH_A_REFERRAL:
        review.pick(referrals.letter_on_file, referrals.letter_on_file, referrals.in_hand)(review)
    deciding = kind(review)
    if not review.is_closed:
        review.close([] if story and story.side == "danger" else deciding)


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
