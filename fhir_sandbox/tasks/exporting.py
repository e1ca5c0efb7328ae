"""Tasks as files that stand alone."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from fhir_sandbox.core.errors import InputError, file_errors
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.core.packs.document import write_yaml
from fhir_sandbox.tasks.shape import FORMAT
from fhir_sandbox.tasks.task import Task


def task_yaml(document: dict[str, Json]) -> str:
    """The setup comes last, since it is long."""
    last = {key: document[key] for key in ("goal", "solution", "setup") if key in document}
    return write_yaml({"format": FORMAT} | {key: value for key, value in document.items() if key not in last} | last)


def export_tasks(tasks: Iterable[Task], folder: Path) -> int:
    """Writes each task to a file named by its id, and returns how many. Raises InputError before it writes any."""
    files: dict[Path, str] = {}
    taken: set[str] = set()
    for task in tasks:
        parts = [re.sub(r"^[._]|[^\w.-]", "-", part)[:100] for part in task.id.split("/") if part]
        name = "/".join(parts) or "task"
        while name.lower() in taken:
            name += "-"
        taken.add(name.lower())
        files[folder / f"{name}.yaml"] = task_yaml(task.document)
    write_new_files(files)
    return len(files)


def write_new_files(files: Mapping[Path, str | bytes]) -> None:
    """No file that is there and differs is overwritten. Raises InputError."""
    with file_errors():
        for path, text in files.items():
            if path.exists() and path.read_bytes() != _encoded(text):
                raise InputError(
                    f"{path} exists and differs, so nothing was written; remove it, or choose another place"
                )
        for path, text in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(_encoded(text))


def _encoded(text: str | bytes) -> bytes:
    return text.encode() if isinstance(text, str) else text
