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
    """The F1 of two sets."""
    return 2 * len(set(truth) & set(output)) / (len(truth) + len(output)) if truth or output else 1.0


def rouge_l(truth: str, output: str) -> float:
    """The F1 of the longest common subsequence of their words (Lin, 2004)."""
    one, other = (re.findall(r"[a-z0-9]+", each.lower()) for each in (truth, output))
    row = [0] * (len(other) + 1)
    for word in one:
        above = row
        row = [0]
        for at, each in enumerate(other):
            row.append(above[at] + 1 if each == word else max(above[at + 1], row[at]))
    return 2 * row[-1] / (len(one) + len(other)) if one and other else 0.0


def iou(one: Corners, other: Corners) -> float:
    width, height = (max(0, min(one[at + 2], other[at + 2]) - max(one[at], other[at])) for at in (0, 1))
    areas = sum((each[2] - each[0]) * (each[3] - each[1]) for each in (one, other))
    return width * height / (areas - width * height)


def average_precision(truths: Sequence[Sequence[Corners]], outputs: Sequence[Sequence[Box]]) -> float:
    """At an IoU of 0.5, over all the images, interpolated at COCO's 101 recalls."""
    free = [list(each) for each in truths]
    hits = []
    for image, box in sorted(((at, e) for at, own in enumerate(outputs) for e in own), key=lambda e: -e[1].score):
        nearest = max(free[image], key=lambda each: iou(each, box.corners), default=None)
        hits.append(is_hit := nearest is not None and iou(nearest, box.corners) >= 0.5)
        if nearest is not None and is_hit:
            free[image].remove(nearest)
    found = np.cumsum(hits)
    recall = found / sum(map(len, truths))
    precision = found / np.arange(1, len(hits) + 1)
    return float(np.mean([precision[recall >= each].max(initial=0) for each in np.linspace(0, 1, 101)]))
