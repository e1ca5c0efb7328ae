"""The files that a worker needs, as pieces: other nodes do not share the driver's disk."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from fhir_sandbox.core.errors import file_errors
from fhir_sandbox.core.limits import MEGABYTE
from fhir_sandbox.core.packs.pack import FOLDERS, Packs
from fhir_sandbox.core.processes.scratch import temporary_folder
from fhir_sandbox.tasks.population.recipe import Recipe

Piece = tuple[str, bytes]  # a file's name, and its next bytes
DATABASE = "state.db"
_PIECE_BYTES = 32 * MEGABYTE


def pieces_of(recipe: Recipe) -> Iterator[Piece]:
    """The population goes as a built database, so every worker starts from the same bytes. Raises InputError."""
    with file_errors(advice=", so it cannot be sent to the workers"):
        with temporary_folder() as folder:
            database = Path(folder, DATABASE)
            recipe.copy_to(database)
            yield from _pieces_of_file(DATABASE, database)
        for number, root in enumerate(recipe.packs.roots[:-1]):  # the last is the bundled one
            for name in FOLDERS:
                for path in _files_in(root / name):
                    yield from _pieces_of_file(f"packs/{number}/{path.relative_to(root).as_posix()}", path)


def unpack(pieces: Iterable[Piece], folder: Path) -> Packs:
    for name, content in pieces:
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("ab") as file:
            file.write(content)
    return Packs.of(sorted(folder.glob("packs/*"), key=lambda root: int(root.name)))


def _files_in(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder, followlinks=True):
        folders[:] = [name for name in folders if name[0] != "." and name != "__pycache__"]
        paths = (Path(parent, name) for name in files if name[0] != ".")
        yield from filter(Path.is_file, paths)


def _pieces_of_file(name: str, path: Path) -> Iterator[Piece]:
    with path.open("rb") as file:
        yield name, file.read(_PIECE_BYTES)  # also of an empty file
        while content := file.read(_PIECE_BYTES):
            yield name, content
