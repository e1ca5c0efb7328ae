"""`--resume`: which of a folder's episodes stand, and which are still to run."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.lossless_json import Json, dumps, loads, show
from fhir_sandbox.runs.folder import RunFolder
from fhir_sandbox.runs.launchers.confinement.plan import strength
from fhir_sandbox.runs.results import Result
from fhir_sandbox.tasks.task import Task, digest_of

_OF_MODEL = ("style", "model_params", "max_turns", "token_budget", "memory")
_MUST_MATCH = ("agent", "seed", "settings", "population", *_OF_MODEL)
# A change in one of these may be another agent, which only the user can tell.
_OF_AGENT = {
    "agent_digest": "the agent's command or URL",
    "code_digest": "the agent's code",
    "headers_digest": "the agent's headers",
}
_MAY_CHANGE = _OF_AGENT | {"timeout": "the timeout", "confinement": "how the agent is confined"}  # the report says so
_UNCONFINED = {"method": "none", "shared": ["."]}  # as a command ran if its run does not say


@dataclass
class Plan:
    description: dict[str, Json]
    documents: list[Json]  # of every task of the run, also those that are not named this time
    kept: list[Result] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def episodes(self, tasks: Sequence[Task], trials: int) -> list[tuple[Task, int]]:
        done = {(each.digest, each.trial) for each in self.kept}
        return [(task, trial) for task in tasks for trial in range(1, trials + 1) if (task.digest, trial) not in done]

    def count_missing(self, results: Sequence[Result]) -> int:
        """The episodes of the whole run that are not among these."""
        done = {(result.digest, result.trial) for result in results}
        trials = range(1, self.description["trials"] + 1)
        return sum((digest, trial) not in done for digest in map(digest_of, self.documents) for trial in trials)


def require_same_run(folder: RunFolder, description: dict[str, Json], same_agent: bool) -> None:
    """That the saved episodes are of this agent and these settings, since they will count for it. Raises InputError."""
    if not folder.episodes.exists():
        return
    saved = folder.read_results()
    was = saved.description
    if all(result.is_error for result in saved.results):
        return
    for key in _differing(_MUST_MATCH, was, description):
        cause = f"{folder.path} was run with the {key} {show(was[key])}, not {show(description.get(key))}"
        if key == "population":
            cause = f"{folder.path} was run with another population"
        raise InputError(f"{cause}; give the options that it had, or start another run")
    if "label" in description and _differing(["label"], was, description):
        raise InputError(f"{folder.path} was run with the label {show(was['label'])}; give that, or start another run")
    changes = [_OF_AGENT[key] for key in _differing(_OF_AGENT, was, description)]
    if changes and not same_agent:
        cause = f"{' and '.join(changes)} changed since the episodes in {folder.path} were run"
        raise InputError(f"{cause}; start another run, or give --same-agent if it is the same agent all the same")


def _differing(keys: Iterable[str], was: dict[str, Json], description: dict[str, Json]) -> list[str]:
    return [key for key in keys if key in was and was[key] != loads(dumps(description.get(key)))]


def _of_both(was: dict[str, Json], description: dict[str, Json]) -> tuple[dict[str, Json], list[str]]:
    """The description of a run that goes on, and what has changed midway this time."""
    both = description | {key: was[key] for key in ("started", "label", *_MAY_CHANGE) if key in was}
    if "confinement" in description:
        was = {"confinement": _UNCONFINED} | was
        both["confinement"] = min(
            was["confinement"], description["confinement"], key=lambda how: strength(how["method"])
        )
    changes = [_MAY_CHANGE[key] for key in _differing(_MAY_CHANGE, was, description)]
    mixed = sorted({*was.get("changed_midway", ()), *changes})
    if mixed:
        both["changed_midway"] = mixed
    return both, changes


def resume(folder: RunFolder, description: dict[str, Json], tasks: Sequence[Task]) -> Plan:
    """Errors, and episodes of a task that has changed, are set aside to be run again. Raises InputError."""
    folder.mend()
    saved, named = folder.read_results(), {task.id: task for task in tasks}
    was, notes = saved.description, []
    if any(not each.is_error for each in saved.results):
        description, changes = _of_both(was, description)
        notes += [f"The saved episodes differ in {what}, and the report will say so" for what in changes]
    documents = {str(document["id"]): document for _, document in folder.read_documents()}
    if changed := [id for id, each in documents.items() if id in named and digest_of(each) != named[id].digest]:
        notes.append(f"Tasks whose digest differs, and which run again: {len(changed):,}, the first {changed[0]}")
        folder.keep(folder.tasks)

    def stands(each: Result) -> bool:
        again = each.is_error and each.trial <= description["trials"]
        return each.task not in named or (each.digest == named[each.task].digest and not again)

    kept = list(filter(stands, saved.results))
    if len(kept) < len(saved.results):
        pairs = zip(folder.read_episodes(), saved.results, strict=True)
        old = folder.replace_episodes(record for (_, record), each in pairs if stands(each))
        notes.append(
            f"Episodes that run again, after an error or a change: {len(saved.results) - len(kept):,}; see {old}"
        )
    documents |= {id: task.document for id, task in named.items()}
    trials = max(description["trials"], was["trials"])
    return Plan(description | {"trials": trials}, list(documents.values()), kept, notes)
