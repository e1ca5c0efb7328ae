"""Finds tumor on a slide by the size of its nuclei. It sees only the pixels, at about a micrometer each."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage
from skimage.filters import threshold_otsu
from skimage.morphology import disk

_CORE = 3.6  # pixels: a disc of this radius fits in a tumor's nucleus, and in no other
_GAP = 10  # nuclei within twice this many pixels form one sheet
_LEAST = 180  # pixels of nuclei in a sheet: a few lymphocytes that touch have less


def find_tumor(pixels: NDArray[Any]) -> NDArray[Any]:
    """Returns a mask of the sheets of large nuclei."""
    hematoxylin = -np.log(np.maximum(pixels[..., 0], 1, dtype=np.float32) / 255)  # eosin lets red through
    nuclei = hematoxylin > threshold_otsu(hematoxylin)
    cores = ndimage.distance_transform_edt(nuclei) > _CORE
    large = ndimage.binary_dilation(cores, disk(round(_CORE)))
    near = ndimage.distance_transform_edt(~large) <= _GAP
    sheets, _ = ndimage.label(near)
    near &= (np.bincount(sheets[large], minlength=sheets.max() + 1) >= _LEAST)[sheets]
    tumor: NDArray[Any] = ndimage.distance_transform_edt(near) > _GAP - 1
    return tumor
