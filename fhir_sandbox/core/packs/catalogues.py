"""The codes in the packs' seed_data/. In any file there, an entry with a `name` and a system's key is a code."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from fhir_sandbox.core.lossless_json import Json, as_list, as_text
from fhir_sandbox.core.packs.pack import Packs, cached_data, visible

SYSTEMS = "systems"  # the file that gives each key its code system


class Concept(NamedTuple):
    system: str
    code: str
    display: str | None = None
    synonyms: tuple[str, ...] = ()
    inactive: bool = False


class Catalogues(NamedTuple):
    by_name: dict[str, list[Concept]]
    titles: dict[str, str]  # of each system


def catalogues(packs: Packs) -> Catalogues:
    """Returns the codes of every pack together. Raises InputError."""
    files = [path for root in packs.roots for path in visible(root / "seed_data") if path.suffix == ".yaml"]
    return _read(tuple((path, path.stat().st_mtime_ns) for path in files))


@lru_cache(maxsize=8)
def _read(files: tuple[tuple[Path, int], ...]) -> Catalogues:
    entries_by_file: dict[str, list[tuple[str, Json]]] = {}
    for path, modified in files:
        data = cached_data(path, modified)
        if isinstance(data, dict):
            entries = [(key, facts) for key, facts in data.items() if isinstance(facts, dict)]
            entries_by_file.setdefault(path.stem, []).extend(entries)
    # Reversed, so that the first pack wins.
    systems = {key: facts for key, facts in reversed(entries_by_file.pop(SYSTEMS, [])) if "url" in facts}
    by_name = {}
    for name, entries in entries_by_file.items():
        concepts = [concept for _, facts in entries if "name" in facts for concept in _concepts(facts, systems)]
        if concepts:
            by_name[name] = concepts
    titles = {facts["url"]: facts.get("title", key) for key, facts in systems.items()}
    return Catalogues(by_name, titles)


def _concepts(facts: Json, systems: dict[str, Json]) -> Iterator[Concept]:
    for key, code in facts.items():
        if key in systems:
            synonyms = tuple(map(as_text, as_list(facts.get("aka"))))
            yield Concept(systems[key]["url"], as_text(code), as_text(facts["name"]), synonyms)
