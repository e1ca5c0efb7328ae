"""From a task with items and an episode to a verdict. Each item is judged on its own share of the writes."""

from collections.abc import Collection, Iterable, Mapping
from math import fsum

import msgspec

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.lossless_json import dumps, loads
from fhir_sandbox.core.verdict import UNDECIDED, Assessment, Check, Verdict
from fhir_sandbox.grading.alternatives import Alternative, Grading, Share
from fhir_sandbox.grading.conclusion import breakdowns, conclude, numbered
from fhir_sandbox.grading.general import check_what_was_said, check_what_was_written
from fhir_sandbox.grading.items.division import Item
from fhir_sandbox.grading.items.search import MAX_STEPS
from fhir_sandbox.grading.items.shares import Shares
from fhir_sandbox.grading.rubric import check_rubric
from fhir_sandbox.grading.rulings import settle, upheld_rest
from fhir_sandbox.grading.words.accounting import WordAccounting
from fhir_sandbox.grading.writes import NO_OTHER_WRITES
from fhir_sandbox.tasks.goal import Goal, by_item


def grade_items(grading: Grading) -> Verdict:
    task = grading.task
    episode = grading.episode
    chosen = judge_each_item(grading)
    whole_goal = _joined([alternative.goal for alternative in chosen.values()])
    _apply_general_rules(grading, chosen, whole_goal)
    _settle(chosen, episode)
    shared = chosen.pop(None)

    assessment = Assessment()
    for item, alternative in chosen.items():
        assessment.add(_of_item(item, alternative.assessment))
    if task.rubric:
        rubric = check_rubric(task, episode, numbered(assessment.checks + shared.assessment.checks))
        _add_guards(shared, Assessment([rubric]))
    has_strays = any(made.name == NO_OTHER_WRITES for made in assessment.checks)
    assessment.add(_of_item(None, shared.assessment) if has_strays else shared.assessment)
    if episode.failure:  # it explains the rest, so it comes first
        assessment.checks.sort(key=lambda made: made.name != "agent")

    has_failed = assessment.has_status("fail")
    everything = [*chosen.values(), shared]
    unmet = [check for judged in everything for check in _named(judged.goal.item, judged.unmet_as_asked)]
    assessment.harms += grading.false_claims(whole_goal, unmet, has_failed)

    scores = [alternative.score for alternative in everything if alternative.goal.item or alternative.required]
    score = 0.0 if assessment.harms or shared.is_blocked else fsum(scores) / len(scores)
    verdict = conclude(task, episode, assessment, score)
    is_broken = bool(breakdowns(episode, has_failed))
    verdict.items = {name: _standing(chosen[name].assessment, is_broken) for name in task.items}
    if verdict.passed is False and not is_broken:
        questions = [question for alternative in chosen.values() for question in alternative.assessment.questions]
        verdict.undecided = list(dict.fromkeys(questions))
    return verdict


def judge_each_item(grading: Grading) -> dict[Item, Alternative]:
    """Returns how each item fares on its share of the writes, before the general rules."""
    alternatives = by_item(grading.task.goals)
    shares = Shares(grading)

    def judge(item: Item, share: Share) -> Alternative:
        return grading.choose([grading.judge(goal, share) for goal in alternatives[item]])

    # What a stray write was meant for depends on what each item still lacks, so an item that gets one is judged again.
    chosen = {item: judge(item, shares.of(item)) for item in alternatives if item or _has_entries(alternatives[item])}
    lacking = [item for item, alternative in chosen.items() if alternative.unmet]
    for item in shares.add_attempts(lacking) - {None}:
        chosen[item] = judge(item, shares.of(item))
    chosen.pop(None, None)
    required = [change for alternative in chosen.values() for change in alternative.writes.required_changes]
    chosen[None] = judge(None, shares.of(None)._replace(required_by_items=required))

    for alternative in chosen.values():
        alternative.assessment.harms += alternative.missed_emergency
    if shares.gave_up:
        _withhold_judgement(chosen, shares.gave_up)
    return chosen


def _has_entries(goals: Iterable[Goal]) -> bool:
    return any(goal.entries or goal.calls for goal in goals)


def _withhold_judgement(chosen: Mapping[Item, Alternative], items: Collection[Item]) -> None:
    """The division that was found may be unfair to the agent, so nothing that follows from it counts."""
    cause = f"{MAX_STEPS:,} tries found no best way to divide the writes among the items; narrow their entries"
    for item in items:
        chosen[item].assessment = Assessment()
        chosen[item].unmet = []
        _add_guards(chosen[item], Assessment([Check("items", "error", cause)]))


def _joined(goals: Iterable[Goal]) -> Goal:
    """Returns all that the episode had to do, by which its ending is judged."""
    whole = Goal()
    for goal in goals:
        whole.entries += goal.entries
        whole.calls += goal.calls
        whole.answers += goal.answers
        whole.outcomes += goal.outcomes
        whole.graders += goal.graders
    return whole


def _apply_general_rules(grading: Grading, chosen: Mapping[Item, Alternative], whole_goal: Goal) -> None:
    words = WordAccounting(grading.facts, has_failed=False)
    read_for_all = grading.read_by_graders(chosen[None].goal)
    for alternative in chosen.values():
        has_read = read_for_all + grading.read_by_graders(alternative.goal)
        _add_guards(alternative, check_what_was_written(words, alternative.writes.accepted, has_read))
    accepted = [write for alternative in chosen.values() for write in alternative.writes.accepted]
    _add_guards(chosen[None], check_what_was_said(words, whole_goal, accepted))


def _settle(chosen: Mapping[Item, Alternative], episode: Episode) -> None:
    """Leaves the questions that still matter: an item's until it has failed, and the episode's until anything has."""
    has_asked = False
    for item, alternative in chosen.items():  # the keys beside `items` come last
        questions = alternative.assessment.questions
        alternative.assessment.questions = []
        deciding = [alternative] if item else chosen.values()
        if any(made.status in ("fail", "error") for other in deciding for made in other.assessment.checks):
            questions = []
        has_asked |= bool(questions)
        if item is None and has_asked:
            questions += upheld_rest(episode)
        _add_guards(alternative, settle(questions, episode))


def _add_guards(alternative: Alternative, guards: Assessment) -> None:
    alternative.assessment.add(guards)
    if guards.has_status("fail") or guards.has_status("error"):
        alternative.is_blocked = True
        alternative.score = 0.0


def _of_item(item: Item, assessment: Assessment) -> Assessment:
    """Returns the item's part of the verdict. That no write is stray is said only once, and of all writes."""
    checks = [made for made in assessment.checks if (made.name, made.status) != (NO_OTHER_WRITES, "pass")]
    if item and assessment.questions:
        reason = "nothing has read the words in this check's value"
        checks.append(Check(UNDECIDED, "skipped", reason, loads(dumps(assessment.questions))))
    return Assessment(_named(item, checks), assessment.harms, assessment.questions)


def _named(item: Item, checks: Iterable[Check]) -> list[Check]:
    return [msgspec.structs.replace(made, item=item) for made in checks]


def _standing(assessment: Assessment, is_broken: bool) -> bool | None:
    if is_broken:  # as for an episode, only a harm is then the agent's for sure
        return False if assessment.harms else None
    if assessment.has_status("fail"):
        return False
    if assessment.has_status("error") or assessment.questions:
        return None
    return True
