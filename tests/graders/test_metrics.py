"""Each imaging metric, against another implementation or a value worked out by hand."""

from random import Random

import numpy as np
import pytest
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval
from sklearn.metrics import f1_score

from graders._images.metrics import Box, average_precision, dice, iou, overlap, rouge_l


def test_dice_and_the_overlap_of_sets_are_f1():
    random = np.random.default_rng(0)
    for share in (0.02, 0.3, 0.9):
        truth, output = random.random((2, 4, 9, 9)) < share
        expected = pytest.approx(f1_score(truth.ravel(), output.ravel()))
        assert dice(truth, output) == expected
        assert overlap(np.flatnonzero(truth).tolist(), np.flatnonzero(output).tolist()) == expected


@pytest.mark.parametrize(
    ("output", "expected"),
    [
        ("Small LEFT effusion; no nodule.", 1),
        ("Small right effusion", 2 * 2 / (5 + 3)),
        ("No nodule. Small left effusion.", 2 * 3 / (5 + 5)),
        ("small small small no", 2 * 2 / (5 + 4)),
        ("", 0),
    ],
)
def test_rouge_l_by_hand(output, expected):
    assert rouge_l("Small left effusion. No nodule.", output) == pytest.approx(expected)


def test_iou_by_hand():
    assert iou([0, 0, 4, 4], [2, 1, 6, 5]) == 6 / 26
    assert iou([0, 0, 4, 4], [5, 5, 9, 9]) == 0


def coco(boxes):
    listed = [(image, each) for image, own in enumerate(boxes) for each in own]
    notes = [
        {"id": id, "image_id": image, "category_id": 1, "iscrowd": 0, "score": score}
        | {"bbox": [x, y, right - x, bottom - y], "area": (right - x) * (bottom - y)}
        for id, (image, ((x, y, right, bottom), score)) in enumerate(listed, 1)
    ]
    made = COCO()
    made.dataset = {"images": [{"id": e} for e in range(len(boxes))], "categories": [{"id": 1}], "annotations": notes}
    made.createIndex()
    return made


@pytest.mark.parametrize("seed", range(12))
def test_average_precision_is_that_of_pycocotools(seed):
    random = Random(seed)

    def anywhere():
        x, y, side = random.uniform(0, 40), random.uniform(0, 40), random.uniform(8, 18)
        return [x, y, x + side, y + side]

    def near(box):
        return Box([each + random.uniform(-3, 3) for each in box], random.choice([0.5, random.random()]))

    truths = [[anywhere() for _ in range(random.randint(0, 4))] for _ in range(8)]
    outputs = [[near(box) for box in [*own, anywhere()] for _ in range(random.randint(0, 2))] for own in truths]
    theirs = COCOeval(coco([[Box(each, 1) for each in own] for own in truths]), coco(outputs), "bbox")
    theirs.evaluate()
    theirs.accumulate()
    expected = theirs.eval["precision"][0, :, 0, 0, -1].mean()
    assert 0 < expected < 1 and average_precision(truths, outputs) == pytest.approx(expected)


def test_no_box_has_no_precision():
    assert average_precision([[[0, 0, 4, 4]]], [[]]) == 0
