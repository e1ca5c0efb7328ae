"""Checking one task: its solution and its solver must pass, and so must each variant; no mutant may pass."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import get_args

from fhir_sandbox.client.control import Opened
from fhir_sandbox.core.errors import InputError, SandboxError, shorten
from fhir_sandbox.core.task_errors import TaskError
from fhir_sandbox.core.verdict import Verdict
from fhir_sandbox.parts.laboratory.results import PendingResults
from fhir_sandbox.runs.agents.interface import AgentResult
from fhir_sandbox.runs.agents.reference import Reference
from fhir_sandbox.runs.agents.solver import Solver, has_guesser
from fhir_sandbox.runs.checking.conduct_mutants import conduct_mutants
from fhir_sandbox.runs.checking.element_mutants import ElementMutants
from fhir_sandbox.runs.checking.mutants import mutants, writes_to_alter
from fhir_sandbox.runs.checking.play import Candidate
from fhir_sandbox.runs.checking.player import UNGUARDED, Player
from fhir_sandbox.runs.checking.text_mutants import text_mutants
from fhir_sandbox.runs.checking.true_extras import true_extras
from fhir_sandbox.runs.checking.variants import variants
from fhir_sandbox.runs.checking.wording import Wording
from fhir_sandbox.sandbox.judging import Graded, grade_sandbox
from fhir_sandbox.server.hosting import Hosted
from fhir_sandbox.tasks.job import Guess
from fhir_sandbox.tasks.rendering import with_content
from fhir_sandbox.tasks.task import Task

_IF_UNDECIDED = (
    "Have the goal match that element, put those words in the instruction in double quotes, or take them out of the "
    "solution. If a grader asks the question, have it decide for the solution."
)
_LONGEST_REASON = 600  # characters. A question may quote a whole attachment.
# How many mutants of a kind each task of a family gets, where it is not 1.
_SHARES = {"contradicting-text": 3, "wrong-link": 2}


@dataclass
class Checked:
    id: str
    family: str
    variants: int = 0
    mutants: int = 0
    undecided: int = 0  # of the mutants
    problems: list[str] = field(default_factory=list)
    is_too_loose: bool = False  # one of the problems is that something wrong did not fail

    def add_too_loose(self, cause: str) -> None:
        self.is_too_loose = True
        self.problems.append(f"too loose, {cause}")

    def as_json(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "is_too_loose"}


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
                checked.problems.append(f"the solution is {_why(verdict)}\n  {_IF_UNDECIDED}")
            elif not verdict.passed:
                checked.problems.append(f"the solution fails: {_why(verdict)}")
            if task.shape.solver:
                solved = self._run(partial(self._solver.act, task), task).verdict
                if not solved.passed:
                    checked.problems.append(f"the solver, working from the chart, disagrees: {_why(solved)}")
            self._try_wrong_agents(task, checked)
            if verdict.passed:
                with closing(Player(self._sandboxes, task, episode)) as player:
                    if _try_variants(player, checked):
                        _try_mutants_of_the_goal(player, checked)
                        _try_candidates(player, checked, in_full)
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


def _why(verdict: Verdict) -> str:
    return shorten(str(verdict).partition("\n")[0], _LONGEST_REASON)


def _require_failure(checked: Checked, story: str, fails: str, verdict: Verdict) -> None:
    """`fails` is the start of the name of a check that must fail."""
    failed = [check.name for check in verdict.checks if check.status == "fail"]
    if "agent" in failed or verdict.passed is None:
        checked.problems.append(f"{story} cannot be played: {_why(verdict)}")
    elif verdict.passed:
        checked.add_too_loose(f"it passes {story}")
    elif not any(name.startswith(fails) for name in failed):
        checked.problems.append(f'{story} fails, but no check that starts with "{fails}": {_why(verdict)}')


def _try_variants(player: Player, checked: Checked) -> bool:
    """Returns False if the solution's own end state fails, since every mutant would then fail, and prove nothing."""
    solved = player.play
    extras = true_extras(solved, player.task, player.search)
    for name, play in [("its end state, written directly", solved), *variants(solved), *extras]:
        verdict = player.perform(play)
        if verdict is None:
            continue
        checked.variants += 1
        if not verdict.passed:
            how = "leaves undecided" if verdict.is_undecided else "fails"
            checked.problems.append(f"too strict, it {how} {name}: {_why(verdict)}")
            if play is solved:
                return False
    return True


def _try_mutants_of_the_goal(player: Player, checked: Checked) -> None:
    task = player.task
    for kind, story, play, may_be_undecided in mutants(player.play, player.others, task.leaves_writes_to_graders):
        is_an_order = task.find(PendingResults) and any(write.type == "ServiceRequest" for write in play.writes)
        if kind not in task.shape.unchecked and not is_an_order:
            _count(checked, f"{story} [{kind}]", player.perform(play), may_be_undecided)


def _try_candidates(player: Player, checked: Checked, in_full: bool) -> None:
    """A task's share is drawn by its digest, so the tasks of a family try different ones."""
    candidates = [candidate for candidate in _candidates(player) if candidate.kind not in player.task.shape.unchecked]
    if not in_full:
        Random(player.task.digest).shuffle(candidates)
    tried: Counter[str] = Counter()
    for kind, story, build, may_be_undecided in candidates:
        if not in_full and tried[kind] == _SHARES.get(kind, 1):
            continue
        play = build()
        if play is not None and play != player.play:
            verdict = player.perform(play)
            tried[kind] += verdict is not None
            _count(checked, f"{story} [{kind}]", verdict, may_be_undecided)


def _candidates(player: Player) -> Iterator[Candidate]:
    play = player.play
    task = player.task
    wording = Wording(task)
    for position, write in writes_to_alter(play, task.leaves_writes_to_graders):
        if write.after:
            yield from text_mutants(play, position, wording)
            yield from ElementMutants(play, position, task, player.search)
    yield from conduct_mutants(play, task, wording)


def _count(checked: Checked, story: str, verdict: Verdict | None, may_be_undecided: bool) -> None:
    """The verdict is None if the server refused the mutant."""
    if verdict is None:
        return
    checked.mutants += 1
    checked.undecided += verdict.is_undecided
    if verdict.passed:
        checked.add_too_loose(f"it passes {story}")
    elif verdict.is_error:
        checked.problems.append(f"it cannot judge ({_why(verdict)}) {story}")
    elif verdict.is_undecided and not may_be_undecided:
        checked.add_too_loose(f"it leaves to a jury {story}")
