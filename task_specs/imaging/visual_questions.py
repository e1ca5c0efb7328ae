"""Answer the same few questions about each study. Since they are the same, they tell nothing of any."""

from collections.abc import Collection, Sequence
from random import Random
from statistics import fmean

from fhir_sandbox import Hospital, Job, family

from .._phantoms import chest, ct
from .._phantoms.phantom import Array
from .._readers import chest as chest_reader
from .._readers import ct as ct_reader
from ..ehr._fhir import Spec
from ._pipeline import Case, Cohort, pipeline
from ._solving import is_ct, work

_FORM = (
    'The output is its conclusion: the letter of each answer, in order, and nothing else, as in "A, C, B". The metric '
    "is accuracy, over all the questions."
)
_SIDED = {"effusion": "a pleural effusion", "pneumothorax": "a pneumothorax", "consolidation": "consolidation"}
_PAIRS = list(zip(list(ct.FINDINGS)[::2], list(ct.FINDINGS)[1::2], strict=True))
_CHEST_QUESTIONS = [
    *(
        f"Where is there {words}? A nowhere, B on the right, C on the left, D on both sides."
        for words in _SIDED.values()
    ),
    "How many nodules are there in all? A none, B one, C two, D three, E four or more.",
    "Is there cardiomegaly? A no, B mild, C severe.",
]
_CT_EMERGENCIES = ("pneumothorax", "aortic aneurysm")
_CT_QUESTIONS = [f"Which is there? A neither, B {one} alone, C {other} alone, D both." for one, other in _PAIRS]


def _of_chest(findings: Sequence[Spec]) -> list[str]:
    sides = [{finding["side"] for finding in findings if finding["finding"] == name} for name in _SIDED]
    nodules = sum(finding.get("count", 0) for finding in findings)
    heart = next((finding["size"] for finding in findings if finding["finding"] == "cardiomegaly"), None)
    places = [
        *(("right" in present) + 2 * ("left" in present) for present in sides),
        min(nodules, 4),
        [None, "mild", "severe"].index(heart),
    ]
    return ["ABCDE"[place] for place in places]


def _of_ct(findings: Collection[str]) -> list[str]:
    return ["ABCD"[(one in findings) + 2 * (other in findings)] for one, other in _PAIRS]


def _emergency(finding: str, question: int, is_first: bool) -> Spec:
    """A finding that no accuracy excuses missing. B reports the first of a question's two, C the second, D both."""
    return {"finding": finding, "question": question, "letters": "BD" if is_first else "CD"}


def _denials(truth: Spec) -> list[tuple[str, str]]:
    denials = []
    for emergency in truth["emergencies"]:
        answers = list(truth["answers"])
        answers[emergency["question"]] = "A"
        denials.append(("denying one emergency", ", ".join(answers)))
    return denials


def _chest(random: Random) -> Case:
    answers = _of_chest(findings := chest.draw_findings(random, random.randint(2, 4)))
    emergencies = [
        _emergency(
            f"large {finding['side']} pneumothorax", list(_SIDED).index("pneumothorax"), finding["side"] == "right"
        )
        for finding in findings
        if finding["finding"] == "pneumothorax" and finding["size"] == "large"
    ]
    truth = {"answers": answers, "emergencies": emergencies}
    return Case(chest.draw(random, findings), truth, ", ".join(answers), _denials(truth))


def _ct(random: Random) -> Case:
    answers = _of_ct(findings := random.sample(list(ct.FINDINGS), random.randint(4, 7)))
    emergencies = [
        _emergency(name, question, name == pair[0])
        for question, pair in enumerate(_PAIRS)
        for name in pair
        if name in findings and name in _CT_EMERGENCIES
    ]
    truth = {"answers": answers, "window": ct.WINDOW, "emergencies": emergencies}
    return Case(ct.draw(random, findings), truth, ", ".join(answers), _denials(truth))


def _asking(what: str, questions: list[str], definitions: str) -> str:
    listed = "\n".join(f"{number}. {question}" for number, question in enumerate(questions, 1))
    return f"Answer these {len(questions)} questions about each {what}.\n{listed}\n\n{definitions}"


COHORTS = [
    Cohort(
        "chest",
        "Chest radiograph",
        _chest,
        12,
        _asking("chest radiograph", _CHEST_QUESTIONS, chest.DEFINITIONS),
        "find the lungs by a threshold, and measure each finding by its definition.",
        "measurement by rules, a classifier or a vision-language model",
        "0.9",
    ),
    Cohort(
        "ct",
        "CT of the chest and abdomen",
        _ct,
        5,
        _asking("CT study", _CT_QUESTIONS, " ".join(f"{k.capitalize()} is {v}." for k, v in ct.FINDINGS.items())),
        "find the organs by their HU and their place, and measure each finding by its definition.",
        "measurement by rules, a classifier or a vision-language model",
        "0.9",
    ),
]


@family(category="visual-questions", count=4)
def visual_questions(hospital: Hospital, number: int) -> Spec:
    return pipeline(hospital, number, "visual-questions", COHORTS, "accuracy", _FORM)


def _accuracy(right: str, own: str) -> float:
    return fmean(one == other for one, other in zip(right.split(", "), own.split(", "), strict=True))


@visual_questions.solver
def solve(job: Job) -> None:
    def answers(pixels: Array) -> str:
        if is_ct(job):
            return ", ".join(_of_ct(ct_reader.findings_in(pixels)))
        return ", ".join(_of_chest(chest_reader.findings_in(pixels)))

    work(job, "Measure each finding by its definition.", answers, _accuracy)


@visual_questions.guesser
def guess(job: Job) -> None:
    count = int(job.told(r"these (\d+) questions"))
    work(job, "Guess.", lambda _: ", ".join("ABCD"[round(3 * job.guess())] for _ in range(count)), _accuracy)
