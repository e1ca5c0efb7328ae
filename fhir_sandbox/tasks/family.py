"""A family: a function that makes a task from a seed."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from fhir_sandbox.errors import InputError
from fhir_sandbox.packs.pack import Packs, definition, failure_in
from fhir_sandbox.population.hospital import Hospital
from fhir_sandbox.r4.lossless import Json
from fhir_sandbox.tasks.faults import TaskError
from fhir_sandbox.tasks.task import Task, read_task

Make: TypeAlias = Callable[[Hospital, int], dict[str, Json]]


@dataclass(frozen=True)
class Family:
    make: Make
    category: str
    count: int


def family(category: str, count: int = 20) -> Callable[[Make], Family]:
    """Marks the function of a file in task_specs/<suite>/.

    It gets an empty, seeded Hospital and the task's number, from 1. It admits the patients that it needs, and
    returns the task's keys. The id, the category, the time and the setup are filled in.
    """
    return lambda make: Family(make, category, count)


def load_family(path: Path) -> Family:
    return definition(path, Family, "family")


def draw_task(path: Path, id: str, seed: int, packs: Packs) -> Task:
    """Raises InputError."""
    found = load_family(path)
    hospital = Hospital(f"{id}@{seed}", packs, planted=True)
    try:
        written = found.make(hospital, int(id.rpartition("/")[2]))
        setup = [*hospital.resources, *written.get("setup", ())]
        head = {"id": id, "category": found.category, "now": hospital.instant(hospital.now)}
        return read_task(head | written | {"id": id, "setup": setup}, packs)
    except TaskError as error:
        raise InputError(f"{path}: in {id}: {error}") from None
    except Exception as error:
        raise InputError(f"{failure_in(path, error)} (in {id})") from error
