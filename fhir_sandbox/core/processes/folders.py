"""Walking a user's folder, which may be vast."""

import os
import sys
import tempfile
from collections import deque
from collections.abc import Container, Iterator
from pathlib import Path

WALKED_ENTRIES = 50_000
_INSTALLED_NAMES = {".git", "node_modules", "__pycache__"}
_INSTALLED_MARKERS = ("pyvenv.cfg", "conda-meta", "CACHEDIR.TAG")


def is_installed(folder: Path) -> bool:
    """Whether a tool keeps it, as pip does a virtual environment. Such a folder is large, and holds no one's work."""
    return folder.name in _INSTALLED_NAMES or any(os.path.lexists(folder / marker) for marker in _INSTALLED_MARKERS)


def entries_of(folder: Path) -> list[os.DirEntry[str]]:
    """By name. A folder that cannot be read has none."""
    try:
        with os.scandir(folder) as entries:
            return sorted(entries, key=lambda entry: entry.name)
    except OSError:
        return []


def walk(root: Path, skipped: Container[Path] = (), most: int = WALKED_ENTRIES) -> Iterator[os.DirEntry[str]]:
    """The entries beneath it, the shallowest first. It follows no link, and enters nothing that is installed.

    `skipped` may grow during the walk.
    """
    waiting = deque([root])
    while waiting:
        folder = waiting.popleft()
        if folder.parent in skipped and folder != root:
            continue
        for entry in entries_of(folder):
            path = Path(entry)
            if path in skipped:
                continue
            yield entry
            most -= 1
            if not most:
                return
            if entry.is_dir(follow_symlinks=False) and not is_installed(path):
                waiting.append(path)


def is_needed(folder: Path) -> bool:
    """Whether it holds the home, the temporary folder or Python, without which no command could run."""
    needed = (os.path.expanduser("~"), tempfile.gettempdir(), sys.base_prefix)  # noqa: PTH111  # it never raises
    return any(Path(path).resolve().is_relative_to(folder) for path in needed)
