"""What a container is given: a folder with task.json, and the user's packs under packs/."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from fhir_sandbox.core.errors import InputError, file_errors
from fhir_sandbox.core.lossless_json import Json, loads
from fhir_sandbox.core.packs.pack import BUNDLED, Packs
from fhir_sandbox.core.task_errors import TaskError
from fhir_sandbox.tasks.shape import GradingKeys
from fhir_sandbox.tasks.task import Task, read_task

TASK = "task.json"
SETTINGS = "settings.json"  # those that the export gave for every task


def without_goal(task: Task) -> dict[str, Json]:
    """Returns only what the agent's sandbox needs. A task must have an id and a goal, so all get the same ones."""
    secret = {field.alias or name for name, field in GradingKeys.model_fields.items()}
    seen = {key: value for key, value in task.document.items() if key not in secret}
    return {"id": "task", "goal": {"answer": {"equals": None}}} | seen


def pack_files(packs: Packs, folders: Sequence[str]) -> dict[str, bytes]:
    """Returns the files in these folders of the user's packs. The image has the bundled pack. Raises InputError."""
    with file_errors():
        return {
            f"packs/{position}/{path.relative_to(root).as_posix()}": path.read_bytes()
            for position, root in enumerate(packs.roots)
            for folder in folders
            if root != BUNDLED and (root / folder).is_dir()
            for path in _files(root / folder)
        }


def _files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if not path.name.startswith(".") and path.name != "__pycache__":
            yield from _files(path) if path.is_dir() else [path]


def pack_folders(folder: Path) -> list[Path]:
    return sorted(folder.glob("packs/[0-9]*"), key=lambda path: int(path.name))


def read_settings(folder: Path) -> dict[str, Json]:
    path = folder / SETTINGS
    return dict(loads(path.read_bytes())) if path.exists() else {}


def read_payload(folder: Path) -> tuple[Task, Packs]:
    """Raises InputError."""
    packs = Packs.of(pack_folders(folder))
    try:
        return read_task(loads((folder / TASK).read_bytes()), packs), packs
    except (OSError, TaskError) as error:
        raise InputError(f"{folder / TASK}: {error}") from None
