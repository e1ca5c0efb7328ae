"""A primary care inbox over one working day: refills, results, portal messages and forms."""

from fhir_sandbox import Hospital, Job, family

from ..ehr._fhir import Spec
from ._inbox.clinic import Clinic
from ._inbox.mix import draw_items
from ._inbox.solver import InboxSolver
from ._kit.handbook import LEVELS


@family(category="shift", levels=LEVELS)
def inbox(hospital: Hospital, number: int) -> Spec:
    clinic = Clinic(hospital)
    draw_items(clinic)
    return clinic.shift.task(clinic.words("instruction"))


@inbox.solver
def solve(job: Job) -> None:
    InboxSolver(job).work()
