"""From what a user names (a suite, a family, a task, a file or a folder) to tasks."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import partial
from itertools import count, zip_longest
from pathlib import Path
from typing import TypeVar

from fhir_sandbox.core.errors import InputError, MissingExtra, shorten, suggest
from fhir_sandbox.core.level import LEVELS, NORMAL, Level
from fhir_sandbox.core.limits import DEFAULT_LIMITS, Limits
from fhir_sandbox.core.packs.document import read_documents
from fhir_sandbox.core.packs.pack import Packs, name_of, visible
from fhir_sandbox.core.task_errors import TaskError
from fhir_sandbox.tasks.family import draw_task, load_family
from fhir_sandbox.tasks.including.folder import TaskFolder
from fhir_sandbox.tasks.including.resources import holds_resources
from fhir_sandbox.tasks.task import Task, explain, read_task

T = TypeVar("T")
TASK_SUFFIXES = (".yaml", ".yml", ".json")


class _UnknownName(InputError):
    """Its message suggests the nearest name, which may be that of a suite or a family."""


@dataclass(frozen=True, repr=False)
class Listed:
    """A task that is not loaded yet. A family's tasks are drawn only once they are chosen."""

    id: str
    family: str
    path: Path
    load: Callable[[], Task]
    levels: Sequence[Level] = (NORMAL,)  # at which it may be asked for

    def __repr__(self) -> str:
        return self.id


@dataclass(frozen=True)
class Selection:
    packs: Packs
    seed: int = 0
    limits: Limits = DEFAULT_LIMITS
    level: Level = NORMAL

    def tasks(self, names: Sequence[str], limit: int | None = None) -> list[Task]:
        return [listing.load() for listing in self.listed(names, limit)]

    def listed(self, names: Sequence[str], limit: int | None = None) -> list[Listed]:
        """Lists the tasks that the names stand for. Raises InputError, also if there are none."""
        listed: dict[str, Listed] = {}
        for name in names:
            listings = list(self._on_disk(Path(name)) if self._is_path(name) else self._in_packs(name))
            if not listings:
                raise InputError(f"{name}: no tasks here; a task is a .yaml or .json file, and a family a .py file")
            for listing in self._at_level(name, listings):
                other = listed.setdefault(listing.id, listing)
                if other is listing:
                    continue
                # Two names may stand for one task, but two tasks may not have one id.
                if other.path.resolve() != listing.path.resolve() or any(other is sibling for sibling in listings):
                    cause = f'{other.path} has a task with the id "{listing.id}" too'
                    raise InputError(f"{listing.path}: {cause}; change one")
        return _sample(list(listed.values()), limit)

    def suites(self) -> dict[str, str | None]:
        """Returns each suite that has the level, with the reason why it cannot be used if it lacks an extra."""
        reasons: dict[str, str | None] = {}
        for name in self.packs.entries("task_specs"):
            try:
                if any(self.level in listing.levels for listing in self._in_packs(name)):
                    reasons[name] = None
            except MissingExtra as error:
                reasons[name] = str(error)
        if None not in reasons.values():
            raise InputError(f"no suite has the level {self.level}")
        return reasons

    def by_id(self, id: str) -> Task:
        """Loads a task from the packs alone, since an id that came over HTTP must never name a file."""
        try:
            listings = self._at_level(id, self._in_packs(id))
        except _UnknownName as error:
            raise InputError(f"{error}{self._example_near(id)}") from None
        for listing in listings:
            if listing.id == id or listing.path.suffix != ".py":
                return listing.load()
        example = f", such as {listings[0].id}" if listings else ""
        raise InputError(f'"{shorten(id)}" is not one task; name one{example}')

    def all_in_packs(self) -> list[Listed]:
        """Lists the tasks of every level, but for those of a suite that lacks an extra or cannot be read."""
        listings = []
        for suite in self.packs.entries("task_specs"):
            with suppress(InputError):  # whoever names that suite is told why
                listings += self._in_packs(suite)
        return listings

    def _example_near(self, id: str) -> str:
        ids = [listing.id for listing in self.all_in_packs() if self.level in listing.levels]
        nearest = get_close_matches(shorten(id), ids, n=1, cutoff=0)
        return f" (name one task, such as {nearest[0]})" if nearest else ""

    def _at_level(self, name: str, listings: list[Listed]) -> list[Listed]:
        """Keeps those that have the level. Raises InputError if that leaves none of them."""
        kept = [listing for listing in listings if self.level in listing.levels]
        if listings and not kept:
            offered = [level for level in LEVELS if any(level in listing.levels for listing in listings)]
            raise InputError(f"{name} has no tasks at the level {self.level}; its levels are: {', '.join(offered)}")
        return kept

    def _is_path(self, name: str) -> bool:
        """A suite's name means the suite, even beside a folder of that name; `./name` means the folder."""
        path = Path(name)
        if name.partition("/")[0] in self.packs.entries("task_specs") and not path.is_file():
            return False
        if not path.exists() and (path.suffix.lower() in (*TASK_SUFFIXES, ".py") or name.startswith(("/", "."))):
            raise InputError(f"{name}: no such file or folder")
        return path.exists()

    def _in_packs(self, name: str) -> list[Listed]:
        parts = name.strip("/").split("/")
        folder = ""
        entries = self._entries("task_specs")
        for position, part in enumerate(parts):
            path = entries.get(part)
            if path is None:
                hint = suggest(f"{folder}{part}", [folder + entry for entry in entries])
                fault = f'no suite, family, task or file is named "{shorten(name)}"{hint}'
                return self._by_written_id(name, _UnknownName(fault))
            if not path.is_dir():
                in_file = list(self._in_file(path, folder + part))
                if position == len(parts) - 1:
                    return in_file
                fault = ""
                if in_file:
                    fault = (
                        f'there is no task "{shorten(name)}"; {folder}{part} has {in_file[0].id} to {in_file[-1].id}'
                    )
                named = [listing for listing in in_file if listing.id == name]
                return named or self._by_written_id(name, InputError(fault))
            folder += f"{part}/"
            entries = self._entries(f"task_specs/{folder}")
        listings = []
        for entry, path in entries.items():
            in_entry = self._in_packs(folder + entry)
            if self._holds_tasks(path):
                listings += in_entry
        return listings

    def _entries(self, folder: str) -> dict[str, Path]:
        """Returns what the packs have in a folder, by name. refill.json and refill.md must not hide refill.yaml."""
        namesakes: dict[str, list[Path]] = {}
        for root in self.packs.roots:
            for path in visible(root / folder):
                namesakes.setdefault(name_of(path), []).append(path)
        entries = {}
        for name, paths in sorted(namesakes.items()):
            entries[name] = next(filter(self._has_a_task, paths), paths[0]) if len(paths) > 1 else paths[0]
        return entries

    def _has_a_task(self, path: Path) -> bool:
        if path.is_dir():
            return any(map(self._has_a_task, _task_files(path)))
        return path.suffix == ".py" or (self._holds_tasks(path) and not holds_resources(path, self.limits))

    def _by_written_id(self, id: str, fault: InputError) -> list[Listed]:
        """Finds tasks by the id or family that their file gives them, which may be any. With none, raises `fault`."""
        folders = [root / "task_specs" for root in self.packs.roots]
        files = [path for folder in folders for path in _task_files(folder) if path.suffix != ".py"]
        listings = [
            listing for path in files for listing in self._in_file(path, "") if id in (listing.id, listing.family)
        ]
        if not listings:
            raise fault
        return listings

    @staticmethod
    def _holds_tasks(path: Path) -> bool:
        return path.is_dir() or path.suffix.lower() in (*TASK_SUFFIXES, ".py")

    def _on_disk(self, path: Path) -> Iterator[Listed]:
        folder = path / "task_specs" if (path / "task_specs").is_dir() else path
        files = _task_files(folder) if path.is_dir() else [path]
        for file in files:
            # Scripts may lie beside task files; only within a pack is every Python file a family.
            is_in_suite = file != path and "task_specs" in file.resolve().parts
            if file.suffix == ".py" and file != path and not is_in_suite:
                continue
            for listing in self._in_file(file, f"{file.resolve().parent.name}/{name_of(file)}", named=file == path):
                if file.suffix == ".py" or is_in_suite:
                    yield listing
                else:  # a task file of the user's is used as it is
                    yield replace(listing, levels=LEVELS)

    def _in_file(self, path: Path, family: str, named: bool = False) -> Iterator[Listed]:
        if path.suffix == ".py":
            maker = load_family(path)
            for number in range(1, maker.count + 1):
                id = f"{family}/{number}"
                draw = partial(draw_task, path, id, self.seed, self.packs, self.limits, self.level)
                yield Listed(id, family, path, draw, maker.levels)
        elif named or path.suffix.lower() in TASK_SUFFIXES:
            try:
                tasks = list(read_task_file(path, self.packs, self.limits))
            except InputError:
                if named or not holds_resources(path, self.limits):
                    raise
                return
            for task in tasks:
                yield Listed(task.id, task.family, path, partial(lambda loaded: loaded, task))


def read_task_file(path: Path, packs: Packs, limits: Limits = DEFAULT_LIMITS) -> Iterator[Task]:
    """A file holds a task, a list of them, or several YAML documents. Raises InputError."""
    for document in read_documents(path, limits):
        many = isinstance(document.value, list)
        for position, written in enumerate(document.value if many else [document.value]):
            location = (position,) if many else ()
            try:
                yield read_task(written, packs, document, location, TaskFolder.of(path, limits))
            except TaskError as error:
                raise InputError(explain(error, document, location)) from None


def _task_files(folder: Path) -> Iterator[Path]:
    """Yields the folder's tasks and families in the order that people count: task2 before task10."""
    for path in sorted(visible(folder), key=lambda path: re.sub(r"\d+", lambda digits: digits[0].zfill(12), path.name)):
        if path.is_dir():
            yield from _task_files(path)
        elif path.suffix.lower() in (*TASK_SUFFIXES, ".py"):
            yield path


def in_turns(items: Iterable[T], family_of: Callable[[T], str]) -> list[T]:
    """Sorts the items so that every family's first comes before any family's second."""
    turns = defaultdict[str, Iterator[int]](count)
    return sorted(items, key=lambda item: next(turns[family_of(item)]))


def sampling_order(listed: Iterable[Listed]) -> list[Listed]:
    """Returns the tasks in the order in which a limit takes them: one from each family in turn."""
    families: dict[str, list[Listed]] = {}
    for listing in listed:
        families.setdefault(listing.family, []).append(listing)
    return [listing for turn in zip_longest(*families.values()) for listing in turn if listing]


def _sample(listed: list[Listed], limit: int | None) -> list[Listed]:
    """Picks `limit` tasks evenly across families, and keeps the order given."""
    chosen = {listing.id for listing in sampling_order(listed)[:limit]}
    return [listing for listing in listed if listing.id in chosen]
