"""The central 30 degrees of both visual fields, as the patient sees them. Dark is what is not seen."""

from math import hypot
from random import Random

from PIL import Image, ImageDraw

from .canvas import label
from .curves import hump

FINDINGS = ("normal", "arcuate", "bitemporal")
DEGREE = 6  # pixels
MIDDLE = 240
GRAYS = (234, 214, 182, 141, 97, 52, 12)  # from 30 dB down to 0


def draw(finding: str, random: Random) -> Image.Image:
    image = Image.new("L", (920, 520), "white")
    pen = ImageDraw.Draw(image)
    for eye, center, outward in ("LEFT EYE", 230, -1), ("RIGHT EYE", 690, 1):
        arc = random.uniform(14.5, 16.5)
        reach = random.uniform(8, 9.5)
        for up in range(-29, 30, 2):
            for out in range(-29, 30, 2):  # toward the temple
                if hypot(out, up) <= 30:
                    loss = _loss(finding, out, up, arc, reach) + random.uniform(0, 0.7)
                    left, top = center + (outward * out - 1) * DEGREE, MIDDLE - (up + 1) * DEGREE
                    pen.rectangle((left, top, left + 11, top + 11), GRAYS[min(6, int(loss))])
        _axes(pen, center)
        label(image, eye, center, 24, size=26)
        for way, half in (outward, "TEMPORAL"), (-outward, "NASAL"):
            label(image, "30°", center + way * 210, MIDDLE)
            label(image, half, center + way * 150, MIDDLE + 190)
    for index, gray in enumerate(GRAYS):
        left = 320 + 40 * index
        pen.rectangle((left, 466, left + 39, 485), gray)
        label(image, str(30 - 5 * index), left + 20, 500)
    label(image, "SENSITIVITY dB", 240, 476)
    return image


def _loss(finding: str, out: int, up: int, arc: float, reach: float) -> float:
    """Returns the loss at a point, in steps of 5 dB. An arcuate defect has the radius `arc`."""
    distance = hypot(out, up)
    loss = distance / 45 + 7 * hump(hypot(out - 15, (up + 1.5) * 0.75), 0, 4.2)  # the edge, and the blind spot
    if finding == "arcuate" and up > 0:  # from the blind spot, over the center, to the nasal meridian
        nasal = max(0, -out / distance)
        loss += 9 * hump(distance, arc + 6 * nasal * nasal, reach * (0.9 - 0.35 * out / distance + 0.3 * nasal))
    if finding == "bitemporal" and out > 0:
        loss += 5.6 + up / 30
    return loss


def _axes(pen: ImageDraw.ImageDraw, center: int) -> None:
    pen.line([(center - 190, MIDDLE), (center + 190, MIDDLE)], "black", width=2)
    pen.line([(center, MIDDLE - 190), (center, MIDDLE + 190)], "black", width=2)
    for tick in range(-30 * DEGREE, 31 * DEGREE, 10 * DEGREE):
        pen.line([(center + tick, MIDDLE - 5), (center + tick, MIDDLE + 5)], "black", width=2)
        pen.line([(center - 5, MIDDLE + tick), (center + 5, MIDDLE + tick)], "black", width=2)
