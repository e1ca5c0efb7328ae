"""Reads an MR of the head by thresholds and morphology. It sees only the pixels."""

import numpy as np
from scipy import ndimage

from .._phantoms.phantom import Array


def tumor(pixels: Array) -> Array:
    """Returns the largest mass that is brighter than the white matter near it; nothing, if that is only a speck."""
    smooth = ndimage.gaussian_filter(pixels.astype(np.float32), (0, 0.7, 0.7))
    head = _filled(smooth > 400)
    brain = _largest(ndimage.binary_erosion(head, np.ones((1, 3, 3)), 4) & (smooth > 330))
    relative = smooth / _white_matter(smooth, brain)
    mass = _filled(_largest(brain & (relative > 1.18)))
    return mass if mass.sum() >= 60 else np.zeros_like(mass)


def _white_matter(smooth: Array, brain: Array) -> Array:
    """Its brightness at each place, which the coil makes uneven: a cubic, fitted again without what lies far off."""
    z, y, x = np.meshgrid(*(np.linspace(-1, 1, length) for length in smooth.shape), indexing="ij", sparse=True)
    terms = [z**a * y**b * x**c for a in range(2) for b in range(4) for c in range(4 - b)]
    known = np.column_stack([term[brain][::8] for term in terms])
    values = smooth[brain][::8]
    fitted = np.median(values)
    for tolerance in (0.15, 0.1, 0.08):
        white = np.abs(values / fitted - 1) < tolerance
        weights = np.linalg.lstsq(known[white], values[white])[0]
        fitted = known @ weights
    level: Array = np.clip(np.tensordot(weights, terms, 1), *np.percentile(fitted, (1, 99)))
    return level


def _filled(mask: Array) -> Array:
    return np.stack([ndimage.binary_fill_holes(layer) for layer in mask])


def _largest(mask: Array) -> Array:
    labels, _ = ndimage.label(mask)
    piece: Array = labels == 1 + np.bincount(labels.ravel(), minlength=2)[1:].argmax()
    return piece
