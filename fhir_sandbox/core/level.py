"""The levels of difficulty at which a family can draw its tasks."""

from typing import Literal, get_args

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)
NORMAL: Level = "normal"
