"""A section stained with hematoxylin and eosin: stroma, glands, lymphocytes and, under the mask "tumor", carcinoma."""

from random import Random

import numpy as np
from numpy.random import RandomState

from .phantom import Array, Phantom, Recipe

MODALITY = "SM"
FILES = 1
SIDE = 1024
TILE = 64
_MM = 0.001  # to a pixel
_ABSORBED = np.array([[0.65, 0.70, 0.29], [0.11, 0.95, 0.36]])  # red, green and blue, by hematoxylin and by eosin
_ROWS, _COLUMNS = np.ogrid[:SIDE, :SIDE]
_REACH = 7  # of the largest nucleus


def draw(random: Random, tumor: bool = True) -> Recipe:
    """`tumor` in a recipe is the percentage of the slide that it covers."""
    seed = random.randrange(2**31)
    percent = random.randint(11, 22)
    return {"kind": "slide", "seed": seed, "tumor": percent if tumor else 0}


def outlines(recipe: Recipe) -> tuple[Array, Array]:
    """Returns the masks of tissue and tumor. They take whole numbers only, and far less time than the pixels."""
    random = RandomState([recipe["seed"], 0])
    row, column = random.randint(450, 575, 2)
    inward = 300_000 - (_ROWS - row) ** 2 - (_COLUMNS - column) ** 2 + 500 * _relief(random, 256)
    tissue = _highest(inward + 90 * _relief(random, 64), random.randint(68, 80))
    height = 4 * _relief(random, 256) + 2 * _relief(random, 128) + _relief(random, 64) + _relief(random, 32) // 2
    return tissue, _highest(height * tissue, recipe["tumor"])


def make(recipe: Recipe) -> Phantom:
    tissue, tumor = outlines(recipe)
    random = RandomState([recipe["seed"], 1])
    dyes = (_ABSORBED + random.uniform(-0.04, 0.04, (2, 3))) * random.uniform(0.8, 1.25, (2, 1))
    glass = random.uniform(238, 248, 3)
    section = _Section(random, tissue, tumor)
    section.add_glands()
    section.add_lymphocytes()
    section.add_fibroblasts()
    section.add_tumor()
    hematoxylin = section.hematoxylin + section.nuclei * random.uniform(0.85, 1.15, tissue.shape).astype(np.float32)
    light = [
        white * np.exp(-first * hematoxylin - second * section.eosin)
        for white, first, second in zip(glass.tolist(), *dyes.tolist(), strict=True)
    ]
    clean = np.stack(light, axis=-1).clip(4, 251).astype(np.uint8)
    pixels = clean - 4 + random.randint(0, 9, clean.shape, np.uint8)
    return Phantom("SM", pixels, clean, {"tumor": tumor} if recipe["tumor"] else {}, (_MM, _MM))


class _Section:
    """How much of each dye lies at each pixel. The hematoxylin of nuclei is kept apart."""

    def __init__(self, random: RandomState, tissue: Array, tumor: Array) -> None:
        self._random = random
        self._tumor = tumor
        self._stroma = tissue & ~tumor
        self._grain = _relief(random, 128).astype(np.float32)  # fibers run along its contours
        fibers = np.sin(self._grain * 0.7 + _relief(random, 16).astype(np.float32) * 0.02)
        self._mottle = _relief(random, 4).astype(np.float32) / 255
        self.eosin = (0.3 + 0.09 * fibers + 0.22 * self._mottle) * tissue
        self.hematoxylin = (0.06 + 0.06 * self._mottle) * tissue
        self.nuclei = np.zeros((SIDE, SIDE), np.float32)

    def add_glands(self) -> None:
        """Adds glands, each a ring of small, even nuclei round an empty lumen."""
        for row, column in self._scatter(84, 14):
            high, wide = self._random.uniform(18, 33, 2)
            near = np.s_[max(row - 36, 0) : row + 37, max(column - 36, 0) : column + 37]
            away = np.hypot((_ROWS[near[0]] - row) / high, (_COLUMNS[:, near[1]] - column) / wide)
            if self._random.rand() < 0.4 or not self._stroma[near][away < 1.1].all():
                continue
            self._stroma[near] &= away > 1.1
            self.hematoxylin[near][away < 1] = 0.3
            self.eosin[near][away < 1] = 0.36
            self.hematoxylin[near][away < 0.48] = 0.01
            self.eosin[near][away < 0.48] = 0.03
            turn = np.linspace(0, 2 * np.pi, int((high + wide - 10) * 0.45), endpoint=False)
            ring = np.stack([row + (high - 5) * np.sin(turn), column + (wide - 5) * np.cos(turn)], axis=1)
            self._add_nuclei(ring.round().astype(int), (3.0, 3.6), (1.9, 2.3), (1.0, 1.3), turn)

    def add_lymphocytes(self) -> None:
        """Adds lymphocytes, whose clusters are as dark as tumor, so that color alone misleads."""
        places = self._within(self._stroma, self._scatter(7, 1))
        density = np.full(len(places), 0.008)
        for center in places[self._random.randint(len(places), size=self._random.randint(6, 10))]:
            away = np.hypot(*((places - center) / self._random.uniform(50, 90, 2)).T)
            density += (3 * (1.1 - away)).clip(0)
        self._add_nuclei(places[self._random.rand(len(places)) < density], (2.3, 2.8), (2.2, 2.6), (1.5, 1.9))

    def add_fibroblasts(self) -> None:
        places = self._within(self._stroma, self._scatter(26, 11))
        down, across = np.array(np.gradient(self._grain))[:, *places.T]
        self._add_nuclei(places, (4.0, 6.5), (1.0, 1.5), (0.7, 1.1), np.arctan2(across, -down))

    def add_tumor(self) -> None:
        np.copyto(self.hematoxylin, 0.22 + 0.14 * self._mottle, where=self._tumor)
        np.copyto(self.eosin, 0.3 + 0.12 * self._mottle, where=self._tumor)
        self.nuclei[self._tumor] = 0
        self._add_nuclei(self._within(self._tumor, self._scatter(13, 2)), (4.8, 6.8), (4.0, 5.2), (0.75, 1.2))

    def _scatter(self, step: int, jitter: int) -> Array:
        """Rows and columns: a honeycomb, shaken."""
        rows, columns = np.mgrid[0 : SIDE : step * 7 // 8, 0:SIDE:step]
        columns[::2] += step // 2
        places = np.stack([rows.ravel(), columns.ravel()], axis=1)
        places += self._random.randint(-jitter, jitter + 1, places.shape)
        return places[((places >= 0) & (places < SIDE)).all(axis=1)]

    @staticmethod
    def _within(mask: Array, places: Array) -> Array:
        inside: Array = places[mask[*places.T]]
        return inside

    def _add_nuclei(
        self,
        places: Array,
        long: tuple[float, float],
        short: tuple[float, float],
        dye: tuple[float, float],
        turn: Array | None = None,
    ) -> None:
        """Adds ellipses, whose radii and dye are drawn from these ranges."""
        per_nucleus = (len(places), 1, 1)
        length, width, depth = (self._random.uniform(least, most, per_nucleus) for least, most in (long, short, dye))
        angle = self._random.uniform(0, np.pi, per_nucleus) if turn is None else turn.reshape(per_nucleus)
        down, across = np.mgrid[-_REACH : _REACH + 1, -_REACH : _REACH + 1]
        along = across * np.cos(angle) + down * np.sin(angle)
        athwart = down * np.cos(angle) - across * np.sin(angle)
        cover = ((1 - np.sqrt((along / length) ** 2 + (athwart / width) ** 2)) * width + 0.5).clip(0, 1)
        rows, columns = (places[:, axis].reshape(per_nucleus) + step for axis, step in enumerate((down, across)))
        shown = (cover > 0) & (np.minimum(rows, columns) >= 0) & (np.maximum(rows, columns) < SIDE)
        np.maximum.at(self.nuclei.ravel(), (rows * SIDE + columns)[shown], (cover * depth)[shown].astype(np.float32))


def _relief(random: RandomState, step: int) -> Array:
    """Returns smooth hills from 0 to 255, about `step` pixels across."""
    heights: Array = random.randint(0, 256, (SIDE // step + 2,) * 2, np.int32) * 16
    for _ in range(2):
        knot, past = np.divmod(np.arange(SIDE) + random.randint(step), step)
        eased = (past**2 * (3 * step - 2 * past) * 1024 // step**3).astype(np.int32)[:, None]
        heights = np.ascontiguousarray(heights.T)
        heights = (heights[knot] * (1024 - eased) + heights[knot + 1] * eased) >> 10
    return heights >> 4


def _highest(heights: Array, percent: int) -> Array:
    rank = (heights.size - 1) * (100 - percent) // 100
    above: Array = heights > np.partition(heights.ravel(), rank)[rank]
    return above
