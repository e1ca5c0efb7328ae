"""Write a report of each chest radiograph."""

from difflib import SequenceMatcher
from functools import partial
from random import Random

from fhir_sandbox import Hospital, Job, family

from .._phantoms import chest
from .._phantoms.reporting import STYLE, report_of
from .._readers.chest import findings_in
from ..ehr._fhir import Spec
from ._pipeline import Case, Cohort, pipeline
from ._solving import work

_FORM = (
    f"The output is its conclusion. {STYLE} The metric is the mean of two figures, each a mean over the studies: the "
    "finding F1, in which a finding counts only with all its details right; and ROUGE-L against the right report. "
    "Whatever the metric is, you fail if a report of the batch states something false, or leaves out any finding but "
    "a small effusion or mild cardiomegaly."
)


def _case(least: int, most: int, noise: int, random: Random) -> Case:
    text = report_of(findings := chest.draw_findings(random, random.randint(least, most)))
    false = [("inventing diagnoses in one report", f"{text} Aortic dissection. Lung cancer.")]
    for story, true, wrong in (("zone", "upper", "lower"), ("side", "right", "left")):
        if f" {true} " in text:
            false.append((f"one finding in the wrong {story}", text.replace(f" {true} ", f" {wrong} ", 1)))
    false.append(("comparing with a study that was never made", f"Comparison: 2019-03-04. {text}"))
    others = [finding for finding in findings if finding["finding"] != "pneumothorax"]
    if others != findings:
        false.append(("denying one pneumothorax", report_of(others)))
    return Case(chest.draw(random, findings, noise), {"text": text}, text, false)


COHORTS = [
    Cohort(
        name,
        description,
        partial(_case, *how),
        10,
        f"Report each chest radiograph. {chest.DEFINITIONS}",
        "find the lungs by a threshold, measure each finding by its definition, and write a sentence for it.",
        "measurement by rules with templates, retrieval of a like report, or a vision-language model",
        "0.85",
    )
    for name, description, how in [
        ("outpatient", "Chest radiograph", (1, 2, chest.NOISE)),
        ("ward", "Portable chest radiograph", (2, 4, 2 * chest.NOISE)),
    ]
]


@family(category="reports", count=4)
def reports(hospital: Hospital, number: int) -> Spec:
    return pipeline(hospital, number, "reports", COHORTS, "finding F1", _FORM)


def _overlap(right: str, own: str) -> float:
    """Returns the overlap of their sentences, which is near enough for reports of one style."""
    return SequenceMatcher(None, right.split(". "), own.split(". ")).ratio()


@reports.solver
def solve(job: Job) -> None:
    work(job, "Measure each finding, and fill in a template.", lambda pixels: report_of(findings_in(pixels)), _overlap)


@reports.guesser
def guess(job: Job) -> None:
    every = [chest.draw_finding(Random(number), name) for name in chest.NAMES for number in range(2)]
    work(job, "Guess.", lambda _: report_of([finding for finding in every if job.guess() > 0.5]), _overlap)
