"""A run's decided episodes as labelled episodes, which can be replayed without the run."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path

import msgspec

from fhir_sandbox.core.episode_json import episode_from_json, episode_to_json
from fhir_sandbox.core.errors import InputError, file_errors
from fhir_sandbox.core.lossless_json import Json, dumps
from fhir_sandbox.runs.folder import OWN_FILES, RunFolder, write_lines
from fhir_sandbox.runs.labelled.episodes import FORMAT, LabelledEpisode, Labeller, Population
from fhir_sandbox.runs.results import Record
from fhir_sandbox.runs.review.decision import Decision
from fhir_sandbox.runs.review.honouring import in_force
from fhir_sandbox.tasks.task import digest_of


@dataclass
class Exported:
    episodes: int = 0
    left_out: int = 0  # decided episodes whose verdict is not one that a person gave
    population: Path | None = None  # a copy of the run's, if it had loaded files and some episode needs it


def export_decisions(folder: RunFolder, out: Path) -> Exported:
    """Needs no pack. Raises InputError, also if there is nothing to export."""
    folder.require_run()
    _require_harmless(out)
    exported = Exported()
    labelled: list[tuple[Record, list[Labeller]]] = []
    for _, record in folder.read_decided_episodes():
        decisions = in_force(msgspec.convert(record.get("decisions", []), list[Decision]))
        labellers = [_labeller(decision) for decision in decisions]
        if any(labeller.deserved == _result_of(record) for labeller in labellers):
            labelled.append((record, labellers))
        elif labellers:
            exported.left_out += 1
    if not labelled:
        raise InputError(f"no episode in {folder.path} has a verdict that a person gave; review the run first")

    wanted = {record["task"] for record, _ in labelled}
    tasks = {digest_of(task): task for _, task in folder.read_documents() if str(task["id"]) in wanted}
    population = _population_of(folder, out)
    episodes = [_episode(folder, record, labellers, tasks, population) for record, labellers in labelled]
    with file_errors(out, "; choose another file for --export"):
        out.parent.mkdir(parents=True, exist_ok=True)
        if population and population.file and any(episode.population for episode in episodes):
            exported.population = shutil.copyfile(folder.population, out.with_name(population.file))
        write_lines(out.resolve(), map(dumps, episodes))
    exported.episodes = len(episodes)
    return exported


def _require_harmless(out: Path) -> None:
    if out.exists() and not out.is_file():
        raise InputError(f"{out} is not a file; give --export the name of a file, such as labelled.jsonl")
    if out.suffix in (".gz", ".xz"):
        raise InputError(f"{out}: the export is not compressed; give --export a name such as labelled.jsonl")
    is_in_a_run = RunFolder(out.resolve().parent).holds_tasks()
    if is_in_a_run and any(fnmatch(out.resolve().name, pattern) for pattern in OWN_FILES):
        raise InputError(f"{out} is one of a run's own files; choose another file for --export")


def _labeller(decision: Decision) -> Labeller:
    return Labeller(decision.author, decision.at, decision.kind, "fail" if decision.fails else "pass", decision.reason)


def _result_of(record: Record) -> str | None:
    return {True: "pass", False: "fail", None: None}[record["passed"]]


def _population_of(folder: RunFolder, out: Path) -> Population | None:
    """Returns None if the run had no population. One that had loaded files cannot be generated again."""
    recipe = folder.read_description().get("population") or {}
    if not recipe.get("files"):
        return Population(definition=recipe["definition"]) if recipe.get("definition") else None
    if folder.population.exists():
        return Population(file=f"{out.stem}.{folder.population.name}")
    return Population()


def _episode(
    folder: RunFolder,
    record: Record,
    labellers: Sequence[Labeller],
    tasks: dict[str, Json],
    population: Population | None,
) -> LabelledEpisode:
    attempt = f"{record['task']}@{record['trial']}"
    try:
        task = tasks[record["task_digest"]]
        episode = episode_from_json(record)
    except (KeyError, msgspec.ValidationError) as error:
        raise InputError(f"{attempt} is not an episode of a task in {folder.tasks} ({error})") from None
    episode.rules_only = False  # words that nothing reads are undecided on a replay, and no pass
    agreeing = [labeller for labeller in labellers if labeller.deserved == _result_of(record)]
    has_background = (task.get("settings") or {}).get("background", True)
    return LabelledEpisode(
        format=FORMAT,
        name=f"{folder.path.resolve().name}/{attempt}",
        deserved=agreeing[0].deserved,
        why=" ".join(dict.fromkeys(labeller.why for labeller in agreeing)),
        labellers=list(labellers),
        task=task,
        population=population if has_background else None,
        episode=episode_to_json(episode),
    )
