"""An MR of the head, T1-weighted and after contrast."""

from collections.abc import Iterable
from random import Random
from typing import Final

import numpy as np
from numpy.random import RandomState

from .phantom import Array, Phantom, Recipe
from .solids import Space, between, lump, place, ripple, softened, stream, volume_recipe

MODALITY: Final = "MR"
SHAPE = (16, 128, 128)
SPACING = (6.0, 2.0, 2.0)
FILES = SHAPE[0]
WINDOW = (0, 1600)
FINDINGS = {"tumor": "one irregular mass in the brain, brighter than white matter, with its dark core if it has one"}
_SCALP = 1050
_SKULL = 90
_FLUID = 190
_CORTEX = 500
_WHITE = 680
_BRIGHTEST = 1600


def draw(random: Random, findings: Iterable[str], noise: int = 40) -> Recipe:
    """`noise` is the standard deviation in each of the two channels whose magnitude is the image."""
    return volume_recipe("mr", random, findings, FINDINGS, noise)


def make(recipe: Recipe) -> Phantom:
    """The mask "brain" is always there, and includes the ventricles and the tumor."""
    signal, brain, tissue = _head(stream(recipe, "anatomy"))
    masks = {"brain": brain}
    if "tumor" in recipe["findings"]:
        masks["tumor"] = _tumor(signal, tissue, stream(recipe, "tumor"))
    clean = softened(signal) * (1 + 0.12 * ripple(stream(recipe, "bias"), SHAPE, (1, 2, 2)))
    real, imaginary = recipe["noise"] * stream(recipe, "noise").standard_normal((2, *SHAPE))
    real += clean
    return Phantom(MODALITY, _stored(np.sqrt(real * real + imaginary * imaginary)), _stored(clean), masks, SPACING)


def _stored(signal: Array) -> Array:
    rounded: Array = np.rint(np.minimum(signal, _BRIGHTEST))
    return rounded.astype(np.uint16)


def _head(random: RandomState) -> tuple[Array, Array, Array]:
    """Its signal, the brain, and the brain without the ventricles."""
    x, y, z = Space.centred(SHAPE, SPACING)
    x, y = x - between(random, -8, 8), y - between(random, -8, 8)
    turn = between(random, -0.12, 0.12)
    x, y = x + turn * y, y - turn * x
    space = Space(x * (1 - y / 1100), y, z)  # narrower at the forehead
    centre = (0, 0, -12)
    radii = (between(random, 64, 73), between(random, 82, 93), between(random, 72, 80))
    signal = np.zeros(SHAPE, np.float32)
    for grown, value in ((between(random, 14, 17), _SCALP), (9, _SKULL), (3, _FLUID), (0, _CORTEX)):
        signal[space.ellipsoid(centre, radii, grown)] = value

    depth = 1 - np.sqrt(space.reach(centre, radii))
    brain = depth > 0
    folds = np.abs(ripple(random, SHAPE, (5, 22, 22)))
    midline = np.where((np.abs(y) > 34) | (z > 16), np.abs(x), 99)
    signal[(depth > 0.06) & (depth + folds > 0.3) & (midline > 5)] = _WHITE
    signal[brain & ((depth + 2 * folds < 0.17) | (midline < 1.2))] = _FLUID
    halves = Space(np.abs(x) - y * y / 90, y, z)
    wide = between(random, 5, 8.5)
    signal[halves.ellipsoid((23, 0, -18), (10, 16, 13))] = (_CORTEX + _WHITE) / 2
    ventricles = halves.ellipsoid((wide + 1, 2, -4), (wide, between(random, 28, 36), 15))
    signal[ventricles] = _FLUID
    return signal * (1 + 0.03 * ripple(random, SHAPE, (6, 16, 16))), brain, brain & ~ventricles


def _tumor(signal: Array, tissue: Array, random: RandomState) -> Array:
    radius = between(random, 11, 17)
    tumor = place(random, lump(random, radius, SPACING, lobes=6), tissue, 1)
    if not tumor.any():
        raise ValueError("the phantom has no room for its tumor")
    signal[tumor] = (between(random, 900, 1020) + 60 * ripple(random, SHAPE, (6, 24, 24)))[tumor]
    if random.randint(2):
        signal[place(random, lump(random, 0.4 * radius, SPACING, lobes=3), tumor, 2)] = 430
    return tumor
