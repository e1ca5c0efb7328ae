"""The seeded phantoms of the analysis and imaging suites. Each kind is a module with `MODALITY`, `FILES` and `make`."""

import json
from dataclasses import replace
from functools import lru_cache
from importlib import import_module
from types import ModuleType

from .phantom import Phantom, Recipe

KINDS = ("ct", "mr", "chest", "slide")


def kind_of(recipe: Recipe) -> ModuleType:
    if recipe["kind"] not in KINDS:
        raise ValueError(f'no phantom is of the kind "{recipe["kind"]}"; use one of: {", ".join(KINDS)}')
    return import_module(f".{recipe['kind']}", __name__)


def make(recipe: Recipe) -> Phantom:
    """Returns a phantom, which is shared: do not change it. With `slice` in its recipe, it has that slice alone."""
    whole = _made(json.dumps({key: value for key, value in recipe.items() if key != "slice"}, sort_keys=True))
    if "slice" not in recipe:
        return whole
    one = slice(recipe["slice"], recipe["slice"] + 1)
    masks = {name: mask[one] for name, mask in whole.masks.items()}
    return replace(whole, pixels=whole.pixels[one], clean=whole.clean[one], masks=masks)


@lru_cache(24)
def _made(text: str) -> Phantom:
    made: Phantom = kind_of(recipe := json.loads(text)).make(recipe)
    return made
