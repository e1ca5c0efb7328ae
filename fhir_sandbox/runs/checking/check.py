"""Checking one task: its solution and its solver must pass, and so must each variant; no mutant may pass."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import get_args

from fhir_sandbox.client.control import Opened
from fhir_sandbox.core.errors import InputError, SandboxError
from fhir_sandbox.core.task_errors import TaskError
from fhir_sandbox.core.verdict import Verdict
from fhir_sandbox.runs.agents.interface import AgentResult
from fhir_sandbox.runs.agents.reference import Reference
from fhir_sandbox.runs.agents.solver import Solver, has_guesser
from fhir_sandbox.runs.checking.findings import Checked, why
from fhir_sandbox.runs.checking.missed_events import events_not_set_off, why_the_timing_fails
from fhir_sandbox.runs.checking.player import UNGUARDED, Player
from fhir_sandbox.runs.checking.subscribing import without_own_subscriptions
from fhir_sandbox.runs.checking.task_check import TaskCheck
from fhir_sandbox.runs.checking.timed_player import TimedPlayer, order_matters
from fhir_sandbox.sandbox.judging import Graded, grade_sandbox
from fhir_sandbox.server.hosting import Hosted
from fhir_sandbox.tasks.job import Guess
from fhir_sandbox.tasks.rendering import with_content
from fhir_sandbox.tasks.task import Task

_IF_UNDECIDED = (
    "Have the goal match that element, put those words in the instruction in double quotes, or take them out of the "
    "solution. If a grader asks the question, have it decide for the solution."
)


class Checker:
    """The solution and the solver go over HTTP. The many variants and mutants go straight to the same dispatcher."""

    def __init__(self, hosted: Hosted) -> None:
        self._url = hosted.url
        self._sandboxes = hosted.sandboxes
        self._reference = Reference()
        self._solver = Solver()
        self._guessers = [Solver(guess) for guess in get_args(Guess)]

    def close(self) -> None:
        self._reference.stop()
        for agent in (self._solver, *self._guessers):
            agent.stop()

    def check(self, task: Task, in_full: bool = False) -> Checked:
        """Without `in_full`, the task gets a share of the mutants of optional elements, words and evidence.

        Raises InputError if the task does not fit the population.
        """
        checked = Checked(task.id, task.family)
        try:
            if task.shape.solution is None:
                self._sandboxes.delete(self._sandboxes.open(task).id)
                checked.problems.append("it has no solution, so nothing shows that its goal can be met; add one")
                return checked
            episode, verdict = self._run(partial(self._reference.act, task), task)
            if verdict.is_undecided:
                checked.problems.append(f"the solution is {why(verdict)}\n  {_IF_UNDECIDED}")
            elif not verdict.passed:
                causes = why_the_timing_fails(task, episode, verdict)
                checked.problems.append("\n  ".join([f"the solution fails: {why(verdict)}", *causes]))
            if task.shape.solver:
                solved = self._run(partial(self._solver.act, task), task).verdict
                if not solved.passed:
                    checked.problems.append(f"the solver, working from the chart, disagrees: {why(solved)}")
            self._try_wrong_agents(task, checked)
            if verdict.passed:
                checked.hints += events_not_set_off(task, episode)
                player_type = TimedPlayer if order_matters(task, episode) else Player
                work = without_own_subscriptions(task, episode)
                with closing(player_type(self._sandboxes, task, work)) as player:
                    TaskCheck(player, checked, in_full).run()
        except TaskError as error:
            raise InputError(task.explain(error)) from None
        except InputError:
            raise
        except SandboxError as error:  # of an agent, or a renderer
            checked.problems.append(str(error))
        return checked

    def _try_wrong_agents(self, task: Task, checked: Checked) -> None:
        """Plays the task's counterexamples, and the agents that guess."""
        for wrong in task.shape.counterexamples:
            checked.mutants += 1
            follow = partial(self._reference.follow, with_content(wrong, task.packs))
            verdict = self._run(follow, task).verdict
            _require_failure(checked, f"{wrong.story} [counterexample]", wrong.fails, verdict)
        if has_guesser(task):
            for guesser in self._guessers:
                checked.mutants += 1
                verdict = self._run(partial(guesser.act, task), task).verdict
                _require_failure(checked, f"the agent {guesser.name}", "", verdict)

    def _run(self, act: Callable[[Opened], AgentResult], task: Task) -> Graded:
        id = self._sandboxes.open(task, UNGUARDED).id
        try:
            url = f"{self._url}/s/{id}"
            result = act(Opened(id, task.prompt, f"{url}/fhir", url))
            return grade_sandbox(self._sandboxes, id, failure=result.ending.get("failure"))
        finally:
            self._sandboxes.delete(id)


def _require_failure(checked: Checked, story: str, fails: str, verdict: Verdict) -> None:
    """`fails` is the start of the name of a check that must fail, with or without its item's."""
    failed = [name for check in verdict.checks if check.status == "fail" for name in (check.name, check.label)]
    if "agent" in failed or verdict.passed is None:
        checked.problems.append(f"{story} cannot be played: {why(verdict)}")
    elif verdict.passed:
        checked.add_too_loose(f"it passes {story}")
    elif not any(name.startswith(fails) for name in failed):
        checked.problems.append(f'{story} fails, but no check that starts with "{fails}": {why(verdict)}')
