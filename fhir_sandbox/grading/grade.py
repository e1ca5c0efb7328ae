"""From a task and an episode to a verdict."""

from fhir_sandbox.core.episode import Episode
from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.core.verdict import Verdict
from fhir_sandbox.fhir.snapshot import Opener
from fhir_sandbox.grading.alternatives import Grading, Share
from fhir_sandbox.grading.calls import calls_made
from fhir_sandbox.grading.conclusion import conclude, numbered
from fhir_sandbox.grading.general import apply_general_rules
from fhir_sandbox.grading.items.grade import grade_items
from fhir_sandbox.grading.rubric import check_rubric
from fhir_sandbox.grading.rulings import settle, upheld_rest
from fhir_sandbox.tasks.task import Task


def grade(task: Task, episode: Episode, packs: Packs, before: Opener, after: Opener) -> Verdict:
    """`before` and `after` are opened only for graders, and for a chart that the task's setup does not hold."""
    grading = Grading(task, episode, packs, before, after)
    if task.items:
        return grade_items(grading)

    everything = Share(episode, calls_made(episode))
    best = grading.choose([grading.judge(goal, everything) for goal in task.goals])
    assessment = best.assessment
    has_failed = assessment.has_status("fail")
    assessment.harms += grading.false_claims(best.goal, best.unmet_as_asked, has_failed) + best.missed_emergency

    has_read = grading.read_by_graders(best.goal)
    gates = apply_general_rules(grading.facts, best.goal, best.writes.accepted, has_read, has_failed)
    questions = assessment.questions + gates.questions
    gates.questions = []
    if questions and not any(made.status in ("fail", "error") for made in assessment.checks + gates.checks):
        gates.add(settle(questions + upheld_rest(episode), episode))
    if task.rubric:
        gates.checks.append(check_rubric(task, episode, numbered(assessment.checks)))
    is_blocked = gates.has_status("fail") or gates.has_status("error")
    assessment.questions = []
    assessment.add(gates)
    return conclude(task, episode, assessment, 0.0 if is_blocked else best.score)
