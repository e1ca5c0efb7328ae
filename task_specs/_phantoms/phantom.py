"""A phantom: pixels whose findings are known exactly.

A recipe is plain JSON of whole numbers and words, drawn from a task's seed, and is all that a task holds. Stored tasks
are graded against what their recipes make, so a recipe must make the same phantom in every release. Hence noise comes
from RandomState, whose stream NumPy has frozen, and masks from plain arithmetic, which no C library rounds its own way.
"""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Recipe: TypeAlias = dict[str, Any]  # its `kind` names the module that makes it


@dataclass(frozen=True)
class Phantom:
    """A volume is (slices, rows, columns), from the feet up; a projection (rows, columns); a slide (rows, columns, 3).

    The patient's right is at column 0, and in a slice their front is at row 0.
    """

    modality: Literal["CT", "MR", "CR", "SM"]
    pixels: Array  # int16 in HU for CT; uint16 up to 4095 for MR and CR; uint8 for a slide
    clean: Array  # the same, without noise
    masks: dict[str, Array]  # of each finding that it has
    spacing: tuple[float, ...]  # in mm, along each axis of space
