"""Reads a CT by thresholds, morphology and where each organ lies in a body. It sees only the pixels."""

from collections.abc import Iterator

import numpy as np
from scipy import ndimage

from .._phantoms.phantom import Array

_PIXEL_MM = 3
_VOXEL_ML = 0.072
_SQUARE = np.ones((1, 3, 3), bool)
_ABDOMEN = slice(0, 12)
_LIVER = slice(12, 17)
_CHEST = slice(22, None)


class _Scan:
    """`left` and `back` run from -1 to 1 across the muscles of the body wall."""

    def __init__(self, pixels: Array) -> None:
        self.hu = pixels.astype(np.float32)
        self.smooth = ndimage.gaussian_filter(self.hu, (0, 0.8, 0.8))
        rows, columns = np.nonzero(self.hu[:4].mean(0) > 0)
        self.back, self.left = (
            (2 * grid - seen.min() - seen.max()) / np.ptp(seen)
            for grid, seen in zip(np.indices(pixels.shape[1:]), (rows, columns), strict=True)
        )
        self.liver_hu = float(np.median(self.smooth[_LIVER, self.near(-0.5, 0, 0.3)]))

    def near(self, left: float, back: float, radius: float) -> Array:
        """The radius is in half widths of the body, which is about 0.72 as deep as it is wide."""
        zone: Array = np.hypot(self.left - left, 0.72 * (self.back - back)) < radius
        return zone


def findings_in(pixels: Array) -> set[str]:
    scan = _Scan(pixels)
    seen = _in_lungs(scan) | _in_chest(scan) | _in_abdomen(scan)
    return {name for name, present in seen.items() if present}


def liver_lesion(pixels: Array) -> Array:
    return _lesions(_Scan(pixels))


def _pieces(mask: Array, least: int, most: int) -> Iterator[tuple[tuple[slice, ...], Array]]:
    """Yields each connected piece of so many voxels: a box with room around it, and its mask in that box."""
    labels, _ = ndimage.label(mask)
    sizes = np.bincount(labels.ravel())
    for number, tight in enumerate(ndimage.find_objects(labels), 1):
        if least <= sizes[number] <= most:
            box = tuple(slice(max(bounds.start - 3, 0), bounds.stop + 3) for bounds in tight)
            yield box, labels[box] == number


def _millilitres(mask: Array) -> Array:
    """Returns the volume of each connected piece."""
    return np.bincount(ndimage.label(mask)[0].ravel())[1:] * _VOXEL_ML


def _in_lungs(scan: _Scan) -> dict[str, bool]:
    gas, _ = ndimage.label(scan.hu < -400)
    # The lungs reach the top slice, as the stomach's gas does not; the room's air reaches its corner.
    lungs = np.isin(gas, np.setdiff1d(gas[-1], [0, gas[-1, 0, 0]]))
    air = _millilitres(ndimage.binary_opening(lungs & (scan.hu < -920), np.ones((1, 2, 2))))
    islands = np.sort(_millilitres(scan.hu > -250))[:-1]
    return {
        "pneumothorax": (air > 40).any(),
        "emphysema": ((air > 0.7) & (air < 10)).sum() >= 7,
        "lung nodule": ((islands > 0.5) & (islands < 10)).any(),
        "consolidation": (islands > 15).any(),
    }


def _fluid(hu: Array) -> Array:
    """Returns the fluid, without the thin seams between fat and muscle, which are as dense."""
    pools: Array = ndimage.binary_opening((hu > -20) & (hu < 30), _SQUARE)
    return pools


def _in_chest(scan: _Scan) -> dict[str, bool]:
    fluid = _fluid(scan.smooth[_CHEST])
    return {
        "pleural effusion": fluid[:, (scan.back > 0.4) & (np.abs(scan.left) > 0.2)].sum() * _VOXEL_ML > 15,
        "pericardial effusion": fluid[:, (scan.back < 0) & (np.abs(scan.left) < 0.6)].sum() * _VOXEL_ML > 10,
    }


def _in_abdomen(scan: _Scan) -> dict[str, bool]:
    hu = scan.hu[_ABDOMEN]
    kidneys = scan.near(-0.45, 0.38, 0.22) | scan.near(0.45, 0.38, 0.22)
    blood = (hu > 150) & scan.near(0.07, 0.12, 0.24) & (scan.back < 0.38)
    radius = max(ndimage.distance_transform_edt(mask).max() for mask in blood) * _PIXEL_MM
    cortex = np.stack([ndimage.binary_fill_holes(layer) for layer in hu > 90]) & kidneys
    # The fat of a hilum, with its blurred rim, can pass for a small pocket of fluid. A cyst is larger.
    pockets = ndimage.binary_opening(cortex & (hu > -30) & (hu < 55), _SQUARE)
    return {
        "aortic aneurysm": radius > 17.5,
        "fatty liver": scan.liver_hu < 70,
        "liver lesion": _lesions(scan).any(),
        "gallstone": (hu[:, scan.near(-0.38, -0.44, 0.2)] > 300).any(),
        "kidney stone": (hu[:, kidneys] > 300).any(),
        "kidney cyst": (_millilitres(pockets) > 1.1).any(),
    }


def _lesions(scan: _Scan) -> Array:
    """Returns dark pockets with liver on every side, each outlined at half of its own contrast."""
    found = np.zeros(scan.hu.shape, bool)
    darker = scan.liver_hu - scan.smooth
    for box, pocket in _pieces(ndimage.binary_opening(darker > 22, _SQUARE), 20, 3000):
        around = ndimage.binary_dilation(pocket, _SQUARE, 2)
        contrast = np.median(darker[box][pocket])
        near = ndimage.binary_dilation(around)
        if contrast < 70 and np.mean(np.abs(darker[box][near & ~pocket]) < 20) > 0.7:
            dark = near & (darker[box] > contrast / 2) & (darker[box] < 1.5 * contrast)
            found[box] |= ndimage.binary_propagation(pocket, mask=dark)
    return found
