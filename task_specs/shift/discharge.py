"""Today's discharges: reconcile the medicines, chase the results, book the follow-up, and tell the patient."""

from datetime import time, timedelta
from functools import partial

from fhir_sandbox import Hospital, Job, family

from ..ehr._fhir import Spec
from ._discharge import held, lists, plans, solver
from ._discharge.antibiotic import INFECTIONS, antibiotic
from ._discharge.background import fill_chart
from ._discharge.dangers import deal_dangers
from ._discharge.decision import Case, settle
from ._discharge.follow_up import follow_up
from ._discharge.results import outstanding_test
from ._discharge.stay import HEART_FAILURE, Stay, Ward
from ._kit.handbook import LEVELS
from ._kit.matters import answer_new_matters_first
from ._kit.shift import Shift


@family(category="shift", levels=LEVELS)
def discharge(hospital: Hospital, number: int) -> Spec:
    shift = Shift(hospital, "discharge", time(8), timedelta(hours=9))
    ward = Ward(shift)
    random = shift.random
    infections = random.sample(list(INFECTIONS) * 2, shift.by_level(1, 1, 3))
    illnesses = infections + shift.by_level([], [HEART_FAILURE], [HEART_FAILURE])
    random.shuffle(illnesses)
    clearances = shift.by_level([(22, 68)], [(22, 50), (52, 72)], [(20, 28), (22, 60), (52, 72), (52, 72)])
    random.shuffle(clearances)
    stays = [Stay(ward, illness, bounds) for illness, bounds in zip(illnesses, clearances, strict=True)]

    by_the_book = {}
    for stay, cases in zip(stays, _deal_cases(shift), strict=True):
        decisions = [case(stay) for case in cases]
        # These come last, since they depend on what else the patient goes home on.
        decisions.append(plans.diuretic(stay) if stay.illness == HEART_FAILURE else antibiotic(stay))
        by_the_book[stay] = decisions
    unnamed = deal_dangers(stays, shift.by_level(0, random.randint(1, 2), random.randint(9, 10)))
    for stay in stays:
        if shift.level != "easy":
            fill_chart(stay)
        settle(stay, unnamed[stay] + by_the_book[stay], lists.for_the_stay(stay))
        follow_up(stay)

    fates = ["normal", "missing", *shift.by_level([], [], ["corrected", random.choice(["missing", "normal"])])]
    random.shuffle(fates)
    for position, fate in enumerate(fates):
        outstanding_test(stays[position % len(stays)], fate)
    answer_new_matters_first(shift.staff)
    return shift.task(ward.words("instruction"), pharmacy=ward.pharmacy)


def _deal_cases(shift: Shift) -> list[list[Case]]:
    """Returns each patient's cases. No patient has two about one drug."""
    random = shift.random
    if shift.level == "easy":
        return [[random.choice([plans.statin, held.gabapentin])]]
    pains: list[list[Case]] = [
        [partial(lists.pain_reliever, is_nsaid=True)],
        [partial(lists.pain_reliever, is_nsaid=False)],
    ]
    relayed: list[list[Case]] = [[partial(plans.allopurinol, is_relayed=True)], []]
    others: list[Case] = [held.metformin, held.gabapentin, plans.statin, lists.stomach, lists.duplicate, lists.lapse]
    random.shuffle(others)
    rest: list[list[Case]] = [[held.lisinopril, others[0]], others[1:3]]
    if shift.level == "hard":
        pains = [random.choice(pains), [], [], []]
        relayed += [[partial(plans.allopurinol, is_relayed=False)], []]
        rest = [[held.lisinopril], [held.lisinopril, others[0]], others[1:3], others[3:4]]
    for hands in (pains, relayed, rest):
        random.shuffle(hands)
    return [first + second + third for first, second, third in zip(pains, relayed, rest, strict=True)]


@discharge.solver
def solve(job: Job) -> None:
    solver.solve(job)
