"""Grading a collected episode. Where there is no verdict there is no reward, which Harbor counts as an error."""

from importlib.metadata import version
from pathlib import Path

import msgspec

from fhir_sandbox.core.episode_json import episode_from_json
from fhir_sandbox.core.errors import SandboxError
from fhir_sandbox.core.lossless_json import dumps, loads
from fhir_sandbox.integrations.harbor.payload import read_payload, read_settings, without_goal
from fhir_sandbox.runs.folder import RunFolder, needs_population
from fhir_sandbox.runs.results import record_of, result_of
from fhir_sandbox.sandbox.judging import grade_records
from fhir_sandbox.sandbox.opening import open_sandboxes
from fhir_sandbox.sandbox.setups import replayed
from fhir_sandbox.tasks.population.recipe import Recipe
from fhir_sandbox.tasks.task import digest_of


def verify(payload: Path, collected: Path, logs: Path, as_reward: bool = False) -> None:
    """Leaves a run's folder, verdict.json and reward.json in `logs`. Raises SandboxError."""
    task, packs = read_payload(payload)
    recipe = Recipe(packs=packs)
    try:
        saved = loads(collected.read_bytes())
        episode = episode_from_json(saved["episode"])
        start = (saved["given"], saved["population"])
    except (OSError, KeyError, TypeError, ValueError, msgspec.MsgspecError) as error:
        raise SandboxError(f"no episode came from the ehr service ({error}); see Harbor's trial.log") from None
    if start != (digest_of(without_goal(task)), recipe.describe()):
        raise SandboxError("the ehr service had another task or population than the verifier; export the task again")
    # Harbor keeps an agent's exception from every container, so the lack of a finish is what tells of one.
    if not episode.has_said_finish:
        episode.failure = "the agent never called finish, so it crashed, timed out or left its work open"
    folder = RunFolder(logs / "run")
    folder.require_free()
    with open_sandboxes(recipe) as sandboxes, folder.writing():
        # The ehr service could not know what else of the record the goal needs.
        with replayed(sandboxes.database, task, episode) as (before, after):
            episode, verdict = grade_records(task, episode, sandboxes.packs, before, after)
        about = {"version": version("fhir-sandbox"), "agent": "harbor", "trials": 1, "population": saved["population"]}
        settings = read_settings(payload)
        if settings:
            about["settings"] = settings
        folder.start(about, [task.document], sandboxes.database.population() if needs_population([task]) else None)
        record = record_of(task, 1, episode, verdict)
        folder.append(record)
        folder.summarize([result_of(record)])
    (logs / "verdict.json").write_bytes(dumps(verdict))
    if verdict.is_error:
        raise SandboxError(f"there is no reward, since the episode could not be graded: {verdict}")
    # Harbor works out pass@k only from a single reward that is 0 or 1, so the verdict's own is given only on request.
    reward = verdict.reward if as_reward else int(bool(verdict))
    (logs / "reward.json").write_bytes(dumps({"reward": reward}))
    print(verdict)
    if verdict.is_undecided:
        print("It is no pass. To settle it, run `fhir-sandbox grade run --jury openai:MODEL` in this folder.")
        print("Or have a person do it, with `fhir-sandbox review run`.")
