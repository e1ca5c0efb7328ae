"""The normal anatomy of a CT phantom, after contrast. Lengths are in mm of an average body, which each seed scales."""

from dataclasses import dataclass

import numpy as np
from numpy.random import RandomState

from .phantom import Array
from .solids import Space, Triple, between, ripple

SHAPE = (32, 128, 128)
SPACING = (8.0, 3.0, 3.0)
AIR = -1000
LUNG = -830
FAT = -100
FLUID = 8
MUSCLE = 58
BLOOD = 210


@dataclass
class Organ:
    centre: Triple
    radii: Triple

    def within(self, space: Space, grown: float = 0) -> Array:
        return space.ellipsoid(self.centre, self.radii, grown)


class Torso:
    """`hu` is painted organ by organ. The masks that are kept are where findings can lie."""

    def __init__(self, random: RandomState) -> None:
        self._random = random
        x, y, z = Space.centred(SHAPE, SPACING)
        self.scale = self._any(0.93, 1.05)
        wide = self.scale * self._any(0.98, 1.02)
        deep = self.scale * self._any(0.97, 1.05)
        self.space = Space((x - self._any(-7, 7)) / wide, (y - self._any(-12, 12)) / deep, z + self._any(124, 132))
        self.hu = np.full(SHAPE, AIR, np.float32)
        self._uneven = ripple(random, SHAPE, (5, 10, 10))
        self._wall()
        self._chest()
        self._abdomen()
        self._spine()

    def paint(self, mask: Array, value: float | Array) -> None:
        np.copyto(self.hu, value, where=mask)

    def cavity(self, grown: float = 0, back: float = 0) -> Array:
        """Returns what the body wall encloses in any slice: between an ellipse and a box."""
        u = np.abs(self.space.x) / (136 + grown)
        v = np.abs(self.space.y - back) / (94 + grown)
        inside: Array = u * u * np.sqrt(u) + v * v * np.sqrt(v) < 1
        return inside

    def _any(self, low: float, high: float) -> float:
        return between(self._random, low, high)

    def _organ(self, centre: Triple, radii: Triple) -> Organ:
        x, y, z = (coordinate + self._any(-3, 3) for coordinate in centre)
        wide, deep, tall = (radius * self._any(0.95, 1.07) for radius in radii)
        return Organ((x, y, z), (wide, deep, tall))

    def _wall(self) -> None:
        x, y, z = self.space
        self.paint(self.cavity(self._any(24, 34)), FAT)
        self.paint(self.cavity(16), MUSCLE)
        sloping = (z - 0.45 * y + self._any(0, 30)) % 30 < 11
        ribs = sloping & (z > 75 - 0.5 * y) & ((np.abs(x) > 40) | (y > 0))
        sternum = (np.abs(x) < 14) & (y < 0) & (z > 165)
        self.paint(self.cavity(12) & ~self.cavity(4) & (ribs | sternum), self._any(520, 680))
        self.paint(self.cavity(), FAT)

    def _chest(self) -> None:
        space = x, y, z = self.space
        off = np.abs(x) - 55
        self._dome = np.where(x < 0, np.float32(172), np.float32(160)) - (off * off + y * y) / 260
        self.heart = self._organ((17, -32, 208), (50, 40, 38))
        self._middle = space.column(0, 66, 30) | space.column(14, 28, 21) | ((np.abs(x) < 27) & (y > 60))
        mediastinum = self._middle | (np.abs(x - 3) < 15 + 4 * self._uneven) | self.heart.within(space, 5)
        self.lungs = self.cavity() & (z > self._dome) & ~mediastinum
        self.paint(self.lungs, LUNG + self._any(-20, 20) + 15 * self._uneven)
        vessels = np.maximum(ripple(self._random, SHAPE, (12, 64, 64)) - 0.55, 0)
        self.paint(self.lungs, self.hu + 900 * vessels)
        self.paint(self.heart.within(space), 105)
        septum = np.abs(x + y - self.heart.centre[0] - self.heart.centre[1]) < 6
        self.paint(self.heart.within(space, -9) & ~septum, BLOOD - 20)

    def _abdomen(self) -> None:
        space = _, y, _ = self.space
        free = self.cavity(-6) & (space.z < self._dome - 6) & ~self._middle & ~self.heart.within(space, 20)

        def claim(organ: Organ, value: float) -> Array:
            """Fat parts it from the organs that follow."""
            mask: Array = organ.within(space) & free
            self.paint(mask, value)
            free[organ.within(space, 6)] = False
            return mask

        self.kidneys = np.zeros(SHAPE, bool)
        self.sinuses = np.zeros(SHAPE, bool)
        cortex = self._any(155, 180)
        self.kidney_centres: list[Triple] = []
        for side in (-1, 1):
            kidney = self._organ((side * 68, 42, 44 + 3 * side), (27, 29, 43))
            across, back, up = kidney.centre
            self.kidney_centres.append(kidney.centre)
            self.kidneys |= claim(kidney, cortex)
            self.sinuses |= space.ellipsoid((across - side * 14, back - 8, up), (16, 10, 15))
        self.paint(self.sinuses, FAT / 2)
        self.kidneys &= ~self.sinuses
        gallbladder = self._organ((-58, -48, 60), (19, 21, 26))
        claim(gallbladder, 70)
        self.gallbladder = gallbladder.within(space, -3)
        self.paint(self.gallbladder, FLUID)
        claim(self._organ((96, 36, 116), (30, 42, 32)), self._any(110, 130))
        stomach = self._organ((72, -42, 106), (36, 28, 30))
        inside = claim(stomach, 75) & stomach.within(space, -6)
        self.paint(inside, 25)
        self.paint(inside & (y < stomach.centre[1] - self._any(2, 14)), AIR)
        for across, back in ((-8, -62), (34, -58), (72, -36), (106, -8), (-106, -14)):
            loop = self._organ((across, back, 16 if across < -50 else 28), (14, 13, 28))
            inside = claim(loop, 85) & loop.within(space, -6)
            self.paint(inside, AIR if self._any(0, 1) < 0.35 else 35)
        right = self._organ((-74, -2, 122), (66, 86, 62))
        left = self._organ((-18, -48, 126), (56, 36, 28))
        lobes = np.minimum(space.reach(right.centre, right.radii), space.reach(left.centre, left.radii))
        self.liver = free & (lobes < 1 + 0.12 * self._uneven)
        veins = np.maximum(ripple(self._random, SHAPE, (8, 40, 40)) - 0.65, 0)
        self.paint(self.liver, self._any(100, 120) + 4 * self._uneven + 200 * veins)

    def _spine(self) -> None:
        space = x, y, z = self.space
        self.paint(space.column(14, 28, self._any(10, 12.5)), BLOOD)
        self.paint((np.abs(x) < 27) & (y > 82) & self.cavity(), MUSCLE)
        bone = (z + self._any(0, 32)) % 32 >= 8
        self.paint(space.column(0, 62, 19), 90)
        self.paint(bone & (space.column(0, 62, 19) | space.column(0, 87, 13)), 600)
        self.paint(bone & (np.abs(x) < 4) & (y > 90) & self.cavity(15), 600)
        self.paint(bone & space.column(0, 62, 15), self._any(240, 300))
        self.paint(space.column(0, 87, 7), 35)
