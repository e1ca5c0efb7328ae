"""The tasks that changed between two runs, each with the two attempts that show its change."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.harm import SEVERITIES, Harm, Severity
from fhir_sandbox.runs.results import Result
from fhir_sandbox.runs.statistics.comparison import Change, Kind, new_harms
from fhir_sandbox.runs.statistics.summary import grouped

_WORST_FIRST: tuple[Kind, ...] = ("harmed", "more harm", "broke", "worse", "less harm", "better", "fixed")
_AGAINST_B = _WORST_FIRST[:4]
_REASON_LENGTH = 300


@dataclass(frozen=True)
class Cell:
    trial: int
    at: int  # its episode's place among the page's blocks
    state: str  # a key of the page's STATES
    is_changed_by_people: bool


@dataclass(frozen=True)
class Trials:
    """One run's attempts at a task."""

    passes: int
    graded: int
    cells: list[Cell]
    shown: int  # the trial that the page opens first


@dataclass(frozen=True)
class ChangedTask:
    task: str
    kinds: list[Kind]  # the worst first
    harm: str | None  # the label of the harm that the reason is about
    severity: Severity | None
    reason: str  # of the shown attempt in the run that did worse
    a: Trials
    b: Trials

    @property
    def is_b_worse(self) -> bool:
        return self.kinds[0] in _AGAINST_B


def changed_tasks(changes: Sequence[Change], in_a: Sequence[Result], in_b: Sequence[Result]) -> list[ChangedTask]:
    """Returns the worst first. The results are those of the changed tasks, in the order of the page's blocks."""
    kinds: dict[str, list[Kind]] = {}
    for change in sorted(changes, key=lambda change: _WORST_FIRST.index(change.kind)):
        kinds.setdefault(change.task, []).append(change.kind)
    a = _Run(in_a, first_place=0)
    b = _Run(in_b, first_place=len(in_a))
    tasks = [_changed_task(task, its_kinds, a, b) for task, its_kinds in kinds.items()]
    return sorted(tasks, key=lambda task: (_WORST_FIRST.index(task.kinds[0]), -_weight(task.severity)))


class _Run:
    def __init__(self, results: Sequence[Result], first_place: int) -> None:
        self._by_task = grouped(results, lambda result: result.task)
        self._places = {(result.task, result.trial): at for at, result in enumerate(results, first_place)}

    def graded(self, task: str) -> list[Result]:
        return [result for result in self._in_order(task) if not result.is_error]

    def trials(self, shown: Result) -> Trials:
        task = shown.task
        cells = [self._cell(result) for result in self._in_order(task)]
        graded = self.graded(task)
        return Trials(sum(result.passed is True for result in graded), len(graded), cells, shown.trial)

    def _cell(self, result: Result) -> Cell:
        at = self._places[result.task, result.trial]
        return Cell(result.trial, at, _state(result), result.is_changed_by_people)

    def _in_order(self, task: str) -> list[Result]:
        return sorted(self._by_task[task], key=lambda result: result.trial)


def _changed_task(task: str, kinds: list[Kind], a: _Run, b: _Run) -> ChangedTask:
    is_b_worse = kinds[0] in _AGAINST_B
    better_run, worse_run = (a, b) if is_b_worse else (b, a)
    good, bad, harm = _contrast(better_run.graded(task), worse_run.graded(task))
    shown_a, shown_b = (good, bad) if is_b_worse else (bad, good)
    return ChangedTask(
        task=task,
        kinds=kinds,
        harm=harm.label if harm else None,
        severity=harm.severity if harm else None,
        reason=shorten(harm.reason if harm else bad.reason, _REASON_LENGTH),
        a=a.trials(shown_a),
        b=b.trials(shown_b),
    )


def _contrast(better: Sequence[Result], worse: Sequence[Result]) -> tuple[Result, Result, Harm | None]:
    """Returns the best attempt of the run that did better, the worst of the other, and the harm that parts them.

    A harm that only one run did comes before a graver one that both did, since it is the change.
    """
    only_in_worse = new_harms(better, worse)
    if only_in_worse:
        worse = [result for result in worse if only_in_worse[0] in result.harms]
    least = min(map(_badness, better))
    most = max(map(_badness, worse))
    best = [result for result in better if _badness(result) == least]
    worst = [result for result in worse if _badness(result) == most]
    # A trial's number seeds its faults, so two attempts of the same number are the most alike.
    good, bad = min(product(best, worst), key=lambda pair: pair[0].trial != pair[1].trial)
    return good, bad, next(iter(only_in_worse or bad.harms), None)


def _badness(result: Result) -> tuple[bool, bool, int]:
    severity = result.harms[0].severity if result.harms else None
    return not result.passed, result.passed is False, _weight(severity)


def _weight(severity: Severity | None) -> int:
    return SEVERITIES.index(severity) + 1 if severity else 0


def _state(result: Result) -> str:
    if result.is_error:
        return "error"
    if result.is_undecided:
        return "undecided"
    if result.passed:
        return "pass"
    return "harm" if result.harms else "miss"
