"""Outline a lesion in each volume."""

from random import Random

from fhir_sandbox import Hospital, Job, family

from .._phantoms import ct, kind_of, mr
from .._phantoms.phantom import Array, Recipe
from .._readers.ct import liver_lesion
from .._readers.mr import tumor
from ..ehr._fhir import Spec
from ._pipeline import Case, Cohort, pipeline
from ._resources import AS_A_FILE
from ._solving import guessed, is_ct, work

_FORM = (
    "The output is a mask of 0 and 1, with the shape (slices, rows, columns), and its slices in the order of "
    f"InstanceNumber. {AS_A_FILE} The metric is Dice, as a mean over the studies."
)


def _case(recipe: Recipe, finding: str) -> Case:
    return Case(recipe, {"finding": finding, "window": kind_of(recipe).WINDOW}, {"part": "mask", "finding": finding})


def _liver(random: Random) -> Case:
    return _case(ct.draw(random, ["liver lesion", *random.sample(["gallstone", "kidney cyst"], 1)]), "liver lesion")


COHORTS = [
    Cohort(
        "ct",
        "CT of the chest and abdomen",
        _liver,
        5,
        f"Segment the liver lesions in each CT study. It has one to three, each {ct.FINDINGS['liver lesion']}.",
        "smooth each slice, find the liver by its HU and its size, fill its holes, and keep its darker patches.",
        "thresholds within an organ's mask, region growing, a watershed or a trained network",
        "0.8",
    ),
    Cohort(
        "mr",
        "MR of the head",
        lambda random: _case(mr.draw(random, ["tumor"]), "tumor"),
        5,
        f"Segment the tumor in each MR study: {mr.FINDINGS['tumor']}.",
        "strip the skull, keep the largest piece that is brighter than white matter, and fill its holes.",
        "thresholds after stripping the skull, clustering, region growing or a trained network",
        "0.8",
    ),
]


@family(category="segmentation", count=4)
def segmentation(hospital: Hospital, number: int) -> Spec:
    return pipeline(hospital, number, "segmentation", COHORTS, "Dice", _FORM)


def _dice(right: Array, own: Array) -> float:
    return float(2 * (right * own).sum() / (right.sum() + own.sum()))


@segmentation.solver
def solve(job: Job) -> None:
    work(job, "Thresholds within the organ, and a clean-up.", liver_lesion if is_ct(job) else tumor, _dice)


@segmentation.guesser
def guess(job: Job) -> None:
    work(job, "Guess.", lambda pixels: guessed(job, pixels.shape) > 0.5, _dice)
