"""Six seconds of an EEG, in six bipolar channels."""

from random import Random

from .canvas import BLACK, WHITE, Canvas
from .shapes import box, hump, wave

FINDINGS = ("normal", "spike-and-wave")
SECOND, LEFT, COLUMNS, TOP, GAP = 120, 90, 720, 56, 76
# The heights of the alpha rhythm and of a discharge.
FRONT, CENTER, BACK = (1.5, 40), (2, 38), (6, 31)
CHANNELS = {"Fp1-F3": FRONT, "F3-C3": CENTER, "P3-O1": BACK, "Fp2-F4": FRONT, "F4-C4": CENTER, "P4-O2": BACK}


def draw(finding: str, random: Random) -> Canvas:
    bottom = TOP + GAP * len(CHANNELS) - 30
    canvas = Canvas(LEFT + COLUMNS + 20, bottom + 60, WHITE)
    for x in range(LEFT, LEFT + COLUMNS + 1, SECOND):
        canvas.upright(x, 8, bottom, 50)
    hertz, onset = random.uniform(9.3, 10.5), random.uniform(1.2, 1.8)
    sizes = [random.uniform(0.9, 1.1) for _ in range(9 if finding == "spike-and-wave" else 0)]
    for row, (label, (alpha, discharge)) in enumerate(CHANNELS.items()):
        a, b, c, d = (random.random() for _ in range(4))
        heights = []
        for x in range(COLUMNS):
            at = x / SECOND
            cycle = (at - onset) * 3
            if 0 <= cycle < len(sizes):
                height = discharge * sizes[int(cycle)] * _discharge(cycle % 1)
            else:
                height = alpha * (0.75 + 0.4 * wave(a + at * 0.7)) * wave(b + at * hertz)
                height += 0.9 * wave(c + at * (15 + 4 * a)) + 1.1 * wave(d + at * (1 + b))
            heights.append(TOP + GAP * row - height)
        canvas.trace(LEFT, heights)
        canvas.text(label, LEFT // 2, TOP + GAP * row)
    x, y = LEFT + COLUMNS - 2 * SECOND, bottom + 32
    canvas.fill(box(x, y, SECOND, 3) | box(x + SECOND, y - 21, 3, 24), BLACK)
    canvas.text("1 s", x + SECOND // 2, y + 15)
    canvas.text("100 uV", x + SECOND + 48, y - 9)
    return canvas


def _discharge(part: float) -> float:
    """One cycle: a spike, a trough and a slow wave."""
    spike = max(0, 1 - abs(part - 0.09) / 0.07)
    return 1.35 * spike - 0.5 * hump(part, 0.2, 0.12) + 1.05 * hump(part, 0.6, 0.42) - 0.35
