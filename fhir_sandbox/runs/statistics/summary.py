"""The figures of a run. pass^k is the chance that k tries at a task all pass, and pass@k that one of them does."""

import shlex
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import comb
from statistics import fmean
from typing import Literal, NamedTuple, get_args

import msgspec

from fhir_sandbox.core.harm import SEVERITIES, HarmKind, Severity, worst_first
from fhir_sandbox.core.lossless_json import Json
from fhir_sandbox.language.models.messages import Tokens
from fhir_sandbox.runs.results import Dimension, Result, Scores
from fhir_sandbox.runs.statistics.agreement import review_document
from fhir_sandbox.runs.statistics.intervals import Interval, interval

Chance = Callable[[int, int, int], Fraction]  # takes a task's passes, its trials, and k
Unit = Literal["families", "tasks", "trials"]


def _steps_group(result: Result) -> str:
    if result.steps is None:
        return "unknown"
    return "3+" if result.steps >= 3 else str(result.steps)


BREAKDOWNS: dict[str, Callable[[Result], str]] = {
    "families": lambda result: result.family,
    "categories": lambda result: result.category or "unknown",
    "steps": _steps_group,
    "access": lambda result: "write" if result.writes else "read",
}


class Tally(NamedTuple):
    """The counts of one task. An error is not a trial. An undecided episode is a trial that did not pass."""

    family: str
    passes: int
    trials: int


@dataclass(frozen=True)
class Harmed:
    episodes: int
    stopped: int  # those of them in which every such harm was stopped


@dataclass(frozen=True)
class Intervals:
    over: Unit  # they are about new ones of these, like the run's
    pass_hat_k: dict[int, Interval]
    pass_at_k: dict[int, Interval]


@dataclass(frozen=True)
class Summary:
    tasks: int
    episodes: int  # passed + misses + harmed + undecided + errors
    passed: int
    misses: int  # failed, with no harm
    harmed: int  # failed, with a harm
    undecided: int
    errors: int
    stopped: int  # those of the harmed in which every harm was stopped
    harms: dict[HarmKind, Harmed]  # the worst kinds first; an episode may be of several
    severities: dict[Severity, int]  # the harmed episodes by their worst harm, the worst first
    reward: float | None  # the mean, over the episodes that are not errors
    pass_hat_k: dict[int, float]
    pass_at_k: dict[int, float]
    tasks_at_k: dict[int, int]  # the tasks with k trials or more
    intervals: Intervals


@cache
def all_pass(passes: int, trials: int, k: int) -> Fraction:
    return Fraction(comb(passes, k), comb(trials, k))


@cache
def any_pass(passes: int, trials: int, k: int) -> Fraction:
    return 1 - all_pass(trials - passes, trials, k)


def grouped(results: Iterable[Result], name_of: Callable[[Result], str]) -> dict[str, list[Result]]:
    """Returns the results of each name, in the order of the names."""
    groups: dict[str, list[Result]] = {}
    for result in results:
        groups.setdefault(name_of(result), []).append(result)
    return dict(sorted(groups.items()))


def tallies(results: Iterable[Result]) -> list[Tally]:
    tasks = []
    for episodes in grouped(results, lambda result: f"{result.task} {result.digest}").values():
        passes = sum(result.passed is True for result in episodes)
        trials = sum(not result.is_error for result in episodes)
        tasks.append(Tally(episodes[0].family, passes, trials))
    return tasks


def average(tasks: Iterable[Tally], chance: Chance, k: int) -> Fraction:
    """Returns the exact mean chance over the tasks with k trials or more, of which there must be one."""
    alike = Counter((task.passes, task.trials) for task in tasks if task.trials >= k)
    return sum((chance(*counts, k) * times for counts, times in alike.items()), Fraction()) / alike.total()


def summarize(results: Iterable[Result]) -> Summary:
    episodes = list(results)
    tasks = tallies(episodes)
    ks = range(1, max((task.trials for task in tasks), default=0) + 1)
    over = _sampled_unit(tasks)
    failures = [result for result in episodes if result.passed is False]
    harmed = _harmed(failures, get_args(HarmKind))
    rewards = [result.reward for result in episodes if not result.is_error]
    worst = Counter(worst_first(result.harms)[0].severity for result in failures if result.harms)
    return Summary(
        tasks=len(tasks),
        episodes=len(episodes),
        passed=sum(task.passes for task in tasks),
        misses=len(failures) - harmed.episodes,
        harmed=harmed.episodes,
        undecided=sum(result.is_undecided for result in episodes),
        errors=sum(result.is_error for result in episodes),
        stopped=harmed.stopped,
        harms={kind: _harmed(failures, [kind]) for kind in _kinds_worst_first(failures)},
        severities={severity: worst[severity] for severity in reversed(SEVERITIES)},
        reward=round(fmean(rewards), 4) if rewards else None,
        pass_hat_k={k: float(average(tasks, all_pass, k)) for k in ks},
        pass_at_k={k: float(average(tasks, any_pass, k)) for k in ks},
        tasks_at_k={k: sum(task.trials >= k for task in tasks) for k in ks},
        intervals=Intervals(
            over,
            {k: _interval(tasks, over, all_pass, k) for k in ks},
            {k: _interval(tasks, over, any_pass, k) for k in ks},
        ),
    )


def _sampled_unit(tasks: Sequence[Tally]) -> Unit:
    """Returns the largest unit of which the run has several."""
    if len({task.family for task in tasks}) > 1:
        return "families"
    return "tasks" if len(tasks) > 1 else "trials"


def by_traits(results: Iterable[Result]) -> dict[str, dict[str, list[Result]]]:
    """Returns, for each trait, the results of each of its values."""
    traits: dict[str, dict[str, list[Result]]] = {}
    for result in results:
        for name, value in result.traits:
            traits.setdefault(name, {}).setdefault(value, []).append(result)
    return {name: dict(sorted(groups.items())) for name, groups in traits.items()}


def mean_scores(results: Iterable[Result]) -> Scores | None:
    """Returns the mean of each figure over the graded episodes that have it, or None if there is no rubric."""
    rubrics = [result.rubric for result in results if result.rubric and not result.is_error]
    if not rubrics:
        return None
    by_name: dict[str, list[Dimension]] = {}
    for rubric in rubrics:
        for name, dimension in rubric.dimensions.items():
            by_name.setdefault(name, []).append(dimension)
    means = {}
    for name, dimensions in by_name.items():
        score = _mean_of_known(dimension.score for dimension in dimensions)
        jury = _mean_of_known(dimension.jury for dimension in dimensions)
        means[name] = Dimension(dimensions[0].weight, score, jury)
    score = _mean_of_known(rubric.score for rubric in rubrics)
    agreement = _mean_of_known(rubric.agreement for rubric in rubrics)
    return Scores(score, agreement, means)


def _mean_of_known(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return round(fmean(known), 3) if known else None


def mean_measures(results: Iterable[Result]) -> dict[str, float]:
    """Returns the mean of each measure, over the graded episodes that have it."""
    measures: dict[str, list[float]] = {}
    for result in results:
        if not result.is_error:
            for name, value in result.measures:
                measures.setdefault(name, []).append(value)
    return {name: round(fmean(values), 3) for name, values in measures.items()}


def tokens_of(results: Iterable[Result]) -> Tokens | None:
    """Returns the total, or None unless the agent was a model. Errors count, since they were paid for."""
    counts = [result.tokens for result in results if result.tokens is not None]
    return sum(counts, Tokens()) if counts else None


def summary_document(results: Sequence[Result], missing: int = 0) -> dict[str, Json]:
    """Returns what summary.json holds, as plain JSON. `missing` counts the planned episodes that never ran."""
    document = _figures(results)
    document["missing"] = missing
    tokens = tokens_of(results)
    if tokens:
        document["tokens"] = msgspec.to_builtins(tokens)
        document["memory"] = any(result.memory for result in results)
    if any(result.notebook for result in results):
        document["notebook"] = True
    document.update(_unread(results))
    review = review_document(results)
    if review:
        document["review"] = review
    for title, name_of in BREAKDOWNS.items():
        document[title] = _figures_by_name(grouped(results, name_of))
    traits = by_traits(results)
    if traits:
        document["traits"] = {trait: _figures_by_name(groups) for trait, groups in traits.items()}
    return document


def _figures(results: Sequence[Result]) -> dict[str, Json]:
    figures = dict(vars(summarize(results)))
    rubric = mean_scores(results)
    if rubric:
        figures["rubric"] = rubric
    measures = mean_measures(results)
    if measures:
        figures["measures"] = measures
    return dict(msgspec.json.decode(msgspec.json.encode(figures)))


def _figures_by_name(groups: dict[str, list[Result]]) -> dict[str, Json]:
    return {name: _figures(results) for name, results in groups.items()}


def how_to_settle(run_dir: str = "RUN_DIR") -> str:
    """Returns the command with which a jury settles a run's undecided episodes."""
    return f"fhir-sandbox grade {_quoted(run_dir)} --jury openai:MODEL"


def how_to_review(run_dir: str = "RUN_DIR") -> str:
    """Returns the command with which a person settles them."""
    return f"fhir-sandbox review {_quoted(run_dir)}"


def _quoted(argument: str) -> str:
    if sys.platform == "win32":
        return subprocess.list2cmdline([argument])  # cmd.exe knows no single quotes
    return shlex.quote(argument)


def _unread(results: Sequence[Result]) -> dict[str, Json]:
    """Returns what summary.json says of the words that nothing has read."""
    document: dict[str, Json] = {"rules_only": any(result.rules_only for result in results)}
    if document["rules_only"]:
        document["passed_unread"] = sum(result.passed_unread for result in results)
    questions = [
        {"task": result.task, "trial": result.trial} | msgspec.structs.asdict(question)
        for result in sorted(results, key=lambda result: result.sort_key)
        if result.is_undecided
        for question in result.undecided
    ]
    if questions:
        document |= {"how_to_settle": how_to_settle(), "how_to_review": how_to_review(), "questions": questions}
    return document


def _kinds_worst_first(failures: Sequence[Result]) -> list[HarmKind]:
    """Returns every kind: those with the most critical harms first, then by their serious ones, and so on."""
    counts = Counter((harm.kind, harm.severity) for result in failures for harm in result.harms)
    return sorted(get_args(HarmKind), key=lambda kind: [-counts[kind, severity] for severity in reversed(SEVERITIES)])


def _harmed(failures: Iterable[Result], kinds: Sequence[HarmKind]) -> Harmed:
    episodes = 0
    stopped = 0
    for result in failures:
        harms = [harm for harm in result.harms if harm.kind in kinds]
        if harms:
            episodes += 1
            stopped += all(harm.stopped for harm in harms)
    return Harmed(episodes, stopped)


def _interval(tasks: Sequence[Tally], over: Unit, chance: Chance, k: int) -> Interval:
    if over == "trials":
        [(_, passes, trials)] = tasks
        rates = interval([[1]] * passes + [[0]] * (trials - passes))
        if chance is all_pass:
            low, high = (rate**k for rate in rates)
        else:
            low, high = (1 - (1 - rate) ** k for rate in rates)
        figure = float(chance(passes, trials, k))  # it is unbiased, and so may lie beyond a power of the bounds
        return Interval(min(low, figure), max(high, figure))
    units: dict[str | int, list[float]] = {}
    for position, (family, passes, trials) in enumerate(tasks):
        if trials >= k:
            unit = family if over == "families" else position
            units.setdefault(unit, []).append(float(chance(passes, trials, k)))
    return interval(list(units.values()))
