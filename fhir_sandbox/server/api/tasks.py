"""Naming tasks from Python."""

import logging
from collections.abc import Iterable, Mapping
from os import PathLike, fspath
from pathlib import Path
from typing import TypeAlias

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.level import NORMAL, Level, read_level
from fhir_sandbox.core.limits import DEFAULT_LIMITS
from fhir_sandbox.core.lossless_json import Json, JsonError
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.fhir.r4.models import as_json
from fhir_sandbox.tasks.including.folder import TaskFolder
from fhir_sandbox.tasks.possibility.sifting import Sieve
from fhir_sandbox.tasks.selection import Listed, Selection
from fhir_sandbox.tasks.task import Task, read_task

AnyPath: TypeAlias = str | PathLike[str]
AnyTask: TypeAlias = AnyPath | Mapping[str, Json] | Listed  # an id, a task file, a whole task, or one from find_tasks


def find_tasks(
    *names: AnyPath, limit: int | None = None, seed: int = 0, level: Level = NORMAL, packs: Iterable[AnyPath] = ()
) -> list[Listed]:
    """Returns the tasks that the names stand for, as in `run`. Raises InputError.

    Each has an `id` and a `family`, and is drawn only when it is opened.
    """
    if not names:
        raise InputError('name a suite, a family, a task or a file, as in find_tasks("ehr")')
    _check_limit(limit)
    selection = Selection(Packs.of(paths(packs)), seed, level=read_level(level))
    return selection.listed([fspath(name) for name in names], limit)


def possible_tasks(
    names: Iterable[AnyPath],
    limit: int | None,
    seed: int,
    packs: Iterable[AnyPath],
    settings: Mapping[str, Json],
    level: Level = NORMAL,
) -> list[Listed]:
    """As `find_tasks`, but it leaves out and logs those that a personality makes impossible. Raises InputError."""
    _check_limit(limit)
    listed = find_tasks(*names, seed=seed, level=level, packs=packs)
    sieve = Sieve(settings)
    kept = sieve.choose(listed, limit)
    if sieve.left_out:
        logging.getLogger("fhir_sandbox").warning("%s", "\n".join(sieve.notices()))
    return kept


def _check_limit(limit: int | None) -> None:
    if limit is not None and limit < 1:
        raise InputError(f"limit must be 1 or more, not {limit}")


def paths(one_or_many: AnyPath | Iterable[AnyPath]) -> tuple[Path, ...]:
    if isinstance(one_or_many, str | PathLike):
        return (Path(one_or_many),)
    return tuple(map(Path, one_or_many))


def sendable(value: Json) -> Json:
    try:
        return as_json(value)
    except JsonError as error:
        raise InputError(str(error)) from None


def resolve(task: AnyTask | None, packs: Packs) -> tuple[Json, Task | None]:
    """Returns what to send the server, and the task if it was read here. An id is for the server's own packs."""
    if isinstance(task, PathLike) or (isinstance(task, str) and task.lower().endswith((".yaml", ".yml", ".json"))):
        listed = Selection(packs).listed([fspath(task)])
        if len(listed) > 1:
            raise InputError(f"{fspath(task)} has {len(listed)} tasks; open each of find_tasks({fspath(task)!r})")
        task = listed[0]
    if isinstance(task, Listed):
        loaded = task.load()
        return loaded.document, loaded
    if isinstance(task, Mapping) and _names_files(task):
        loaded = _read_with_files(task, packs)
        return loaded.document, loaded
    return sendable(task), None


def _names_files(task: Mapping[str, Json]) -> bool:
    has_setup_file = any(isinstance(item, str | PathLike) for item in _list_at(task, "setup"))
    if isinstance(task.get("settings"), Mapping) and task["settings"].get("like"):
        from fhir_sandbox.tasks.including.personality import needs_a_file

        if needs_a_file(task["settings"]["like"]):
            return True
    return has_setup_file or any(isinstance(item, Mapping) and "file" in item for item in _list_at(task, "documents"))


def _read_with_files(task: Mapping[str, Json], packs: Packs) -> Task:
    """Reads the files in this process, from the working folder.

    Text may have come from a stranger's file. Only code can make a Path, so only a Path may lead outside that folder.
    """
    trusted = set()

    def as_name(value: Json) -> Json:
        if isinstance(value, PathLike):
            trusted.add(fspath(value))
            return fspath(value)
        for key in ("file", "extends"):
            if isinstance(value, Mapping) and key in value:
                return {**value, key: as_name(value[key])}
        return value

    written = dict(task)
    for key in ("setup", "documents"):
        if _list_at(task, key):
            written[key] = [as_name(item) for item in task[key]]
    if isinstance(task.get("settings"), Mapping) and task["settings"].get("like"):
        written["settings"] = {**task["settings"], "like": as_name(task["settings"]["like"])}
    return read_task(sendable(written), packs, folder=TaskFolder(Path(), DEFAULT_LIMITS, trusted=trusted))


def _list_at(task: Mapping[str, Json], key: str) -> Iterable[Json]:
    items = task.get(key)
    return items if isinstance(items, list | tuple) else ()
