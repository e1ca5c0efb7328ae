"""An axial CT slice through the lateral ventricles, without contrast. `way` is -1 for the patient's right."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from PIL import Image

from .canvas import Region, Scan, label
from .curves import Outline, Point, band, blob, curve, hump, oval, wave

FINDINGS = ("normal", "lens", "crescent")
SIZE = 512
MIDDLE = SIZE // 2
FLUID, OLD_BLOOD, SCALP, WHITE_MATTER, CORTEX, FALX, BLOOD, BONE = 28, 56, 97, 109, 129, 170, 210, 255  # grays
FRONT_HORN = [(2, -12), (2, -52), (14, -72), (36, -88), (40, -70), (20, -46), (12, -20)]
BACK_HORN = [(14, 36), (30, 42), (48, 70), (46, 108), (34, 88), (26, 62)]
THIRD_VENTRICLE = [(-4, -8), (4, -8), (4, 30), (-4, 30)]
NUCLEI = [(24, -40), (44, -66), (72, -20), (58, 22), (34, 40), (8, 30), (8, -4)]


@dataclass
class Skull:
    """Points are measured from its center."""

    half_width: float
    half_length: float
    shift: float  # how far a collection has pushed the midline

    def rim(self, turn: float, inset: float) -> Point:
        """Returns a point that is `inset` within the bone, at this part of a turn clockwise from the forehead."""
        forward = wave(turn + 0.25)
        return (self.half_width - inset) * wave(turn) * (1 - 0.07 * forward), -(self.half_length - inset) * forward

    def outline(self, inset: float) -> Outline:
        return _placed([self.rim(step / 96, inset) for step in range(96)])

    def pushed(self, points: Sequence[Point], way: int = 1) -> list[Point]:
        """Returns the places in the picture to which the collection has moved these points of the brain."""
        return _placed(
            [
                (way * x + self.shift * hump(y, -10, self.half_length) * hump(x, 0, self.half_width), y)
                for x, y in points
            ]
        )


def draw(finding: str, random: Random, side: int) -> Image.Image:
    skull = Skull(random.uniform(160, 170), random.uniform(200, 208), shift=0)
    if finding != "normal":
        skull.shift = -side * random.uniform(22, 28)
    level = random.uniform(-25, 5)
    depth = random.uniform(50, 58) if finding == "lens" else random.uniform(32, 38)

    scan = Scan(SIZE, 0)
    scan.fill(scan.inside(skull.outline(-23)), SCALP)
    scan.fill(scan.inside(skull.outline(-15)), BONE)
    cavity = brain = scan.inside(skull.outline(0))
    if finding == "lens":
        ends = [skull.rim(side * (0.25 + level / 1200 + turn), -2) for turn in (-0.1, 0.1)]
        bulge = side * (skull.half_width - depth * 1.4)
        border = curve([ends[0], (bulge, level - 52), (bulge, level + 52), ends[1]])
        outside = [(side * SIZE / 2, y) for _, y in ends[::-1]]
        brain -= scan.inside(_placed(border + outside))
    if finding == "crescent":
        turns = [step / 96 for step in range(96)]
        border = [skull.rim(side * turn, depth * hump(turn, 0.24, 0.27) - 1) for turn in turns]
        brain &= scan.inside(_placed(border))
    scan.fill(cavity, BLOOD if finding == "lens" else OLD_BLOOD)

    falx = [skull.pushed([(0, y) for y in rows]) for rows in (range(-84, -220, -12), range(62, 220, 12))]
    _brain(scan, skull, random, brain, falx)
    scan.fill(scan.inside(*(band(part, 3) for part in falx)) & cavity, FALX)
    label(scan.image, "R", 28, MIDDLE, "white", size=36)
    label(scan.image, "L", SIZE - 28, MIDDLE, "white", size=36)
    label(scan.image, "AXIAL CT", 60, 18, "white")
    return scan.image


def _brain(scan: Scan, skull: Skull, random: Random, brain: Region, falx: list[list[Point]]) -> None:
    """On the side of a collection, the sulci are effaced and the ventricle is narrow."""
    gray_matter = [band(part, 24) for part in falx]
    fluid = [blob(skull.pushed(THIRD_VENTRICLE))]
    for way in -1, 1:
        is_squeezed = way * skull.shift < 0
        for step in range(1, 12):
            turn = way * (step + random.uniform(-0.25, 0.25)) / 24
            depth = random.uniform(20, 36)
            points = [skull.rim(turn + random.uniform(-0.006, 0.006), depth * part) for part in (0, 0.5, 1)]
            sulcus = curve(skull.pushed(points))
            gray_matter += [band(sulcus, 22), oval(*sulcus[-1], 11, 11)]
            if not is_squeezed:
                fluid.append(band(sulcus, 4, 1.5))
        gray_matter.append(blob(skull.pushed(NUCLEI, way)))
        width = 0.5 if is_squeezed else random.uniform(0.95, 1.1)
        for horn in FRONT_HORN, BACK_HORN:
            fluid.append(blob(skull.pushed([(x * width, y) for x, y in horn], way)))

    under_cortex = brain & brain.moved(17, 0) & brain.moved(-17, 0) & scan.inside(skull.outline(19))
    scan.fill(brain, CORTEX)
    scan.fill(under_cortex - scan.inside(*gray_matter), WHITE_MATTER)
    scan.fill(scan.inside(*fluid) & brain, FLUID)


def _placed(points: Sequence[Point]) -> list[Point]:
    return [(MIDDLE + x, MIDDLE + y) for x, y in points]
