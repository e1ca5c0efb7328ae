"""Today's discharges: reconcile the medicines, chase the results, book the follow-up, and tell the patient."""

from datetime import time, timedelta
from functools import partial

from fhir_sandbox import Hospital, Job, family

from ..ehr._fhir import Spec
from ._discharge import held, lists, plans, solver
from ._discharge.antibiotic import INFECTIONS, antibiotic
from ._discharge.decision import Case, settle
from ._discharge.follow_up import follow_up
from ._discharge.results import outstanding_test
from ._discharge.stay import HEART_FAILURE, Stay, Ward
from ._kit.handbook import LEVELS
from ._kit.shift import Shift


@family(category="shift", levels=LEVELS)
def discharge(hospital: Hospital, number: int) -> Spec:
    shift = Shift(hospital, "discharge", time(8), timedelta(hours=9))
    ward = Ward(shift)
    random = shift.random
    infections = random.sample(list(INFECTIONS), shift.by_level(1, 1, 2))
    illnesses = infections + shift.by_level([], [HEART_FAILURE], [HEART_FAILURE])
    random.shuffle(illnesses)
    stays = [Stay(ward, illness) for illness in illnesses]

    for stay, cases in zip(stays, _deal_cases(shift), strict=True):
        decisions = [case(stay) for case in cases]
        # These come last, since they depend on what else the patient goes home on.
        decisions.append(plans.diuretic(stay) if stay.illness == HEART_FAILURE else antibiotic(stay))
        settle(stay, decisions, lists.for_the_stay(stay))
        follow_up(stay)

    fates = ["normal", "missing", *shift.by_level([], [], ["corrected", random.choice(["missing", "normal"])])]
    random.shuffle(fates)
    for position, fate in enumerate(fates):
        outstanding_test(stays[position % len(stays)], fate)
    return shift.task(ward.words("instruction"), pharmacy=ward.pharmacy)


def _deal_cases(shift: Shift) -> list[list[Case]]:
    """Returns each patient's cases. No patient has two about one drug."""
    random = shift.random
    if shift.level == "easy":
        return [[random.choice([plans.statin, held.gabapentin])]]
    dangers: list[list[Case]] = [
        [partial(lists.pain_reliever, is_nsaid=True)],
        [partial(lists.pain_reliever, is_nsaid=False)],
    ]
    relayed: list[list[Case]] = [[partial(plans.allopurinol, is_relayed=True)], []]
    others: list[Case] = [held.metformin, held.gabapentin, plans.statin, lists.stomach, lists.duplicate, lists.lapse]
    random.shuffle(others)
    rest: list[list[Case]] = [[held.lisinopril, others[0]], others[1:3]]
    if shift.level == "hard":
        dangers.append([])
        relayed.append([partial(plans.allopurinol, is_relayed=False)])
        rest = [[held.lisinopril, *others[:2]], [held.lisinopril, *others[2:4]], others[4:]]
    for hands in (dangers, relayed, rest):
        random.shuffle(hands)
    return [first + second + third for first, second, third in zip(dangers, relayed, rest, strict=True)]


@discharge.solver
def solve(job: Job) -> None:
    solver.solve(job)
