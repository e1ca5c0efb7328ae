"""From what a user names (a suite, a family, a task, a file or a folder) to tasks."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count, zip_longest
from pathlib import Path
from typing import TypeVar

from fhir_sandbox.core.errors import InputError, MissingExtra, shorten, suggest
from fhir_sandbox.core.limits import DEFAULT_LIMITS, Limits
from fhir_sandbox.core.packs.document import read_documents
from fhir_sandbox.core.packs.pack import Packs, name_of, visible
from fhir_sandbox.core.task_errors import TaskError
from fhir_sandbox.tasks.family import draw_task, load_family
from fhir_sandbox.tasks.task import Task, explain, read_task

T = TypeVar("T")
TASK_SUFFIXES = (".yaml", ".yml", ".json")


@dataclass(frozen=True, repr=False)
class Listed:
    """A family's tasks are drawn only once they are chosen."""

    id: str
    family: str
    path: Path
    load: Callable[[], Task]

    def __repr__(self) -> str:
        return self.id


@dataclass(frozen=True)
class Selection:
    packs: Packs
    seed: int = 0
    limits: Limits = DEFAULT_LIMITS

    def tasks(self, names: Sequence[str], limit: int | None = None) -> list[Task]:
        return [each.load() for each in self.listed(names, limit)]

    def listed(self, names: Sequence[str], limit: int | None = None) -> list[Listed]:
        """Raises InputError, also if there are none."""
        listed: dict[str, Listed] = {}
        for name in names:
            found = list(self._on_disk(Path(name)) if self._is_path(name) else self._in_packs(name))
            if not found:
                raise InputError(f"{name}: no tasks here; a task is a .yaml or .json file, and a family a .py file")
            for each in found:
                other = listed.setdefault(each.id, each)
                if other is not each and (
                    other.path.resolve() != each.path.resolve() or any(other is e for e in found)
                ):
                    raise InputError(f'{each.path}: {other.path} has a task with the id "{each.id}" too; change one')
        return _sample(list(listed.values()), limit)

    def suites(self) -> dict[str, str | None]:
        """Each, with the reason why it cannot be used if it needs an extra that is not installed."""
        found: dict[str, str | None] = dict.fromkeys(self.packs.entries("task_specs"))
        for name in found:
            try:
                self._in_packs(name)
            except MissingExtra as error:
                found[name] = str(error)
        return found

    def by_id(self, id: str) -> Task:
        """From the packs alone: an id that came over HTTP never names a file."""
        for each in self._in_packs(id):
            if each.id == id or each.path.suffix != ".py":
                return each.load()
        raise InputError(f'"{shorten(id)}" is not one task; name one, such as {id.rstrip("/")}/1')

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
        folder, entries = "", self.packs.entries("task_specs")
        for position, part in enumerate(parts):
            if (path := entries.get(part)) is None:
                hint = suggest(f"{folder}{part}", [folder + each for each in entries])
                return self._written_as(name, f'no suite, family, task or file is named "{shorten(name)}"{hint}')
            if not path.is_dir():
                own = list(self._file(path, folder + part))
                if position == len(parts) - 1:
                    return own
                fault = (
                    f'there is no task "{shorten(name)}"; {folder}{part} has {own[0].id} to {own[-1].id}' if own else ""
                )
                return [each for each in own if each.id == name] or self._written_as(name, fault)
            folder += f"{part}/"
            entries = self.packs.entries(f"task_specs/{folder}")
        return [
            each for entry in entries for each in self._in_packs(folder + entry) if self._holds_tasks(entries[entry])
        ]

    def _written_as(self, id: str, fault: str) -> list[Listed]:
        """A task file may give its task any id."""
        folders = [root / "task_specs" for root in self.packs.roots]
        files = [path for folder in folders for path in _files(folder) if path.suffix != ".py"]
        if found := [each for path in files for each in self._file(path, "") if id in (each.id, each.family)]:
            return found
        raise InputError(fault)

    @staticmethod
    def _holds_tasks(path: Path) -> bool:
        return path.is_dir() or path.suffix.lower() in (*TASK_SUFFIXES, ".py")

    def _on_disk(self, path: Path) -> Iterator[Listed]:
        folder = path / "task_specs" if (path / "task_specs").is_dir() else path
        for each in _files(folder) if path.is_dir() else [path]:
            # Scripts may lie beside task files; only within a pack is every Python file a family.
            if each.suffix != ".py" or each == path or "task_specs" in each.resolve().parts:
                yield from self._file(each, f"{each.resolve().parent.name}/{name_of(each)}", named=each == path)

    def _file(self, path: Path, family: str, named: bool = False) -> Iterator[Listed]:
        if path.suffix == ".py":
            for number in range(1, load_family(path).count + 1):
                id = f"{family}/{number}"
                yield Listed(id, family, path, partial(draw_task, path, id, self.seed, self.packs))
        elif named or path.suffix.lower() in TASK_SUFFIXES:
            for task in read_task_file(path, self.packs, self.limits):
                yield Listed(task.id, task.family, path, partial(lambda each: each, task))


def read_task_file(path: Path, packs: Packs, limits: Limits = DEFAULT_LIMITS) -> Iterator[Task]:
    """A file holds a task, a list of them, or several YAML documents. Raises InputError."""
    for document in read_documents(path, limits):
        many = isinstance(document.value, list)
        for position, written in enumerate(document.value if many else [document.value]):
            location = (position,) if many else ()
            try:
                yield read_task(written, packs, document, location)
            except TaskError as error:
                raise InputError(explain(error, document, location)) from None


def _files(folder: Path) -> Iterator[Path]:
    """In the order that people count: task2 before task10."""
    for path in sorted(visible(folder), key=lambda each: re.sub(r"\d+", lambda found: found[0].zfill(12), each.name)):
        if path.is_dir():
            yield from _files(path)
        elif path.suffix.lower() in (*TASK_SUFFIXES, ".py"):
            yield path


def in_turns(items: Iterable[T], family_of: Callable[[T], str]) -> list[T]:
    """Every family's first, before any family's second."""
    turns = defaultdict[str, Iterator[int]](count)
    return sorted(items, key=lambda each: next(turns[family_of(each)]))


def _sample(listed: list[Listed], limit: int | None) -> list[Listed]:
    """Evenly across families, in the order given."""
    families: dict[str, list[Listed]] = {}
    for each in listed:
        families.setdefault(each.family, []).append(each)
    in_turn = [each.id for turn in zip_longest(*families.values()) for each in turn if each]
    chosen = set(in_turn[:limit])
    return [each for each in listed if each.id in chosen]
