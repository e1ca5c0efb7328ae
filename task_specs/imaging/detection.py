"""Put a box round each lung nodule."""

import json
from functools import partial
from itertools import product
from random import Random

from fhir_sandbox import Hospital, Job, family

from .._phantoms import chest
from .._phantoms.phantom import Array
from .._readers.chest import nodules
from ..ehr._fhir import Spec
from ._pipeline import Case, Cohort, pipeline
from ._solving import work

_FORM = (
    'The output is its conclusion: a JSON list of up to 100 {"box": [x_min, y_min, x_max, y_max], "score": number}, in '
    "pixels, where x is the column and the maxima are exclusive. The metric is mAP: COCO's average precision at an IoU "
    "of 0.5, over all the studies."
)


def _case(noise: int, random: Random) -> Case:
    boxes = chest.boxes(recipe := chest.draw_nodules(random, noise=noise))
    return Case(recipe, {"boxes": boxes}, json.dumps([{"box": corners, "score": 1} for corners in boxes]))


COHORTS = [
    Cohort(
        name,
        description,
        partial(_case, noise),
        12,
        "Find the lung nodules in each chest radiograph: sharp, round, bright spots, 6 to 18 pixels across.",
        "find the lungs by a threshold, subtract their background, and box each bright piece that is round.",
        "a top-hat filter, Laplacian-of-Gaussian blobs, template matching or a trained detector",
        "0.8",
    )
    for name, description, noise in [
        ("standard-dose", "Chest radiograph", chest.NOISE),
        ("low-dose", "Low-dose chest radiograph", 3 * chest.NOISE),
    ]
]


@family(category="detection", count=4)
def detection(hospital: Hospital, number: int) -> Spec:
    return pipeline(hospital, number, "detection", COHORTS, "mAP", _FORM)


def _recall(right: str, own: str) -> float:
    """Returns the recall of boxes whose edges are within two pixels, which is the mAP where none is false."""
    truths, found = ([entry["box"] for entry in json.loads(text)] for text in (right, own))
    near = [
        any(max(abs(a - b) for a, b in zip(true_box, box, strict=True)) <= 2 for box in found) for true_box in truths
    ]
    return sum(near) / len(near)


@detection.solver
def solve(job: Job) -> None:
    def boxes(pixels: Array) -> str:
        return json.dumps([{"box": list(box), "score": score} for box, score in nodules(pixels)])

    work(job, "Box each round, bright piece of a lung.", boxes, _recall)


@detection.guesser
def guess(job: Job) -> None:
    grid = [{"box": [x, y, x + 12, y + 12], "score": 1} for x, y in product(range(38, 218, 18), repeat=2)]
    work(job, "Guess.", lambda _: json.dumps([box for box in grid if job.guess() > 0.5]), _recall)
