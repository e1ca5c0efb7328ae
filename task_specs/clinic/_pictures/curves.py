"""The curves and outlines of the pictures, as lists of points."""

from collections.abc import Sequence
from itertools import pairwise
from math import hypot, sin, tau

Point = tuple[float, float]
Outline = Sequence[Point]


def curve(points: Sequence[Point]) -> list[Point]:
    """Returns the points with their corners cut round. The ends stay, and so does a corner that is given twice."""
    for _ in range(3):
        cut = [
            (x0 + (x1 - x0) * part, y0 + (y1 - y0) * part)
            for (x0, y0), (x1, y1) in pairwise(points)
            for part in (0.25, 0.75)
        ]
        points = [points[0], *cut[1:-1], points[-1]]
    return list(points)


def blob(points: Sequence[Point]) -> Outline:
    """Returns a closed curve with no corner."""
    (x0, y0) = points[0]
    (x1, y1) = points[-1]
    seam = (x0 + x1) / 2, (y0 + y1) / 2
    return curve([seam, *points, seam])


def band(points: Sequence[Point], width: float, last_width: float | None = None) -> Outline:
    """Returns the outline of a band along the points, which tapers from `width` to `last_width`."""
    taper = 0 if last_width is None else last_width - width
    last = len(points) - 1
    left_edge = []
    right_edge = []
    for index, (x, y) in enumerate(points):
        (x0, y0) = points[max(0, index - 1)]
        (x1, y1) = points[min(last, index + 1)]
        dx = x1 - x0
        dy = y1 - y0
        # Pillow paints a polygon's edge too, which adds a pixel to the width.
        half = (width - 1 + taper * index / last) / 2 / hypot(dx, dy)
        left_edge.append((x - dy * half, y + dx * half))
        right_edge.append((x + dy * half, y - dx * half))
    return left_edge + right_edge[::-1]


def oval(x: float, y: float, half_width: float, half_height: float) -> Outline:
    return [(x + half_width * wave(step / 32 + 0.25), y + half_height * wave(step / 32)) for step in range(32)]


def wave(turns: float) -> float:
    """Returns the sine of an angle that is given in whole turns."""
    return sin(tau * turns)


def hump(at: float, middle: float, reach: float) -> float:
    """Returns 1 at the middle, falling smoothly to 0 at `reach` from it."""
    return max(0, 1 - ((at - middle) / reach) ** 2) ** 2
