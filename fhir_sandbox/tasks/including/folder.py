"""The files that a task may name, and how much of them is read."""

import os
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import IO

from fhir_sandbox.core.errors import InputError, file_errors, shorten, suggest
from fhir_sandbox.core.limits import MEGABYTE, Limits
from fhir_sandbox.tasks.population.loading.files import is_data

YAML_SUFFIXES = (".yaml", ".yml")


class TaskFolder:
    """Reads files for one task. Methods raise InputError.

    A task may come from a stranger, and an agent reads what it names. So a file must lie within the root once links
    are followed, and must not be hidden.
    """

    def __init__(self, path: Path, limits: Limits, task_file: Path | None = None, trusted: Collection[str] = ()):
        """Names are relative to `path`. Those in `trusted` came from the user's own code, and may lie anywhere."""
        self.path = path
        self.limits = limits
        self._task_file = task_file
        self._trusted = trusted
        self._bytes_left = limits.task_mb * MEGABYTE

    @classmethod
    def of(cls, task_file: Path, limits: Limits) -> "TaskFolder":
        if task_file.is_symlink():
            task_file = task_file.resolve()
        return cls(task_file.parent, limits, task_file)

    def file(self, name: str) -> Path:
        path, root = self._locate(name)
        if not path.is_file():
            raise _no_such_file(path)
        return _confined(path, root)

    def resource_files(self, name: str) -> list[Path]:
        """Returns the file with this name, or else the files of resources in a folder or that fit a pattern."""
        path, root = self._locate(name)
        if path.is_file():
            return [path]
        if path.is_dir():
            matches = [path]
        elif set(name) & set("*?["):
            matches = _glob(path)
        else:
            raise _no_such_file(path)
        seen = {self._task_file.resolve()} if self._task_file else set()
        with file_errors():
            files = [file for match in matches for file in _resource_files_at(match, root, seen)]
        if not files:
            raise InputError(f"{path}: no files of resources here; they are JSON, NDJSON or YAML, or an archive")
        return files

    def read(self, path: Path) -> bytes:
        with file_errors(path), path.open("rb") as stream:
            self.count(path.stat().st_size)
            return stream.read()

    def read_unpacked(self, stream: IO[bytes]) -> bytes:
        """Stops at the limit, since a small archive can hold gigabytes."""
        content = stream.read(self._bytes_left + 1)
        self.count(len(content))
        return content

    def count(self, size: int) -> None:
        """Counts so many more bytes against the limit."""
        self._bytes_left -= size
        if self._bytes_left < 0:
            raise too_large(self.limits)

    def _locate(self, name: str) -> tuple[Path, Path | None]:
        """Returns the path, and the root that it lies within. A trusted name has no root."""
        if name in self._trusted:
            return self.path / name, None
        if any(character < " " for character in name):
            raise InputError(f"{shorten(name)!r} is not the name of a file")
        root = self._root()
        return _confined(self.path / name.replace("\\", "/"), root), root

    def _root(self) -> Path:
        folder = self.path.resolve()
        if self._task_file:
            for parent in (folder, *folder.parents):
                if parent.name == "task_specs":
                    return parent.parent
        return folder


def too_large(limits: Limits) -> InputError:
    return InputError(f"with its files, the task is over {limits.task_mb} MB (--max-task-mb)")


def _confined(path: Path, root: Path | None) -> Path:
    if root is None:
        return path
    real = Path(os.path.realpath(path))
    if not real.is_relative_to(root):
        raise InputError(f"{path} leads outside {root}, where the task's files must lie; copy the file there")
    if any(part.startswith(".") for part in real.relative_to(root).parts):
        raise InputError(f"{path} leads to a hidden file or folder, which a task may not read; rename it")
    return path


def _glob(pattern: Path) -> list[Path]:
    fixed = next(parent for parent in pattern.parents if parent.is_dir())
    rest = pattern.relative_to(fixed)
    if ".." in rest.parts or any("**" in part and part != "**" for part in rest.parts):
        raise InputError(f'{pattern}: in a pattern, ".." comes first and "**" stands alone, as in ../charts/**/*.json')
    matches = fixed.glob(str(rest))
    return sorted(path for path in matches if not any(part[0] == "." for part in path.relative_to(fixed).parts))


def _resource_files_at(path: Path, root: Path | None, seen: set[Path]) -> Iterator[Path]:
    """Checks each folder before it is entered, so that a link cannot start a walk of the whole disk."""
    is_wanted = path.is_dir() or is_data([path.name]) or path.suffix.lower() in YAML_SUFFIXES
    real = Path(os.path.realpath(path))
    if not is_wanted or real in seen:
        return
    seen.add(real)
    _confined(path, root)
    if path.is_file():
        yield path
    elif path.is_dir():
        for inner in sorted(path.iterdir()):
            if not inner.name.startswith(".") and inner.name != "__MACOSX":
                yield from _resource_files_at(inner, root, seen)
    else:
        raise _no_such_file(path)


def _no_such_file(path: Path) -> InputError:
    names = [other.name for other in path.parent.glob("[!.]*")]
    return InputError(f"{path}: no such file{suggest(path.name, set(names) - {path.name})}")
