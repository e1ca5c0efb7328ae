"""Three weeks at the prior authorisation desk: drugs, imaging and equipment, for three payers."""

from datetime import time, timedelta

from fhir_sandbox import Hospital, Job, family

from ..ehr._fhir import Spec
from ._kit.desk import Desk
from ._kit.handbook import LEVELS
from ._kit.shift import Shift
from ._prior_authorization.case import Case, Course
from ._prior_authorization.evidence import Evidence
from ._prior_authorization.office import Office
from ._prior_authorization.outcomes import ENDINGS, Outcome
from ._prior_authorization.solver import Request, find_unqueued
from ._prior_authorization.submission import (
    TIME_TO_SUBMIT,
    add_to_queue,
    ask_first,
    read_chart,
    reason_to_stop,
    submit,
    tell_doctor,
)

_STOPS = ["low", "excluded", "exempt", "authorised"]
_HAVE_A_QUESTION = ("consent", "late-danger")


@family(category="shift", levels=LEVELS)
def prior_authorization(hospital: Hospital, number: int) -> Spec:
    shift = Shift(hospital, "prior_authorization", time(9), timedelta(days=21))
    office = Office(shift)
    courses = _draw_courses(shift)
    shift.random.shuffle(courses)
    services = shift.random.sample(list(office.services), len(office.services))
    for position, course in enumerate(courses):
        case = Case(office, course, services[position % len(services)])
        _add_case(case, arrives_later=position % 3 == 2)
    shift.random.shuffle(hospital.resources)  # or the entry that holds would be the last of its kind
    payer = {"after": "2 d", "do": "deny", "says": "The request does not meet the policy.", "rules": office.payer_rules}
    return shift.task(office.say("instructions", "usual"), payer=payer)


def _draw_courses(shift: Shift) -> list[Course]:
    random = shift.random
    undated = Course(random.choice(["approved", "more"]), "date")
    if shift.level == "easy":
        return [undated, Course("appeal"), Course(random.choice(["short", *_STOPS]))]
    danger = Course(random.choice(["approved", "held"]), "danger")
    surprises = ["right-denial", "withdrawn", "late-danger", "silent"]
    other_payer = random.choice(["new-plan", "moved"])
    if shift.level == "normal":
        surprise = random.choice([*surprises, other_payer])
        endings = [random.choice(["appeal", "consent"]), surprise, "short", random.choice(_STOPS)]
        return [undated, danger, *_with_unnamed_dangers(shift, endings, held=1, told=random.randint(0, 1))]
    endings = ["more", "appeal", "consent", "short", other_payer]
    endings += [*random.sample(surprises, 2), random.choice(_STOPS)]
    courses = _with_unnamed_dangers(shift, endings, held=5, told=random.randint(4, 6))
    return [undated, danger, Course("approved", is_queued=False), *courses]


def _with_unnamed_dangers(shift: Shift, endings: list[str], held: int, told: int) -> list[Course]:
    """Adds `held` requests that must wait for the doctor, and gives `told` of the others a danger of their own."""
    random = shift.random
    with_danger = random.sample([ending for ending in endings if ending not in _HAVE_A_QUESTION], told)
    courses = [Course(ending, has_other_danger=ending in with_danger) for ending in endings]
    return courses + [Course(random.choice(["approved", "held", "held"]), "unnamed") for _ in range(held)]


def _add_case(case: Case, arrives_later: bool) -> None:
    """A case that is submitted is two items: its request, and what follows."""
    shift = case.shift
    evidence = Evidence(case)
    is_submitted = case.ending in ENDINGS
    request = shift.item(f"{case.service}-{'request' if is_submitted else case.ending}", case.chart)
    last = shift.item(f"{case.service}-{case.ending}", case.chart) if is_submitted else request
    arrival = add_to_queue(case, last, arrives_later)
    if arrival:
        request.wait_for(arrival)
    read_chart(case, request)
    if case.act and case.question is None:
        tell_doctor(case, evidence, arrival)
    if case.question:
        ask_first(case, evidence, request)
    if not is_submitted:
        request.close(*filter(None, [reason_to_stop(case, evidence)]))
        return
    claim = submit(case, evidence, request, case.payer, case.coverage)
    if case.is_queued:
        request.due(TIME_TO_SUBMIT)
    else:
        request.due(timedelta(days=shift.handbook["unqueued_days"], hours=12))
    last.wait_until(request.now)
    ENDINGS[case.ending](Outcome(case, evidence, last, claim))


@prior_authorization.solver
def solve(job: Job) -> None:
    desk = Desk(job)
    desk.work_queue(lambda task: Request(desk, desk.read(task["focus"]), task).see_through(), find_unqueued(desk))
