"""The central 30 degrees of both visual fields, as the patient sees them. Dark is what is not seen."""

from math import sqrt
from random import Random

from .canvas import BLACK, WHITE, Canvas
from .shapes import box, hump

FINDINGS = ("normal", "arcuate", "bitemporal")
DEGREE, MIDDLE = 6, 240
GRAYS = (58, 53, 45, 35, 24, 13, 3)  # from 30 dB down to 0


def draw(finding: str, random: Random) -> Canvas:
    canvas = Canvas(920, 520, WHITE)
    for eye, center, outward in ("LEFT EYE", 230, -1), ("RIGHT EYE", 690, 1):
        arc, reach = random.uniform(14.5, 16.5), random.uniform(8, 9.5)
        for up in range(-29, 30, 2):
            for out in range(-29, 30, 2):  # toward the temple
                far = _length(out, up)
                if far > 30:
                    continue
                loss = 7 * hump(_length(out - 15, (up + 1.5) * 0.75), 0, 4.2)  # the blind spot
                if finding == "arcuate" and up > 0:  # from the blind spot, over the center, to the nasal meridian
                    nasal = max(0, -out / far)
                    loss += 9 * hump(far, arc + 6 * nasal * nasal, reach * (0.9 - 0.35 * out / far + 0.3 * nasal))
                if finding == "bitemporal" and out > 0:
                    loss += 5.6 + up / 30
                tone = GRAYS[min(6, int(loss + far / 45 + random.uniform(0, 0.7)))]
                canvas.fill(box(center + (outward * out - 1) * DEGREE, MIDDLE - (up + 1) * DEGREE, 12, 12), tone)
        canvas.fill(box(center - 190, MIDDLE - 1, 380, 2) | box(center - 1, MIDDLE - 190, 2, 380), BLACK)
        for tick in range(-30 * DEGREE - 1, 30 * DEGREE, 10 * DEGREE):
            canvas.fill(box(center + tick, MIDDLE - 5, 2, 10) | box(center - 5, MIDDLE + tick, 10, 2), BLACK)
        canvas.text(eye, center, 24, size=3)
        for way, label in (outward, "TEMPORAL"), (-outward, "NASAL"):
            canvas.text("30°", center + way * 210, MIDDLE)
            canvas.text(label, center + way * 150, MIDDLE + 190)
    for index, tone in enumerate(GRAYS):
        canvas.fill(box(320 + 40 * index, 466, 40, 20), tone)
        canvas.text(str(30 - 5 * index), 340 + 40 * index, 500)
    canvas.text("SENSITIVITY dB", 224, 476)
    return canvas


def _length(x: float, y: float) -> float:
    return sqrt(x * x + y * y)
