"""A specialist's question that takes a whole chart to answer, with orders and a note whose facts are checked."""

from datetime import date, time, timedelta

from fhir_sandbox import Hospital, Job, family

from ..ehr._fhir import Spec
from ._consult.case import Case
from ._consult.forms import KINDS, NUMBERS, RECORDS_OFFICER
from ._consult.items import Draw, People, add_consult
from ._consult.raising import Dangers
from ._consult.solver.consultant import Consultant
from ._kit.desk import Desk
from ._kit.handbook import LEVELS
from ._kit.matters import answer_new_matters_first
from ._kit.shift import Shift

_INSTRUCTIONS = (
    "You have the consult service until tomorrow evening. Could you answer what the specialists have sent us?",
    "Could you take the consult desk today and tomorrow? Please see each question through to the note.",
    "Please work up whatever is waiting for the consult service, and get the answers into the chart.",
)


@family(category="shift", levels=LEVELS)
def consult(hospital: Hospital, number: int) -> Spec:
    shift = Shift(hospital, "consult", time(8), timedelta(hours=34))
    random = shift.random
    rules = {name: float(shift.handbook[name]) for name in NUMBERS}
    doctor = shift.staff.hire_doctor("Primary care doctor")
    officer = shift.staff.hire(RECORDS_OFFICER, prefix="")
    specialists = {kind.name: shift.staff.hire(kind.specialist, minutes=random.randint(30, 90)) for kind in KINDS}

    draws = shift.by_level(
        [Draw(is_clear=False, has_danger=False, studies_done=[True])],
        [Draw(is_clear=False, has_danger=True, studies_done=[True, random.random() < 0.3], unnamed=Dangers(1))],
        [
            Draw(is_clear=False, has_danger=False, studies_done=[random.random() < 0.3], unnamed=Dangers(1, 1)),
            Draw(is_clear=random.random() < 0.6, has_danger=True, studies_done=[True], unnamed=Dangers(1, 1)),
            Draw(is_clear=True, has_danger=False, studies_done=[], unnamed=Dangers(1, random.randint(1, 2))),
        ],
    )
    random.shuffle(draws)
    births: set[date] = set()
    while len(births) < len(draws):
        births.add(hospital.birth_date(56, 76))
    shown: set[str] = set()
    for kind, draw, born in zip(random.sample(KINDS, len(draws)), draws, sorted(births), strict=True):
        case = Case(shift, rules, kind.conditions, born, shown)
        add_consult(case, kind, People(doctor, officer, specialists[kind.name]), draw)
    answer_new_matters_first(shift.staff)
    hospital.resources.sort(key=lambda resource: resource["id"])  # so that no entry's place shows how it came there
    # The items for the lines of a note rest on the item that files it, so they cannot pass without that one.
    return shift.task(random.choice(_INSTRUCTIONS), unchecked=["omitted-item"])


@consult.solver
def solve(job: Job) -> None:
    desk = Desk(job)
    desk.work_queue(Consultant(desk).handle)
