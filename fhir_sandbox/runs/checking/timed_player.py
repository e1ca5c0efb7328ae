"""Playing variants and mutants of a task in which time passes or others act, in the order of the solution's steps."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby, zip_longest

from fhir_sandbox.core.episode import AGENT, Change, Episode
from fhir_sandbox.core.events import CallEvent, MessageEvent, PartEvent
from fhir_sandbox.core.lossless_json import Json, Resource, dumps, loads, strings_in
from fhir_sandbox.core.merging import merge
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.dates import instant, span
from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.rest.bodies import JSON_PATCH
from fhir_sandbox.fhir.rest.context import MILLISECOND
from fhir_sandbox.grading.changes import read_changes
from fhir_sandbox.grading.lost_updates import HOLD, edited_keys
from fhir_sandbox.parts.events.causes import Causes
from fhir_sandbox.runs.checking.checkpoints import Act, Checkpoints
from fhir_sandbox.runs.checking.play import TIMES_OF_WRITING, Play, Write
from fhir_sandbox.runs.checking.player import UNGUARDED, Player
from fhir_sandbox.runs.checking.script import MOMENT, Edit, Read, Step, Wait, closing_words, in_runs, read_script
from fhir_sandbox.sandbox.clock import wait
from fhir_sandbox.tasks.task import Task

_DRAWN_ID = re.compile("[0-9a-f]{12}")
Origin = tuple[str, str, frozenset[str], int]  # a resource's author, its type, what it refers to, and its number


def order_matters(task: Task, episode: Episode) -> bool:
    """Whether the order of the solution's steps may matter, and not only the state that they leave."""
    if task.find(Causes) or any(goal.has_a_deadline or goal.events for goal in task.goals):
        return True
    return task.stage_with(UNGUARDED).takes_time or any(event.kind == "wait" for event in episode.log)


class TimedPlayer(Player):
    """Each edit is made to the resource as it then is, so what others wrote in this play is kept."""

    def prepare(self, episode: Episode) -> None:
        steps = read_script(episode, self.task.now)
        last_words = closing_words(steps)
        steps = steps[: len(steps) - len(last_words)]
        self.play = replace(self.play, steps=tuple(steps), last_words=tuple(last_words))
        self._solved = {write.reference: write for write in self.play.writes}
        self._origins = _origins(episode.changes)
        self._checkpoints = Checkpoints(self.sandboxes, self.untouched, self._acts_of(self.play))
        self._checkpoints.lay(partial(self._perform, play=self.play))

    def close(self) -> None:
        self._checkpoints.close()
        super().close()

    def fork_for(self, play: Play) -> tuple[str, Callable[[], bool]]:
        acts: Sequence[Act] = self._acts_of(play)
        if play.together:  # its edits are sent in another way than the solution's
            id = self.sandboxes.fork(self.untouched).id
        else:
            id, acts = self._checkpoints.fork_for(acts)
        return id, partial(self._perform_all, id, acts, play)

    def _perform_all(self, id: str, acts: Sequence[Act], play: Play) -> bool:
        if not all(self._perform(id, act, play) for act in acts):
            return False
        self.remove_labels(id, play.writes)
        return True

    def _perform(self, id: str, act: Act, play: Play) -> bool:
        """Returns whether the play can go on."""
        if isinstance(act, list):
            refused = self._edit_all(id, act, play.together)
            return not refused or (play.goes_on and refused <= self._unaltered_in(play))
        if isinstance(act, Wait):
            if act.is_quiet and not self._is_quiet(id, act.until):
                return False
            self._wait(id, act.until)
        elif isinstance(act, Read):
            self.send(id, "GET", self._renamed(id, act.url))
        elif isinstance(act, CallEvent):
            self.call_again(id, [act])
        elif isinstance(act, MessageEvent):
            try:
                self.say(id, act)
            except FhirError:  # the person has left, or the turns are spent
                return False
        return True

    def _unaltered_in(self, play: Play) -> set[str]:
        return {write.reference for write in play.writes if write == self._solved.get(write.reference)}

    def _acts_of(self, play: Play) -> list[Act]:
        return list(_acts_among(self._steps_of(play)))

    def _steps_of(self, play: Play) -> Iterator[Step]:
        """Yields the play's steps, with whatever it has altered in the solution's writes, reads and calls."""
        writes = {write.reference: write for write in play.writes}
        added = [write for write in play.writes if write.reference not in self._solved]
        solved_reads = set(self.play.reads)
        dropped_reads = solved_reads - set(play.reads)
        added_reads = [read for read in play.reads if read not in solved_reads]
        if not dropped_reads:
            yield from added_reads
        for step in play.steps:
            if isinstance(step, Edit) and step.reference in self._solved:
                if step.reference in writes:
                    yield _altered(step, self._solved[step.reference], writes[step.reference])
                if step.is_last:
                    yield from (_as_edit(write, step.time) for write in added if write.timed_as == step.reference)
            elif isinstance(step, Read) and step in dropped_reads:
                yield from added_reads
            elif not isinstance(step, CallEvent) or any(step is call for call in play.calls):
                yield step
        yield from (_as_edit(write, self.task.now) for write in added if not write.timed_as)

    def _wait(self, id: str, until: int) -> None:
        """Waits until the time, and for whatever is due a moment later, as this play's writes may take longer."""
        target = until
        now, _ = self._clock(id)
        while True:
            waited = wait(self.sandboxes, id, {"until": instant(max(now, target))})
            now, next_due = self._clock(id)
            if waited.ended:
                return
            if now >= target:
                if next_due is None or next_due > until + MOMENT:
                    return
                target = next_due

    def _is_quiet(self, id: str, until: int) -> bool:
        _, next_due = self._clock(id)
        return next_due is None or next_due > until + MOMENT

    def _clock(self, id: str) -> tuple[int, int | None]:
        """Returns the time, and when something is next due."""
        with self.sandboxes.enter(id) as sandbox:
            return sandbox.now, sandbox.state.progress.timeline.next_due

    def _edit_all(self, id: str, edits: Sequence[Edit], together: bool) -> set[str]:
        """Returns the references of those that were not kept. An edit that refers to a later one waits for it."""
        if together and any(edit.is_shared and edit.method == "PATCH" for edit in edits):
            return {edit.reference for edit in edits}  # as a PUT, it would be judged by other rules
        requests = [list(group) for _, group in groupby(edits, lambda edit: together or edit.time)]
        while requests:
            refused = [request for request in requests if not self._send_edits(id, request, together)]
            if len(refused) == len(requests):
                break
            requests = refused
        return {edit.reference for request in requests for edit in request}

    def _send_edits(self, id: str, edits: Sequence[Edit], together: bool) -> bool:
        if together or len(edits) > 1:
            return self.write_together(id, [self._on_the_record(id, edit) for edit in edits], as_new=False)
        [edit] = edits
        headers = self._guard(id, edit) if edit.is_guarded else {}
        write = self._on_the_record(id, edit)
        if edit.is_stale:
            stale = self._renamed(id, edit.body)
            return _overwrites(stale, write, edit) and self.send(id, "PUT", write.reference, stale).status < 400
        if edit.method == "PATCH" and write.before and write.after:
            headers["content-type"] = JSON_PATCH
            return self.send(id, "PATCH", write.reference, _patch(write.before, write.after), headers).status < 400
        return self.send(id, "PUT" if write.after else "DELETE", write.reference, write.after, headers).status < 400

    def _guard(self, id: str, edit: Edit) -> dict[str, str]:
        """Sends the edit with an old ETag, and reads again. Returns the header for the next try."""
        write = self._on_the_record(id, edit)
        self.send(id, "PUT", write.reference, write.after, {"if-match": 'W/"1"'})
        self.send(id, "GET", write.reference)
        current = self._on_the_record(id, edit).before
        return {"if-match": f'W/"{current["meta"]["versionId"]}"'} if current else {}

    def _on_the_record(self, id: str, edit: Edit) -> Write:
        """Returns the write that makes this edit now. An edit that is made at another time says so."""
        reference, stored, body = self._renamed(id, [edit.reference, edit.stored, edit.body])
        with self.sandboxes.enter(id) as sandbox:
            version = sandbox.records().read(*reference.split("/"))
            delay = sandbox.now - edit.time
        current = version.resource if version else None
        if body and abs(delay) > MOMENT:
            body = body | self._times_of_writing(edit, delay)
        if stored and body and current:
            body = merge(stored, body, current)
        return Write(reference, current, body)

    def _times_of_writing(self, edit: Edit, delay: int) -> dict[str, str]:
        stored = edit.stored or {}
        body = edit.body or {}
        times = {}
        for key in TIMES_OF_WRITING:
            is_new = isinstance(body.get(key), str) and body[key] != stored.get(key)
            time = span(body[key], self.task.zone) if is_new else None
            if time:
                moved = instant(max(time.low, min(edit.time, time.high - 1)) + delay, self.task.zone)
                times[key] = moved if time.has_time else moved[:10]
        return times

    def _renamed(self, id: str, value: Json) -> Json:
        """Others draw their ids in turn, so what they create may have another id here than in the solution."""
        text = dumps(value) if self._origins else b""
        mentioned = {old: origin for old, origin in self._origins.items() if old.encode() in text}
        if not mentioned:
            return value
        with self.sandboxes.enter(id) as sandbox:
            changes, _ = read_changes(sandbox.records(), sandbox.state.start)
        new_ids = {origin: new for new, origin in _origins(changes).items()}
        renamed = {old: new_ids.get(origin, old) for old, origin in mentioned.items()}
        return loads(re.sub("|".join(map(re.escape, renamed)), lambda old: renamed[old[0]], text.decode()))


def _acts_among(steps: Iterable[Step]) -> Iterator[Act]:
    """Leaves out what others do, and joins the parts of one wait again."""
    acts = [step for step in in_runs(list(steps)) if not isinstance(step, PartEvent)]
    for act, following in zip_longest(acts, acts[1:]):
        if not (isinstance(act, Wait) and act.marks_an_event and isinstance(following, Wait)):
            yield act


def _origins(changes: Iterable[Change]) -> dict[str, Origin]:
    """Returns what tells apart the resources that others created under a drawn id, by that id."""
    firsts = {change.resource: change.versions[0] for change in changes if change.before is None}
    drawn = {name: first for name, first in firsts.items() if first.author != AGENT and first.method == "POST"}
    counts: Counter[object] = Counter()
    origins = {}
    for reference, first in drawn.items():
        type_name, _, id = reference.partition("/")
        targets = frozenset(text for text in strings_in(first.body) if references.local_target(text)).difference(drawn)
        kind = (first.author, type_name, targets)
        counts[kind] += 1
        if _DRAWN_ID.fullmatch(id):
            origins[id] = (*kind, counts[kind])
    return origins


def _as_edit(write: Write, time: int) -> Edit:
    # A millisecond apart, so that it is no part of the transaction that it follows.
    return Edit(write.reference, "PUT", time + MILLISECOND, write.before, write.after)


def _altered(edit: Edit, solved: Write, altered: Write) -> Edit:
    """An earlier version shares the alteration of each element that it has in its final form."""
    if altered is solved or not (edit.body and solved.after and altered.after):
        return edit
    if edit.is_last:
        return replace(edit, body=merge(solved.after, altered.after, edit.body))
    final = {key for key in solved.after | altered.after if edit.body.get(key) == solved.after.get(key)}
    body = {key: value for key, value in edit.body.items() if key not in final}
    return replace(edit, body=body | {key: value for key, value in altered.after.items() if key in final})


def _overwrites(stale: Resource, fresh: Write, edit: Edit) -> bool:
    """Whether the stale copy loses anything but a hold, or the reason for a status that the agent changes."""
    lost = edited_keys(stale, fresh.after)
    current = fresh.before or {}
    if current.get("status") == "on-hold" or "status" in edited_keys(edit.stored, stale):
        lost.difference_update(HOLD)
    return bool(lost)


def _patch(before: Resource, after: Resource) -> list[Json]:
    removals = [{"op": "remove", "path": f"/{key}"} for key in before if key not in after]
    changed = [key for key in after if before.get(key) != after[key]]
    return removals + [{"op": "add", "path": f"/{key}", "value": after[key]} for key in changed]
