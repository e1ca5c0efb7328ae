"""`tasks export --format harbor`."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

from fhir_sandbox.errors import InputError
from fhir_sandbox.integrations.harbor.layout import task_files
from fhir_sandbox.integrations.harbor.parcel import pack_files
from fhir_sandbox.packs.pack import Packs
from fhir_sandbox.population.recipe import Recipe
from fhir_sandbox.sandboxes.opening import open_sandboxes
from fhir_sandbox.tasks.exporting import write_new_files
from fhir_sandbox.tasks.faults import TaskError
from fhir_sandbox.tasks.task import Task


def export_for_harbor(given: Iterable[Task], folder: Path, packs: Packs, image: str | None) -> int:
    """A folder for each; how many. Raises InputError, and then has written nothing."""
    image = "fhir-sandbox" if image is None else image
    if not re.fullmatch(r"[A-Za-z0-9][\w./:@-]*", image, re.ASCII):
        raise InputError(f'--image must name an image, as in registry.example.org/fhir-sandbox:1, not "{image}"')
    _require_fit(tasks := list(given), packs)
    # Graders are part of a goal, and families can draw one, so neither goes to the agent's side.
    for_ehr, for_verifier = pack_files(packs, ("seed_data", "policies")), pack_files(packs, ("seed_data", "graders"))
    shared = {f"environment/ehr/{path}": content for path, content in for_ehr.items()}
    shared |= {f"tests/{path}": content for path, content in for_verifier.items()}
    files: dict[Path, str | bytes] = {}
    taken: set[str] = set()
    for task in tasks:
        taken.add(name := _name(task, taken))
        files |= {folder / name / path: content for path, content in (task_files(task, name, image) | shared).items()}
    write_new_files(files)
    return len(tasks)


def _name(task: Task, taken: set[str]) -> str:
    """Harbor finds tasks one level down, and its names are ASCII."""
    plain = unicodedata.normalize("NFKD", task.id).encode("ascii", "ignore").decode().lower()
    name = "-".join(re.findall(r"[a-z0-9]+", plain))[:80].rstrip("-") or "task"
    return f"{name}-{task.digest[:12]}" if name in taken else name


def _require_fit(tasks: Sequence[Task], packs: Packs) -> None:
    """Now, and not once the containers are built."""
    for task in tasks:
        if task.shape.settings.gate and not task.shape.settings.gate_policy:
            raise InputError(f"{task.id}: no one can approve a write in Harbor; add a gate_policy to its settings")
    if doubtful := [task for task in tasks if task.source or task.shape.settings.gate_policy]:
        population = "default" if any(task.shape.settings.background for task in doubtful) else "none"
        with open_sandboxes(Recipe(population, packs=packs)) as sandboxes:
            for task in doubtful:
                try:
                    sandboxes.delete(sandboxes.open(task))
                except TaskError as error:
                    raise InputError(task.explain(error)) from None
