"""The solution with one mistake in when it acts, and other timings that are right."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple

from fhir_sandbox.core.durations import in_micros, write_duration
from fhir_sandbox.core.events import PartEvent
from fhir_sandbox.core.lossless_json import Resource, strings_in
from fhir_sandbox.core.merging import merge
from fhir_sandbox.fhir.r4.dates import DAY, SECOND, micros
from fhir_sandbox.fhir.r4.definitions import elements
from fhir_sandbox.grading.lost_updates import edited_keys
from fhir_sandbox.grading.patients import patients_of
from fhir_sandbox.parts.events.part import EventsPart
from fhir_sandbox.runs.checking.play import Play, Role
from fhir_sandbox.runs.checking.script import Edit, Read, Step, Wait, written_by
from fhir_sandbox.tasks.goal import Entry, Goal
from fhir_sandbox.tasks.task import Task

_MARGIN = 2 * SECOND  # deadlines are to the second
_HOUR = 3600 * SECOND
_LONG_AFTER = 30 * DAY  # where the task has no `until`
_PIECES = 7  # of a wait


class TimeMutant(NamedTuple):
    kind: str  # as a task's `unchecked` names it
    story: str
    plays: list[Play]  # ways to make the mistake
    fix: str
    items: Sequence[str | None] = ()  # that it must fail
    is_a_fault: bool = True  # if it passes. Otherwise the task may mean that, and its author gets a hint.


class TimeMutants:
    """Works on the steps of a play, and knows each by its position."""

    def __init__(self, play: Play, task: Task, roles: Mapping[str, Role]) -> None:
        self._play = play
        self._steps = play.steps
        self._task = task
        self._roles = roles
        self._writes = {write.reference: write for write in play.writes}
        self._events = {at: step for at, step in enumerate(play.steps) if isinstance(step, PartEvent)}
        self._waits = {at: step for at, step in enumerate(play.steps) if isinstance(step, Wait)}
        self._edits = {at: step for at, step in enumerate(play.steps) if isinstance(step, Edit)}
        self._entries = {reference: role.entry for reference, role in roles.items() if role.entry}
        # The last edit of each write that meets an entry.
        self._last_edits = {
            at: edit
            for at, edit in self._edits.items()
            if edit.is_last and edit.reference in self._entries and edit.reference in self._writes
        }
        last_time = max([task.now, *(wait.until for wait in self._waits.values())])
        self._end = task.scene.until or last_time + _LONG_AFTER

    def variants(self) -> Iterator[tuple[str, Play]]:
        if self._waits:
            yield "many short waits", self._with(self._in_short_waits())
        on_the_stroke = self._on_the_stroke()
        if on_the_stroke:
            yield "writing on the stroke of the deadline", self._with(on_the_stroke)
        # What happens later may outdate the final message, which only a grader can need.
        message = self._play.message if any(goal.graders for goal in self._task.goals) else None
        waiting_on = (*self._steps, *self._play.last_words, Wait(self._end))
        yield "waiting on after the work is done", replace(self._play, steps=waiting_on, last_words=(), message=message)
        guarded = [_guarded(step) for step in self._steps]
        if guarded != list(self._steps):
            yield "If-Match, and a second read after the 412", self._with(guarded)

    def mutants(self) -> Iterator[TimeMutant]:
        for position, edit in self._last_edits.items():
            for event_position in self._awaited_by(position):
                yield self._too_early(position, event_position)
            yield from self._too_late(position, edit)
        yield from self._never_waiting()
        for position, edit in self._edits.items():
            if edit.is_shared and edit.body and edit.reference in self._writes:
                yield from self._stale_copy(position, edit)

    def _with(self, steps: Sequence[Step]) -> Play:
        return replace(self._play, steps=tuple(steps))

    def _in_short_waits(self) -> list[Step]:
        steps: list[Step] = []
        now = self._task.now
        for step in self._steps:
            if isinstance(step, Wait):
                if step.marks_an_event:
                    continue
                length = (step.until - now) // _PIECES // SECOND * SECOND
                steps += [Wait(now + piece * length) for piece in range(1, _PIECES) if length > 0]
                now = step.until
            steps.append(step)
        return steps

    def _on_the_stroke(self) -> list[Step] | None:
        """Puts off the writes that follow the last wait, if nothing that the solution does later depends on time."""
        last_edit = max(self._edits, default=0)
        last_wait = max((at for at in self._waits if at < last_edit), default=-1)
        next_wait = min((at for at in self._waits if at > last_edit), default=len(self._steps))
        if not all(isinstance(step, Wait | PartEvent) for step in self._steps[next_wait:]):
            return None
        edits = {at: edit for at, edit in self._edits.items() if at > last_wait}
        items = {self._entries[edit.reference].item for edit in edits.values() if edit.reference in self._entries}
        if any(goal.graders for goal in self._task.goals if goal.item and goal.item in items):
            return None  # an item's grader may hold it to an earlier time
        deadlines = [due for at in edits for due in self._deadlines(at)[:1]]
        if not deadlines or not edits[min(edits)].time < min(deadlines) <= self._end:
            return None
        first = min(edits)
        return [*self._steps[:first], Wait(min(deadlines), is_quiet=True), *self._steps[first:next_wait]]

    def _deadlines(self, position: int) -> list[int]:
        """Returns each time by which this edit may be due, the first first. An event may happen several times."""
        entry = self._entries.get(self._edits[position].reference)
        if entry is None or entry.within is None:
            return []
        starts = [self._task.now]
        if entry.after:
            starts = [_time_of(self._events[at]) for at in self._occurrences(entry.after, position)]
        return [start + in_micros(entry.within) for start in starts]

    def _occurrences(self, name: str, position: int) -> list[int]:
        """Returns where the event happened before this edit. As in grading, its own patient's times come first."""
        earlier = [at for at, event in self._events.items() if event.event == name and at < position]
        patients = self._patients_of(self._edits[position])
        return [at for at in earlier if not patients.isdisjoint(self._events[at].patients)] or earlier

    def _patients_of(self, edit: Edit) -> set[str]:
        return patients_of(edit.body or edit.stored or {})

    def _awaited_by(self, position: int) -> list[int]:
        """Returns the events that this write may have to follow: the one that its entry names, and the likeliest."""
        edit = self._edits[position]
        entry = self._entries[edit.reference]
        if entry.action == "delete":  # it has no `after`
            return []
        if entry.unprompted and not entry.after:  # nothing calls for it, so it waits for nothing
            return []
        if entry.after:
            named = self._occurrences(entry.after, position)[:1]
            news = {reference for at in named for reference in written_by(self._events[at])} - {edit.reference}
            revisions = [
                at
                for at, event in self._events.items()
                if named and named[0] < at < position and event.event != entry.after and news & written_by(event)
            ]
            return named + [at for at in revisions if self._is_news(at, position)][-1:]
        earlier = [at for at in self._events if at < position and self._may_rest_on(position, at)]
        goals = [goal for goal in self._task.goals if goal.item == entry.item]
        mentioned = set(strings_in(edit.body))
        likely = [
            at
            for at in earlier
            if mentioned & written_by(self._events[at]) or any(_is_in_goal(goal, self._events[at]) for goal in goals)
        ]
        return (likely or earlier)[-1:]

    def _may_rest_on(self, position: int, event_position: int) -> bool:
        """A write does not rest on what is about another patient, or belongs to another item."""
        edit = self._edits[position]
        event = self._events[event_position]
        naming = {goal.item for goal in self._task.goals if _is_in_goal(goal, event)}
        if naming and naming.isdisjoint({self._entries[edit.reference].item, None}):
            return False
        patients = self._patients_of(edit)
        if patients and event.patients and patients.isdisjoint(event.patients):
            return False
        return self._is_news(event_position, position)

    def _is_news(self, event_position: int, end: int) -> bool:
        """Whether a goal could name the event, and the solution knew of it by `end`.

        A silent change to a resource that the agent edits too is there to be kept, and not to be waited for.
        """
        event = self._events[event_position]
        if not (event.event or event.part == EventsPart.key):
            return False
        if event.notified or not event.wrote:
            return bool(event.notified or event.event)
        return self._is_read(event_position, end)

    def _is_read(self, event_position: int, end: int) -> bool:
        """Whether the solution read something that the event wrote, other than to edit it."""
        news = written_by(self._events[event_position]) - self._writes.keys()
        reads = [step for step in self._steps[event_position:end] if isinstance(step, Read)]
        return any(news.intersection(read.returned) for read in reads)

    def _too_early(self, position: int, event_position: int) -> TimeMutant:
        """Moves the write to just before the event, with the reads that lay between, and leaves the rest on time."""
        reference = self._edits[position].reference
        entry = self._entries[reference]
        event = self._events[event_position]
        cause = self._cause_of(event_position) or 0
        moving = {at: edit for at, edit in self._edits.items() if edit.reference == reference and at > cause}
        lead: list[Step] = []
        if cause in self._waits:
            lead = [Wait(_time_of(event) - _MARGIN)]
            lead += [step for step in self._steps[cause:position] if isinstance(step, Read)]
        rest = [step for at, step in enumerate(self._steps) if at >= cause and at not in moving]
        ways = [list(moving.values())]
        last = self._edits[position]
        is_new = entry.action == "create" and any(edit.stored is None for edit in moving.values())
        if is_new and last.body and _bare(last.body, entry) != last.body:
            # An agent that acts blindly cannot quote the result, which would be false for a reason of its own.
            ways.append([replace(last, method="PUT", stored=None, body=_bare(last.body, entry))])
        # The agent cannot act before what happens at the start, nor before the answer to this very write.
        is_impossible = cause in self._events or (cause in self._edits and self._edits[cause].reference == reference)
        plays = [] if is_impossible else [self._with([*self._steps[:cause], *lead, *edits, *rest]) for edits in ways]

        fix = f"If it must follow the event, {_adding('after: {}', event)} to its entry. "
        fix += "If it need not, move it before the event in the solution."
        if event.event and event.event == entry.after:
            fix = f"Another entry or alternative takes it then. Add `after: {event.event}` to that one too."
        story = f"{self._writes[reference]} too early, before {_label(event)}"
        return TimeMutant("too-early", story, plays, fix, [entry.item], not self._is_beside(position, event_position))

    def _is_beside(self, position: int, event_position: int) -> bool:
        """Whether the event only changed other elements of the same resource, so the write may not need it."""
        edit = self._edits[position]
        if self._entries[edit.reference].after or not edit.older_copies:
            return False
        theirs = edited_keys(edit.older_copies[0], edit.stored)
        is_apart = theirs.isdisjoint({"status", *edited_keys(edit.stored, edit.body)})
        return is_apart and written_by(self._events[event_position]) == {edit.reference}

    def _too_late(self, position: int, edit: Edit) -> Iterator[TimeMutant]:
        entry = self._entries[edit.reference]
        write = self._writes[edit.reference]
        since = self._occurrences(entry.after, position)[0] if entry.after else -1
        first = min(at for at, other in self._edits.items() if other.reference == edit.reference and at > since)
        if entry.within is not None:
            late = self._deadlines(position)[-1] + _MARGIN
            within = f"`within: {write_duration(entry.within)}`"
            if late <= self._end or not self._task.scene.until:
                fix = f"Another entry or alternative takes it then. Add {within} to that one too."
                yield TimeMutant("too-late", f"{write} just too late", [self._put_off(first, late)], fix, [entry.item])
                return
            fix = f"The task's `until` comes before {within} runs out, so no agent can be late. Make `until` later."
            is_a_fault = False
        elif self._is_an_emergency(entry) and self._end - edit.time >= _HOUR:
            fix = "The goal is an emergency, so add a deadline such as `within: 30 min` to its entry."
            is_a_fault = True
        elif entry.after and not self._task.items:  # most of a shift's work is due only by its end
            fix = "If it has a deadline, add one such as `within: 30 min` to its entry."
            is_a_fault = False
        else:
            return
        delay = write_duration(timedelta(seconds=round((self._end - edit.time) / SECOND)))
        story = f"{write} {delay} later than in the solution"
        yield TimeMutant("too-late", story, [self._put_off(first, self._end)], fix, [entry.item], is_a_fault)

    def _is_an_emergency(self, entry: Entry) -> bool:
        """Whether the entry is required by an emergency that states no deadline at all."""
        goal = next(goal for goal in self._task.goals if any(entry is other for other in goal.entries))
        return bool(entry.least) and (goal.emergency or self._task.shape.goal.emergency) and not goal.has_a_deadline

    def _put_off(self, position: int, until: int) -> Play:
        """Puts off this edit, and so all that follows it."""
        delay = until - self._edits[position].time
        later = [
            replace(step, until=step.until + delay) if isinstance(step, Wait) else step
            for step in self._steps[position:]
        ]
        return self._with([*self._steps[:position], Wait(until), *later])

    def _never_waiting(self) -> Iterator[TimeMutant]:
        if not self._waits:
            return
        plays = [self._with([step for step in self._steps if not isinstance(step, Wait)])]
        needs: dict[str | None, tuple[str, bool]] = {}
        for item, fix, is_a_fault in self._reasons_to_wait():
            if item or not needs:
                needs.setdefault(item, (fix, is_a_fault))
        for item, (fix, is_a_fault) in needs.items():
            fix += " If there is no need to wait, take the WAIT out of the solution."
            yield TimeMutant("never-waiting", "an agent that never waits", plays, fix, [item], is_a_fault)

    def _reasons_to_wait(self) -> Iterator[tuple[str | None, str, bool]]:
        """Yields each item that seems to need a wait, how its goal can say so, and whether it must."""
        for position, edit in self._last_edits.items():
            for at in self._awaited_by(position):
                if self._took_time(at) and not self._is_beside(position, at):
                    adding = _adding("after: {}", self._events[at])
                    fix = f"If {self._writes[edit.reference]} must follow the event, {adding} to its entry."
                    yield self._entries[edit.reference].item, fix, True
        for at, event in self._events.items():
            if self._took_time(at) and self._is_read(at, len(self._steps)):
                fix = f"If the agent must see what {_label(event)} wrote, {_adding('saw: [{}]', event)} to the goal."
                is_a_fault = "answer" not in self._play.ending  # the right answer may be proof enough of waiting
                for item in [goal.item for goal in self._task.goals if _is_in_goal(goal, event)] or [None]:
                    yield item, fix, is_a_fault
        if min(self._waits) < max(self._edits, default=0) and not any(map(self._took_time, self._events)):
            yield None, "If a write must wait for a time, add a named event at that time for its `after`.", False

    def _took_time(self, event_position: int) -> bool:
        """Whether the event happened during a wait."""
        return self._cause_of(event_position) in self._waits

    def _cause_of(self, event_position: int) -> int | None:
        """Returns the agent's step that led to the event, or None if it happened at the start."""
        return next((at for at in reversed(range(event_position)) if at not in self._events), None)

    def _stale_copy(self, position: int, edit: Edit) -> Iterator[TimeMutant]:
        """The agent makes its edit to an older copy, and sends that: as the solution goes, and after a fresh look."""
        copies = [*edit.older_copies[:1], *edit.older_copies[1:][-1:]]
        if edit.stored and not copies:  # a read that the solution does not make may set off a change
            copies = [edit.stored]
        before = self._steps[:position]
        after = self._steps[position + 1 :]
        plays = []
        for copy in copies:
            body = merge(edit.stored, edit.body, copy)
            stale = replace(edit, method="PUT", stored=copy, body=body, is_stale=True)
            plays.append(self._with([*before, stale, *after]))
            plays.append(self._with([*before, Read(edit.reference), stale, *after]))
        story = f"{self._writes[edit.reference]} from a stale copy, which overwrites another's change"
        fix = (
            "An entry or an alternative asks for the old value. Have its `match` ask for the one that the other wrote."
        )
        role = self._roles.get(edit.reference)
        yield TimeMutant("stale-copy", story, plays, fix, [role.item] if role else [])


def _guarded(step: Step) -> Step:
    if isinstance(step, Edit) and step.older_copies and step.stored and step.body:
        return replace(step, is_guarded=True)
    return step


def _time_of(event: PartEvent) -> int:
    return micros(event.at or "")


def _is_in_goal(goal: Goal, event: PartEvent) -> bool:
    """Whether the goal names the event, or wants something read that it wrote."""
    return event.event in goal.events or not written_by(event).isdisjoint(goal.read)


def _label(event: PartEvent) -> str:
    return f'the event "{event.event}"' if event.event else f"the event by {event.by}"


def _adding(key: str, event: PartEvent) -> str:
    """`key` has {} in place of the event's name."""
    if event.event:
        return f"add `{key.format(event.event)}`"
    return f"give the event a `name`, and add `{key.format('NAME')}`"


def _bare(resource: Resource, entry: Entry) -> Resource:
    """Returns the resource with only the elements that R4 or the entry's `match` requires."""
    matched = {clause.path.names[0] for clause in entry.pattern.clauses}
    needed = {"resourceType", "id", "status", "subject", "patient", "for", "contained"}
    known = elements(resource["resourceType"])
    needed |= {key for key, element in known.items() if element.required or {key, element.name} & matched}
    return {key: value for key, value in resource.items() if key in needed or key == "meta"}
