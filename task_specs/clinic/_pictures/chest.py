"""An erect frontal chest film. Points are measured from the midline; `way` is -1 for the patient's right."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from .canvas import WHITE, Canvas
from .shapes import Point, Shape, blob, box, curve, ellipse, polygon, stroke, union, wave

FINDINGS = ("normal", "pneumothorax", "consolidation", "free-air")
SIZE, AIR, LUNG = 560, 1, 13
BODY = [(0, -9), (58, -9), (58, -9), (60, 30), (130, 50), (300, 62), (300, 62), (300, 190), (300, 190), (250, 170)]
BODY += [(244, 300), (252, 470), (244, 570), (244, 570), (0, 570)]
CAGE = [(0, 50), (110, 48), (178, 118), (216, 240), (230, 370), (234, 480), (228, 570), (228, 570), (0, 570)]
WALL = [(22, 110), (34, 66), (92, 62), (160, 125), (200, 240), (214, 370), (218, 476)]
HEART = [
    (-20, -30),
    (-24, 60),
    (-30, 130),
    (-40, 200),
    (-38, 262),
    (-72, 310),
    (-76, 390),
    (-50, 450),
    (60, 470),
    (140, 440),
]
HEART += [(128, 368), (76, 290), (48, 245), (38, 212), (60, 190), (52, 156), (28, 146)]
HEART += [(24, 60), (20, -30)]
RIBS = (92, 130, 160, 182, 197, 207, 214, 219, 222, 222)  # how far out each reaches


@dataclass
class Build:
    wide: float
    tall: float

    def place(self, points: Sequence[Point], way: int = 1) -> list[Point]:
        return [(SIZE / 2 + way * x * self.wide, y * self.tall) for x, y in points]


def draw(finding: str, random: Random, side: int) -> Canvas:
    canvas, build = Canvas(SIZE, SIZE, AIR), Build(random.uniform(0.97, 1.03), random.uniform(1, 1.04))
    canvas.fill(union([polygon(curve(build.place(BODY, way))) for way in (-1, 1)]), 25)
    for way in -1, 1:
        canvas.fill(polygon(curve(build.place(CAGE, way))), 33)
    dense = Shape({})  # what hides the ribs
    for way in -1, 1:
        top = (404 if way < 0 else 424) + random.uniform(-5, 5)
        dome = curve(build.place([(218, 476), (198, top + 22), (125, top - 12), (60, top + 2), (20, top + 22)], way))
        belly = polygon([*dome, *build.place([(0, top + 30), (0, 570), (218, 570)], way)])
        dense |= belly
        canvas.fill(belly, 43)
        lung = polygon(curve(build.place(WALL, way)) + dome)
        _lung(canvas, build, random, way, lung, finding if way == side else "normal")
        if finding == "free-air" and way < 0:  # between a thin diaphragm and the liver
            floor = curve(
                build.place([(212, 476), (180, top + 46), (120, top + 26), (60, top + 30), (24, top + 28)], way)
            )
            canvas.fill(polygon(dome + floor[::-1]).moved(0, 6) - lung, 5)
    size = random.uniform(0.9, 0.97)
    heart = blob(build.place([(x * size, y) for x, y in HEART]))
    canvas.fill(heart, 43)
    _bones(canvas, build, dense | heart)
    bronchi = [stroke(build.place([(0, 190), (12, 216), (30, 240)], way), 14, 9) for way in (-1, 1)]
    canvas.brighten(union([box(SIZE // 2 - 9, 0, 18, 204), *bronchi]), -14)
    canvas.text("R", 30, 30, WHITE, size=4)
    canvas.text("PA ERECT", SIZE - 62, 22, WHITE)
    return canvas


def _lung(canvas: Canvas, build: Build, random: Random, way: int, lung: Shape, finding: str) -> None:
    canvas.fill(lung, LUNG)
    reach = 1.0
    if finding == "pneumothorax":  # no markings beyond the edge of the collapsed lung
        out = random.uniform(122, 136)
        edge = curve(build.place([(10, 150), (70, 158), (out, 235), (out + 8, 335), (out - 30, 396), (10, 410)], way))
        canvas.fill(lung, AIR)
        canvas.fill(polygon(edge) & lung, LUNG + 9)
        canvas.fill(stroke(edge, 2.5) & lung, 42)
        lung, reach = polygon(edge) & lung, 0.65
    vessels = [
        stroke(build.place(points, way), width, width * 0.65)
        for turn in (-0.19, -0.11, -0.02, 0.07, 0.14, 0.2)
        for points, width in _tree(random, (44, 256 + turn * 90), turn, 62 * reach, 6.5 + turn * 8)
    ]
    canvas.brighten(union(vessels) & lung, 7)
    if finding == "consolidation":  # patches, which spare the costophrenic angle
        for top, tone, radius in (296, 19, 18), (308, 24, 17), (320, 29, 16), (334, 34, 15), (348, 38, 14):
            grid = [(x, y) for x in range(66, 200, 17) for y in range(top, 412, 22)]
            spots = [(x + random.uniform(-9, 9), y + random.uniform(-14, 14)) for x, y in grid]
            patches = [ellipse(x, y, radius * random.uniform(0.9, 1.5), radius) for x, y in build.place(spots, way)]
            canvas.fill(union(patches) & lung, tone)
        for turn in 0.07, 0.16:  # air bronchograms
            tree = _tree(random, (100, 322), turn, 44, 4.4)
            canvas.fill(union([stroke(build.place(points, way), width) for points, width in tree]) & lung, LUNG + 6)


def _tree(
    random: Random, start: Point, turn: float, length: float, width: float
) -> Iterator[tuple[list[Point], float]]:
    """Ever thinner branches, each with its width."""
    points = [start]
    for _ in range(2):
        turn += random.uniform(-0.025, 0.025)
        points.append((points[-1][0] + wave(turn + 0.25) * length / 2, points[-1][1] + wave(turn) * length / 2))
    yield points, width
    if width > 2.4:
        for bend in -0.045, 0.045:
            yield from _tree(random, points[-1], turn + bend, length * random.uniform(0.6, 0.9), width * 0.58)


def _bones(canvas: Canvas, build: Build, dense: Shape) -> None:
    canvas.brighten(union([box(SIZE // 2 - 19, y, 38, 25) for y in range(2, SIZE, 30)]), 5)
    for way in -1, 1:
        ribs = []
        for index, out in enumerate(RIBS):
            y = 74 + index * (30 + index * 0.8)
            points = [(20, y + 4), (out * 0.42, y - 12), (out * 0.85, y + 8), (out + 3, y + 42), (out - 2, y + 66)]
            ribs.append(stroke(curve(build.place(points, way)), 11 + index * 0.3, 9))
        canvas.brighten(union(ribs) - dense, 6)
        clavicle = curve(build.place([(24, 122), (75, 112), (150, 84), (240, 78)], way))
        canvas.brighten(stroke(clavicle, 16, 12) - dense, 11)
