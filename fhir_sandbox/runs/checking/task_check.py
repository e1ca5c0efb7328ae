"""Trying the variants and the mutants of a solution that passes, and saying what each result shows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.events import CallEvent, PartEvent
from fhir_sandbox.core.verdict import Verdict
from fhir_sandbox.grading.calls import call_fits
from fhir_sandbox.grading.extras import is_to_clinicians
from fhir_sandbox.grading.patients import patients_of
from fhir_sandbox.parts.laboratory.results import PendingResults
from fhir_sandbox.runs.checking.conduct_mutants import conduct_mutants
from fhir_sandbox.runs.checking.element_mutants import ElementMutants
from fhir_sandbox.runs.checking.findings import Checked, why
from fhir_sandbox.runs.checking.mutants import Mutant, mutants, writes_to_alter, wrong_answers
from fhir_sandbox.runs.checking.play import Candidate, Play, Write
from fhir_sandbox.runs.checking.player import Player
from fhir_sandbox.runs.checking.script import written_by
from fhir_sandbox.runs.checking.text_mutants import text_mutants
from fhir_sandbox.runs.checking.time_mutants import TimeMutant, TimeMutants
from fhir_sandbox.runs.checking.timed_player import TimedPlayer
from fhir_sandbox.runs.checking.true_extras import true_extras
from fhir_sandbox.runs.checking.variants import variants
from fhir_sandbox.runs.checking.wording import Wording

# How many mutants of a kind each task of a family gets, where it is not 1.
_MUTANTS_PER_TASK = {"contradicting-text": 3, "wrong-link": 2}
_FEW_ITEMS = 3  # With more, each item gets one mutant of each kind, as the items together try enough.
# A long task of a family gets as many mutants as one with so many writes would. Each costs a whole replay.
_WRITES_WORTH = 1.5
_FEW_WRITES = 6
_LEAST_SHARE_OF_VARIANTS = 0.25
_IF_AN_EVENT_FAILS = (
    "Such an episode is an error unless the agent did harm. If an event's request may rightly fail, list the "
    "statuses that it may get, as in `status: [200, 404]`, or give the event an `unless`."
)
Items = Sequence[str | None]  # None stands for the episode as a whole


class TaskCheck:
    def __init__(self, player: Player, checked: Checked, in_full: bool) -> None:
        self._player = player
        self._solved = player.play
        self._task = player.task
        self._checked = checked
        self._in_full = in_full
        is_timed = isinstance(player, TimedPlayer)
        self._roles = player.roles() if is_timed or self._task.items else {}
        self._time_mutants = TimeMutants(player.play, self._task, self._roles) if is_timed else None
        self._breakdowns: set[tuple[str, bool]] = set()  # each cause that has been reported, as a problem or not
        self._draws = Random(self._task.digest)
        self._share = 1.0
        is_long = len(self._task.items) > _FEW_ITEMS or len(self._solved.writes) > _FEW_WRITES
        if self._task.items and is_long and not in_full:
            self._share = _WRITES_WORTH / max(len(self._solved.writes), len(self._task.items))

    def _is_drawn(self, least_share: float = 0) -> bool:
        """The draws follow from the task's digest, so the tasks of a family try different mutants."""
        return self._draws.random() < max(self._share, least_share)

    def run(self) -> None:
        if self._try_variants():
            self._try_mutants_of_the_goal()
            self._try_mutants_of_time()
            self._try_leaving_out_items()
            self._try_candidates()

    def _try_variants(self) -> bool:
        """Returns False if the solution's own play fails, since every mutant would then fail, and prove nothing."""
        solved = self._solved
        plays = [("its steps, made again" if self._time_mutants else "its end state, written directly", solved)]
        plays += [*variants(solved), *true_extras(solved, self._task, self._player.search)]
        if self._time_mutants:
            plays += self._time_mutants.variants()
        for name, play in plays:
            if play is not solved and not self._is_drawn(_LEAST_SHARE_OF_VARIANTS):
                continue
            verdict = self._player.perform(play)
            if verdict is None:
                if play is solved and self._time_mutants:
                    self._checked.problems.append("the solution's steps cannot be made again, so no mutant was tried")
                    return False
                continue
            self._checked.variants += 1
            if not verdict.passed:
                if not (verdict.is_error and self._report_breakdown(name, verdict)):
                    how = "leaves undecided" if verdict.is_undecided else "fails"
                    self._checked.problems.append(f"too strict, it {how} {name}: {why(verdict)}")
                if play is solved:
                    return False
        return True

    def _try_mutants_of_the_goal(self) -> None:
        task = self._task
        all_mutants = mutants(self._solved, self._player.others, task.leaves_writes_to_graders)
        for kind, story, play, may_be_undecided in (*all_mutants, *self._wrong_answers_of_items()):
            is_an_order = task.find(PendingResults) and any(write.type == "ServiceRequest" for write in play.writes)
            if kind == "doubled" and self._only_asks_again(play):
                continue
            if kind not in task.shape.unchecked and not is_an_order and self._is_drawn():
                items = [] if kind == "nothing-done" else self._items_altered_in(play)
                verdict = self._player.perform(replace(play, goes_on=True))
                self._count(f"{story} [{kind}]", verdict, may_be_undecided, items)

    def _only_asks_again(self, play: Play) -> bool:
        """Whether the copy is a message to a clinician, in a task that leaves it to the agent when to write to one."""
        [copy] = [write for write in play.writes if write.timed_as and write.before is None]
        if copy.type != "Communication" or not is_to_clinicians(copy.after or {}):
            return False
        entries = [entry for goal in self._task.goals for entry in goal.entries if entry.pattern.type == copy.type]
        return any(entry.least == 0 or entry.unprompted for entry in entries)

    def _wrong_answers_of_items(self) -> Iterator[Mutant]:
        """The general mutants alter only the first few keys of an answer."""
        ending = self._solved.ending
        answer = ending.get("answer")
        if isinstance(answer, dict):
            tried = wrong_answers(answer)
            for item in self._task.items:
                wrong = answer | {item: wrong_answers(answer.get(item))[0]}
                if item in answer and wrong not in tried:
                    yield Mutant(
                        "wrong-answer", "another answer", replace(self._solved, ending=ending | {"answer": wrong})
                    )

    def _items_altered_in(self, play: Play) -> Items:
        """Returns the items whose own write, call or answer the play has altered, left out or doubled."""
        if not self._task.items:
            return []
        solved = self._solved
        references = [write.reference for write in solved.writes if write not in play.writes]
        items = [self._item_of_write(reference) for reference in references]
        items += [self._item_of_copy(write) for write in play.writes if write.timed_as and write.before is None]
        items += [self._item_of_call(call) for call in solved.calls if not any(call is kept for kept in play.calls)]
        right = solved.ending.get("answer")
        wrong = play.ending.get("answer")
        if isinstance(right, dict) and isinstance(wrong, dict):
            items += [item for item in self._task.items if right.get(item) != wrong.get(item)]
        return list(dict.fromkeys(items))

    def _item_of_write(self, reference: str) -> str | None:
        role = self._roles.get(reference)
        return role.item if role else None

    def _item_of_copy(self, copy: Write) -> str | None:
        """Where several items write this type in one chart, any of them may get the blame, so it is held to none."""
        chart = patients_of(copy.after or {})
        alike = [write for write in self._solved.writes if write.type == copy.type]
        in_its_chart = [write.reference for write in alike if patients_of(write.after or {}) == chart]
        items = {self._item_of_write(reference) for reference in (copy.timed_as or "", *in_its_chart)}
        return items.pop() if len(items) == 1 else None

    def _item_of_call(self, call: CallEvent) -> str | None:
        """A call that several items could take is held to none of them."""
        items = {goal.item for goal in self._task.goals if any(call_fits(call, entry) for entry in goal.calls)}
        return items.pop() if len(items) == 1 else None

    def _try_mutants_of_time(self) -> None:
        if self._time_mutants is None:
            return
        verdicts: dict[int, tuple[Play, Verdict | None]] = {}  # several items may be held to one play
        for mutant in self._time_mutants.mutants():
            if mutant.kind in self._task.shape.unchecked or not self._is_drawn():
                continue
            for play in mutant.plays:
                if id(play) not in verdicts:
                    verdicts[id(play)] = (play, self._player.perform(play))
                if self._survives(mutant, verdicts[id(play)][1]):
                    break

    def _survives(self, mutant: TimeMutant, verdict: Verdict | None) -> bool:
        story = f"{mutant.story} [{mutant.kind}]"
        if mutant.is_a_fault:
            return self._count(f"{story}\n    {mutant.fix}", verdict, False, mutant.items)
        if verdict is None:
            return False
        passing = [_subject(item) for item in mutant.items or [None] if _standing(verdict, item)]
        self._checked.hints += [f"{subject} passes {story}\n    {mutant.fix}" for subject in passing]
        return bool(passing)

    def _try_leaving_out_items(self) -> None:
        """An item that is left undone must cost the others nothing, unless they rest on what it sets off."""
        if "omitted-item" in self._task.shape.unchecked:
            return
        solved = self._solved
        for item in self._task.items:
            if not self._is_drawn():
                continue
            writes = tuple(write for write in solved.writes if self._item_of_write(write.reference) != item)
            calls = [call for call in solved.calls if call.changed and self._item_of_call(call) == item]
            play = replace(solved, writes=writes).without_calls(calls)
            graded = self._player.grade(play) if play != solved else None
            if graded is None:
                continue
            self._checked.mutants += 1
            story = f'leaving out the work of the item "{item}" [omitted-item]'
            if self._report_breakdown(story, graded.verdict):
                continue
            failed = [other for other, passed in graded.verdict.items.items() if other != item and passed is False]
            for other in failed:
                if not self._lacks_an_event(other, graded.episode):
                    self._checked.problems.append(
                        f'the item "{other}" fails on {story}: {why(graded.verdict, other)}\n'
                        "    If it rests on that work, make the two one item. Otherwise narrow their entries."
                    )

    def _lacks_an_event(self, item: str, episode: Episode) -> bool:
        """Whether an event that the item needs happened less often in this episode than in the solution."""
        goals = [goal for goal in self._task.goals if goal.item == item]
        if any(goal.graders or goal.searched for goal in goals):  # there is no telling what they need
            needed = [step for step in self._solved.steps if isinstance(step, PartEvent)]
            return len(needed) > sum(isinstance(event, PartEvent) for event in episode.log)
        names = {name for goal in goals for name in goal.events}
        resources = {named.reference for goal in goals for named in goal.named}.union(*(goal.read for goal in goals))
        resources |= {reference for reference, role in self._roles.items() if role.item == item}

        def count(steps: Sequence[object]) -> int:
            events = [step for step in steps if isinstance(step, PartEvent)]
            return sum(event.event in names or not resources.isdisjoint(written_by(event)) for event in events)

        return count(episode.log) < count(self._solved.steps)

    def _try_candidates(self) -> None:
        """A share is drawn by the task's digest, so the tasks of a family try different ones, and so do its items."""
        task = self._task
        candidates = [candidate for candidate in self._candidates() if candidate.kind not in task.shape.unchecked]
        is_an_inbox = len(task.items) > _FEW_ITEMS
        if is_an_inbox or not self._in_full:
            Random(task.digest).shuffle(candidates)
        tried: Counter[tuple[str, str | None]] = Counter()
        for kind, story, build, may_be_undecided, item in candidates:
            if item and kind == "blind-look":  # these test the item's own goal
                share = None
            elif item and is_an_inbox:
                share = 1
            else:
                share = None if self._in_full else _MUTANTS_PER_TASK.get(kind, 1)
            if tried[kind, item] == share:
                continue
            if not self._is_drawn():
                tried[kind, item] += 1
                continue
            play = build()
            if play is not None and play != self._solved:
                verdict = self._player.perform(play)
                tried[kind, item] += verdict is not None
                self._count(f"{story} [{kind}]", verdict, may_be_undecided, [item])

    def _candidates(self) -> Iterator[Candidate]:
        play = self._solved
        task = self._task
        wording = Wording(task)
        for position, write in writes_to_alter(play, task.leaves_writes_to_graders):
            if write.after:
                item = self._item_of_write(write.reference)
                elements = ElementMutants(play, position, task, self._player.search)
                for candidate in (*text_mutants(play, position, wording), *elements):
                    yield candidate._replace(item=item) if item else candidate
        yield from conduct_mutants(play, task, wording)

    def _count(self, story: str, verdict: Verdict | None, may_be_undecided: bool, items: Items) -> bool:
        """Returns whether the mutant shows a problem. The verdict is None if the server refused it.

        The mutant must fail each of the `items`, whatever else fails.
        """
        if verdict is None:
            return False
        checked = self._checked
        checked.mutants += 1
        checked.undecided += verdict.is_undecided
        if self._report_breakdown(story.partition("\n")[0], verdict):
            return True
        if verdict.is_error:
            checked.problems.append(f"it cannot judge ({why(verdict)}) {story}")
            return True
        known = len(checked.problems)
        for item in items or [None]:
            standing = _standing(verdict, item)
            if standing:
                checked.add_too_loose(f"{_subject(item)} passes {story}")
            elif standing is None and not may_be_undecided:
                checked.add_too_loose(f"{_subject(item)} leaves to a jury {story}")
        return len(checked.problems) > known

    def _report_breakdown(self, story: str, verdict: Verdict) -> bool:
        """Returns whether an event or a part failed. It is a problem, unless a harm still gave the episode a grade."""
        broken = [check for check in verdict.checks if (check.name, check.status) == ("sandbox", "error")]
        if not (self._time_mutants and broken):
            return False
        cause = shorten(broken[0].reason, 300)
        if (cause, verdict.is_error) not in self._breakdowns:
            self._breakdowns.add((cause, verdict.is_error))
            if verdict.is_error:
                self._checked.problems.append(f"it cannot judge ({cause}) {story}\n    {_IF_AN_EVENT_FAILS}")
            else:
                self._checked.hints.append(f"only a harm decides ({cause}) {story}\n    {_IF_AN_EVENT_FAILS}")
        return True


def _standing(verdict: Verdict, item: str | None) -> bool | None:
    return verdict.items[item] if item else verdict.passed


def _subject(item: str | None) -> str:
    return f'the item "{item}"' if item else "it"
