"""Walking a user's folder, which may be vast."""

import os
from collections import deque
from collections.abc import Iterator
from pathlib import Path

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


def walk(root: Path) -> Iterator[os.DirEntry[str]]:
    """Every entry beneath it, the shallowest first. It follows no link, and enters nothing that is installed."""
    waiting = deque([root])
    while waiting:
        for entry in entries_of(waiting.popleft()):
            yield entry
            if entry.is_dir(follow_symlinks=False) and not is_installed(Path(entry.path)):
                waiting.append(Path(entry.path))
