"""The anatomy of a frontal chest projection, and the pixels of a recipe. `out` is a distance from the midline."""

from typing import NamedTuple

import numpy as np
from scipy.ndimage import uniform_filter

from .phantom import Array, Phantom, Recipe

SIZE = 256
SPACING = 1.5
SIGNS = {"right": -1, "left": 1}
_ROWS = np.arange(SIZE, dtype=float)[:, None]
_COLUMNS = _ROWS.T
_APEX = 36
_MENISCUS = 12


class Outline(NamedTuple):
    """For each row, where a lung begins and ends, as distances from the midline."""

    inner: Array
    outer: Array


def outline(body: Recipe, gap: int = 0) -> Outline:
    """Returns the outline of a lung that has come away from the chest wall by `gap`."""
    depth = _ROWS - body["top"] - gap
    inner = _APEX - 21 * _arc(1 - np.minimum(depth / 26, 1))
    return Outline(inner, _APEX + (body["width"] - gap - _APEX) * _arc(1 - np.minimum(depth / (110 - gap), 1)))


def heart_edge(body: Recipe, percent: int, side: str) -> Array:
    """Returns how far the heart reaches to that side in each row. Its width is `percent` of the chest's."""
    shift, half, row, tall = _heart(body, percent)
    arc = _arc((_ROWS - row) / tall)
    down = (_ROWS - body["top"] - 50) / (row - tall / 2 - body["top"] - 50)
    pedicle = 12 + (SIGNS[side] * shift + 0.86 * half - 12) * down * (0.3 + 0.7 * down)
    edge: Array = np.maximum(np.where(arc > 0, SIGNS[side] * shift + half * arc, 0), pedicle * (down > 0) * (down < 1))
    return edge


def make(recipe: Recipe) -> Phantom:
    """Masks are named after their finding, as "effusion", and after its side too, as "left effusion"."""
    body = recipe["body"]
    across = _COLUMNS - recipe["midline"]
    out = np.abs(across)
    own = np.random.RandomState(body["seed"])
    image = _trunk(body, out)
    masks = dict[str, Array]()
    for side, sign in SIGNS.items():
        field, lung, found = _lung(recipe, side, sign * across, own)
        image += field * (lung - image)
        masks |= {f"{side} {name}": mask for name, mask in found.items() if mask.any()}
    shift, half, row, tall = _heart(body, recipe["heart"])
    within = 1 - np.sqrt(np.square((across - shift) / half) + np.square((_ROWS - row) / tall))
    right, left = (heart_edge(body, recipe["heart"], side) for side in SIGNS)
    heart = _soft(np.minimum(right + across, left - across), 3) * (left > 0)
    fading = _soft(_ROWS - body["top"] - 80, 70) * _soft(body["dome"] + 4 - _ROWS, 34)
    image += heart * np.maximum(2050 + fading * (630 + 200 * np.maximum(within, 0)) - image, 0)
    knob = 14 - np.sqrt(np.square(across - 8) + np.square(_ROWS - body["top"] - 50) / 2)
    image += _soft(knob, 3) * np.maximum(2000 - image, 0)
    image += _bones(body, out) + 45 * _mottle(own, 9) + body["exposure"]
    for name in sorted({name.split()[1] for name in masks}):
        masks[name] = np.any([masks[key] for side in SIGNS if (key := f"{side} {name}") in masks], axis=0)
    if any(finding["finding"] == "cardiomegaly" for finding in recipe["findings"]):
        masks["cardiomegaly"] = within > 0
    clean = uniform_filter(image, 2)
    noisy = clean + recipe["noise"] * np.random.RandomState(recipe["seed"]).standard_normal(clean.shape)
    pixels, clean = (np.clip(np.rint(image), 0, 4095).astype(np.uint16) for image in (noisy, clean))
    return Phantom("CR", pixels, clean, masks, (SPACING, SPACING))


def _heart(body: Recipe, percent: int) -> tuple[float, float, float, float]:
    half = body["width"] * percent / 100
    return 0.28 * half, half, body["dome"] - 26, 34 + half / 5


def _trunk(body: Recipe, out: Array) -> Array:
    below = _ROWS - body["top"]
    shoulders = _soft(below + 22 - np.maximum(out - 24, 0) * 0.22 + 40 * _soft(26 - out, 10), 8)
    flank = body["width"] + body["fat"] + 40 * _arc(np.clip(below - 20, 0, None) / 46) * np.clip(1 - below / 66, 0, 1)
    tissue = 1680 + 420 * _soft(34 - out, 30) + 560 * _soft(_ROWS - body["dome"] + 6, 30) * _soft(flank - out - 14, 24)
    trachea = 520 * _soft(4.5 - out, 3) * _soft(58 - below, 14)
    trunk: Array = 140 + shoulders * _soft(flank - out - 5, 12) * (tissue - trachea - 140)
    return trunk


def _lung(recipe: Recipe, side: str, out: Array, own: np.random.RandomState) -> tuple[Array, Array, dict[str, Array]]:
    """Returns how much of each pixel is in this half of the chest, its brightness there, and the findings' masks."""
    body = recipe["body"]
    gap = recipe["gaps"].get(side, 0)
    (inner, outer) = outline(body)
    dome = body["dome"] + 4 * (side == "left")
    floor = dome + 28 * np.square((out - 42) / (body["width"] - 42))
    depth = np.minimum(np.minimum(out - inner, outer - out), np.minimum(floor - _ROWS, _ROWS - body["top"]))
    lung = 700 + 90 * _soft(8 - depth, 16) + _vessels(body, out, own)
    masks = dict[str, Array]()
    patches = _mottle(own, 5)
    if gap:
        edge = np.minimum(outline(body, gap).outer - out, _ROWS - body["top"] - gap)
        lung += (300 - lung) * _soft(-edge, 1.5) + 260 * _soft(0.9 - np.abs(edge - 1), 1)
        masks["pneumothorax"] = (depth > 0) & (edge < 0)
    level = recipe["levels"].get(side)
    if level:
        rise = np.square(np.clip(out / outer[level], 0, 1))
        under = _ROWS - level + _MENISCUS * rise * rise
        lung += (2030 - lung) * _soft(under, 6)
        masks["effusion"] = (depth > 0) & (under > 0)
    for x, y, wide, tall in recipe["patches"].get(side, ()):
        within = 1 - np.sqrt(np.square((out - x) / wide) + np.square((_ROWS - y) / tall))
        within += 0.06 * np.clip(patches, -1.5, 1.5)
        lung += _soft(within - 0.08, 0.4) * (930 + 80 * np.clip(patches, -1, 2))
        masks["consolidation"] = within > 0
    for x, y, radius in recipe["spots"].get(side, ()):
        squared = np.square(out - x) + np.square(_ROWS - y)
        lung += 950 * np.minimum(1.4 * _arc(np.sqrt(squared) / (radius + 0.6)), 1)
        masks["nodules"] = masks.get("nodules", False) | (squared <= radius * radius + radius)
    return _soft(depth, 3), lung, masks


def _vessels(body: Recipe, out: Array, own: np.random.RandomState) -> Array:
    """Branches that fan out from the hilum and taper."""
    canvas = np.zeros((SIZE, SIZE))
    steps = np.linspace(0, 1, 90)
    for lean in np.linspace(-1, 1, 15) + own.uniform(-0.06, 0.06, 15):
        heading = np.array([1.12 - lean * lean, lean * (1.25 if lean > 0 else 0.9)]) * own.uniform(55, 75)
        path = np.array([[17], [body["top"] + 72 + 8 * lean]]) + heading[:, None] * steps
        path += own.uniform(-14, 14, (2, 1)) * steps * steps
        twigs = [path[:, [at]] + (heading * 0.35 + own.uniform(-16, 16, 2))[:, None] * steps for at in (25, 45, 65)]
        for line, strength in [(path, 620 - 430 * steps)] + [(twig, 260 - 150 * steps) for twig in twigs]:
            x, y = np.clip(np.rint(line), 0, SIZE - 1).astype(int)
            np.maximum.at(canvas, (y, x), strength)
    seen: Array = np.minimum(uniform_filter(canvas, 3), 170)[:, np.clip(out[0], 0, SIZE - 1).astype(int)]
    return seen


def _bones(body: Recipe, out: Array) -> Array:
    below = _ROWS - body["top"]
    wall = outline(body).outer
    reach = out / body["width"]
    cage = _soft(wall + 5 - out, 3) * _soft(below + 4, 4)
    fading = _soft(body["dome"] + 22 - _ROWS, 50)
    behind = _bands(below + body["phase"] - 44 * np.square(reach - 0.3), body["ribs"], 3.4) * _soft(out - 11, 4)
    before = _bands(below + body["phase"] + 46 * reach * reach, body["ribs"] + 3, 4) * _soft(reach - 0.45, 0.3)
    rim = 300 * _soft(2.5 - np.abs(out - wall - 3.5), 3) * _soft(below - 6, 14) * fading
    along = np.clip((out - 12) / 92, 0, 1)
    course = 24 - body["slope"] * along * along * (3 - 2 * along)
    clavicles = _soft(3.8 - np.abs(below - course), 2) * _soft(out - 12, 3) * _soft(108 - out, 8)
    spine = _soft(10 - out, 3) * (170 + 210 * _bands(below, 15, 5.8))
    bones: Array = np.maximum(220 * behind * cage * fading, 340 * clavicles) + 65 * before * cage * fading + rim + spine
    return bones


def _bands(position: Array, period: int, half: float) -> Array:
    return _soft(half - np.abs(position % period - period / 2), 2)


def _mottle(own: np.random.RandomState, grain: int) -> Array:
    """Returns smooth noise of about unit spread, from sums of whole numbers, which are exact."""
    field = own.randint(-100, 101, (SIZE, SIZE), dtype=np.int64)
    for axis in (0, 1, 0, 1):
        field = np.sum([np.roll(field, by, axis) for by in range(grain)], axis=0)
    return field / (39 * grain * grain * grain)


def _soft(inside: Array, width: float) -> Array:
    """Returns an edge: 0 outside, a half at 0, and 1 inside."""
    return np.clip(inside / width + 0.5, 0, 1)


def _arc(position: Array) -> Array:
    arc: Array = np.sqrt(np.maximum(1 - position * position, 0))
    return arc
