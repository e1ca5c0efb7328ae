"""Reading a sandbox's episode, and grading it."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import NamedTuple

import msgspec

from fhir_sandbox.core.episode import Ending, Episode
from fhir_sandbox.core.events import Event, HookEvent, OutageEvent, decode_event
from fhir_sandbox.core.lossless_json import Json, strings_in
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.verdict import Verdict
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.store.backend import Unavailable
from fhir_sandbox.fhir.store.records import Records
from fhir_sandbox.fhir.store.traces import Logged
from fhir_sandbox.fhir.store.view import View
from fhir_sandbox.grading.changes import read_changes, read_referenced
from fhir_sandbox.grading.evidence.codes import add_code_facts
from fhir_sandbox.grading.grade import grade
from fhir_sandbox.grading.judges.jury import Deliberation
from fhir_sandbox.parts.registry import running
from fhir_sandbox.parts.stage import load_state, save_state
from fhir_sandbox.sandbox.guards.gate import read_held
from fhir_sandbox.sandbox.hooks.state import Hooks
from fhir_sandbox.sandbox.lifecycle import Sandboxes
from fhir_sandbox.sandbox.loaded import LoadedSandbox
from fhir_sandbox.sandbox.mentioned import people_mentioned
from fhir_sandbox.sandbox.review import real_times
from fhir_sandbox.tasks.possibility.sifting import why_impossible
from fhir_sandbox.tasks.task import Task


class Graded(NamedTuple):
    episode: Episode
    verdict: Verdict


def grade_sandbox(sandboxes: Sandboxes, id: str, **instead: Json) -> Graded:
    """Grades the episode as it stands, and changes nothing. `instead` replaces its fields, such as its answer."""
    sandboxes.outages.settle()
    sandboxes.flush()
    with sandboxes.enter(id) as sandbox:
        task = _require_task(sandbox)
        episode = _read_episode(sandbox, sandbox.transaction.log(sandbox.state.own))
        episode = msgspec.structs.replace(episode, **instead)
        if not (episode.jurors or sandbox.stage.models):
            records = sandbox.records()
            return grade_records(task, episode, sandboxes.packs, records.at(sandbox.state.start), records)
    return _grade_with_models(sandboxes, sandbox, task, episode)


def with_people(sandboxes: Sandboxes, id: str, graded: Graded) -> Graded:
    """Adds the names of the people whom the episode mentions, if it has a population beneath its setup."""
    with suppress(Unavailable), sandboxes.enter(id) as sandbox:  # a verdict matters more than the names in it
        if sandbox.state.settings.background:
            graded.episode.people = people_mentioned(sandbox.records(), *graded)
    return graded


def grade_broken_off(sandboxes: Sandboxes, id: str, cause: str) -> Graded:
    """Grades an episode that something other than its agent broke off. It is an error, unless the agent did harm.

    It writes nothing and asks no model, since a full disk or a model may be the cause.
    """
    with suppress(Unavailable):
        sandboxes.flush()
    with sandboxes.enter(id) as sandbox:
        task = _require_task(sandbox)
        state = sandbox.state
        rows = sandbox.transaction.log(state.own) + sandboxes.database.unsaved_log(state.top.layer)
        after = sandbox.records()
        before = after.at(state.start)

        def grade_by_rules(rows: list[Logged], failure: str | None = None) -> Graded:
            episode = msgspec.structs.replace(_read_episode(sandbox, rows), jurors=[], moderator=None, failure=failure)
            return grade_records(task, episode, sandboxes.packs, before, after)

        if any(row.kind == "finish" for row in rows) and id not in sandboxes.outages:
            # The cause came too late to excuse a false claim of having done the work.
            graded = grade_by_rules(rows)
            if graded.verdict.harms:
                return graded
        return grade_by_rules([*rows, Logged.of(OutageEvent(500, cause))], f"the episode was broken off: {cause}")


def grade_records(task: Task, episode: Episode, packs: Packs, before: Records, after: Records) -> Graded:
    """Adds to the episode what else of the record the goal needs, and then grades it."""
    named = [entry.resource for goal in task.goals for entry in goal.entries if entry.resource]
    named += [reference for goal in task.goals for reference in goal.read]
    stopped = [change for held in episode.stopped for change in held.changes]
    # A `where` can follow one reference for each resolve() in it.
    depth = max([1, *(text.count("resolve(") for text in strings_in(task.document["goal"]))])
    referenced = read_referenced(after, episode.changes + episode.undone + stopped, named, depth)
    episode = msgspec.structs.replace(episode, referenced=referenced)
    add_code_facts(episode, before, task.goals)
    return Graded(episode, grade(task, episode, packs, lambda: nullcontext(before), lambda: nullcontext(after)))


def _require_task(sandbox: LoadedSandbox) -> Task:
    if sandbox.task is None:
        raise FhirError(409, "this sandbox has no task to be graded against; open or reset it with one")
    return sandbox.task


def _read_episode(sandbox: LoadedSandbox, rows: list[Logged]) -> Episode:
    state = sandbox.state
    settings = state.settings
    changes, undone = read_changes(sandbox.records(), state.start)
    return Episode(
        **msgspec.structs.asdict(state.progress.ending or state.progress.timeline.last_words or Ending()),
        changes=changes,
        undone=undone,
        log=_as_delivered([decode_event(row.entry) for row in rows], state.progress.hooks),
        recorded=real_times(rows),
        held=read_held(sandbox),
        jurors=settings.jurors,
        jury_merge=settings.jury_merge,
        moderator=settings.moderator,
        rules_only=settings.rules_only,
        impossible=why_impossible(sandbox.task, settings.personality),
        parts=dict.fromkeys(sandbox.stage.stateless_replacements) | state.progress.parts,
        options=sandbox.stage.graded_options | sandbox.stage.lasting_options,
        openings=sandbox.stage.openings,
    )


def _as_delivered(log: list[Event], hooks: Hooks | None) -> list[Event]:
    """A payload that never reached its hook is no evidence that the agent looked."""
    undelivered = hooks.undelivered if hooks else ()
    for event in log if undelivered else ():
        if isinstance(event, HookEvent) and event.number in undelivered:
            event.is_read = False
    return log


def _grade_with_models(sandboxes: Sandboxes, sandbox: LoadedSandbox, task: Task, episode: Episode) -> Graded:
    """Models are slow, so no transaction waits for them. The view of the sandbox's state keeps what they judge."""
    state = sandbox.state

    @contextmanager
    def reading(view: View) -> Iterator[Records]:
        with sandboxes.enter(sandbox.id) as now:
            if now.state.top.layer != state.top.layer:
                raise FhirError(409, "the sandbox was reset while a model was judging it")
            yield now.transaction.records(view)

    for part in sandbox.stage.parts:
        if part.models:
            with running(type(part)):
                part_state = load_state(part, episode.parts)
                part.debrief(part_state, episode, sandboxes.asker)
                save_state(part, part_state, episode.parts)
    deliberation = Deliberation(sandboxes.asker, task, sandbox.stage.prompt, episode, lambda: reading(state.start))
    while True:
        with reading(state.view) as records:
            graded = grade_records(task, episode, sandboxes.packs, records.at(state.start), records)
        episode.referenced = graded.episode.referenced
        if not deliberation.ask(graded.verdict):
            return graded
