"""The codes in the packs' seed_data/. In any file there, an entry with a `name` and a system's key is a code."""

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
    """Of every pack together. Raises InputError."""
    files = [path for root in packs.roots for path in visible(root / "seed_data") if path.suffix == ".yaml"]
    return _read(tuple((path, path.stat().st_mtime_ns) for path in files))


@lru_cache(maxsize=8)
def _read(files: tuple[tuple[Path, int], ...]) -> Catalogues:
    entries: dict[str, list[tuple[str, Json]]] = {}
    for path, modified in files:
        data = cached_data(path, modified)
        if isinstance(data, dict):
            entries.setdefault(path.stem, []).extend(each for each in data.items() if isinstance(each[1], dict))
    systems = {key: facts for key, facts in reversed(entries.pop(SYSTEMS, [])) if "url" in facts}
    by_name = {
        name: [
            Concept(
                systems[key]["url"],
                as_text(code),
                as_text(facts["name"]),
                tuple(map(as_text, as_list(facts.get("aka")))),
            )
            for _, facts in own
            for key, code in facts.items()
            if key in systems and "name" in facts
        ]
        for name, own in entries.items()
    }
    titles = {facts["url"]: facts.get("title", key) for key, facts in systems.items()}
    return Catalogues({name: found for name, found in by_name.items() if found}, titles)
