"""A pure-tone audiogram, with a chart for each ear."""

from itertools import pairwise
from random import Random

from PIL import Image, ImageDraw

from .canvas import label
from .curves import Point

OCTAVES = {"250": 0, "500": 1, "1k": 2, "2k": 3, "3k": 3.58, "4k": 4, "6k": 4.58, "8k": 5}
OCTAVE = 66  # pixels
DECIBEL = 3
TOP = 70
WIDTH = 390
HEIGHT = 360
RED, BLUE = "#d01818", "#1840c8"
# Thresholds in dB, by air and by bone. Bone is not tested above 4 kHz.
FINDINGS = {
    "normal": ((5, 5, 5, 5, 5, 5, 10, 10), (5, 5, 5, 5, 5, 5)),
    "conductive": ((55, 50, 45, 45, 40, 35, 35, 35), (5, 5, 10, 30, 15, 5)),
    "notch": ((10, 10, 10, 15, 35, 60, 40, 20), (10, 10, 10, 15, 35, 60)),
}


def draw(finding: str, random: Random) -> Image.Image:
    image = Image.new("RGB", (960, 510), "white")
    pen = ImageDraw.Draw(image)
    air, bone = FINDINGS[finding]
    for ear, left, color, way in ("RIGHT EAR", 70, RED, -1), ("LEFT EAR", 545, BLUE, 1):
        columns = [left + 30 + round(octave * OCTAVE) for octave in OCTAVES.values()]
        _grid(image, left, columns)
        label(image, ear, left + WIDTH // 2, 22, color, size=26)

        offsets = [5 * (random.random() < 0.4) for _ in columns]
        by_air = [(x, _y(level + offset)) for x, level, offset in zip(columns, air, offsets, strict=True)]
        by_bone = [(x + 15 * way, _y(level + offset)) for x, level, offset in zip(columns, bone, offsets, strict=False)]
        pen.line(by_air, color, width=2)
        if air[: len(bone)] != bone:  # else the dashes would only blur the line
            for start, end in pairwise(by_bone):
                _dashes(pen, start, end, color)

        legend = TOP + HEIGHT + 56
        for x, y in [*by_air, (left + 10, legend)]:
            _air_mark(pen, x, y, way, color)
        for x, y in [*by_bone, (left + 225, legend)]:
            pen.line([(x - 4 * way, y - 8), (x + 4 * way, y), (x - 4 * way, y + 8)], color, width=3)
        label(image, "AIR", left + 48, legend)
        label(image, "BONE", left + 267, legend)
    return image


def _y(decibels: int) -> int:
    return TOP + (decibels + 10) * DECIBEL


def _grid(image: Image.Image, left: int, columns: list[int]) -> None:
    pen = ImageDraw.Draw(image)
    for x, frequency in zip(columns, OCTAVES, strict=True):
        pen.line([(x, TOP), (x, TOP + HEIGHT)], "silver")
        label(image, frequency, x, TOP - 14)
    for decibels in range(-10, 111, 10):
        pen.line([(left, _y(decibels)), (left + WIDTH, _y(decibels))], "silver")
        label(image, str(decibels), left - 24, _y(decibels))
    pen.rectangle((left, TOP, left + WIDTH, TOP + HEIGHT), outline="black")
    label(image, "dB HL", left - 32, TOP - 28)
    label(image, "FREQUENCY Hz", left + WIDTH // 2, TOP + HEIGHT + 20)


def _air_mark(pen: ImageDraw.ImageDraw, x: int, y: int, way: int, color: str) -> None:
    """Draws a ring for the right ear, and a cross for the left."""
    pen.circle((x, y), 8, fill="white")
    if way < 0:
        pen.circle((x, y), 8, outline=color, width=3)
    else:
        pen.line([(x - 7, y - 7), (x + 7, y + 7)], color, width=3)
        pen.line([(x - 7, y + 7), (x + 7, y - 7)], color, width=3)


def _dashes(pen: ImageDraw.ImageDraw, start: Point, end: Point, color: str) -> None:
    (x0, y0) = start
    (x1, y1) = end
    for first in 0.2, 0.45, 0.7:
        pen.line([(x0 + (x1 - x0) * part, y0 + (y1 - y0) * part) for part in (first, first + 0.12)], color, width=2)
