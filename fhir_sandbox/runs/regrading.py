"""Grading a run again, from its folder alone, or with a jury for what it left open."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import msgspec

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.episode_json import episode_from_json
from fhir_sandbox.core.errors import InputError, file_errors
from fhir_sandbox.core.level import NORMAL
from fhir_sandbox.core.lossless_json import dumps, loads
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.threads import CTRL_C_SECONDS
from fhir_sandbox.core.verdict import Verdict
from fhir_sandbox.fhir.snapshot import Opener
from fhir_sandbox.grading.grade import grade
from fhir_sandbox.grading.judges.jury import Deliberation, forget_failures
from fhir_sandbox.language.models.asking import Asker
from fhir_sandbox.language.models.registry import open_model
from fhir_sandbox.runs.folder import RunFolder, Saved
from fhir_sandbox.runs.rebuilding import RebuiltRecord
from fhir_sandbox.runs.results import Record, Result, result_of, verdict_of_error
from fhir_sandbox.tasks.possibility.sifting import LeftOut
from fhir_sandbox.tasks.task import Task

_EPISODES_AT_ONCE = 4
_JUDGING_FIELDS = ("jurors", "jury", "jury_merge", "rulings", "rules_only")  # of an episode


@dataclass(frozen=True)
class Judging:
    """With neither option, each episode is judged as it was."""

    jurors: Sequence[str] = ()
    rules_only: bool = False


@dataclass
class Regraded:
    results: list[Result] = field(default_factory=list)  # after people's decisions
    changed: int = 0  # the machine's verdicts whose result, score, harms, questions or items are not the saved ones
    missing: list[tuple[str, int]] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    level: str = NORMAL
    kept: Path | None = None  # the episodes as they were, if anything in them differs now
    was_interrupted: bool = False  # the episodes that were not reached are as they were


def regrade(
    folder: RunFolder,
    packs: Packs,
    check: Callable[[Saved], None] = lambda _: None,
    judging: Judging | None = None,
    progress: Callable[[int, int], None] = lambda *_: None,
) -> Regraded:
    """Raises InputError, also while a run is writing to the folder. `check` sees the run before anything changes."""
    folder.require_run()
    with folder.writing(), ExitStack() as stack:
        saved = folder.read_results()
        check(saved)
        if not saved.results:
            raise InputError(f"{folder.episodes} has no episodes")
        rebuilt = RebuiltRecord(folder, saved.description, packs, stack)
        regrading = _Regrading(folder, saved, packs, rebuilt, judging or Judging())
        regraded = Regraded(missing=saved.missing, left_out=saved.left_out, level=saved.level)
        try:
            regrading.grade_all(lambda done: progress(done, len(saved.results)))
        except KeyboardInterrupt:
            regraded.was_interrupted = True
        _save(folder, regrading.updates, regraded)
    return regraded


class _Regrading:
    def __init__(self, folder: RunFolder, saved: Saved, packs: Packs, rebuilt: RebuiltRecord, judging: Judging) -> None:
        self.updates: dict[str, Record] = {}  # the fields to replace in each episode, by its place
        self._folder = folder
        self._settings = saved.description.get("settings") or {}
        self._packs = packs
        self._rebuilt = rebuilt
        self._judging = judging
        self._tasks = folder.read_tasks(packs)
        self._stopping = threading.Event()
        self._one_at_a_time = threading.Lock()  # only the waits for models overlap
        self._models = {juror: open_model(juror, stopping=self._stopping) for juror in judging.jurors}

    def grade_all(self, progress: Callable[[int], None]) -> None:
        running: set[Future[None]] = set()
        with ThreadPoolExecutor(_EPISODES_AT_ONCE) as pool:
            try:
                for place, record in self._folder.read_episodes():
                    running.add(pool.submit(self._update, place, record))
                    if len(running) == _EPISODES_AT_ONCE:
                        running = _after_one_ends(running)
                    progress(len(self.updates))
                while running:
                    running = _after_one_ends(running)
            finally:
                self._stopping.set()

    def _update(self, place: str, record: Record) -> None:
        try:
            task = self._tasks[record["task_digest"]]
            episode = episode_from_json(record)
        except (KeyError, TypeError, msgspec.ValidationError) as error:
            cause = f"this is not an episode of a task in {self._folder.tasks.name} ({error})"
            raise InputError(f"{place}: {cause}") from None
        if record.get("error"):  # it never took place, so there is nothing to grade
            self.updates[place] = loads(dumps(verdict_of_error(task, record["error"])))
            return
        before = _judging_fields(episode)
        verdict = self._judge(task, record.get("prompt") or task.prompt, episode)
        if self._stopping.is_set():  # a juror that was cut off has not failed
            return
        gained = {key: value for key, value in _judging_fields(episode).items() if value != before[key]}
        self.updates[place] = loads(dumps(verdict)) | gained

    def _judge(self, task: Task, prompt: str, episode: Episode) -> Verdict:
        if self._judging.jurors or self._judging.rules_only:
            episode.rules_only = self._judging.rules_only
        at_start = partial(self._rebuilt.open, task, Episode(options=episode.options))
        if not self._judging.jurors:
            return self._grade(task, episode, at_start)
        episode.jurors = list(self._judging.jurors)
        forget_failures(episode)
        if not episode.jury:
            episode.jury_merge = self._settings.get("jury_merge", task.shape.settings.jury_merge)
        deliberation = Deliberation(self._asker, task, prompt, episode, at_start)
        while True:
            verdict = self._grade(task, episode, at_start)
            if not deliberation.ask(verdict):
                return verdict

    def _grade(self, task: Task, episode: Episode, at_start: Opener) -> Verdict:
        at_end = partial(self._rebuilt.open, task, episode)
        with self._one_at_a_time:
            verdict = grade(task, episode, self._packs, at_start, at_end)
        if self._rebuilt.fault:  # it reached a grader, but is not the grader's
            raise self._rebuilt.fault
        return verdict

    def _asker(self, juror: str, seconds: float) -> Asker:
        return Asker(self._models[juror], seconds, self._stopping)


def _after_one_ends(running: set[Future[None]]) -> set[Future[None]]:
    """Returns those that still run, and raises what the others raised."""
    ended: set[Future[None]] = set()
    rest = running
    while rest and not ended:
        ended, rest = wait(running, CTRL_C_SECONDS, return_when=FIRST_COMPLETED)
    for future in ended:
        future.result()
    return rest


def _judging_fields(episode: Episode) -> Record:
    return dict(loads(dumps({key: getattr(episode, key) for key in _JUDGING_FIELDS})))


def _save(folder: RunFolder, updates: dict[str, Record], regraded: Regraded) -> None:
    decisions = folder.read_decisions()
    differs = False
    for place, record in folder.read_episodes():
        update = updates.get(place, {})
        regraded.results.append(result_of(decisions.applied_to(record | update)))
        if update:
            comparable = _without_newer_fields(update, record)
            differs |= any(record.get(key) != value for key, value in comparable.items())
            regraded.changed += _outcome(record | comparable) != _outcome(record)
    with file_errors(advice=", so the new verdicts cannot be saved"):
        if differs:
            episodes = (record | updates.get(place, {}) for place, record in folder.read_episodes())
            regraded.kept = folder.replace_episodes(episodes)
        folder.summarize(regraded.results, len(regraded.missing), regraded.left_out)


def _without_newer_fields(update: Record, saved: Record) -> Record:
    """An episode that was saved before verdicts had a reward and severities does not differ for lacking them."""
    if "reward" in saved:
        return update
    older = {key: value for key, value in update.items() if key != "reward"}
    newer = ("severity", "heading")
    older["harms"] = [{key: value for key, value in harm.items() if key not in newer} for harm in update["harms"]]
    if not older["undecided"]:
        del older["undecided"]
    return older


def _outcome(record: Record) -> tuple[object, ...]:
    """Returns what a verdict says, however its checks and reasons are worded."""
    harms = {(harm["kind"], harm.get("severity")) for harm in record.get("harms", ())}
    return record["passed"], record["score"], harms, record.get("undecided", []), record.get("items")
