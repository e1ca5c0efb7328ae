"""`tasks export --format harbor`."""

import re
import tempfile
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.lossless_json import Json, dumps
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.packs.renderers import RENDERERS
from fhir_sandbox.core.task_errors import TaskError
from fhir_sandbox.integrations.harbor.layout import task_files
from fhir_sandbox.integrations.harbor.payload import SETTINGS, pack_files, pack_folders
from fhir_sandbox.runs.agents.interface import AgentUnavailable
from fhir_sandbox.runs.agents.reference import Reference
from fhir_sandbox.server.api.server import Server
from fhir_sandbox.tasks.exporting import write_new_files
from fhir_sandbox.tasks.possibility.sifting import personality_of
from fhir_sandbox.tasks.shape import Solution
from fhir_sandbox.tasks.task import Task


def export_for_harbor(
    tasks: Iterable[Task], folder: Path, packs: Packs, image: str | None, as_reward: bool = False, like: Json = None
) -> int:
    """Writes a folder for each task, and returns their number. Raises InputError, and then has written nothing.

    `like` is a packed personality. It lies beside each task, whose digest thus stays the same.
    """
    image = "fhir-sandbox" if image is None else image
    if not re.fullmatch(r"[A-Za-z0-9][\w./:@-]*", image, re.ASCII):
        raise InputError(f'--image must name an image, as in registry.example.org/fhir-sandbox:1, not "{image}"')
    tasks = list(tasks)
    # Graders are part of a goal, and families can draw one, so neither goes to the agent's side.
    for_ehr = pack_files(packs, ("seed_data", "tools", "parts", RENDERERS, "policies"))
    for_verifier = pack_files(packs, ("seed_data", "tools", "parts", RENDERERS, "graders"))
    _require_fit(tasks, for_ehr | for_verifier)
    shared = {f"environment/ehr/{path}": content for path, content in for_ehr.items()}
    shared |= {f"tests/{path}": content for path, content in for_verifier.items()}
    if like:
        shared |= {f"{side}/{SETTINGS}": dumps({"like": like}) for side in ("environment/ehr", "tests")}
    files: dict[Path, str | bytes] = {}
    taken: set[str] = set()
    solutions = _fitted_solutions(tasks, packs, {"like": like} if like else {})
    for task in tasks:
        name = _folder_name(task, taken)
        taken.add(name)
        contents = task_files(task, name, image, as_reward, solutions.get(task.id)) | shared
        files |= {folder / name / path: content for path, content in contents.items()}
    for name in taken:
        for path in (*(folder / name).glob("**/packs/**/*"), *(folder / name).glob(f"**/{SETTINGS}")):
            if path.is_file() and path not in files:
                raise InputError(f"{path} is left from another export, and would be used; choose an empty folder")
    write_new_files(files)
    return len(tasks)


def _fitted_solutions(tasks: Sequence[Task], packs: Packs, settings: dict[str, Json]) -> dict[str, Solution]:
    """Returns what the reference agent sends for each task that has a personality, since solve.py cannot adapt."""
    limited = [task for task in tasks if task.shape.solution and personality_of(task, settings)]
    if not limited:
        return {}
    population = "default" if any(task.shape.settings.background for task in limited) else "none"
    solutions = {}
    with Server(population, packs=packs.roots[:-1]) as server:
        for task in limited:
            transcript: dict[str, Json] = {"requests": []}
            agent = Reference(transcript=transcript)
            sandbox = server.sandbox(task.document, gate=False, faults="none", **settings)
            with sandbox, suppress(AgentUnavailable):  # the task is still fit for an agent, and keeps its own solution
                agent.act(task, sandbox._opened)
                solutions[task.id] = Solution.model_validate(transcript)
            agent.stop()
    return solutions


def _folder_name(task: Task, taken: set[str]) -> str:
    """Harbor finds tasks one level down, and its names are ASCII."""
    plain = unicodedata.normalize("NFKD", task.id).encode("ascii", "ignore").decode().lower()
    name = "-".join(re.findall(r"[a-z0-9]+", plain))[:80].rstrip("-") or "task"
    return f"{name}-{task.digest[:12]}" if name in taken else name


def _require_fit(tasks: Sequence[Task], copied: dict[str, bytes]) -> None:
    """Checks that the solutions pass with only what the containers get, before an agent has been paid for."""
    for task in tasks:
        if task.shape.settings.gate and not task.shape.settings.gate_policy:
            raise InputError(f"{task.id}: no one can approve a write in Harbor; add a gate_policy to its settings")
        models = [*task.shape.settings.jurors, *task.stage(task.shape.settings).models]
        if models:
            raise InputError(f"{task.id}: a Harbor task reaches no model; take {models[0]} out of its settings")
    # Each task file is tried, and one task of each family that may depend on a pack.
    samples = {task.family: task for task in tasks if copied or task.shape.settings.gate_policy}
    doubtful = [task for task in tasks if task.source or samples.get(task.family) is task]
    if not doubtful:
        return
    population = "default" if any(task.shape.settings.background for task in doubtful) else "none"
    with tempfile.TemporaryDirectory() as folder:
        write_new_files({Path(folder, path): content for path, content in copied.items()})
        with Server(population, packs=pack_folders(Path(folder))) as server:
            for task in doubtful:
                _try_solution(server, task)


def _try_solution(server: Server, task: Task) -> None:
    try:
        sandbox = server.sandbox(task.document, gate=False, faults="none", like=None)
    except TaskError as error:
        raise InputError(task.explain(error)) from None
    with sandbox:
        if task.shape.solution is None:
            return
        agent = Reference()
        result = agent.act(task, sandbox._opened)
        agent.stop()
        cause = result.ending.get("failure")
        if not cause:
            verdict = sandbox.grade()
            if verdict:
                return
            cause = str(verdict)
        raise InputError(f"{task.id}: its solution would fail in Harbor, which has no --load or other files: {cause}")
