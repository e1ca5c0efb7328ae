"""`--resume`: which of a folder's episodes stand, and which are still to run."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.level import NORMAL
from fhir_sandbox.core.lossless_json import Json, dumps, loads, show
from fhir_sandbox.runs.folder import RunFolder
from fhir_sandbox.runs.launchers.confinement.plan import strength
from fhir_sandbox.runs.left_out import left_out_of, with_left_out
from fhir_sandbox.runs.results import Result
from fhir_sandbox.runs.stated_thresholds import with_earlier_thresholds
from fhir_sandbox.tasks.task import Task, digest_of

_MODEL_FIELDS = ("style", "model_params", "max_turns", "token_budget", "memory")
_MUST_MATCH = ("agent", "seed", "settings", "population", *_MODEL_FIELDS)
# A change in one of these may be another agent, which only the user can tell.
_AGENT_DIGESTS = {
    "agent_digest": "the agent's command or URL",
    "code_digest": "the agent's code",
    "headers_digest": "the agent's headers",
}
_MAY_CHANGE = _AGENT_DIGESTS | {
    "timeout": "the timeout",
    "max_wakes": "how often the agent may be woken",
    "grown_limits": "which limits grow with the task",
    "hook_quiet": "how long a hook may be silent",
    "confinement": "how the agent is confined",
}  # the report says so
_UNCONFINED = {"method": "none", "shared": ["."]}  # as a command ran if its run does not say


@dataclass
class Plan:
    description: dict[str, Json]
    documents: list[Json]  # every task of the run, also those that are not named this time
    kept: list[Result] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def episodes(self, tasks: Sequence[Task], trials: int) -> list[tuple[Task, int]]:
        """Returns the task and the trial of each episode that is still to be played."""
        done = {(result.digest, result.trial) for result in self.kept}
        return [(task, trial) for task in tasks for trial in range(1, trials + 1) if (task.digest, trial) not in done]

    def count_missing(self, results: Sequence[Result]) -> int:
        """Counts the episodes of the whole run that are not among these results."""
        done = {(result.digest, result.trial) for result in results}
        trials = range(1, self.description["trials"] + 1)
        return sum((digest, trial) not in done for digest in map(digest_of, self.documents) for trial in trials)


def require_same_run(folder: RunFolder, description: dict[str, Json], same_agent: bool) -> None:
    """Raises InputError unless the saved episodes are of this agent and these settings, for which they will count."""
    if not folder.episodes.exists():
        return
    saved = folder.read_results()
    previous = saved.description
    if saved.level != description.get("level", NORMAL):
        raise InputError(f"{folder.path} was run with --level {saved.level}; give that, or start another run")
    if all(result.is_error for result in saved.results):
        return
    for key in _differing(_MUST_MATCH, previous, description):
        cause = f"{folder.path} was run with the {key} {show(previous[key])}, not {show(description.get(key))}"
        if key == "settings" and previous[key].get("like") != description[key].get("like"):
            like = previous[key].get("like")
            cause = f"{folder.path} was run with " + (f"--like {like['name']}, as it was then" if like else "no --like")
        if key == "population":
            cause = f"{folder.path} was run with another population"
        raise InputError(f"{cause}; give the options that it had, or start another run")
    if "label" in description and _differing(["label"], previous, description):
        raise InputError(
            f"{folder.path} was run with the label {show(previous['label'])}; give that, or start another run"
        )
    changes = [_AGENT_DIGESTS[key] for key in _differing(_AGENT_DIGESTS, previous, description)]
    if changes and not same_agent:
        cause = f"{' and '.join(changes)} changed since the episodes in {folder.path} were run"
        raise InputError(f"{cause}; start another run, or give --same-agent if it is the same agent all the same")


def _differing(keys: Iterable[str], previous: dict[str, Json], description: dict[str, Json]) -> list[str]:
    return [key for key in keys if key in previous and previous[key] != loads(dumps(description.get(key)))]


def _weakest(before: dict[str, Json], now: dict[str, Json]) -> dict[str, Json]:
    """Returns the confinement that held all through a run: the weaker method, less all that was ever shared."""
    method = min(before["method"], now["method"], key=strength)
    return {"method": method, "shared": list(dict.fromkeys([*before["shared"], *now["shared"]]))}


def _merged_description(previous: dict[str, Json], description: dict[str, Json]) -> tuple[dict[str, Json], list[str]]:
    """Returns the description of a run that goes on, and what has changed midway this time."""
    merged = description | {key: previous[key] for key in ("started", "label", *_MAY_CHANGE) if key in previous}
    if "confinement" in description:
        previous = {"confinement": _UNCONFINED} | previous
        merged["confinement"] = _weakest(previous["confinement"], description["confinement"])
    if "grown_limits" not in description:  # no long task is named this time
        previous = {key: value for key, value in previous.items() if key != "grown_limits"}
    changes = [_MAY_CHANGE[key] for key in _differing(_MAY_CHANGE, previous, description)]
    mixed = sorted({*previous.get("changed_midway", ()), *changes})
    if mixed:
        merged["changed_midway"] = mixed
    return merged, changes


def resume(folder: RunFolder, description: dict[str, Json], tasks: Sequence[Task]) -> Plan:
    """Errors, and episodes of a task that has changed, are set aside to be run again. Raises InputError."""
    folder.drop_cut_line()
    saved = folder.read_results()
    named = {task.id: task for task in tasks}
    notes = []
    if any(not result.is_error for result in saved.results):
        description, changes = _merged_description(saved.description, description)
        description = with_earlier_thresholds(saved.description, description)
        notes += [f"The saved episodes differ in {change}, and the report will say so" for change in changes]

    documents = {str(document["id"]): document for _, document in folder.read_documents()}
    changed = [id for id, document in documents.items() if id in named and digest_of(document) != named[id].digest]
    if changed:
        notes.append(f"Tasks whose digest differs, and which run again: {len(changed):,}, the first {changed[0]}")
        folder.back_up(folder.tasks)
    documents.update({id: task.document for id, task in named.items()})
    left_out = {task.task: task for task in left_out_of(description)}
    for id in left_out:
        documents.pop(id, None)
    if not _differing(["settings"], saved.description, description):
        left_out = {task.task: task for task in saved.left_out if task.task not in named} | left_out
    description = with_left_out(description, list(left_out.values()))

    def stands(result: Result) -> bool:
        if result.task not in named:
            return result.task not in left_out
        is_retried = result.is_error and result.trial <= description["trials"]
        return result.digest == named[result.task].digest and not is_retried

    kept = [result for result in saved.results if stands(result)]
    redone = len(saved.results) - len(kept)
    if redone:
        pairs = zip(folder.records(), saved.results, strict=True)
        backup = folder.replace_episodes(record for record, result in pairs if stands(result))
        notes.append(f"Episodes that run again, after an error or a change: {redone:,}; see {backup}")

    trials = max(description["trials"], saved.description["trials"])
    return Plan(description | {"trials": trials}, list(documents.values()), kept, notes)
