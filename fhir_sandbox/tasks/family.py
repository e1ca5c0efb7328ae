"""A family makes a task from a seed, and an importer from an entry of another benchmark's file."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from fhir_sandbox.core.errors import InputError, suggest
from fhir_sandbox.core.level import LEVELS, NORMAL, Level
from fhir_sandbox.core.limits import DEFAULT_LIMITS, Limits
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.packs.pack import Packs, definition, failure_in
from fhir_sandbox.core.task_errors import TaskError
from fhir_sandbox.tasks.including.folder import TaskFolder
from fhir_sandbox.tasks.job import Job
from fhir_sandbox.tasks.population.hospital import Hospital
from fhir_sandbox.tasks.population.notes import finish_notes
from fhir_sandbox.tasks.task import Task, family_of, read_task

Make: TypeAlias = Callable[[Hospital, Json], dict[str, Json]]
Solve: TypeAlias = Callable[[Job], Json]
IMPORTERS = "_importers"  # in task_specs/


@dataclass
class Family:
    make: Make
    head: dict[str, Json]
    count: int
    levels: Sequence[Level] = (NORMAL,)
    solve: Solve | None = None
    guess: Solve | None = None

    def solver(self, solve: Solve) -> Solve:
        """Marks the function that works a task out from the prompt and the chart. It returns the answer."""
        self.solve = solve
        return solve

    def guesser(self, guess: Solve) -> Solve:
        """Marks the function that answers in the right form from `job.guess()`. It must never pass."""
        self.guess = guess
        return guess


def family(
    category: str, count: int = 20, tags: Sequence[str] = (), levels: Sequence[Level] = (NORMAL,)
) -> Callable[[Make], Family]:
    """Marks the function of a file in task_specs/<suite>/.

    It gets an empty, seeded Hospital and the task's number, from 1. It admits the patients that it needs, and
    returns the task's keys. The id, the category, the time and the setup are filled in. `hospital.level` is one of
    the `levels`.
    """
    if not isinstance(levels, Collection) or not levels or any(level not in LEVELS for level in levels):
        raise ValueError(f'levels must list one or more of "easy", "normal" and "hard", not {levels!r}')
    head: dict[str, Json] = {"category": category}
    if tags:
        head["tags"] = list(tags)
    return lambda make: Family(make, head, count, levels)


def importer(make: Callable[..., dict[str, Json]]) -> Family:
    """Marks the function of a file in task_specs/_importers/.

    It is a family whose function gets an entry of the user's file in place of a number, and also returns the id.
    It raises ValueError for an entry that it cannot read, and may return `warnings`. If it has the parameters `number`
    or `images`, it is given the entry's place, from 1, and the folder of --images.
    """
    return Family(make, {}, 0)


def load_family(path: Path) -> Family:
    return definition(path, Family, "family")


def draw_task(
    path: Path, id: str, seed: int, packs: Packs, limits: Limits = DEFAULT_LIMITS, level: Level = NORMAL
) -> Task:
    """Raises InputError."""
    try:
        number = int(id.rpartition("/")[2])
        name = id if level == NORMAL else f"{id}/{level}"
        written = make_task(load_family(path), family_of(id), f"{name}@{seed}", number, packs, level)
        id_seeds = []
        if seed == 0 and level == NORMAL:
            id_seeds = packs.data("recorded/id_seeds").get(family_of(id), "").split()
        if number <= len(id_seeds):
            written["id_seed"] = id_seeds[number - 1]
        return read_task({"id": id} | written | {"id": id}, packs, folder=TaskFolder.of(path, limits))
    except TaskError as error:
        raise InputError(f"{path}: in {id}: {error}") from None
    except Exception as error:
        raise InputError(f"{failure_in(path, error)} (in {id})") from error


def make_task(
    maker: Family, name: str, seed: str, number_or_entry: Json, packs: Packs, level: Level = NORMAL
) -> dict[str, Json]:
    hospital = Hospital(seed, packs, level=level)
    written = maker.make(hospital, number_or_entry)
    finish_notes(hospital)
    head = maker.head | {"now": hospital.instant(hospital.now)}
    if maker.solve:
        head["solver"] = name
    traits = written.get("traits", {})
    if set(maker.levels) != {NORMAL} and isinstance(traits, dict):
        written = written | {"traits": {"level": level} | traits}
    return head | written | {"setup": [*hospital.resources, *written.get("setup", ())]}


def find_family(packs: Packs, name: str) -> Path:
    """Returns the file of `suite/family`, or of `_importers/name`. Raises InputError."""
    folder, _, stem = name.rpartition("/")
    files = {}
    if ".." not in name and not name.startswith("/"):
        files = {key: path for key, path in packs.entries(f"task_specs/{folder}").items() if path.suffix == ".py"}
    if stem not in files:
        wanted = f'importer "{stem}"' if folder == IMPORTERS else f'family "{name}"'
        raise InputError(f"no pack has the {wanted}{suggest(stem, files)}")
    return files[stem]
