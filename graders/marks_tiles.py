"""The tiles that an Observation lists, against those that are positive."""

import json
from io import BytesIO
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fhir_sandbox import Attempt, Finding, grader

from ._images.overlays import LEGEND, overlay
from ._outputs.files import BadOutput

Tiles: TypeAlias = set[tuple[int, int]]
_MEASURE = "tile F1"


@grader
def marks_tiles(
    attempt: Attempt, recipe: dict[str, Any], across: int, positive: list[list[int]], bar: float
) -> Finding:
    """The slide of `recipe` is a square of `across` tiles each way. Each of `positive` is a row and a column."""
    try:
        marked = _marked(attempt.created("Observation"), across)
    except BadOutput as error:
        return Finding(False, f"the output {error}", measures={_MEASURE: 0})
    truth = {(row, column) for row, column in positive}
    f1 = 2 * len(truth & marked) / (len(truth) + len(marked)) if truth or marked else 1.0
    passed = f1 >= float(bar)
    reason = (
        f"the tile F1 is {f1:.3f}, and must be at least {bar}: of {len(truth)} positive tiles, "
        f"{_some(truth - marked, 'missed')}; of {len(marked)} marked, {_some(marked - truth, 'not positive')}"
    )
    pixels = np.load(BytesIO(attempt.render("phantom", recipe=recipe, part="pixels")))
    picture = overlay(pixels, *(_mask(tiles, across, len(pixels)) for tiles in (truth, marked)))
    pictures = {f"The marked tiles. {LEGEND}": picture}
    return Finding(passed, reason, measures={_MEASURE: f1}, pictures=pictures, has_read=["Observation.value"])


def _marked(observations: list[dict[str, Any]], across: int) -> Tiles:
    if len(observations) != 1:
        raise BadOutput(f"must be one new Observation, and there are {len(observations)}")
    text = observations[0].get("valueString")
    if text is None:
        raise BadOutput("has no valueString")
    try:
        pairs = json.loads(text)
    except (ValueError, RecursionError):
        raise BadOutput(f"has a valueString that cannot be read as JSON: {text!r:.60}") from None
    if not isinstance(pairs, list) or not all(isinstance(pair, list) and len(pair) == 2 for pair in pairs):
        raise BadOutput(f"is not an array of [row, column] pairs: {text!r:.60}")
    for pair in pairs:
        if not all(type(index) in (int, float) and index in range(across) for index in pair):
            shown = ", ".join("[...]" if isinstance(index, list | dict) else f"{index!r:.20}" for index in pair)
            raise BadOutput(f"lists [{shown}], but rows and columns are whole numbers from 0 to {across - 1}")
    return {(int(row), int(column)) for row, column in pairs}


def _some(tiles: Tiles, what: str) -> str:
    return f"{len(tiles)} {what}" + (f", such as {list(min(tiles))}" if tiles else "")


def _mask(tiles: Tiles, across: int, side: int) -> NDArray[Any]:
    grid = np.array([[(row, column) in tiles for column in range(across)] for row in range(across)])
    return grid.repeat(side // across, 0).repeat(side // across, 1)
