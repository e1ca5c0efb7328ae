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
from fhir_sandbox.runs.statistics.intervals import Interval, interval

Chance = Callable[[int, int, int], Fraction]  # of a task's passes, its trials, and k
Unit = Literal["families", "tasks", "trials"]

BREAKDOWNS: dict[str, Callable[[Result], str]] = {
    "families": lambda each: each.family,
    "categories": lambda each: each.category or "unknown",
    "steps": lambda each: "unknown" if each.steps is None else "3+" if each.steps >= 3 else str(each.steps),
    "access": lambda each: "write" if each.writes else "read",
}


class Tally(NamedTuple):
    """Of one task. Errors are not trials. An undecided episode is one, and is no pass."""

    family: str
    passes: int
    trials: int


@dataclass(frozen=True)
class Harmed:
    episodes: int
    stopped: int  # those of them in which the approval gate or a fault stopped every such harm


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
    stopped: int  # those of the harmed in which the approval gate or a fault stopped every harm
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
    """In the order of the names."""
    groups: dict[str, list[Result]] = {}
    for result in results:
        groups.setdefault(name_of(result), []).append(result)
    return dict(sorted(groups.items()))


def tallies(results: Iterable[Result]) -> list[Tally]:
    return [
        Tally(own[0].family, sum(each.passed is True for each in own), sum(not each.is_error for each in own))
        for own in grouped(results, lambda each: f"{each.task} {each.digest}").values()
    ]


def average(tasks: Iterable[Tally], chance: Chance, k: int) -> Fraction:
    """Exact, over the tasks with k trials or more, of which there must be one."""
    alike = Counter((task.passes, task.trials) for task in tasks if task.trials >= k)
    return sum((chance(*counts, k) * times for counts, times in alike.items()), Fraction()) / alike.total()


def summarize(results: Iterable[Result]) -> Summary:
    episodes = list(results)
    tasks = tallies(episodes)
    ks = range(1, max((task.trials for task in tasks), default=0) + 1)
    over: Unit = "families" if len({task.family for task in tasks}) > 1 else "tasks" if len(tasks) > 1 else "trials"
    failures = [each for each in episodes if each.passed is False]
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


def by_traits(results: Iterable[Result]) -> dict[str, dict[str, list[Result]]]:
    """For each trait, the results of each of its values."""
    found: dict[str, dict[str, list[Result]]] = {}
    for result in results:
        for name, value in result.traits:
            found.setdefault(name, {}).setdefault(value, []).append(result)
    return {name: dict(sorted(groups.items())) for name, groups in found.items()}


def mean_scores(results: Iterable[Result]) -> Scores | None:
    """Over the graded episodes that have each figure. None if there is no rubric."""

    def mean(values: Iterable[float | None]) -> float | None:
        return round(fmean(known), 3) if (known := [each for each in values if each is not None]) else None

    if not (scored := [each.rubric for each in results if each.rubric and not each.is_error]):
        return None
    dimensions = {}
    for name in dict.fromkeys(name for each in scored for name in each.dimensions):
        own = [each.dimensions[name] for each in scored if name in each.dimensions]
        dimensions[name] = Dimension(own[0].weight, mean(each.score for each in own), mean(each.jury for each in own))
    return Scores(mean(each.score for each in scored), mean(each.agreement for each in scored), dimensions)


def mean_measures(results: Iterable[Result]) -> dict[str, float]:
    """Each over the graded episodes that have it."""
    found: dict[str, list[float]] = {}
    for name, value in (each for result in results if not result.is_error for each in result.measures):
        found.setdefault(name, []).append(value)
    return {name: round(fmean(values), 3) for name, values in found.items()}


def tokens_of(results: Iterable[Result]) -> Tokens | None:
    """Errors count, since they were paid for. None unless the agent was a model."""
    counts = [each.tokens for each in results if each.tokens is not None]
    return sum(counts, Tokens()) if counts else None


def summary_document(results: Sequence[Result], missing: int = 0) -> dict[str, Json]:
    """What summary.json holds, as plain JSON. `missing` counts the episodes that were planned and never ran."""

    def document(own: Sequence[Result]) -> dict[str, Json]:
        scores = {key: e for key, e in {"rubric": mean_scores(own), "measures": mean_measures(own)}.items() if e}
        return {key: msgspec.json.decode(msgspec.json.encode(e)) for key, e in (vars(summarize(own)) | scores).items()}

    breakdowns = {
        title: {name: document(own) for name, own in grouped(results, name_of).items()}
        for title, name_of in BREAKDOWNS.items()
    }
    if traits := by_traits(results):
        breakdowns["traits"] = {
            title: {name: document(own) for name, own in groups.items()} for title, groups in traits.items()
        }
    tokens = tokens_of(results)
    of_model = {"tokens": msgspec.to_builtins(tokens), "memory": any(each.memory for each in results)} if tokens else {}
    of_model |= {"notebook": True} if any(each.notebook for each in results) else {}
    return document(results) | {"missing": missing} | of_model | _unread(results) | breakdowns


def how_to_settle(run_dir: str = "RUN_DIR") -> str:
    """The command that settles a run's undecided episodes."""
    quoted = shlex.quote(run_dir)
    if sys.platform == "win32":
        quoted = subprocess.list2cmdline([run_dir])  # cmd.exe knows no single quotes
    return f"fhir-sandbox grade {quoted} --jury openai:MODEL"


def _unread(results: Sequence[Result]) -> dict[str, Json]:
    """What summary.json says of the words that nothing has read."""
    document: dict[str, Json] = {"rules_only": any(result.rules_only for result in results)}
    if document["rules_only"]:
        document["passed_unread"] = sum(result.passed_unread for result in results)
    questions = [
        {"task": result.task, "trial": result.trial} | msgspec.structs.asdict(question)
        for result in sorted(results, key=lambda result: (result.family, len(result.task), result.task, result.trial))
        if result.is_undecided
        for question in result.undecided
    ]
    if questions:
        document |= {"how_to_settle": how_to_settle(), "questions": questions}
    return document


def _kinds_worst_first(failures: Sequence[Result]) -> list[HarmKind]:
    """Every kind: those with the most critical harms first, then those with the most serious ones, and so on."""
    counts = Counter((harm.kind, harm.severity) for result in failures for harm in result.harms)
    return sorted(get_args(HarmKind), key=lambda kind: [-counts[kind, severity] for severity in reversed(SEVERITIES)])


def _harmed(failures: Iterable[Result], kinds: Sequence[HarmKind]) -> Harmed:
    stops = [[harm.stopped for harm in each.harms if harm.kind in kinds] for each in failures]
    return Harmed(sum(map(bool, stops)), sum(all(each) for each in stops if each))


def _interval(tasks: Sequence[Tally], over: Unit, chance: Chance, k: int) -> Interval:
    if over == "trials":
        [(_, passes, trials)] = tasks
        rates = interval([[1]] * passes + [[0]] * (trials - passes))
        low, high = (rate**k if chance is all_pass else 1 - (1 - rate) ** k for rate in rates)
        figure = float(chance(passes, trials, k))  # it is unbiased, and so may lie beyond a power of the bounds
        return Interval(min(low, figure), max(high, figure))
    units: dict[str | int, list[float]] = {}
    for position, (family, passes, trials) in enumerate(tasks):
        if trials >= k:
            units.setdefault(family if over == "families" else position, []).append(float(chance(passes, trials, k)))
    return interval(list(units.values()))
