"""What volumes are built from. Only + - * / and the square root are used, since every machine rounds those alike."""

from collections.abc import Collection, Iterable
from random import Random
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.random import RandomState
from scipy.ndimage import binary_dilation

from .phantom import Array, Recipe

Triple: TypeAlias = tuple[float, float, float]
_TRIES = 4000


def volume_recipe(kind: str, random: Random, findings: Iterable[str], known: Collection[str], noise: int) -> Recipe:
    unknown = (wanted := set(findings)) - set(known)
    if unknown:
        raise ValueError(f'a {kind} phantom cannot show "{min(unknown)}"; use any of: {", ".join(known)}')
    return {"kind": kind, "seed": random.getrandbits(48), "findings": sorted(wanted), "noise": noise}


def stream(recipe: Recipe, purpose: str) -> RandomState:
    """Returns a purpose's own random numbers, so that a finding changes neither the anatomy nor the noise."""
    return RandomState([*divmod(recipe["seed"], 2**32), *purpose.encode()])


def between(random: RandomState, low: float, high: float) -> float:
    """Draws a number without `uniform`, whose multiplication and addition a compiler may fuse."""
    return low + (high - low) * random.random_sample()


class Space(NamedTuple):
    """Where each voxel is, in mm: towards the patient's left, their back and their head. The three broadcast."""

    x: Array
    y: Array
    z: Array

    @classmethod
    def centred(cls, shape: tuple[int, ...], spacing: Triple) -> "Space":
        axes = [(np.arange(n, dtype=np.float32) - (n - 1) / 2) * step for n, step in zip(shape, spacing, strict=True)]
        return cls(*reversed(np.meshgrid(*axes, indexing="ij", sparse=True)))

    def reach(self, centre: Triple, radii: Triple) -> Array:
        """Returns the square of the distance from the centre, in radii."""
        x, y, z = ((axis - at) / radius for axis, at, radius in zip(self, centre, radii, strict=True))
        squared: Array = x * x + y * y + z * z
        return squared

    def ellipsoid(self, centre: Triple, radii: Triple, grown: float = 0) -> Array:
        return self.reach(centre, (radii[0] + grown, radii[1] + grown, radii[2] + grown)) < 1

    def column(self, x: float | Array, y: float | Array, radius: float | Array) -> Array:
        """Returns a column along z. What is given for each slice makes it bend or swell."""
        across = self.x - x
        back = self.y - y
        inside: Array = across * across + back * back < radius * radius
        return inside


def ripple(random: RandomState, shape: tuple[int, ...], cells: tuple[int, ...]) -> Array:
    """Returns a smooth field between -1 and 1, which turns about once in each cell."""
    field = (2 * random.random_sample([count + 1 for count in cells]) - 1).astype(np.float32)
    for axis in reversed(range(len(shape))):
        below, rest = np.divmod(np.arange(shape[axis]) * cells[axis], shape[axis])
        part = (rest / shape[axis]).astype(np.float32).reshape(-1, *[1] * (len(shape) - axis - 1))
        low, high = field.take(below, axis), field.take(below + 1, axis)
        field = low + (high - low) * (part * part * (3 - 2 * part))
    return field


def lump(random: RandomState, radius: float, spacing: Triple, lobes: int = 0) -> Array:
    """Returns a ball, in a box of its own. Lobes make it irregular, and reach up to 1.5 radii from its centre."""
    space = Space.centred(tuple(2 * int(1.5 * radius / step) + 1 for step in spacing), spacing)
    solid = space.ellipsoid((0, 0, 0), (radius, radius, radius))
    for _ in range(lobes):
        x, y, z = (between(random, -1, 1) * scale for scale in (1, 1, 0.5))
        out = 0.85 * radius / float(np.sqrt(x * x + y * y + z * z))
        size = radius * between(random, 0.4, 0.65)
        solid |= space.ellipsoid((x * out, y * out, z * out), (size, size, size))
    return solid


def place(random: RandomState, solid: Array, room: Array, margin: int) -> Array:
    """Its mask, somewhere in the room; an empty one if it fits nowhere.

    It keeps `margin` pixels and a slice from the room's walls, unless the margin is 0.
    """
    body = np.pad(solid, ((1, 1), (margin, margin), (margin, margin)))
    halo = body
    if margin:
        beside = binary_dilation(body, np.ones((1, 3, 3), bool), margin)
        halo = beside | binary_dilation(body, np.ones((3, 3, 3), bool))
    own, needed = (np.argwhere(mask) - np.array(body.shape) // 2 for mask in (body, halo))
    spots = np.flatnonzero(room)
    mask = np.zeros_like(room)
    centres = np.column_stack(np.unravel_index(spots[random.randint(len(spots), size=_TRIES)], room.shape))
    centres = centres[((centres + needed.min(0) >= 0) & (centres + needed.max(0) < room.shape)).all(1)]
    for extreme in needed[[*needed.argmin(0), *needed.argmax(0)]]:  # these rule out most centres at once
        centres = centres[room[tuple((centres + extreme).T)]]
    for centre in centres:
        if room[tuple((centre + needed).T)].all():
            mask[tuple((centre + own).T)] = True
            break
    return mask


def softened(values: Array) -> Array:
    """Blurs the values within each slice, as a scanner blurs an edge."""
    for axis in (1, 2):
        values = (np.roll(values, 1, axis) + 6 * values + np.roll(values, -1, axis)) / 8
    return values
