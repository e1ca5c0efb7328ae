"""A pack is a folder with any of seed_data/, task_specs/, graders/, policies/, tools/ and parts/."""

import hashlib
import importlib
import inspect
import os
import sys
import threading
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from types import ModuleType
from typing import Self, TypeVar

from fhir_sandbox.core.errors import InputError, require_extra, suggest
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.packs.document import read_data

T = TypeVar("T")
FOLDERS = ("seed_data", "task_specs", "graders", "policies", "tools", "parts")
_PACKAGE = Path(__file__).parents[2]
# A wheel carries the bundled pack inside the package; a checkout has it beside the package.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
_IMAGING = ("numpy", "pyarrow", "pydicom", "scipy", "skimage", "sklearn")  # what that extra installs
_IMPORTING = threading.RLock()


@dataclass(frozen=True)
class Packs:
    """The user's packs, then the bundled one. Where two have the same file, the first wins."""

    roots: tuple[Path, ...] = (BUNDLED,)

    @classmethod
    def of(cls, folders: Iterable[Path]) -> Self:
        roots = tuple(folders)
        for root in roots:
            if not any((root / name).is_dir() for name in FOLDERS):
                raise InputError(f"{root} is not a pack: it needs a folder named {' or '.join(FOLDERS)}")
        return cls((*roots, BUNDLED))

    def entries(self, folder: str, suffix: str = "") -> dict[str, Path]:
        """Returns what the packs have in `folder`, by name: `task_specs/ehr` has `latest-lab`, from latest_lab.py."""
        by_name: dict[str, Path] = {}
        for root in self.roots:
            for path in visible(root / folder):
                if path.name.endswith(suffix):
                    by_name.setdefault(name_of(path), path)
        return dict(sorted(by_name.items()))

    def stamped(self, folder: str) -> tuple[tuple[Path, int], ...]:
        """Returns the YAML files in `folder`, each with its time of change, as a key for a cache of what they hold."""
        names: list[str] = []
        for root in self.roots:
            with suppress(FileNotFoundError, NotADirectoryError), os.scandir(f"{root}/{folder}") as listing:
                names += [entry.path for entry in listing]
        return tuple((path, path.stat().st_mtime_ns) for path in _yaml_files(self, folder, frozenset(names)))

    def source(self, folder: str, name: str, what: str) -> Path:
        """Returns the Python file of a grader, a policy or some tools. Raises ValueError."""
        files = self.entries(folder, ".py")
        path = files.get(name.replace("_", "-"))
        if path is None:
            raise ValueError(f'no pack has a {what} "{name}" (add its pack with --pack){suggest(name, files)}')
        return path

    def data(self, name: str) -> Json:
        """Returns the value of `seed_data/<name>.yaml`. It is shared: do not change it."""
        for root in self.roots:
            path = root / "seed_data" / f"{name}.yaml"
            if path.is_file():
                return cached_data(path, path.stat().st_mtime_ns)
        raise InputError(f"no pack has seed_data/{name}.yaml")


@lru_cache(maxsize=32)
def _yaml_files(packs: Packs, folder: str, _names: frozenset[str]) -> list[Path]:
    """They are chosen again only when the names in the folders change."""
    return list(packs.entries(folder, ".yaml").values())


def visible(folder: Path) -> list[Path]:
    """Names that start with . or _ are an editor's, or a pack's private files."""
    return sorted(path for path in folder.iterdir() if path.name[0] not in "._") if folder.is_dir() else []


def name_of(path: Path) -> str:
    if path.is_dir():
        return path.name
    return path.stem.replace("_", "-") if path.suffix == ".py" else path.stem


@cache
def cached_data(path: Path, modified: int) -> Json:
    return read_data(path)


def definition(path: Path, kind: type[T], decorator: str) -> T:
    """Returns the one object of this kind that a pack's Python file defines. Raises InputError."""
    found = definitions(path, kind)
    if len(found) != 1:
        raise InputError(f"{path}: expected one function marked @{decorator}, found {len(found)}")
    return found[0]


def check_arguments(what: str, function: Callable[..., object], arguments: dict[str, Json], skipped: int = 0) -> None:
    """Raises ValueError unless the function takes these arguments, after the first `skipped` that we give it."""
    signature = inspect.signature(function)
    try:
        signature.bind(*[None] * skipped, **arguments)
    except TypeError as error:
        takes = ", ".join(list(signature.parameters)[skipped:]) or "nothing"
        raise ValueError(f"{what} takes {takes}: {error}") from None


def definitions(path: Path, kind: type[T]) -> list[T]:
    """Raises InputError."""
    return [value for value in vars(_module(path)).values() if isinstance(value, kind)]


def failure_in(path: Path, error: BaseException, shown: str = "") -> str:
    """Returns `file:line: cause` for an exception from a pack's code. `shown` stands for the file's whole path."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if Path(frame.filename) == path.resolve()]
    line = frames[-1].lineno if frames else getattr(error, "lineno", None)
    return f"{shown or path}:{line or 1}: {type(error).__name__}: {error}"


def _module(path: Path) -> ModuleType:
    """Imports a file. Its folder, or task_specs/ above that, is made a package, for `from ._shared import x`."""
    parent = path.resolve().parent
    folder = parent.parent if parent.parent.name == "task_specs" and "." not in parent.name else parent
    package = "fhir_sandbox_pack_" + hashlib.sha256(bytes(folder)).hexdigest()[:12]
    name = ".".join((package, *parent.relative_to(folder).parts, path.stem))
    with _IMPORTING:
        if package not in sys.modules:
            sys.modules[package] = ModuleType(package)
            sys.modules[package].__path__ = [str(folder)]
        try:
            return importlib.import_module(name)
        except Exception as error:
            missing = str(error.name).partition(".")[0] if isinstance(error, ModuleNotFoundError) else ""
            if missing in _IMAGING:
                require_extra("imaging", missing, f"{parent.name}/{path.name}")
            raise InputError(failure_in(path, error)) from error
