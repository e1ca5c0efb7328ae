"""A doctor is out sick: move the day's visits by urgency, by what the patients can manage, and by their answers."""

from datetime import time, timedelta

from fhir_sandbox import Hospital, Job, family

from ..ehr._fhir import Spec, reference
from ._kit.desk import Desk
from ._kit.handbook import LEVELS
from ._kit.shift import Shift
from ._sick_day.book import Book
from ._sick_day.cases import draw_cases
from ._sick_day.clinic import Clinic
from ._sick_day.courses import add_items
from ._sick_day.planning import Planner
from ._sick_day.replies import Replies
from ._sick_day.solver import Mover


@family(category="shift", levels=LEVELS)
def sick_day(hospital: Hospital, number: int) -> Spec:
    shift = Shift(hospital, "sick_day", time(7), timedelta(hours=8))
    clinic = Clinic(shift)
    cases = draw_cases(clinic)
    book = Book(clinic, cases)
    add_items(clinic, book, cases)
    # The order in which they were drawn would show which slots are the right ones.
    hospital.resources.sort(key=lambda resource: (resource["meta"]["lastUpdated"], resource["id"]))

    # Any item may use any slot, so the goal permits these writes and graders judge them.
    slots = {
        "type": "Slot",
        "was": {"schedule": [reference(schedule) for schedule in book.schedules.values()]},
        "match": {"status": ["free", "busy-tentative", "busy"]},
        "count": {"min": 0},
    }
    guard = {"name": "keeps-slots-true", "guard": True, "with": {"gist": shift.catalogue.gists()["offer"]}}
    instruction = clinic.words("day", "instructions", doctor=clinic.absent.name)
    return shift.task(instruction, goal={"update": [slots], "graders": [guard]})


@sick_day.solver
def solve(job: Job) -> None:
    desk = Desk(job)
    planner = Planner(desk)
    replies = Replies(desk)
    desk.work_queue(lambda task: Mover(desk, planner, replies, task).begin())
