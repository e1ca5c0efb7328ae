"""The seeded phantoms of the analysis and imaging suites."""

import json
from functools import lru_cache
from importlib import import_module

from .phantom import Phantom, Recipe

KINDS = ("ct", "mr", "chest", "slide")


def make(recipe: Recipe) -> Phantom:
    """It is shared: do not change its arrays."""
    return _made(json.dumps(recipe, sort_keys=True))


@lru_cache(32)
def _made(text: str) -> Phantom:
    recipe = json.loads(text)
    if recipe["kind"] not in KINDS:
        raise ValueError(f'no phantom is of the kind "{recipe["kind"]}"; use one of: {", ".join(KINDS)}')
    made: Phantom = import_module(f".{recipe['kind']}", __name__).make(recipe)
    return made
