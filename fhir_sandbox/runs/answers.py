"""Where the answers lie on this machine, so that they can be hidden from an agent's command."""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Self

from fhir_sandbox.confinement.folders import entries_of, walk
from fhir_sandbox.confinement.scratch import temporary_folders
from fhir_sandbox.packs.pack import BUNDLED, FOLDERS, Packs
from fhir_sandbox.population import cache
from fhir_sandbox.runs.folder import OWN_FILES, RunFolder
from fhir_sandbox.tasks.selection import TASK_SUFFIXES
from fhir_sandbox.tasks.shape import Goal

SEARCHED_ENTRIES = 50_000  # of the working folder, for answers that this run does not use
_HEAD_BYTES = 64 * 1024
# Reading each file as a task would be slow, and other programs' files have a `goal` too, but not with these keys.
_GOAL = re.compile(
    rb"""\bgoal["']?\s*:(?:[\s{]|#[^\n]*\n)*["']?(?:%s)["']?\s*:""" % "|".join(Goal.model_fields).encode()
)


@dataclass(frozen=True)
class Answers:
    working_folder: Path
    found: frozenset[Path]  # as the run began
    runs: Path  # the folder in which this run's own lies, among others

    @classmethod
    def find(cls, task_files: Iterable[Path], packs: Packs, db: str | None, out: Path | None) -> Self:
        """`out` is the run's folder, or None for a new one in runs/."""
        working_folder = Path.cwd().resolve()
        found = {*_of_packs(packs.roots), *_in_working_folder(working_folder)}
        for task_file in set(task_files):
            found.update(_of_task_file(task_file.resolve()))
        if db and not re.match(r"postgres\S*://", db):
            database = Path(db.removeprefix("sqlite:///")).resolve()
            found.update(Path(f"{database}{ending}") for ending in ("", "-wal", "-shm"))
        if out:
            found.update(_whole_or_parts(out, OWN_FILES))
        found.update(_repositories_tracking(found))
        runs = out.resolve().parent if out else Path("runs").resolve()
        return cls(working_folder, frozenset(found), runs)

    def now(self) -> set[Path]:
        """Those on this machine at this moment. On a Ray worker, it is not the machine that found them."""
        paths = {*self.found, *_of_packs([BUNDLED])}
        paths.update(_whole_or_parts(cache.folder(), ["*.db"]))
        paths.update(folder.resolve() for folder in temporary_folders())
        for entry in entries_of(self.runs):
            if RunFolder(Path(entry)).holds_tasks():
                paths.update(_whole_or_parts(Path(entry), OWN_FILES))
        # A folder of nothing but answers is hidden whole, and with it the runs that start in it during an episode.
        for folder in {path.parent for path in paths}:
            entries = entries_of(folder)
            if entries and all(Path(entry) in paths for entry in entries) and self._can_hide(folder):
                paths.add(folder)
        return {path for path in paths if not self.working_folder.is_relative_to(path)}

    def _can_hide(self, folder: Path) -> bool:
        return folder.is_relative_to(self.working_folder) or (folder == self.runs and not _is_needed(folder))


def _of_packs(roots: Iterable[Path]) -> Iterator[Path]:
    for root in roots:
        for name in FOLDERS:
            if (root / name).is_dir():
                yield from _whole_or_parts(root / name, ["**/*.py", "**/*.pyc", "**/*.yaml"])
                yield from (Path(entry).resolve() for entry in walk(root / name) if entry.is_symlink())


def _of_task_file(path: Path) -> Iterator[Path]:
    yield path
    yield from path.parent.glob(f"__pycache__/{path.stem}.*.pyc")
    for folder in path.parents:
        if folder.name == "task_specs":
            yield from _whole_or_parts(folder, [])


def _in_working_folder(working_folder: Path) -> Iterator[Path]:
    """Run folders, packs, task files and Harbor's tasks."""
    for entry in islice(walk(working_folder), SEARCHED_ENTRIES):
        folder = Path(entry).parent
        if entry.name == RunFolder(folder).tasks.name:
            yield from _whole_or_parts(folder, OWN_FILES)
        elif entry.name == "task_specs":
            yield from (path.resolve() for path in (folder / "task_specs", folder / "graders") if path.is_dir())
        elif entry.name == "task.toml" and (folder / "solution").is_dir():
            yield from _whole_or_parts(folder, ["solution", "tests", "environment"])
        elif entry.name.lower().endswith(TASK_SUFFIXES) and _is_task_file(Path(entry)):
            yield Path(entry).resolve()


def _is_task_file(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                head = file.read(_HEAD_BYTES)
                file.seek(max(len(head), path.stat().st_size - _HEAD_BYTES))
                ends = (head + file.read()).replace(b"\0", b"")  # which leaves the ASCII of UTF-16
            return b"instruction" in ends and _GOAL.search(ends) is not None
    return False


def _whole_or_parts(folder: Path, patterns: Sequence[str]) -> Iterator[Path]:
    """The folder, or what matches in it if no command could run without the rest."""
    folder = folder.resolve()
    if not _is_needed(folder):
        yield folder
        return
    for pattern in patterns:
        if "*" in pattern:
            yield from folder.glob(pattern)
        else:
            yield folder / pattern  # it may be made later


def _is_needed(folder: Path) -> bool:
    needed = (os.curdir, os.path.expanduser("~"), tempfile.gettempdir(), sys.prefix)  # noqa: PTH111  # it never raises
    return any(Path(path).resolve().is_relative_to(folder) for path in needed)


def _repositories_tracking(paths: Iterable[Path]) -> set[Path]:
    """The git folders from which `git show` would give any of these."""
    paths = set(paths)
    repositories = set()
    for folder in {parent for path in paths for parent in path.parents}:
        if not os.path.lexists(folder / ".git"):
            continue
        try:
            tracked = [folder / name for name in _git(folder, "ls-files", "-z").split("\0")]
            if any(not paths.isdisjoint((path, *path.parents)) for path in tracked):
                shared_by_worktrees = folder / _git(folder, "rev-parse", "--git-common-dir").strip()
                repositories |= {(folder / ".git").resolve(), shared_by_worktrees.resolve()}
        except (OSError, subprocess.CalledProcessError):
            repositories.add((folder / ".git").resolve())  # there is no telling what it holds
    return repositories


def _git(folder: Path, *arguments: str) -> str:
    return os.fsdecode(subprocess.run(["git", *arguments], cwd=folder, capture_output=True, check=True).stdout)
