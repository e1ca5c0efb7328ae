"""Pictures of an output over the truth, for the report. They are small, since each episode keeps its own."""

from io import BytesIO
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

LEGEND = "Green is in both, blue only in the truth, and orange only in the output."
_BOTH = (0, 200, 120)
_MISSED = (40, 120, 255)
_EXTRA = (255, 140, 0)
_SIDE = 256
_COLORS = 48


def overlay(image: NDArray[Any], truth: NDArray[Any], output: NDArray[Any]) -> bytes:
    """`image` is gray or RGB, and the masks are of its size."""
    shown = np.array(picture(image).convert("RGB"), float)
    for mask, color in ((truth & output, _BOTH), (truth & ~output, _MISSED), (output & ~truth, _EXTRA)):
        shown[mask] = 0.35 * shown[mask] + 0.65 * np.array(color)
    return png(Image.fromarray(shown.astype(np.uint8)))


def picture(image: NDArray[Any], window: tuple[float, float] | None = None) -> Image.Image:
    if image.dtype == np.uint8 and window is None:
        return Image.fromarray(image)
    low, high = window or (float(image.min()), float(image.max()))
    return Image.fromarray((np.clip((image.astype(float) - low) / ((high - low) or 1), 0, 1) * 255).astype(np.uint8))


def png(image: Image.Image) -> bytes:
    image.thumbnail((_SIDE * image.width // image.height, _SIDE))
    file = BytesIO()
    image.quantize(_COLORS, Image.Quantize.MAXCOVERAGE).save(file, "PNG")
    return file.getvalue()
