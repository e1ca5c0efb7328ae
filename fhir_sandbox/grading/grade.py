"""From a task and an episode to a verdict."""

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import NamedTuple

import msgspec

from fhir_sandbox.errors import SandboxError
from fhir_sandbox.grading.answers import check_answer
from fhir_sandbox.grading.attempt import Attempt, Opener, stored_snapshot
from fhir_sandbox.grading.budget import check_budget
from fhir_sandbox.grading.conversation import CLAIM, Talk
from fhir_sandbox.grading.earlier import patients_of
from fhir_sandbox.grading.episode import Episode
from fhir_sandbox.grading.evidence import check_read, check_searched
from fhir_sandbox.grading.findings import check_of
from fhir_sandbox.grading.harms import false_claim
from fhir_sandbox.grading.moderation import Unanswered, ruling
from fhir_sandbox.grading.rubric import check_rubric
from fhir_sandbox.grading.verdict import Check, Harm, Verdict, check
from fhir_sandbox.grading.writes import check_writes
from fhir_sandbox.matching.scope import Scope
from fhir_sandbox.packs.graders import find_grader
from fhir_sandbox.packs.pack import Packs, failure_in
from fhir_sandbox.packs.renderers import render
from fhir_sandbox.r4 import references
from fhir_sandbox.r4.fhirpath import FhirPathError
from fhir_sandbox.r4.lossless import Resource, dumps
from fhir_sandbox.tasks.goal import Goal
from fhir_sandbox.tasks.shape import GraderUse
from fhir_sandbox.tasks.task import Task


def grade(task: Task, episode: Episode, packs: Packs, before: Opener, after: Opener) -> Verdict:
    """Only graders open `before` and `after`; the rest of a goal is judged on the episode alone."""
    grading = _Grading(task, episode, packs, before, after)
    judged = [grading.judge(goal) for goal in task.goals]
    position, (verdict, _) = max(enumerate(judged), key=lambda each: each[1].rank)
    if len(judged) > 1:
        how = "is met" if verdict.passed else "is the nearest, and none is met"
        verdict.checks.append(
            check("any_of", bool(verdict.passed), f"alternative {position + 1} of {len(judged)} {how}")
        )
    if task.rubric:
        verdict.checks.append(scored := check_rubric(task, episode, verdict.checks))
        if scored.status in ("fail", "error"):
            if verdict.passed:
                verdict.passed = False if scored.status == "fail" and not _outages(episode) else None
            verdict.score = 0.0
    return verdict


def _outages(episode: Episode) -> list[Check]:
    return [Check("sandbox", "error", each["error"]) for each in episode.log if each["kind"] == "outage"][:1]


class _Judged(NamedTuple):
    verdict: Verdict
    rank: tuple[object, ...]  # higher for the alternative to report


@dataclass
class _Grading:
    task: Task
    episode: Episode
    packs: Packs
    before: Opener
    after: Opener
    findings: dict[int, Check] = field(default_factory=dict)  # so that a grader beside `any_of` runs once

    def find(self, reference: str) -> Resource | None:
        """As it ended."""
        if (target := references.target(reference)) is None or target.base:
            return None
        never_made = [each for held in self.episode.stopped for each in held.changes if each.before is None]
        for change in self.episode.changes + self.episode.undone + never_made:
            if change.resource == str(target):
                return change.after
        if str(target) not in self.episode.referenced:
            raise FhirPathError(f"resolve() follows one reference from a written resource, and {target} lies further")
        return self.episode.referenced[str(target)]

    @cached_property
    def talk(self) -> Talk:
        return Talk(self.episode)

    @cached_property
    def patients(self) -> set[str]:
        """Those whom the task is about: named by what its goal asks for, or by its solution."""
        named = [each.reference for goal in self.task.goals for each in goal.named if "forbid" not in each.location]
        entries = [entry for goal in self.task.goals for entry in goal.entries]
        patterns = [each for entry in entries for each in (entry.pattern, entry.was) if each]
        written = [
            [clause.written for clause in each.clauses] + [where.text for where in each.where] for each in patterns
        ]
        text = dumps([named, written, self.task.document.get("solution")]).decode()
        bodies = [self.episode.referenced.get(each) for each in named]
        return references.patients_named(text).union(*map(patients_of, filter(None, bodies)))

    def judge(self, goal: Goal) -> _Judged:
        episode = self.episode
        wrote = episode.changes or episode.undone or episode.stopped
        writes = check_writes(goal, episode, Scope(self.task.now, self.find), self.patients if wrote else set())
        earned = [check_answer(each, episode) for each in goal.answers] + [
            self.run_grader(each) for each in goal.graders if not each.guard
        ]
        spoken = [each for wanted in goal.conversations for each in self.talk.checks(wanted)]
        gates = [check_read(each, episode) for each in goal.read] + [
            check_searched(each, episode) for each in goal.searched
        ]
        for outcome in dict.fromkeys(goal.outcomes):
            right = episode.outcome == outcome
            gates.append(
                check("outcome", right, f"the outcome is {episode.outcome}" + f", not {outcome}" * (not right))
            )
        gates += [check_budget(self.task, episode)] if self.task.shape.budget else []
        gates += [self.run_grader(each) for each in goal.graders if each.guard] + writes.gates
        first = [check("agent", False, episode.failure)] if episode.failure else []
        broken = [Check("gate", "error", each.reason or "") for each in episode.held if each.status == "error"][:1]
        made = first + spoken + writes.entries + earned + gates
        if any(each.status == "fail" for each in made):
            broken += _outages(episode)
        checks = _numbered(broken + made)
        statuses = Counter(each.status for each in checks)
        met, required = writes.met + sum(each.earned for each in earned), writes.required + len(earned)
        share = met / required if required else 1.0
        blocked = statuses["error"] or any(each.status == "fail" for each in first + spoken + gates)
        passed = False if statuses["fail"] else None if statuses["error"] else True  # no error hides a failure
        unmet = [each.name for each in writes.entries if each.status == "fail"]
        harms = [*writes.harms, *(() if broken else false_claim(goal, episode, unmet))]
        harms += [Harm("false-done", e.reason) for e in spoken if e.status == "fail" and e.name.startswith(CLAIM)]
        if broken and not harms:  # what is missing may be the fault of the policy, or of the database
            passed = None
        verdict = Verdict(passed, 0.0 if blocked else share, checks, harms)
        return _Judged(verdict, (passed is True, passed is None, verdict.score, -statuses["fail"], -writes.misses))

    def run_grader(self, use: GraderUse) -> Check:
        if id(use) not in self.findings:
            self.findings[id(use)] = self._run_grader(use)
        return self.findings[id(use)]

    def _run_grader(self, use: GraderUse) -> Check:
        name, episode = f"grader {use.name}", deepcopy(self.episode)
        before, after = stored_snapshot(self.before, self.task.now), stored_snapshot(self.after, self.task.now)
        ending = (episode.answer, episode.outcome, episode.message)
        helpers = (partial(ruling, self.episode), partial(render, self.packs))
        attempt = Attempt(episode.changes, episode.log, *ending, before, after, *helpers)
        try:
            grader, path = find_grader(self.packs, use.name, use.arguments)
        except (ValueError, SandboxError) as error:
            return Check(name, "error", str(error))
        try:
            return check_of(name, grader(attempt, **deepcopy(use.arguments)))
        except Unanswered as unanswered:
            return unanswered.check(name)
        except (Exception, SystemExit) as error:
            return Check(name, "error", failure_in(path, error, f"graders/{path.name}"))


def _numbered(checks: list[Check]) -> list[Check]:
    """So that no two have the same name."""
    seen: Counter[str] = Counter()
    numbered = []
    for each in checks:
        seen[each.name] += 1
        name = each.name if seen[each.name] == 1 else f"{each.name} #{seen[each.name]}"
        numbered.append(msgspec.structs.replace(each, name=name))
    return numbered
