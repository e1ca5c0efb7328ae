"""A phantom's files, for the agent; and its truth as NumPy files, for graders and solutions."""

from io import BytesIO
from typing import Any

import numpy as np

from fhir_sandbox import renderer

from .._phantoms import make
from .._phantoms.dicom import dicom_file
from .._phantoms.phantom import Array, Recipe
from .._phantoms.png import png_file


@renderer
def phantom(
    recipe: Recipe, part: str, header: dict[str, Any] | None = None, index: int = 0, finding: str = ""
) -> bytes:
    made = make(recipe)
    if part == "dicom":
        return dicom_file(made, header or {}, index)
    if part == "png":
        return png_file(made)
    if part == "mask":
        return _npy(made.masks[finding].astype(np.uint8))
    return _npy({"pixels": made.pixels, "clean": made.clean}[part])


def _npy(array: Array) -> bytes:
    np.save(file := BytesIO(), array)
    return file.getvalue()
