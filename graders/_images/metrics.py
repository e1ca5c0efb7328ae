"""The imaging metrics that no installed library gives in the form that is needed."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from .arrays import Array

Corners = Sequence[float]  # x_min, y_min, x_max, y_max


class Box(NamedTuple):
    corners: Corners
    score: float


def dice(truth: Array, output: Array) -> float:
    total = int(truth.sum()) + int(output.sum())
    return 2 * int((truth & output).sum()) / total if total else 1.0


def overlap(truth: Collection[object], output: Collection[object]) -> float:
    """Returns the F1 of two sets."""
    return 2 * len(set(truth) & set(output)) / (len(truth) + len(output)) if truth or output else 1.0


def rouge_l(truth: str, output: str) -> float:
    """Returns the F1 of the longest common subsequence of their words (Lin, 2004)."""
    one, other = (re.findall(r"[a-z0-9]+", text.lower()) for text in (truth, output))
    row = [0] * (len(other) + 1)
    for word in one:
        above = row
        row = [0]
        for at, other_word in enumerate(other):
            row.append(above[at] + 1 if other_word == word else max(above[at + 1], row[at]))
    return 2 * row[-1] / (len(one) + len(other)) if one and other else 0.0


def iou(one: Corners, other: Corners) -> float:
    width, height = (max(0, min(one[at + 2], other[at + 2]) - max(one[at], other[at])) for at in (0, 1))
    areas = sum((box[2] - box[0]) * (box[3] - box[1]) for box in (one, other))
    return width * height / (areas - width * height)


def average_precision(truths: Sequence[Sequence[Corners]], outputs: Sequence[Sequence[Box]]) -> float:
    """Returns the AP at an IoU of 0.5, over all the images, interpolated at COCO's 101 recalls."""
    free = [list(boxes) for boxes in truths]
    hits = []
    placed_boxes = [(image, box) for image, boxes in enumerate(outputs) for box in boxes]
    for image, box in sorted(placed_boxes, key=lambda placed: -placed[1].score):
        nearest = max(free[image], key=lambda corners: iou(corners, box.corners), default=None)
        is_hit = nearest is not None and iou(nearest, box.corners) >= 0.5
        hits.append(is_hit)
        if nearest is not None and is_hit:
            free[image].remove(nearest)
    hits_so_far = np.cumsum(hits)
    recall = hits_so_far / sum(map(len, truths))
    precision = hits_so_far / np.arange(1, len(hits) + 1)
    return float(np.mean([precision[recall >= level].max(initial=0) for level in np.linspace(0, 1, 101)]))
