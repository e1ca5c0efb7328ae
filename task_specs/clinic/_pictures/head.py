"""An axial CT slice through the lateral ventricles, without contrast. `way` is -1 for the patient's right."""

from collections.abc import Sequence
from random import Random

from .canvas import BLACK, WHITE, Canvas
from .shapes import Point, Shape, blob, curve, ellipse, hump, polygon, stroke, union, wave

FINDINGS = ("normal", "lens", "crescent")
SIZE, MIDDLE = 512, 256
FLUID, OLD_BLOOD, WHITE_MATTER, CORTEX, FALX, BLOOD = 7, 14, 27, 32, 42, 52
FRONT_HORN = [(2, -12), (2, -52), (14, -72), (36, -88), (40, -70), (20, -46), (12, -20)]
BACK_HORN = [(14, 36), (30, 42), (48, 70), (46, 108), (34, 88), (26, 62)]
NUCLEI = [(24, -40), (44, -66), (72, -20), (58, 22), (34, 40), (8, 30), (8, -4)]


def draw(finding: str, random: Random, side: int) -> Canvas:
    canvas = Canvas(SIZE, SIZE, BLACK)
    wide, long = random.uniform(160, 170), random.uniform(200, 208)
    shift = 0 if finding == "normal" else -side * random.uniform(22, 28)
    level = random.uniform(-25, 5)
    depth = random.uniform(50, 58) if finding == "lens" else random.uniform(32, 38)

    def rim(turn: float, inset: float) -> Point:
        """Clockwise from the forehead, measured from the center."""
        forward = wave(turn + 0.25)
        return (wide - inset) * wave(turn) * (1 - 0.07 * forward), -(long - inset) * forward

    def oval(inset: float) -> Shape:
        return polygon([(MIDDLE + x, MIDDLE + y) for x, y in (rim(step / 96, inset) for step in range(96))])

    def pushed(points: Sequence[Point], way: int = 1) -> list[Point]:
        """Where the collection has moved these points of the brain."""
        return [(MIDDLE + way * x + shift * hump(y, -10, long) * hump(x, 0, wide), MIDDLE + y) for x, y in points]

    for inset, tone in (-23, 24), (-15, WHITE):
        canvas.fill(oval(inset), tone)
    inside = brain = oval(0)
    if finding == "lens":
        ends = [rim(side * (0.25 + level / 1200 + each), -2) for each in (-0.1, 0.1)]
        bulge = side * (wide - depth * 1.4)
        border = curve([ends[0], (bulge, level - 52), (bulge, level + 52), ends[1]])
        outer = [(side * SIZE / 2, y) for _, y in ends[::-1]]
        brain -= polygon([(MIDDLE + x, MIDDLE + y) for x, y in border + outer])
    if finding == "crescent":
        turns = [step / 96 for step in range(96)]
        border = [rim(side * turn, depth * hump(turn, 0.24, 0.27) - 1) for turn in turns]
        brain &= polygon([(MIDDLE + x, MIDDLE + y) for x, y in border])
    canvas.fill(inside, BLOOD if finding == "lens" else OLD_BLOOD)
    canvas.fill(brain, CORTEX)
    core = brain & brain.moved(17, 0) & brain.moved(-17, 0) & oval(19)
    folds, sulci = [], []
    for way in -1, 1:
        squeezed = bool(shift) and way == side
        for step in range(1, 12):
            turn, deep = way * (step + random.uniform(-0.25, 0.25)) / 24, random.uniform(20, 36)
            path = curve(pushed([rim(turn + random.uniform(-0.006, 0.006), deep * part) for part in (0, 0.5, 1)]))
            folds += [stroke(path, 22), ellipse(*path[-1], 11, 11)]
            if not squeezed:
                sulci.append(stroke(path, 4, 1.5))
        folds.append(blob(pushed(NUCLEI, way)))
        part = 0.5 if squeezed else random.uniform(0.95, 1.1)
        sulci += [blob(pushed([(x * part, y) for x, y in horn], way)) for horn in (FRONT_HORN, BACK_HORN)]
    midline = [pushed([(0, y) for y in span]) for span in (range(-84, -220, -12), range(62, 220, 12))]
    canvas.fill(core - union(folds + [stroke(each, 24) for each in midline]), WHITE_MATTER)
    canvas.fill(union([*sulci, blob(pushed([(-4, -8), (4, -8), (4, 30), (-4, 30)]))]) & brain, FLUID)
    canvas.fill(union([stroke(each, 3) for each in midline]) & inside, FALX)
    canvas.text("R", 28, MIDDLE, WHITE, size=4)
    canvas.text("L", SIZE - 28, MIDDLE, WHITE, size=4)
    canvas.text("AXIAL CT", 60, 18, WHITE)
    return canvas
