"""Regions of a picture, and the curves that bound them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, sqrt

Point = tuple[float, float]


@dataclass
class Shape:
    rows: dict[int, int]  # by y, a bit for each x

    def __or__(self, other: "Shape") -> "Shape":
        return Shape(self.rows | {y: bits | self.rows.get(y, 0) for y, bits in other.rows.items()})

    def __and__(self, other: "Shape") -> "Shape":
        return Shape({y: bits & other.rows[y] for y, bits in self.rows.items() if y in other.rows})

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape({y: bits & ~other.rows.get(y, 0) for y, bits in self.rows.items()})

    def moved(self, across: int, down: int) -> "Shape":
        left, right = max(0, -across), max(0, across)
        return Shape({y + down: bits << right >> left for y, bits in self.rows.items()})

    def spans(self) -> Iterator[tuple[int, int, int]]:
        for y, bits in self.rows.items():
            edges = bits ^ (bits << 1)
            while edges:
                end = edges.bit_length() - 1
                edges ^= 1 << end
                start = edges.bit_length() - 1
                edges ^= 1 << start
                yield y, start, end


def union(shapes: Sequence[Shape]) -> Shape:
    rows: dict[int, int] = {}
    for shape in shapes:
        for y, bits in shape.rows.items():
            rows[y] = rows.get(y, 0) | bits
    return Shape(rows)


def box(x: int, y: int, width: int, height: int) -> Shape:
    return Shape(dict.fromkeys(range(y, y + height), ((1 << width) - 1) << x))


def ellipse(x: float, y: float, across: float, down: float) -> Shape:
    rows = {}
    for row in range(ceil(y - down), ceil(y + down)):
        part = (row - y) / down
        half = across * sqrt(max(0, 1 - part * part))
        rows[row] = (1 << max(0, ceil(x + half))) - (1 << max(0, ceil(x - half)))
    return Shape(rows)


def polygon(points: Sequence[Point]) -> Shape:
    rows: dict[int, int] = {}
    for (x0, y0), (x1, y1) in pairwise([*points, points[0]]):
        for y in range(ceil(y0), ceil(y1)) if y0 < y1 else range(ceil(y1), ceil(y0)):
            x = ceil(x0 + (x1 - x0) * (y - y0) / (y1 - y0))
            rows[y] = rows.get(y, 0) ^ ((1 << x) - 1 if x > 0 else 0)
    return Shape(rows)


def stroke(points: Sequence[Point], width: float, last: float | None = None) -> Shape:
    """A band along the points, which tapers to the width `last`."""
    one, other = [], []
    end, taper = len(points) - 1, 0 if last is None else last - width
    for index, (x, y) in enumerate(points):
        (x0, y0), (x1, y1) = points[max(0, index - 1)], points[min(end, index + 1)]
        dx, dy = x1 - x0, y1 - y0
        half = (width + taper * index / end) / 2 / sqrt(dx * dx + dy * dy)
        one.append((x - dy * half, y + dx * half))
        other.append((x + dy * half, y - dx * half))
    return polygon(one + other[::-1])


def curve(points: Sequence[Point]) -> list[Point]:
    """The points with their corners cut round. The ends stay, and so does a corner given twice."""
    for _ in range(3):
        cut = [
            (x0 + (x1 - x0) * part, y0 + (y1 - y0) * part)
            for (x0, y0), (x1, y1) in pairwise(points)
            for part in (0.25, 0.75)
        ]
        points = [points[0], *cut[1:-1], points[-1]]
    return list(points)


def blob(points: Sequence[Point]) -> Shape:
    """The inside of a closed curve."""
    (x0, y0), (x1, y1) = points[0], points[-1]
    seam = (x0 + x1) / 2, (y0 + y1) / 2
    return polygon(curve([seam, *points, seam]))


def wave(turns: float) -> float:
    """Nearly the sine, from two parabolas."""
    part = turns % 1 * 2 - 1
    rough = 4 * part * (abs(part) - 1)
    return rough * (0.775 + 0.225 * abs(rough))


def hump(at: float, middle: float, reach: float) -> float:
    """1 at the middle, falling smoothly to 0 at `reach` from it."""
    part = (at - middle) / reach
    rest = 1 - part * part
    return rest * rest if rest > 0 else 0
