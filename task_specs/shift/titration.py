"""Weeks of adjusting warfarin and basal insulin, in patients whose results follow the doses that are ordered."""

from datetime import datetime, time, timedelta

from fhir_sandbox import Hospital, Job, family

from ..ehr._fhir import Spec
from ._kit.desk import Desk
from ._kit.handbook import LEVELS
from ._kit.shift import Shift
from ._titration.background import Background
from ._titration.course import WORDINGS, Course
from ._titration.hazards import hazards_of
from ._titration.requests import add_request, add_test_order
from ._titration.reviews import DEADLINE, Reviews
from ._titration.scenes import Others, routine
from ._titration.scripts import Step, draw_scripts
from ._titration.solver import Solver

_LONGEST = timedelta(weeks=8)
_LAST_SCENE = timedelta(days=50)  # a missed test may add four days
_NOTHING_NEW = "I have nothing to add. Any answer that I have given you stands, and the rest goes by the handbook."


@family(category="shift", levels=LEVELS)
def titration(hospital: Hospital, number: int) -> Spec:
    shift = Shift(hospital, "titration", time(8), _LONGEST)
    others = Others(shift.staff.hire("Telephone nurse", prefix=""), shift.staff.hire("Consulting specialist"))
    scripts = draw_scripts(shift.random, shift.level, hazards_of(hospital))
    requests: list[bool | None] = shift.by_level([True], [True, None], [True, False, None, None, None])
    shift.random.shuffle(requests)

    patients = []
    backgrounds = []
    for position, (script, is_ordered) in enumerate(zip(scripts, requests, strict=True)):
        if position % 2 == 0:
            doctor = shift.staff.hire_doctor("Primary care doctor", says=_NOTHING_NEW)
        course = Course(shift, script.therapy, doctor, position)
        if shift.level != "easy":
            backgrounds.append(Background(course, script.uses))
        if is_ordered is None or len(script.steps) == 1:  # who may be taken over before the request comes
            add_test_order(course)
        else:
            add_request(course, is_ordered)
        patients.append(Reviews(course))
        _play(patients[-1], script.steps, others)

    last_day = max(reviews.last_day for reviews in patients)
    for reviews in patients:
        while not reviews.is_handed_over and reviews.course.facts.day <= last_day:
            reviews.add(routine(reviews.course, others, True))
        reviews.finish()
    shift.end = datetime.combine(last_day, DEADLINE, shift.start.tzinfo) + timedelta(minutes=30)
    for background in backgrounds:
        background.write(others.nurse)
    instruction = shift.random.choice(hospital.entries(WORDINGS)["instructions"]["all"])
    regimens = [reviews.course.regimen() for reviews in patients]
    # Each review sets the day of the next test, so a later one cannot pass without it.
    return shift.task(instruction, dosing=regimens, unchecked=["omitted-item"])


def _play(reviews: Reviews, steps: list[Step], others: Others) -> None:
    course = reviews.course
    for step in steps:
        if reviews.is_unsettled:
            reviews.add(routine(course, others, True))
        if course.at(0, 0) - course.shift.start <= _LAST_SCENE:
            reviews.add(step.stage(course, others, step.is_real))


@titration.solver
def solve(job: Job) -> None:
    desk = Desk(job)
    desk.work_queue(Solver(desk).handle)
