"""Where the answers lie on this machine, so that they can be hidden from an agent's command."""

import os
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from fhir_sandbox.core.packs.pack import BUNDLED, FOLDERS, Packs
from fhir_sandbox.core.processes.folders import WALKED_ENTRIES, entries_of, is_installed, is_needed, walk
from fhir_sandbox.core.processes.scratch import temporary_folders
from fhir_sandbox.fhir.store.location import is_postgres_url, sqlite_path
from fhir_sandbox.runs.folder import OWN_FILES, RunFolder
from fhir_sandbox.runs.launchers.command_text import SCRIPTS
from fhir_sandbox.tasks.population import cache
from fhir_sandbox.tasks.selection import TASK_SUFFIXES
from fhir_sandbox.tasks.shape import Goal

_ENTRIES_NEARBY = 5000  # that are searched in each folder besides the working folder
_GIT_SECONDS = 10
_GIT_PATHS = 200
_HEAD_BYTES = 64 * 1024
# Reading each file as a task would be slow, and other programs' files have a `goal` too, but not with these keys.
_GOAL = re.compile(
    rb"""\bgoal["']?\s*:(?:[\s{]|#[^\n]*\n)*["']?(?:%s)["']?\s*:""" % "|".join(Goal.model_fields).encode()
)


@dataclass(frozen=True)
class Answers:
    working_folder: Path
    at_start: frozenset[Path]  # the answers that were found as the run began
    runs: Path  # the folder in which this run's own lies, among others

    @classmethod
    def find(
        cls, task_files: Iterable[Path], packs: Packs, db: str | None, out: Path | None, secrets: Iterable[Path] = ()
    ) -> Self:
        """`out` is the run's folder, or None for a new one in runs/."""
        working_folder = Path.cwd().resolve()
        task_files = {path.resolve() for path in task_files}
        found = set(_answers_in_packs(packs.roots))
        for task_file in task_files:
            found.update(_answers_near_task_file(task_file))
        _search(working_folder, found, WALKED_ENTRIES)
        for folder in _folders_nearby(working_folder, task_files):
            _search(folder, found, _ENTRIES_NEARBY)
        if db and not is_postgres_url(db):
            database = sqlite_path(db).resolve()
            found.update(Path(f"{database}{ending}") for ending in ("", "-wal", "-shm"))
        if out:
            found.update(_answers_in_run(out))
        found.update(path.resolve() for path in secrets)
        found.update(_repositories_holding(found))
        runs = out.resolve().parent if out else Path("runs").resolve()
        return cls(working_folder, frozenset(found), runs)

    def now(self) -> set[Path]:
        """Returns the paths to hide at this moment, on this machine, which may be a worker's and not the driver's."""
        paths = {*self.at_start, *_answers_in_packs([BUNDLED])}
        paths.update(_whole_or_parts(cache.folder(), ["*.db"]))
        paths.update(folder.resolve() for folder in temporary_folders())
        for entry in entries_of(self.runs):
            if RunFolder(Path(entry)).holds_tasks():
                paths.update(_answers_in_run(Path(entry)))
        # A folder of nothing but answers is hidden whole, and with it the runs that start in it during an episode.
        for folder in {path.parent for path in paths}:
            entries = entries_of(folder)
            if entries and all(Path(entry) in paths for entry in entries) and self._can_hide(folder):
                paths.add(folder)
        return {path for path in paths if not self.working_folder.is_relative_to(path)}

    def _can_hide(self, folder: Path) -> bool:
        return folder.is_relative_to(self.working_folder) or (folder == self.runs and not _is_needed(folder))


def _answers_in_packs(roots: Iterable[Path]) -> Iterator[Path]:
    for root in roots:
        for name in FOLDERS:
            if (root / name).is_dir():
                yield from _whole_or_parts(root / name, ["**/*.py", "**/*.pyc", "**/*.yaml"])
                yield from (Path(entry).resolve() for entry in walk(root / name) if entry.is_symlink())


def _answers_near_task_file(path: Path) -> Iterator[Path]:
    yield path
    yield from path.parent.glob(f"__pycache__/{path.stem}.*.pyc")
    for folder in path.parents:
        if folder.name == "task_specs":
            yield from _whole_or_parts(folder, [])


def _folders_nearby(working_folder: Path, task_files: set[Path]) -> set[Path]:
    """Returns where else an agent would look: the repository, where links lead, and beside the task files."""
    folders = {path.parent for path in task_files}
    folders.update(folder for folder in working_folder.parents if os.path.lexists(folder / ".git"))
    for entry in walk(working_folder, most=_ENTRIES_NEARBY):
        if entry.is_symlink() and entry.is_dir() and not is_installed(Path(entry)):
            folders.add(Path(entry).resolve())
    return {folder for folder in folders if not folder.is_relative_to(working_folder)}


def _search(root: Path, found: set[Path], most: int) -> None:
    """Adds the run folders, packs, task files and Harbor's tasks beneath the root."""
    if not found.isdisjoint((root, *root.parents)):
        return
    for entry in walk(root, found, most):
        path = Path(entry)
        folder = path.parent
        if path == RunFolder(folder).tasks:
            found.update(_answers_in_run(folder))
        elif entry.name == "task_specs":
            found.update(part.resolve() for part in (path, folder / "graders") if part.is_dir())
        elif entry.name == "task.toml" and (folder / "solution").is_dir():
            found.update(_whole_or_parts(folder, ["solution", "tests", "environment"]))
        # An editor's copy, such as refill.yaml.bak, is one too.
        elif any(suffix in entry.name.lower() for suffix in TASK_SUFFIXES) and _is_task_file(path):
            found.add(path.resolve())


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
    """Yields the folder, or what matches in it if no command could run without the rest."""
    folder = folder.resolve()
    if not _is_needed(folder):
        yield folder
    else:
        yield from _parts(folder, patterns)


def _answers_in_run(folder: Path) -> Iterator[Path]:
    """Returns a run's folder, or only the run's files if it holds a script too, which may be the agent."""
    if any(entry.name.endswith(SCRIPTS) for entry in entries_of(folder)):
        return _parts(folder.resolve(), OWN_FILES)
    return _whole_or_parts(folder, OWN_FILES)


def _parts(folder: Path, patterns: Sequence[str]) -> Iterator[Path]:
    for pattern in patterns:
        if "*" in pattern:
            yield from folder.glob(pattern)
        else:
            yield folder / pattern  # it may be made later


def _is_needed(folder: Path) -> bool:
    return is_needed(folder) or any(path.resolve().is_relative_to(folder) for path in (Path.cwd(), Path(sys.prefix)))


def _repositories_holding(paths: Iterable[Path]) -> set[Path]:
    """Returns the git folders from which `git show` would give any of these, as it is or as it was."""
    paths = set(paths)
    repositories = set()
    for folder in {parent for path in paths for parent in path.parents}:
        if not os.path.lexists(folder / ".git"):
            continue
        try:
            tracked = [folder / name for name in _git(folder, "ls-files", "-z").split("\0")]
            is_tracked = any(not paths.isdisjoint((path, *path.parents)) for path in tracked)
            inside = sorted(str(path) for path in paths if folder in path.parents)[:_GIT_PATHS]
            if is_tracked or _git(folder, "--literal-pathspecs", "rev-list", "--all", "-1", "--", *inside):
                shared_by_worktrees = folder / _git(folder, "rev-parse", "--git-common-dir").strip()
                repositories |= {(folder / ".git").resolve(), shared_by_worktrees.resolve()}
        except (OSError, subprocess.SubprocessError):
            repositories.add((folder / ".git").resolve())  # there is no telling what it holds
    return repositories


def _git(folder: Path, *arguments: str) -> str:
    done = subprocess.run(["git", *arguments], cwd=folder, capture_output=True, check=True, timeout=_GIT_SECONDS)
    return os.fsdecode(done.stdout)
