"""`--resume`: which of a folder's episodes stand, and which are still to run."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from fhir_sandbox.confinement.plan import strength
from fhir_sandbox.errors import InputError
from fhir_sandbox.r4.lossless import Json, dumps, loads, show
from fhir_sandbox.runs.folder import RunFolder
from fhir_sandbox.runs.results import Result
from fhir_sandbox.tasks.task import Task, digest_of

_OF_MODEL = ("style", "model_params", "max_turns", "token_budget", "memory")
_MUST_MATCH = ("agent", "seed", "settings", "population", *_OF_MODEL)
# A change in one of these may be another agent, which only the user can tell.
_OF_AGENT = {
    "agent_digest": "the agent's command or URL",
    "scripts_digest": "the agent's script",
    "headers_digest": "the agent's headers",
}
_MAY_CHANGE = _OF_AGENT | {"timeout": "the timeout", "confinement": "how the agent is confined"}  # the report says so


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


def resume(folder: RunFolder, description: dict[str, Json], tasks: Sequence[Task], same_agent: bool = False) -> Plan:
    """Errors, and episodes of a task that has changed, are set aside to be run again. Raises InputError."""
    folder.mend()
    saved, named = folder.read_results(), {task.id: task for task in tasks}
    was, notes = saved.description, []
    if any(not each.is_error for each in saved.results):
        for key in _MUST_MATCH:
            if key in was and was[key] != loads(dumps(description.get(key))):
                now = "" if key == "population" else f" {show(was[key])}, not {show(description.get(key))}"
                cause = f"{folder.path} was run with {'the' if now else 'another'} {key}{now}"
                raise InputError(f"{cause}; give the options that it had, or start another run")
        if (label := description.get("label", was.get("label"))) != was.get("label", label):
            raise InputError(
                f"{folder.path} was run with the label {show(was['label'])}; give that, or start another run"
            )
        if "confinement" in description:
            was.setdefault("confinement", {"method": "none", "shared": ["."]})  # as every command once ran
        differing = [key for key in _MAY_CHANGE if key in was and was[key] != loads(dumps(description.get(key)))]
        if not same_agent:
            _refuse_another_agent(folder, differing)
        changes = [_MAY_CHANGE[key] for key in differing]
        confinements = [run["confinement"] for run in (was, description) if "confinement" in run]
        notes += [f"The saved episodes differ in {what}, and the report will say so" for what in changes]
        description = description | {key: was[key] for key in ("started", "label", *_MAY_CHANGE) if key in was}
        if confinements:
            description["confinement"] = min(confinements, key=lambda confinement: strength(confinement["method"]))
        if mixed := sorted({*was.get("changed_midway", ()), *changes}):
            description["changed_midway"] = mixed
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


def _refuse_another_agent(folder: RunFolder, differing: list[str]) -> None:
    """One agent's episodes must not sign off another."""
    changes = [what for key, what in _OF_AGENT.items() if key in differing]
    if changes:
        cause = f"{' and '.join(changes)} changed since the episodes in {folder.path} were run"
        raise InputError(f"{cause}; start another run, or give --same-agent if it is the same agent all the same")
