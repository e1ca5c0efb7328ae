"""An episode's private view of the folder that the run was started in: an overlay on it, or else a copy of it."""

import os
import shutil
import stat
import sys
from collections import deque
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil

from fhir_sandbox.core.limits import MEGABYTE
from fhir_sandbox.core.processes.folders import entries_of, is_installed
from fhir_sandbox.runs.launchers.confinement.plan import Overlay

# A copy is made for each episode, so what lies past these is linked to.
COPIED_ENTRIES = 3000
COPIED_MB = 64
_LEAST_COST = 8192  # of a file in bytes, since many small files take time too
_LEVELS_ABOVE = 2  # so that ../data and ../../data work
_LINKS_ABOVE = 2000

Stamp = tuple[int, int]  # a file's size, and when it was last changed


@dataclass
class View:
    folder: Path  # where the agent starts
    written: Path | None = None  # where its files are found afterwards
    overlay: Overlay | None = None
    copied: dict[Path, Stamp] = field(default_factory=dict)
    linked: list[Path] = field(default_factory=list)  # the agent's own files and folders that were too large to copy


def stamp_of(path: Path) -> Stamp:
    status = path.lstat()
    return status.st_size, status.st_mtime_ns


def can_overlay(folder: Path) -> bool:
    """Whether an overlay would let an agent do all that it can do in the folder itself."""
    mount_points = [Path(mounted.mountpoint) for mounted in psutil.disk_partitions(all=True)]
    if any(folder in point.parents for point in mount_points):
        return False  # an overlay would not show them
    if os.geteuid() == 0:
        return True
    # In a user namespace, overlayfs cannot copy up what belongs to another user or group.
    for path in (folder, *map(Path, entries_of(folder))):
        status = path.lstat()
        if (status.st_uid, status.st_gid) != (os.geteuid(), os.getegid()) and os.access(path, os.W_OK):
            return False
    return True


def overlay_view(folder: Path, hidden: Collection[Path], place: Path) -> View:
    """The view lies at the folder's own path, so absolute paths lead into it too. Raises OSError."""
    written = place / "written"
    work = place / "work"
    written.mkdir()
    work.mkdir()
    for path in hidden:
        if folder in path.parents:
            whiteout = written / path.relative_to(folder)
            whiteout.parent.mkdir(parents=True, exist_ok=True)
            os.mknod(whiteout, stat.S_IFCHR, 0)  # overlayfs takes this for a deleted file
    return View(folder, written, {"written": str(written), "work": str(work)})


def copied_view(folder: Path, hidden: Collection[Path], shared: Collection[Path], place: Path) -> View:
    """Raises OSError."""
    levels = [folder, *folder.parents][: _LEVELS_ABOVE + 1]
    copier = _Copier(levels[-1], place, folder, hidden, shared)
    copier.copy_all()
    start = copier.in_view(folder)
    return View(start, start, copied=copier.copied, linked=copier.linked)


def linked_view(folder: Path, hidden: Collection[Path], place: Path) -> Path:
    """Makes a folder of links to all that the folder holds, but for what is hidden. Raises OSError."""
    _Copier(folder, place, folder, hidden, ()).copy_all(links_only=True)
    return place


class _Copier:
    """It copies the shallowest files of the working folder, and links to all else that is not hidden."""

    def __init__(self, top: Path, view: Path, folder: Path, hidden: Collection[Path], shared: Collection[Path]) -> None:
        self.copied: dict[Path, Stamp] = {}
        self.linked: list[Path] = []
        self._top = top
        self._view = view
        self._folder = folder
        self._hidden = set(hidden)
        self._shared = set(shared)
        # A link to one of these would lead to what is hidden, or out of the view.
        self._never_linked = {folder} | {parent for path in (folder, *hidden, *shared) for parent in path.parents}
        self._entries_left = COPIED_ENTRIES
        self._bytes_left = COPIED_MB * MEGABYTE

    def in_view(self, path: Path) -> Path:
        return self._view / path.relative_to(self._top)

    def copy_all(self, links_only: bool = False) -> None:
        self.in_view(self._folder).mkdir(parents=True)
        waiting = deque([(self._top, self._top == self._folder and not links_only)])
        while waiting:
            folder, may_copy = waiting.popleft()
            self.in_view(folder).mkdir(exist_ok=True)
            for path in self._paths_in(folder):
                with suppress(FileNotFoundError):  # it has just gone
                    if (
                        path.name == ".git"
                        and (path / "objects").is_dir()
                        and not links_only
                        and path not in self._shared
                    ):
                        _copy_repository(path, self.in_view(path))
                    elif self._needs_folder(path, may_copy):
                        waiting.append((path, path == self._folder or (may_copy and not is_installed(path))))
                    else:
                        self._copy_or_link(path, may_copy)
        for path in self._shared:
            if self._folder in path.parents and not os.path.lexists(self.in_view(path)):
                self.in_view(path).parent.mkdir(parents=True, exist_ok=True)
                _link(self.in_view(path), path)

    def _paths_in(self, folder: Path) -> list[Path]:
        paths = [Path(entry) for entry in entries_of(folder)]
        if folder.is_relative_to(self._folder):
            return [path for path in paths if path not in self._hidden]
        # Above the working folder there may be thousands, as in /tmp.
        towards_folder = [path for path in paths if self._folder.is_relative_to(path)]
        if len(paths) > _LINKS_ABOVE:
            paths = towards_folder
        if folder in self._folder.parents and not towards_folder:
            paths.append(folder / self._folder.relative_to(folder).parts[0])  # the folder cannot be listed
        return [path for path in paths if path not in self._hidden]

    def _needs_folder(self, path: Path, may_copy: bool) -> bool:
        if path in self._shared or path.is_symlink():
            return False
        if path in self._never_linked:
            return True
        if not may_copy or not os.access(path, os.R_OK) or not path.is_dir() or is_installed(path):
            return False
        if os.path.ismount(path):
            return False  # such as /proc, or a volume of data
        count = len(entries_of(path)) + 1
        if count > self._entries_left:
            return False
        self._entries_left -= count
        return True

    def _copy_or_link(self, path: Path, may_copy: bool) -> None:
        status = path.lstat()
        made = self.in_view(path)
        if stat.S_ISLNK(status.st_mode):
            target = Path(os.path.realpath(path))
            if self._hidden.isdisjoint((target, *target.parents)):
                _link(made, self.in_view(target) if target.is_relative_to(self._folder) else target)
            return
        cost = max(status.st_size, _LEAST_COST)
        is_own = may_copy and path not in self._shared and not is_installed(path)
        if is_own and stat.S_ISREG(status.st_mode) and cost <= self._bytes_left and os.access(path, os.R_OK):
            shutil.copy2(path, made)
            self.copied[made] = stamp_of(made)
            self._bytes_left -= cost
        elif path.is_relative_to(self._folder):
            _link(made, path)
            if is_own:
                self.linked.append(path)
        elif sys.platform != "win32" or path.is_dir():  # a file would have to be copied there
            with suppress(OSError):
                _link(made, path)


def _copy_repository(real: Path, copy: Path) -> None:
    """An agent's commits then stay in its view. Git reads the old objects where they are."""
    shutil.copytree(real, copy, symlinks=True, ignore=_large_parts_of_git)
    (copy / "objects" / "info").mkdir(parents=True)
    (copy / "objects" / "info" / "alternates").write_bytes(os.fsencode(real / "objects") + b"\n")


def _large_parts_of_git(folder: str, names: list[str]) -> list[str]:
    large = ("objects", "lfs", "annex", "worktrees")
    return [name for name in names if name in large or name.endswith((".lock", ".ipc"))]


def _link(link: Path, target: Path) -> None:
    if sys.platform != "win32":
        link.symlink_to(target)
    elif target.is_dir():  # a symbolic link needs a privilege there
        import _winapi

        _winapi.CreateJunction(str(target), str(link))
    else:
        shutil.copy2(target, link)
