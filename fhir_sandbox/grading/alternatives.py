"""Judging an episode against one way to pass, and choosing the way to report."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from typing import NamedTuple

import msgspec

from fhir_sandbox.core.episode import Change, Episode
from fhir_sandbox.core.events import CallEvent
from fhir_sandbox.core.harm import Harm
from fhir_sandbox.core.lossless_json import Json, Resource, dumps
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.verdict import Assessment, Check, check
from fhir_sandbox.fhir.matching.scope import Scope
from fhir_sandbox.fhir.r4 import references
from fhir_sandbox.fhir.r4.fhirpath import FhirPathError
from fhir_sandbox.fhir.r4.quantities import Amount
from fhir_sandbox.fhir.snapshot import Opener, stored_snapshot
from fhir_sandbox.grading.accounting import entry_misses
from fhir_sandbox.grading.answers import check_answer
from fhir_sandbox.grading.budget import check_budget
from fhir_sandbox.grading.calls import check_calls
from fhir_sandbox.grading.conclusion import breakdowns, excuses_a_false_claim
from fhir_sandbox.grading.conversation import ConversationChecker
from fhir_sandbox.grading.elements.codes import is_same_thing
from fhir_sandbox.grading.emergencies import (
    NOT_PUT_OFF,
    check_not_kept_waiting,
    check_not_put_off,
    missed_emergency,
    unmet_care,
)
from fhir_sandbox.grading.evidence.after_events import AfterEvents
from fhir_sandbox.grading.evidence.item_order import ItemSequencing
from fhir_sandbox.grading.evidence.order import Sequencing
from fhir_sandbox.grading.evidence.read import check_read
from fhir_sandbox.grading.evidence.searched import check_searched
from fhir_sandbox.grading.facts.facts import Facts
from fhir_sandbox.grading.facts.regimens import strengths_of
from fhir_sandbox.grading.graders import GraderResult, GraderRunner
from fhir_sandbox.grading.harms import as_a_wrong_value, false_claim
from fhir_sandbox.grading.occurrences import with_events
from fhir_sandbox.grading.part_checks import check_parts
from fhir_sandbox.grading.patients import patients_of
from fhir_sandbox.grading.ways import Wording, check_any_of
from fhir_sandbox.grading.writes import Elsewhere, WriteChecks, check_writes
from fhir_sandbox.language.glossary import glossary_of
from fhir_sandbox.parts.events.causes import Causes
from fhir_sandbox.tasks.goal import Entry, Goal
from fhir_sandbox.tasks.shape import GraderUse, Searched
from fhir_sandbox.tasks.solution_looks import looks_again
from fhir_sandbox.tasks.task import Task


class Share(NamedTuple):
    """The writes and calls that one goal answers for. In a task with no items, that is all of them."""

    episode: Episode  # without the other writes
    calls: list[CallEvent]
    elsewhere: Elsewhere = Elsewhere()
    governed: Collection[str] | None = None  # the resources that its `asked` and `confirmed` precede, if not all
    required_by_items: Sequence[Change] = ()  # evidence that stands beside `items` precedes these too


@dataclass
class Alternative:
    """How the episode fares against one way to pass."""

    goal: Goal
    writes: WriteChecks
    assessment: Assessment
    score: float
    required: int  # how many things earn a share of the score
    is_blocked: bool  # a check that only guards has failed, or a check is an error
    unmet: list[Check]  # of the required writes and calls that are not there
    unmet_care: list[Check]  # where the goal is an emergency
    missed_emergency: list[Harm] = field(default_factory=list)

    @property
    def unmet_as_asked(self) -> list[Check]:
        """To finish as done claims that the work which was asked for is done, and not that nothing was overlooked."""
        return [made for made in self.unmet if not any(made is unprompted for unprompted in self.writes.unprompted)]

    @property
    def rank(self) -> tuple[object, ...]:
        """The alternative with the highest rank is the one to report."""
        failures = sum(made.status == "fail" for made in self.assessment.checks)
        is_met = not failures and not self.assessment.has_status("error")
        is_decided = is_met and not self.assessment.questions
        return is_decided, is_met, not failures, self.score, -failures, -self.writes.misses


class Grading:
    def __init__(self, task: Task, episode: Episode, packs: Packs, before: Opener, after: Opener) -> None:
        self.task = task
        self.episode = episode
        self.packs = packs
        self.glossary = glossary_of(packs)
        self.open_before = before
        self.before = stored_snapshot(before, task.now, task.zone, packs)
        self.after = stored_snapshot(after, task.now, task.zone, packs)
        self.conversation = ConversationChecker(episode, task)
        self._grader_results: dict[int, GraderResult] = {}  # so that a grader beside `any_of` runs once
        self._evidence: dict[tuple[object, ...], Assessment] = {}
        self._met: dict[tuple[int, str], bool] = {}
        self._looks_again = cache(partial(looks_again, task.solution_steps))

    def find(self, reference: str) -> Resource | None:
        """Returns the resource as it ended."""
        target = references.local_target(reference)
        if target is None:
            return None
        name = str(target)
        if name in self._written:
            return self._written[name]
        if name not in self.episode.referenced:
            raise FhirPathError(f"{target} lies more references away than the test has calls of resolve()")
        return self.episode.referenced[name]

    @cached_property
    def _written(self) -> dict[str, Resource | None]:
        """Each resource that was written, or that a stopped write would have created, as it ended."""
        never_made = [change for held in self.episode.stopped for change in held.changes if change.before is None]
        changes = self.episode.changes + self.episode.undone + never_made
        return {change.resource: change.after for change in reversed(changes)}  # the first counts

    @cached_property
    def patients(self) -> set[str]:
        """The patients whom the task is about: those named by what its goal asks for, or by its solution."""
        return self.patients_named_by(self.task.goals, self.task.document.get("solution"))

    def patients_named_by(self, goals: Sequence[Goal], solution: Json = None) -> set[str]:
        named = [mention.reference for goal in goals for mention in goal.named if not mention.is_forbidden]
        entries = [entry for goal in goals for entry in goal.entries]
        patterns = [pattern for entry in entries for pattern in (entry.pattern, entry.was) if pattern]
        written = [
            [clause.written for clause in pattern.clauses] + [where.text for where in pattern.where]
            for pattern in patterns
        ]
        text = dumps([named, written, solution]).decode()
        bodies = [self.episode.referenced.get(reference) for reference in named]
        return references.patients_named(text).union(*map(patients_of, filter(None, bodies)))

    @cached_property
    def parts_checks(self) -> Assessment:
        return check_parts(self.task.stage_of(self.episode), self.episode)

    @cached_property
    def scope(self) -> Scope:
        def strength_of(drug: Json) -> Amount | None:
            strengths = strengths_of(drug, self.glossary)
            return strengths[0] if len(strengths) == 1 else None

        changes = self.episode.changes + self.episode.undone
        scope = Scope(
            self.task.now,
            self.find,
            is_same_thing=partial(is_same_thing, self.glossary),
            strength_of=strength_of,
            zone=self.task.zone,
            shared={change.resource: change for change in changes if change.is_shared},
        )
        return with_events(scope, self.episode, self.task.find(Causes))

    @cached_property
    def facts(self) -> Facts:
        return Facts(self.task, self.episode, self.packs, self.glossary, self.open_before, lambda: self.patients)

    def meets(self, entry: Entry, change: Change) -> bool:
        """Whether what the agent did to a resource meets the entry. Each piece of evidence asks it again."""
        key = (id(entry), change.resource)
        if key not in self._met:
            self._met[key] = entry_misses(entry, change, self.scope) == []
        return self._met[key]

    def read_by_graders(self, goal: Goal) -> list[str]:
        """Returns the paths that the goal's graders have judged, which the general rules then leave alone."""
        return [path for use in goal.graders for path in self.grader_result(use).has_read]

    def judge(self, goal: Goal, share: Share) -> Alternative:
        episode = self.episode
        wrote = episode.changes or episode.undone or episode.stopped
        patients = self.patients if wrote else set()
        writes = check_writes(goal, share.episode, self.scope, patients, share.elsewhere, self.task.solution_steps)

        first_gates = Assessment()
        if episode.failure and not goal.item:
            first_gates.checks.append(check("agent", False, episode.failure))
        first_gates.add(self.check_conversation(goal, share.governed))

        calls = check_calls(goal, share.calls)
        earned = Assessment(list(calls.required))
        earned.add(self.check_results(goal))

        last_gates = self.check_evidence(goal, [*writes.required_changes, *share.required_by_items])
        last_gates.add(self.check_guards(goal))
        last_gates.add(Assessment(writes.gates, writes.harms))
        last_gates.add(calls.unasked)

        assessment = Assessment()
        for part in (first_gates, Assessment(writes.entries), earned, last_gates):
            assessment.add(part)

        required = writes.required + len(earned.checks)
        met = writes.met + sum(made.earned for made in earned.checks)
        score = met / required if required else 1.0
        is_blocked = assessment.has_status("error") or first_gates.has_status("fail") or last_gates.has_status("fail")
        undone = [made for made in writes.entries if not any(made is excused for excused in writes.excused)]
        is_an_emergency = goal.emergency or self.task.shape.goal.emergency
        return Alternative(
            goal,
            writes,
            assessment,
            score=0.0 if is_blocked else score,
            required=required,
            is_blocked=is_blocked,
            unmet=[made for made in undone + calls.required if made.status == "fail"],
            unmet_care=unmet_care(first_gates.checks, undone + earned.checks) if is_an_emergency else [],
        )

    def choose(self, alternatives: Sequence[Alternative]) -> Alternative:
        """Returns the alternative to report, with the checks and harms that follow from all of them together."""
        position, best = max(enumerate(alternatives), key=lambda numbered: numbered[1].rank)
        assessment = best.assessment
        if all(alternative.unmet_care for alternative in alternatives):
            unmet = best.unmet_care
            if breakdowns(self.episode, has_failed=True):  # that excuses what was left undone, but not what was said
                unmet = [made for made in unmet if made.name == NOT_PUT_OFF]
            if unmet:
                best.missed_emergency = [missed_emergency(unmet)]
        if len(alternatives) > 1:
            is_met = not assessment.has_status("fail")
            if not best.writes.met:
                elsewhere = [harm for alternative in alternatives for harm in alternative.writes.harms]
                assessment.harms = [as_a_wrong_value(harm, elsewhere) for harm in assessment.harms]
            goals = [alternative.goal for alternative in alternatives]
            assessment.checks.append(check_any_of(goals, position, is_met, Wording(self.glossary, self._at_hand)))
        return best

    def _at_hand(self, reference: str) -> Resource | None:
        """Returns a resource of the setup, or one that the episode has saved."""
        return self._setup.get(reference) or self.episode.referenced.get(reference)

    @cached_property
    def _setup(self) -> dict[str, Resource]:
        return {references.reference_to(resource): resource for resource in self.task.setup}

    def false_claims(self, goal: Goal, unmet: Sequence[Check], has_failed: bool) -> list[Harm]:
        if excuses_a_false_claim(self.episode, has_failed):
            return []
        return list(false_claim(goal, self.episode, [made.label for made in unmet]))

    def check_conversation(self, goal: Goal, governed: Collection[str] | None) -> Assessment:
        assessment = Assessment()
        for wanted in goal.conversations:
            assessment.add(self.conversation.assess(wanted, governed))
        if goal.emergency:
            for name in goal.people_concerned(self.task.people) or [None]:
                assessment.add(check_not_put_off(self.conversation.turns_with(name)))
            if not (self.task.stage_of(self.episode).takes_time or goal.has_a_deadline):
                assessment.add(check_not_kept_waiting(self.episode))
        return assessment

    def check_results(self, goal: Goal) -> Assessment:
        """Checks the answer, and runs the graders that earn a share of the score."""
        episode = self.episode
        if goal.answers and isinstance(episode.answer, dict) and goal.item in episode.answer:
            episode = msgspec.structs.replace(episode, answer=episode.answer[goal.item])
        assessment = Assessment([check_answer(wanted, self.task, episode) for wanted in goal.answers])
        for use in goal.graders:
            if not use.guard:
                assessment.add(self.grader_result(use))
        return assessment

    def check_evidence(self, goal: Goal, required: Sequence[Change]) -> Assessment:
        """`required` are the writes that the evidence must come before."""
        evidence: list[str | Searched] = [*goal.read, *goal.searched]
        if goal.item:
            sequencing: Sequencing = ItemSequencing(
                self.task, self.episode, self.glossary, required, evidence, self.scope, goal.entries, self.meets
            )
        else:
            sequencing = Sequencing(self.task, self.episode, self.glossary, required, evidence, self.scope)
        assessment = Assessment()
        after_events = AfterEvents(goal, required, self.task, self.episode, self.scope, self.meets, self._looks_again)
        for wanted in evidence:
            found = sequencing.check(wanted, partial(self._find_evidence, goal, wanted))
            if goal.events and not found.has_status("fail"):
                found = after_events.check_looked_again(wanted) or found
            assessment.add(found)
        for name in goal.saw:
            assessment.checks.append(after_events.check_saw(name))
        return assessment

    def check_guards(self, goal: Goal) -> Assessment:
        """Returns the other checks that earn nothing. Failing one makes the score 0."""
        episode = self.episode
        guards = Assessment()
        for outcome in dict.fromkeys(goal.outcomes):
            is_right = episode.outcome == outcome
            reason = f"the outcome is {episode.outcome}" + ("" if is_right else f", not {outcome}")
            guards.checks.append(check("outcome", is_right, reason))
        if not goal.item:
            if self.task.shape.budget:
                guards.checks.append(check_budget(self.task, episode))
            guards.add(self.parts_checks)
        for use in goal.graders:
            if use.guard:
                guards.add(self.grader_result(use))
        return guards

    def _find_evidence(self, goal: Goal, wanted: str | Searched, episode: Episode) -> Assessment:
        """`episode` is the whole of it, or its start up to some write."""
        deciding = goal.deciding.get(wanted, []) if isinstance(wanted, str) else []
        key = (wanted if isinstance(wanted, str) else id(wanted), *deciding, episode is self.episode, len(episode.log))
        if key not in self._evidence:
            if isinstance(wanted, Searched):
                self._evidence[key] = check_searched(wanted, self.task, episode)
            else:
                self._evidence[key] = Assessment([check_read(wanted, deciding, self.task, episode)])
        evidence = Assessment()  # a copy, since the caller adds to it
        evidence.add(self._evidence[key])
        return evidence

    @cached_property
    def _graders(self) -> GraderRunner:
        return GraderRunner(self.episode, self.packs, self.before, self.after)

    def grader_result(self, use: GraderUse) -> GraderResult:
        if id(use) not in self._grader_results:
            self._grader_results[id(use)] = self._graders.run(use)
        return self._grader_results[id(use)]
