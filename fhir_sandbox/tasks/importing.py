"""From another benchmark's file to tasks, through a pack's importer."""

import inspect
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.lossless_json import Json, JsonError, decode_text, dumps_sorted, parse
from fhir_sandbox.core.packs.pack import Packs, failure_in
from fhir_sandbox.core.task_errors import TaskError
from fhir_sandbox.tasks.family import IMPORTERS, find_family, load_family, make_task
from fhir_sandbox.tasks.population.loading.files import read_bytes
from fhir_sandbox.tasks.task import Task, read_task

_FAULTS_SHOWN = 10


def import_tasks(
    name: str,
    file: Path,
    seed: int,
    packs: Packs,
    images: Path | None = None,
    warn: Callable[[str], None] = lambda _: None,
) -> Iterator[Task]:
    """Raises InputError."""
    path = find_family(packs, f"{IMPORTERS}/{name}")
    importer = load_family(path)
    seen: dict[str, str] = {}  # the place of each id
    faults: list[str] = []
    takes = inspect.signature(importer.make).parameters
    if images and ("images" not in takes or not images.is_dir()):
        raise InputError(f"--images: {images} is no folder" if "images" in takes else f"{name} takes no --images")
    for number, (place, entry) in enumerate(_entries(file), 1):
        more = {key: value for key, value in {"number": number, "images": images}.items() if key in takes}
        maker = replace(importer, make=partial(importer.make, **more))
        try:
            written = make_task(maker, f"{IMPORTERS}/{name}", f"{dumps_sorted(entry).decode()}@{seed}", entry, packs)
            for warning in written.pop("warnings", ()):
                warn(f"{place}: {warning}")
            task = read_task({"id": written.get("id")} | written, packs)
        except (ValueError, TaskError) as error:
            faults.append(f"{place}: {error}")
            continue
        except Exception as error:
            raise InputError(f"{place}: {failure_in(path, error)}") from error
        first = seen.setdefault(task.id, place)
        if first != place:
            raise InputError(f'{place}: {first} has the id "{task.id}" too; change one')
        yield task
    if faults:
        if len(faults) > _FAULTS_SHOWN:
            faults[_FAULTS_SHOWN:] = [f"and {len(faults) - _FAULTS_SHOWN} more"]
        raise InputError("\n".join(faults))
    if not seen:
        raise InputError(f"{file}: no tasks here")


def _entries(file: Path) -> list[tuple[str, Json]]:
    """Returns each entry of a JSON array, or of a file with one on each line, after its place."""
    number = 0
    try:
        text = decode_text(read_bytes(file))
        if text.lstrip().startswith("["):
            return [(f"{file}: item[{position}]", entry) for position, entry in enumerate(parse(text.encode()))]
        entries = []
        for number, line in enumerate(text.split("\n")):
            if line.strip():
                entries.append((f"{file}:{number + 1}", parse(line.encode())))
    except JsonError as error:
        raise InputError(
            f"{file}:{number + error.line}: {error}; give a JSON array, or an entry on each line"
        ) from None
    return entries
