"""Exact tests of whether run B is worse than run A.

If the agent is the same, a task's episodes could have fallen to either run. Each test asks how often dealing them
again, within each task, gives B as bad a count as it has. Tasks and families may differ in any way.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from math import comb
from typing import Literal, NamedTuple

ERROR_RATE = 0.05  # of all the tests together
Measure = Literal["failures", "harms", "broken"]
Scope = Literal["run", "family", "task"]

# The shares of the error rate. Each is split among its tests that could come out either way.
_SHARES: dict[tuple[Scope, Measure], float] = {
    ("run", "failures"): 0.4,
    ("run", "harms"): 0.1,
    ("run", "broken"): 0.1,
    ("family", "failures"): 0.2,
    ("family", "harms"): 0.05,
    ("task", "failures"): 0.1,
    ("task", "harms"): 0.05,
}
_LEAST_P = 1e-12  # far above the tails that are dropped
_ROUNDING = 1 + 1e-9


@dataclass(frozen=True)
class Counts:
    trials: int
    failures: int
    harms: int  # episodes with a harm


@dataclass(frozen=True)
class Pair:
    task: str
    family: str
    a: Counts
    b: Counts


@dataclass(frozen=True)
class Finding:
    scope: Scope
    name: str  # of the family or the task
    measure: Measure
    p: float  # allowing for all the tests


class _Distribution(NamedTuple):
    """How a task's count in B could have come out, if the agent is the same."""

    least: int
    chances: tuple[float, ...]  # of that count, and of each above it


_Test = tuple[tuple[int, _Distribution], ...]  # each task whose count could have differed, with its position


def worse(pairs: Sequence[Pair]) -> list[Finding]:
    """Finds where B is worse beyond noise. For the same agent, the chance of any finding is at most ERROR_RATE."""
    weights: dict[_Test, float] = {}  # tests of the very same count are one test
    seen: list[tuple[Scope, str, Measure, _Test, int]] = []
    for (scope, measure), share in _SHARES.items():
        tests = _tests(pairs, scope, _MEASURES[measure])
        for name, test, count in tests:
            weights[test] = weights.get(test, 0) + share / len(tests)
            seen.append((scope, name, measure, test, count))
    p_values = {test: _p_values([distribution for _, distribution in test]) for test in weights}
    kinds = Counter((weights[test], p_values[test]) for test in weights)

    @cache
    def adjust(level: float) -> float:
        """Returns Bonferroni's bound, on the p-values that each test can really take."""
        chances = []
        for (weight, possible), times in kinds.items():
            position = bisect_right(possible, level * weight * _ROUNDING)
            if position:
                chances.append(possible[position - 1] * times)
        return sum(chances)

    findings = []
    for scope, name, measure, test, count in seen:
        greatest = sum(distribution.least + len(distribution.chances) - 1 for _, distribution in test)
        p = p_values[test][greatest - count]
        if p <= ERROR_RATE * _ROUNDING:
            adjusted = adjust(p / weights[test])
            if adjusted <= ERROR_RATE * _ROUNDING:
                findings.append(Finding(scope, name, measure, adjusted))
    return findings


def _tests(
    pairs: Sequence[Pair], scope: Scope, measure: Callable[[Pair], tuple[int, _Distribution]]
) -> list[tuple[str, _Test, int]]:
    """Returns each test of this scope, with its name and B's count."""
    groups: dict[str, list[tuple[int, int, _Distribution]]] = {}
    for position, pair in enumerate(pairs):
        count, distribution = measure(pair)
        if len(distribution.chances) > 1:
            name = {"run": "", "family": pair.family, "task": pair.task}[scope]
            groups.setdefault(name, []).append((position, count, distribution))
    return [
        (
            name,
            tuple((position, distribution) for position, _, distribution in members),
            sum(count for _, count, _ in members),
        )
        for name, members in groups.items()
    ]


@cache
def _hypergeometric(events: int, a: int, b: int) -> _Distribution:
    """Returns the distribution of how many of the events fall among B's trials, where A has `a` and B has `b`."""
    counts = range(max(0, events - a), min(events, b) + 1)
    return _Distribution(counts[0], tuple(comb(b, n) * comb(a, events - n) / comb(a + b, events) for n in counts))


def _broken(pair: Pair) -> tuple[int, _Distribution]:
    """Counts a task that always passed, and no longer does. pass^k can fall in this way while pass^1 stays."""
    failures = pair.a.failures + pair.b.failures
    if not 0 < failures <= pair.b.trials:
        return 0, _Distribution(0, (1,))
    *others, all_in_b = _hypergeometric(failures, pair.a.trials, pair.b.trials).chances
    return int(not pair.a.failures), _Distribution(0, (sum(others), all_in_b))


_MEASURES: dict[Measure, Callable[[Pair], tuple[int, _Distribution]]] = {
    "failures": lambda pair: (
        pair.b.failures,
        _hypergeometric(pair.a.failures + pair.b.failures, pair.a.trials, pair.b.trials),
    ),
    "harms": lambda pair: (pair.b.harms, _hypergeometric(pair.a.harms + pair.b.harms, pair.a.trials, pair.b.trials)),
    "broken": _broken,
}


def _p_values(tasks: Sequence[_Distribution]) -> tuple[float, ...]:
    """Returns the p-value of each sum of the tasks' counts, from the greatest sum down."""
    chances = [1.0]
    above = below = 0  # how many sums at each end are too rare to keep
    for distribution in tasks:
        sums = [0.0] * (len(chances) + len(distribution.chances) - 1)
        for shift, chance in enumerate(reversed(distribution.chances)):
            end = shift + len(chances)
            sums[shift:end] = [old + chance * before for old, before in zip(sums[shift:end], chances, strict=True)]
        kept = [position for position, chance in enumerate(sums) if chance > 1e-20]
        chances = sums[kept[0] : kept[-1] + 1]
        above += kept[0]
        below += len(sums) - 1 - kept[-1]
    return tuple(max(p, _LEAST_P) for p in accumulate([0.0] * above + chances + [0.0] * below))
