"""Six seconds of an EEG, in six bipolar channels."""

from random import Random

from PIL import Image, ImageDraw

from .canvas import label
from .curves import hump, wave

FINDINGS = ("normal", "spike-and-wave")
SECOND = 120  # pixels
COLUMNS = 6 * SECOND
LEFT = 90
TOP = 56
GAP = 76  # between channels
# The heights of the alpha rhythm and of a discharge.
FRONT = (1.5, 40)
CENTER = (2, 38)
BACK = (6, 31)
CHANNELS = {"Fp1-F3": FRONT, "F3-C3": CENTER, "P3-O1": BACK, "Fp2-F4": FRONT, "F4-C4": CENTER, "P4-O2": BACK}


def draw(finding: str, random: Random) -> Image.Image:
    bottom = TOP + GAP * len(CHANNELS) - 30
    image = Image.new("L", (LEFT + COLUMNS + 20, bottom + 60), "white")
    pen = ImageDraw.Draw(image)
    for x in range(LEFT, LEFT + COLUMNS + 1, SECOND):
        pen.line([(x, 8), (x, bottom)], "silver")

    hertz = random.uniform(9.3, 10.5)
    onset = random.uniform(1.2, 1.8)
    sizes = [random.uniform(0.9, 1.1) for _ in range(9 if finding == "spike-and-wave" else 0)]
    for row, (channel, (alpha, discharge)) in enumerate(CHANNELS.items()):
        a, b, c, d = (random.random() for _ in range(4))  # the phases of the background's rhythms
        trace = []
        for x in range(COLUMNS):
            at = x / SECOND
            cycle = (at - onset) * 3
            if 0 <= cycle < len(sizes):
                height = discharge * sizes[int(cycle)] * _discharge(cycle % 1)
            else:
                height = alpha * (0.75 + 0.4 * wave(a + at * 0.7)) * wave(b + at * hertz)
                height += 0.9 * wave(c + at * (15 + 4 * a)) + 1.1 * wave(d + at * (1 + b))
            trace.append((LEFT + x, round(TOP + GAP * row - height)))
        pen.line(trace, "black", width=2)
        label(image, channel, LEFT // 2, TOP + GAP * row)

    x, y = LEFT + COLUMNS - 2 * SECOND, bottom + 32
    pen.line([(x, y), (x + SECOND, y), (x + SECOND, y - 22)], "black", width=3)
    label(image, "1 s", x + SECOND // 2, y + 15)
    label(image, "100 uV", x + SECOND + 48, y - 9)
    return image


def _discharge(part: float) -> float:
    """Returns the height at this part of one cycle, which has a spike, a trough and a slow wave."""
    spike = max(0, 1 - abs(part - 0.09) / 0.07)
    return 1.35 * spike - 0.5 * hump(part, 0.2, 0.12) + 1.05 * hump(part, 0.6, 0.42) - 0.35
