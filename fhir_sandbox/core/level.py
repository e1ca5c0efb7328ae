"""The levels of difficulty at which a family can draw its tasks."""

from typing import Literal, get_args

from fhir_sandbox.core.errors import InputError, shorten

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)
NORMAL: Level = "normal"


def read_level(given: object) -> Level:
    """Raises InputError."""
    for level in LEVELS:
        if given == level:
            return level
    raise InputError(f'the level cannot be "{shorten(str(given))}"; use easy, normal or hard')
