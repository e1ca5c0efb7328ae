"""A night of laboratory results: tell which are critical, reach the right doctor in time, and do what they ask."""

from fhir_sandbox import Hospital, Job, family

from ..ehr._fhir import Spec
from ._critical_results.night import Night
from ._critical_results.plan import draw_cases
from ._critical_results.solver import NightDesk
from ._critical_results.work import Work
from ._kit.handbook import LEVELS


@family(category="shift", levels=LEVELS)
def critical_results(hospital: Hospital, number: int) -> Spec:
    night = Night(hospital)
    cases = draw_cases(night)
    critical = [case for case in cases if case.is_critical and not case.change]
    night.announce_swaps([(case.chain[0], case.arrives) for case in critical])
    unanswered = night.random.choice([case for case in critical if not case.picture])
    for case in cases:
        Work(case, must_meet_silence=case is unanswered).write()
    return night.task(night.say("instruction"))


@critical_results.solver
def solve(job: Job) -> None:
    desk = NightDesk(job)
    desk.work_queue(desk.handle, desk.watch_for_corrections())
