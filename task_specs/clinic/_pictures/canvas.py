"""Pixels to paint on. A tone is a gray from BLACK to WHITE, or one of four colors."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from .font import lettering
from .png import encode
from .shapes import Shape

BLACK, WHITE, BLUSH, PINK, RED, BLUE = 0, 63, 64, 65, 66, 67
PALETTE = b"".join(bytes([gray * 255 // WHITE]) * 3 for gray in range(WHITE + 1)) + bytes.fromhex(
    "fde0e0 f2a0a0 d01818 1840c8"
)


@cache
def _brighter(by: int) -> bytes:
    return bytes(min(WHITE, max(BLACK, tone + by)) for tone in range(256))


class Canvas:
    def __init__(self, width: int, height: int, tone: int, period: int = 1) -> None:
        self.width, self.height, self.period = width, height, period
        self.pixels = bytearray([tone]) * (width * height)

    def fill(self, shape: Shape, tone: int) -> None:
        self._recolor(shape, bytes([tone]) * 256)

    def brighten(self, shape: Shape, by: int) -> None:
        self._recolor(shape, _brighter(by))

    def text(self, text: str, x: int, y: int, tone: int = BLACK, size: int = 2) -> None:
        self.fill(lettering(text, x, y, size), tone)

    def upright(self, x: int, top: int, bottom: int, tone: int) -> None:
        """A line down one column, both ends included."""
        top, bottom = max(0, top), min(self.height - 1, bottom)
        if top <= bottom:
            column = slice(top * self.width + x, bottom * self.width + x + 1, self.width)
            self.pixels[column] = bytes([tone]) * (bottom - top + 1)

    def trace(self, left: int, heights: Sequence[float], bold: bool = False) -> None:
        """A black line through a y for each column."""
        for x, (one, other) in enumerate(pairwise(map(round, heights)), left):
            top, bottom = (one, other) if one < other else (other, one)
            self.upright(x, top - bold, bottom, BLACK)
            if bold:
                self.upright(x + 1, top - 1, bottom, BLACK)

    def png(self) -> bytes:
        return encode(bytes(self.pixels), self.width, PALETTE, self.period)

    def _recolor(self, shape: Shape, table: bytes) -> None:
        pixels, width = self.pixels, self.width
        for y, start, end in shape.spans():
            if 0 <= y < self.height:
                span = slice(y * width + start, y * width + (end if end < width else width))
                pixels[span] = pixels[span].translate(table)
