"""Schematic test results as PNGs.

Their bytes go into a task's digest, so they must not vary by machine. Hence no zlib compressor, no sin, exp or **
(C libraries round them differently), and no sum() of floats (Python 3.12 changed its rounding).
"""

from random import Random

from . import audiogram, chest, ecg, eeg, fields, head
from .canvas import Canvas

SIDES = {"right": -1, "left": 1}  # along x: the patient's right is the viewer's left
CHARTS = {"ecg": ecg, "eeg": eeg, "fields": fields, "audiogram": audiogram}
SCANS = {"chest": chest, "head": head}
NAMES = [f"{kind}/{finding}" for kind, module in (CHARTS | SCANS).items() for finding in module.FINDINGS]


def draw(name: str, random: Random, side: str = "right") -> bytes:
    """The picture of this name. `side` is the patient's, and matters only to a finding that has one."""
    if name not in NAMES:
        raise ValueError(f"unknown picture {name!r}; choose from {', '.join(NAMES)}")
    if side not in SIDES:
        raise ValueError(f"unknown side {side!r}; choose from {', '.join(SIDES)}")
    kind, finding = name.split("/")
    canvas: Canvas = (
        SCANS[kind].draw(finding, random, SIDES[side]) if kind in SCANS else CHARTS[kind].draw(finding, random)
    )
    return canvas.png()
