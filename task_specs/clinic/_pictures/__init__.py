"""Schematic test results, drawn with Pillow."""

from io import BytesIO
from random import Random

from . import audiogram, chest, ecg, eeg, fields, head

SIDES = {"right": -1, "left": 1}  # along x: the patient's right is the viewer's left
CHARTS = {"ecg": ecg, "eeg": eeg, "fields": fields, "audiogram": audiogram}
SCANS = {"chest": chest, "head": head}
NAMES = [f"{kind}/{finding}" for kind, module in (CHARTS | SCANS).items() for finding in module.FINDINGS]


def draw(name: str, random: Random, side: str = "right") -> bytes:
    """Returns the picture of this name as a PNG. `side` is the patient's, and matters only if the finding has one."""
    if name not in NAMES:
        raise ValueError(f"unknown picture {name!r}; choose from {', '.join(NAMES)}")
    if side not in SIDES:
        raise ValueError(f"unknown side {side!r}; choose from {', '.join(SIDES)}")
    kind, finding = name.split("/")
    image = SCANS[kind].draw(finding, random, SIDES[side]) if kind in SCANS else CHARTS[kind].draw(finding, random)
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
