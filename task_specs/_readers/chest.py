"""Reads a frontal chest projection by thresholds and morphology. It sees only pixels."""

from collections import Counter
from typing import Any, NamedTuple

import numpy as np
from scipy import ndimage
from skimage.measure import regionprops

from .._phantoms.phantom import Array

# Brightnesses that lie between free air, lung with bone over it, soft tissue, and the heart.
_AIR = 570
_LUNG = 1380
_HEART = 2480
_LARGEST_NODULE = 300  # pixels
_NAMES = ("nodules", "consolidation", "effusion", "pneumothorax", "cardiomegaly")
_ORDER = (None, *_NAMES, "right", "left", "upper", "middle", "lower")


class Nodule(NamedTuple):
    box: list[int]  # x_min, y_min, x_max, y_max, with the maxima exclusive
    score: float


def findings_in(pixels: Array) -> list[dict[str, Any]]:
    """Returns the findings, in the form and order of a recipe's findings."""
    image = _smoothed(pixels)
    lungs = _lungs(image)
    found = list[dict[str, Any]]()
    for side, lung in lungs.items():
        spots = Counter[str]()
        for opacity in _opacities(image, lung):
            zone = _grade(opacity.centroid[0], {140: "lower", 90: "middle", 0: "upper"})
            if opacity.area > _LARGEST_NODULE:
                found.append({"finding": "consolidation", "side": side, "zone": zone})
            else:
                spots[zone] += 1
        found += [{"finding": "nodules", "side": side, "zone": zone, "count": n} for zone, n in spots.items()]
        base = np.flatnonzero(lung.any(axis=1)).max()
        size = _grade(base, {206: "", 168: "small", 126: "moderate", 0: "large"})
        if size:
            found.append({"finding": "effusion", "side": side, "size": size})
        gap = np.percentile((lung & (image < _AIR))[100:160].sum(axis=1), 75)
        size = _grade(gap, {14: "large", 2: "small"})
        if size:
            found.append({"finding": "pneumothorax", "side": side, "size": size})
    if lungs and (size := _grade(_heart_ratio(image, lungs), {0.6: "severe", 0.5: "mild"})):
        found.append({"finding": "cardiomegaly", "size": size})
    return sorted(found, key=lambda finding: [_ORDER.index(finding.get(key)) for key in ("finding", "side", "zone")])


def nodules(pixels: Array) -> list[Nodule]:
    """Returns the nodules, the roundest first."""
    image = _smoothed(pixels)
    found = []
    for lung in _lungs(image).values():
        for spot in _opacities(image, lung):
            if spot.area <= _LARGEST_NODULE:
                radius = round(float(np.sqrt(spot.area / np.pi)) + 0.1)  # the threshold cuts off a spot's rim
                y, x = (round(float(coordinate) - 0.5) for coordinate in spot.centroid)
                score = round(float(spot.axis_minor_length / spot.axis_major_length), 3)
                found.append(Nodule([x - radius, y - radius, x + radius + 1, y + radius + 1], score))
    return sorted(found, key=lambda nodule: -nodule.score)


def _smoothed(pixels: Array) -> Array:
    image: Array = ndimage.gaussian_filter(pixels.astype(float), 0.7)
    return image


def _lungs(image: Array) -> dict[str, Array]:
    """Returns the largest dark region on each side that is not the air around the body, with its holes filled."""
    labels, _ = ndimage.label(image < _LUNG)
    inside = [
        region
        for region in regionprops(labels)
        if region.bbox[0] > 0 and 0 < region.bbox[1] < region.bbox[3] < len(image)
    ]
    lungs = {}
    for region in sorted(inside, key=lambda region: region.area):
        lungs["right" if region.centroid[1] < len(image) / 2 else "left"] = region.label
    return {side: _filled(labels == label) for side, label in lungs.items()}


def _filled(lung: Array) -> Array:
    """A rib may join an opacity to the wall or the heart, so the lung is grown over such a bridge first."""
    grown = ndimage.binary_fill_holes(ndimage.binary_dilation(lung, iterations=4))
    filled: Array = ndimage.binary_erosion(grown, iterations=4)
    return filled


def _opacities(image: Array, lung: Array) -> list[Any]:
    labels, _ = ndimage.label(ndimage.binary_opening(lung & (image >= _LUNG)))
    found = [region for region in regionprops(labels) if region.area >= 12]
    # A speck beside a consolidation is part of its ragged edge.
    edges = ndimage.binary_dilation(
        np.isin(labels, [region.label for region in found if region.area > _LARGEST_NODULE]), iterations=4
    )
    return [region for region in found if region.area > _LARGEST_NODULE or not edges[labels == region.label].any()]


def _heart_ratio(image: Array, lungs: dict[str, Array]) -> float:
    """Fluid may hide one chest wall, so the chest is twice as wide as its wider half."""
    midline = np.flatnonzero(image[150] > _LUNG)[[0, -1]].mean()
    half = max(np.abs(np.flatnonzero(lung.any(axis=0)) - midline).max() for lung in lungs.values())
    return float((image[160:182] > _HEART).sum(axis=1).max() / (2 * half))


def _grade(measure: float, floors: dict[float, str]) -> str:
    return next((name for floor, name in floors.items() if measure >= floor), "")
