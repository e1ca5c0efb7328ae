"""Renderers: a pack's makers of large content, one per file in task_specs/_renderers/."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import Field

from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.core.limits import MEGABYTE
from fhir_sandbox.core.lossless_json import Json, dumps, loads
from fhir_sandbox.core.packs.pack import Packs, check_arguments, definition, failure_in
from fhir_sandbox.core.shapes import Shape, Text

RENDERERS = "task_specs/_renderers"
_CACHED_BYTES = 128 * MEGABYTE

_cache: OrderedDict[tuple[Path, bytes], bytes] = OrderedDict()  # the last used come last
_caching = threading.Lock()


class Rendering(Shape):
    name: Text = Field(description="A file of a pack's task_specs/_renderers/.")
    arguments: dict[str, Any] = Field({}, alias="with", description="The arguments that the renderer is called with.")


@dataclass(frozen=True)
class Renderer:
    function: Callable[..., bytes]


def renderer(function: Callable[..., bytes]) -> Renderer:
    """Marks the function of a file in task_specs/_renderers/. The same `with` must always give the same bytes."""
    return Renderer(function)


def find_renderer(packs: Packs, name: str, arguments: dict[str, Json]) -> tuple[Renderer, Path]:
    """Raises ValueError if no pack has it or it takes other arguments, and InputError if its file is broken."""
    path = packs.source(RENDERERS, name, "renderer")
    found = definition(path, Renderer, "renderer")
    check_arguments(f"the renderer {name}", found.function, arguments)
    return found, path


def render(packs: Packs, name: str, arguments: dict[str, Json]) -> bytes:
    """Returns what a renderer makes, which is cached. Raises SandboxError, or ValueError as find_renderer does."""
    found, path = find_renderer(packs, name, arguments)
    with _caching:
        key = (path, dumps(arguments))
        if key in _cache:
            _cache.move_to_end(key)
            return _cache[key]
    try:
        content = found.function(**loads(key[1]))
        if not isinstance(content, bytes) or not content:
            raise TypeError(f"a renderer returns some bytes, not {content!r:.80}")
    except Exception as error:
        raise SandboxError(failure_in(path, error, f"{RENDERERS}/{path.name}")) from error
    with _caching:
        _cache[key] = content
        size = sum(map(len, _cache.values()))
        while size > _CACHED_BYTES:
            size -= len(_cache.popitem(last=False)[1])
    return content
