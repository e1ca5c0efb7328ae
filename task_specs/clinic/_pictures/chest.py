"""An erect frontal chest film. Points are measured from the midline; `way` is -1 for the patient's right."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from PIL import Image

from .canvas import Region, Scan, label
from .curves import Point, band, blob, curve, oval, wave

FINDINGS = ("normal", "pneumothorax", "consolidation", "free-air")
SIZE = 560
AIR, FREE_AIR, LUNG, SOFT_TISSUE, CHEST_WALL, ORGAN = 4, 20, 52, 101, 133, 174  # grays
BODY = [(0, -9), (58, -9), (58, -9), (60, 30), (130, 50), (300, 62), (300, 62), (300, 190), (300, 190), (250, 170)]
BODY += [(244, 300), (252, 470), (244, 570), (244, 570), (0, 570)]
CAGE = [(0, 50), (110, 48), (178, 118), (216, 240), (230, 370), (234, 480), (228, 570), (228, 570), (0, 570)]
WALL = [(22, 110), (34, 66), (92, 62), (160, 125), (200, 240), (214, 370), (218, 476)]
HEART = [(-20, -30), (-24, 60), (-30, 130), (-40, 200), (-38, 262), (-72, 310), (-76, 390), (-50, 450), (60, 470)]
HEART += [(140, 440), (128, 368), (76, 290), (48, 245), (38, 212), (60, 190), (52, 156), (28, 146), (24, 60), (20, -30)]
RIBS = (92, 130, 160, 182, 197, 207, 214, 219, 222, 222)  # how far out each reaches


@dataclass
class Build:
    """The patient's width and height, as parts of the usual."""

    wide: float
    tall: float

    def place(self, points: Sequence[Point], way: int = 1) -> list[Point]:
        return [(SIZE / 2 + way * x * self.wide, y * self.tall) for x, y in points]

    def curve(self, points: Sequence[Point], way: int) -> list[Point]:
        return curve(self.place(points, way))


def draw(finding: str, random: Random, side: int) -> Image.Image:
    scan = Scan(SIZE, AIR)
    build = Build(random.uniform(0.97, 1.03), random.uniform(1, 1.04))
    scan.fill(scan.inside(build.curve(BODY, -1), build.curve(BODY, 1)), SOFT_TISSUE)
    scan.fill(scan.inside(build.curve(CAGE, -1), build.curve(CAGE, 1)), CHEST_WALL)

    abdomen = scan.inside()
    for way in -1, 1:
        top = (404 if way < 0 else 424) + random.uniform(-5, 5)
        dome = build.curve([(218, 476), (198, top + 22), (125, top - 12), (60, top + 2), (20, top + 22)], way)
        under_dome = scan.inside(dome + build.place([(0, top + 30), (0, 570), (218, 570)], way))
        scan.fill(under_dome, ORGAN)
        abdomen |= under_dome
        lung = scan.inside(build.curve(WALL, way) + dome)
        _lung(scan, build, random, way, lung, finding if way == side else "normal")
        if finding == "free-air" and way < 0:  # between a thin diaphragm and the liver
            liver = build.curve([(212, 476), (180, top + 46), (120, top + 26), (60, top + 30), (24, top + 28)], way)
            scan.fill(scan.inside(dome + liver[::-1]).moved(0, 6) - lung, FREE_AIR)

    heart_size = random.uniform(0.9, 0.97)
    heart = scan.inside(blob(build.place([(x * heart_size, y) for x, y in HEART])))
    scan.fill(heart, ORGAN)
    _bones(scan, build, hidden=abdomen | heart)
    trachea = band([(SIZE / 2, 0), (SIZE / 2, 204)], 18)
    bronchi = [band(build.place([(0, 190), (12, 216), (30, 240)], way), 14, 9) for way in (-1, 1)]
    scan.brighten(scan.inside(trachea, *bronchi), -56)
    label(scan.image, "R", 30, 30, "white", size=36)
    label(scan.image, "PA ERECT", SIZE - 62, 22, "white")
    return scan.image


def _lung(scan: Scan, build: Build, random: Random, way: int, lung: Region, finding: str) -> None:
    scan.fill(lung, LUNG)
    reach = 1.0
    if finding == "pneumothorax":  # no markings beyond the edge of the collapsed lung
        out = random.uniform(122, 136)
        edge = build.curve([(10, 150), (70, 158), (out, 235), (out + 8, 335), (out - 30, 396), (10, 410)], way)
        collapsed = scan.inside(edge) & lung
        scan.fill(lung, AIR)
        scan.fill(collapsed, LUNG + 36)
        scan.fill(scan.inside(band(edge, 2.5)) & lung, ORGAN)
        lung = collapsed
        reach = 0.65
    vessels = [
        band(build.place(points, way), width, width * 0.65)
        for turn in (-0.19, -0.11, -0.02, 0.07, 0.14, 0.2)
        for points, width in _branches(random, (44, 256 + turn * 90), turn, 62 * reach, 6.5 + turn * 8)
    ]
    scan.brighten(scan.inside(*vessels) & lung, 28)
    if finding == "consolidation":
        _consolidation(scan, build, random, way, lung)


def _consolidation(scan: Scan, build: Build, random: Random, way: int, lung: Region) -> None:
    """Paints patches, which spare the costophrenic angle, and air bronchograms through them."""
    for top, gray, radius in (296, 76, 18), (308, 97, 17), (320, 117, 16), (334, 137, 15), (348, 153, 14):
        grid = [(x, y) for x in range(66, 200, 17) for y in range(top, 412, 22)]
        spots = [(x + random.uniform(-9, 9), y + random.uniform(-14, 14)) for x, y in grid]
        patches = [oval(x, y, radius * random.uniform(0.9, 1.5), radius) for x, y in build.place(spots, way)]
        scan.fill(scan.inside(*patches) & lung, gray)
    for turn in 0.07, 0.16:
        branches = _branches(random, (100, 322), turn, 44, 4.4)
        bronchi = [band(build.place(points, way), width) for points, width in branches]
        scan.fill(scan.inside(*bronchi) & lung, LUNG + 24)


def _branches(
    random: Random, start: Point, turn: float, length: float, width: float
) -> Iterator[tuple[list[Point], float]]:
    """Yields the ever thinner branches of a tree, each with its width."""
    points = [start]
    for _ in range(2):
        turn += random.uniform(-0.025, 0.025)
        x, y = points[-1]
        points.append((x + wave(turn + 0.25) * length / 2, y + wave(turn) * length / 2))
    yield points, width
    if width > 2.4:
        for bend in -0.045, 0.045:
            yield from _branches(random, points[-1], turn + bend, length * random.uniform(0.6, 0.9), width * 0.58)


def _bones(scan: Scan, build: Build, hidden: Region) -> None:
    vertebrae = [band([(SIZE / 2, y), (SIZE / 2, y + 24)], 38) for y in range(2, SIZE, 30)]
    scan.brighten(scan.inside(*vertebrae), 20)
    for way in -1, 1:
        ribs = []
        for index, out in enumerate(RIBS):
            y = 74 + index * (30 + index * 0.8)
            points = [(20, y + 4), (out * 0.42, y - 12), (out * 0.85, y + 8), (out + 3, y + 42), (out - 2, y + 66)]
            ribs.append(band(build.curve(points, way), 11 + index * 0.3, 9))
        scan.brighten(scan.inside(*ribs) - hidden, 24)
        clavicle = band(build.curve([(24, 122), (75, 112), (150, 84), (240, 78)], way), 16, 12)
        scan.brighten(scan.inside(clavicle) - hidden, 44)
