"""Eight seconds of lead II, at 25 mm/s and 10 mm/mV."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil
from random import Random

from PIL import Image, ImageDraw

from .canvas import label
from .curves import Point, curve, wave

MM = 6  # pixels
SECOND = 25 * MM
MILLIVOLT = 10 * MM
LEFT = 10 * MM
COLUMNS = 8 * SECOND
PAPER = 40 * MM  # its height
BASELINE = 25 * MM

# Waves, as milliseconds and millivolts.
P = curve([(0, 0), (15, 0.04), (35, 0.19), (65, 0.19), (85, 0.04), (100, 0)])
QRS = [(0, 0), (13, -0.08), (40, 1.2), (60, -0.22), (80, 0)]
NORMAL = [*QRS, *curve([(160, 0), (210, 0.06), (275, 0.37), (315, 0.3), (355, 0.03), (385, 0)])]
BRIEF = [*QRS, *curve([(110, 0), (145, 0.05), (190, 0.3), (220, 0.24), (250, 0.02), (270, 0)])]
RAISED = [*QRS[:3], *curve([(67, 0.42), (120, 0.5), (200, 0.68), (280, 0.7), (345, 0.08), (395, 0)])]
SLURRED: list[Point] = [(0, 0), (80, 0.46), (100, 1.45), (133, -0.12), (147, 0)]
SLURRED += curve([(200, 0), (250, 0.04), (310, 0.27), (350, 0.2), (385, 0.02), (410, 0)])
WIDE = curve([(0, 0), (20, 0.3), (50, 1.25), (85, 0.85), (115, 1.15), (150, 0), (170, -0.14)])
WIDE += curve([(180, -0.14), (260, -0.16), (350, -0.5), (410, -0.38), (460, -0.04), (500, 0)])

# The beat, the rate per minute, and the PR interval if P waves lead the beats.
FINDINGS: dict[str, tuple[Sequence[Point], int, int | None]] = {
    "normal": (NORMAL, 70, 165),
    "st-elevation": (RAISED, 70, 165),
    "narrow-complex-tachycardia": (BRIEF, 180, None),
    "pre-excitation": (SLURRED, 70, 92),
    "atrial-fibrillation": (BRIEF, 120, None),
    "complete-heart-block": (WIDE, 36, None),
}


def draw(finding: str, random: Random) -> Image.Image:
    beat, rate, pr = FINDINGS[finding]
    gap = 60_000 / rate * random.uniform(0.97, 1.03)
    gain = random.uniform(0.92, 1.12)
    volts = [0.0] * COLUMNS
    fibrillating = finding == "atrial-fibrillation"
    for start in _times(random, gap, (0.65, 1.4, 0.8, 1.05, 0.7, 1.5, 0.9) if fibrillating else (1,)):
        _add_wave(volts, start, beat)
        if pr:
            _add_wave(volts, start - pr, P)
    if fibrillating:
        for start in _times(random, 130, (0.7, 0.9, 1.1, 1.3)):
            size = random.uniform(0.03, 0.09)
            _add_wave(volts, start, curve([(0, 0), (35, size), (85, -size), (125, 0)]))
    if finding == "complete-heart-block":
        ratio = random.uniform(2.22, 2.3)  # a whole one would look conducted
        for start in _times(random, gap / ratio, (1,)):
            _add_wave(volts, start, P)
    drift = random.random()
    trace = [(LEFT + x, BASELINE - MILLIVOLT * gain * volt + wave(drift + x / 700)) for x, volt in enumerate(volts)]
    image = _paper()
    ImageDraw.Draw(image).line(trace, "black", width=2)
    return image


def _times(random: Random, gap: float, parts: Sequence[float]) -> Iterator[float]:
    """Yields times from before the strip to its end. Their gaps are these parts of `gap`, shuffled for each round."""
    at = random.uniform(0.3, 0.7) * gap - gap
    while at < 8200:
        for part in sorted(parts, key=lambda _: random.random()):
            yield at
            at += gap * part * (random.uniform(0.95, 1.05) if len(parts) > 1 else 1)


def _add_wave(volts: list[float], start: float, points: Sequence[Point]) -> None:
    first = round(start * SECOND / 1000)  # on a column, so that every peak is as tall
    for (x0, v0), (x1, v1) in pairwise((first + at * SECOND / 1000, volt) for at, volt in points):
        for x in range(max(0, ceil(x0)), min(COLUMNS, ceil(x1))):
            volts[x] += v0 + (v1 - v0) * (x - x0) / (x1 - x0)


def _paper() -> Image.Image:
    image = Image.new("RGB", (LEFT + COLUMNS + 1, PAPER + 56), "white")
    pen = ImageDraw.Draw(image)
    for step, color in (MM, "#fde0e0"), (5 * MM, "#f2a0a0"):
        for x in range(0, image.width, step):
            pen.line([(x, 0), (x, PAPER)], color)
        for y in range(0, PAPER + 1, step):
            pen.line([(0, y), (image.width, y)], color)
    top = BASELINE - MILLIVOLT
    calibration = [(3, BASELINE), (15, BASELINE), (15, top), (45, top), (45, BASELINE), (54, BASELINE)]
    pen.line(calibration, "black", width=2)
    label(image, "II", 30, 30, size=26)
    for second in range(8):
        x = LEFT + second * SECOND
        pen.line([(x, PAPER + 1), (x, PAPER + 7)], "dimgray", width=2)
        label(image, f"{second} s", x, PAPER + 19)
    label(image, "LEAD II      25 mm/s      10 mm/mV", image.width // 2, PAPER + 44)
    return image
