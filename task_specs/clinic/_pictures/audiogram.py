"""A pure-tone audiogram, with a chart for each ear."""

from random import Random

from .canvas import BLACK, BLUE, RED, WHITE, Canvas
from .shapes import Shape, box, ellipse, stroke

OCTAVES = {"250": 0, "500": 1, "1k": 2, "2k": 3, "3k": 3.58, "4k": 4, "6k": 4.58, "8k": 5}
OCTAVE, DECIBEL, TOP, WIDTH, HEIGHT = 66, 3, 70, 390, 360
# Thresholds in dB, by air and by bone. Bone is not tested above 4 kHz.
FINDINGS = {
    "normal": ((5, 5, 5, 5, 5, 5, 10, 10), (5, 5, 5, 5, 5, 5)),
    "conductive": ((55, 50, 45, 45, 40, 35, 35, 35), (5, 5, 10, 30, 15, 5)),
    "notch": ((10, 10, 10, 15, 35, 60, 40, 20), (10, 10, 10, 15, 35, 60)),
}


def draw(finding: str, random: Random) -> Canvas:
    canvas = Canvas(960, 510, WHITE)
    air, bone = FINDINGS[finding]
    for ear, left, tone, way in ("RIGHT EAR", 70, RED, -1), ("LEFT EAR", 545, BLUE, 1):
        xs = [left + 30 + round(octave * OCTAVE) for octave in OCTAVES.values()]
        _grid(canvas, left, xs)
        canvas.text(ear, left + WIDTH // 2, 22, tone, size=3)
        offsets = [5 * (random.random() < 0.4) for _ in xs]
        by_air = [(x, _y(level + offset)) for x, level, offset in zip(xs, air, offsets, strict=True)]
        by_bone = [(x + 15 * way, _y(level + offset)) for x, level, offset in zip(xs, bone, offsets, strict=False)]
        for index in range(len(xs) - 1):
            canvas.fill(stroke(by_air[index : index + 2], 2), tone)
        if air[: len(bone)] != bone:  # else the dashes would only blur the line
            for index in range(len(bone) - 1):
                canvas.fill(_dashes(*by_bone[index], *by_bone[index + 1]), tone)
        legend = TOP + HEIGHT + 56
        for x, y in [*by_air, (left + 10, legend)]:
            canvas.fill(ellipse(x, y, 8, 8), WHITE)
            canvas.fill(_air(x, y, way), tone)
        for x, y in [*by_bone, (left + 225, legend)]:
            canvas.fill(stroke([(x - 4 * way, y - 8), (x + 4 * way, y), (x - 4 * way, y + 8)], 3.2), tone)
        canvas.text("AIR", left + 48, legend)
        canvas.text("BONE", left + 267, legend)
    return canvas


def _y(level: int) -> int:
    return TOP + (level + 10) * DECIBEL


def _grid(canvas: Canvas, left: int, xs: list[int]) -> None:
    for x, label in zip(xs, OCTAVES, strict=True):
        canvas.upright(x, TOP, TOP + HEIGHT, 48)
        canvas.text(label, x, TOP - 14)
    for level in range(-10, 111, 10):
        canvas.fill(box(left, _y(level), WIDTH, 1), 48)
        canvas.text(str(level), left - 24, _y(level))
    canvas.fill(box(left, TOP, WIDTH + 1, HEIGHT + 1) - box(left + 1, TOP + 1, WIDTH - 1, HEIGHT - 1), BLACK)
    canvas.text("dB HL", left - 32, TOP - 28)
    canvas.text("FREQUENCY Hz", left + WIDTH // 2, TOP + HEIGHT + 20)


def _air(x: int, y: int, way: int) -> Shape:
    if way < 0:
        return ellipse(x, y, 8.5, 8.5) - ellipse(x, y, 5.5, 5.5)
    return stroke([(x - 7, y - 7), (x + 7, y + 7)], 3) | stroke([(x - 7, y + 7), (x + 7, y - 7)], 3)


def _dashes(x0: int, y0: int, x1: int, y1: int) -> Shape:
    shape = Shape({})
    for start in 0.2, 0.45, 0.7:
        shape |= stroke([(x0 + (x1 - x0) * part, y0 + (y1 - y0) * part) for part in (start, start + 0.12)], 1.6)
    return shape
