"""A phantom as a picture. It is not compressed, since the size of a compressed one would tell of its findings."""

from io import BytesIO

import numpy as np
from PIL import Image
from skimage.util import montage

from . import ct, mr
from .phantom import Array, Phantom

_WINDOWS = {"CT": [ct.WINDOW, (-1000, 600)], "MR": [mr.WINDOW], "CR": [(0, 4095)], "SM": [(0, 255)]}
_ACROSS = 8


def png_file(phantom: Phantom) -> bytes:
    """A volume's slices lie in rows, from the feet up. A CT has them in a soft-tissue window, then in a wide one."""
    views = [_windowed(phantom.pixels, *window) for window in _WINDOWS[phantom.modality]]
    if phantom.modality in ("CT", "MR"):
        across = min(_ACROSS, len(phantom.pixels))
        views = [montage(view, fill=0, grid_shape=(-(-len(view) // across), across)) for view in views]
    Image.fromarray(np.concatenate(views)).save(file := BytesIO(), "PNG", compress_level=0)
    return file.getvalue()


def _windowed(pixels: Array, low: int, high: int) -> Array:
    scaled: Array = (np.clip(pixels.astype(np.int32), low, high) - low) * 255 // (high - low)
    return scaled.astype(np.uint8)
