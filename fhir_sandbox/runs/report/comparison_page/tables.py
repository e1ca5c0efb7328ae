"""The figures of two runs, row by row. All are of the tasks that both runs graded."""

from dataclasses import dataclass, replace
from typing import Literal

from fhir_sandbox.core.harm import HARM_LABELS
from fhir_sandbox.runs.report.figures import shown_ks
from fhir_sandbox.runs.statistics.comparison import Comparison
from fhir_sandbox.runs.statistics.cost import Cost
from fhir_sandbox.runs.statistics.summary import Summary

Unit = Literal["share", "number", "tokens", "seconds"]
Trend = Literal["better", "worse"]


@dataclass(frozen=True)
class Figure:
    value: float
    count: int | None = None  # the episodes that a share counts
    of: int | None = None


@dataclass(frozen=True)
class Row:
    name: str
    unit: Unit
    a: Figure | None  # None where the run did not record it
    b: Figure | None
    change: float | None
    trend: Trend | None
    remark: str


def tables_of(comparison: Comparison) -> dict[str, list[Row]]:
    """Returns no table if no task was graded in both runs."""
    if not comparison.pass_hat_k:
        return {}
    a = comparison.a.paired
    b = comparison.b.paired
    # Totals over unequal numbers of attempts would look like a change in the agent.
    attempts = "" if a.episodes == b.episodes else f"of {a.episodes:,} and {b.episodes:,} attempts"
    return {
        "rates": _rates(comparison),
        "outcomes": _outcomes(a, b),
        "severities": _severities(a, b),
        "kinds": _kinds(a, b),
        "tokens": _tokens(comparison.a.cost, comparison.b.cost, attempts),
        "time": _time(comparison.a.cost, comparison.b.cost, attempts),
        "measures": _measures(comparison.a.measures, comparison.b.measures),
    }


def _rates(comparison: Comparison) -> list[Row]:
    rows = []
    for k in shown_ks(comparison.pass_hat_k):
        shift = comparison.pass_hat_k[k]
        name = "Right in one attempt" if k == 1 else f"Right {k} times out of {k}"
        remark = f"pass^{k}"
        if shift.tasks < comparison.a.paired.tasks:
            remark += f", on {shift.tasks:,} of the tasks"
        rows.append(_row(name, "share", Figure(shift.a), Figure(shift.b), "better", remark))
    return rows


def _outcomes(a: Summary, b: Summary) -> list[Row]:
    return [
        _row("Passed", "share", _share(a.passed, a), _share(b.passed, b), "better"),
        _row("Miss: failed with no harm", "share", _share(a.misses, a), _share(b.misses, b)),
        _row("Harm: failed with a harm", "share", _share(a.harmed, a), _share(b.harmed, b), "worse"),
        _row("Undecided", "share", _share(a.undecided, a), _share(b.undecided, b)),
    ]


def _severities(a: Summary, b: Summary) -> list[Row]:
    """Fewer minor harms are no gain if they became graver, so a trend must hold for "this severity or worse" too."""
    rows = []
    at_least_in_a = 0
    at_least_in_b = 0
    for severity, in_b in b.severities.items():
        in_a = a.severities[severity]
        at_least_in_a += in_a
        at_least_in_b += in_b
        row = _row(severity.capitalize(), "share", _share(in_a, a), _share(in_b, b), "worse")
        at_least = _row("", "share", _share(at_least_in_a, a), _share(at_least_in_b, b), "worse")
        rows.append(row if row.trend == at_least.trend else replace(row, trend=None))
    return rows


def _kinds(a: Summary, b: Summary) -> list[Row]:
    return [
        _row(HARM_LABELS[kind], "share", _share(a.harms[kind].episodes, a), _share(harmed.episodes, b), "worse")
        for kind, harmed in b.harms.items()
        if harmed.episodes or a.harms[kind].episodes
    ]


def _tokens(a: Cost, b: Cost, attempts: str) -> list[Row]:
    if a.tokens is None and b.tokens is None:
        return []
    is_estimated = any(cost.tokens and cost.tokens.estimated for cost in (a, b))
    remark = "partly estimated" if is_estimated else ""
    return [
        _measured("In, for each attempt", "tokens", a.mean_input, b.mean_input, remark),
        _measured("Out, for each attempt", "tokens", a.mean_output, b.mean_output, remark),
        _measured("In all", "tokens", _all_tokens(a), _all_tokens(b), attempts),
    ]


def _all_tokens(cost: Cost) -> int | None:
    return cost.tokens.input + cost.tokens.output if cost.tokens else None


def _time(a: Cost, b: Cost, attempts: str) -> list[Row]:
    return [
        _measured("For each attempt", "seconds", a.mean_seconds, b.mean_seconds),
        _measured("The slowest attempt", "seconds", a.longest_seconds, b.longest_seconds),
        _measured("In all", "seconds", a.seconds, b.seconds, attempts),
    ]


def _measures(a: dict[str, float], b: dict[str, float]) -> list[Row]:
    return [_measured(name.capitalize(), "number", a.get(name), b.get(name)) for name in a | b]


def _share(episodes: int, summary: Summary) -> Figure:
    return Figure(episodes / summary.episodes, episodes, summary.episodes)


def _measured(name: str, unit: Unit, a: float | None, b: float | None, remark: str = "") -> Row:
    in_a = None if a is None else Figure(a)
    in_b = None if b is None else Figure(b)
    return _row(name, unit, in_a, in_b, remark=remark)


def _row(name: str, unit: Unit, a: Figure | None, b: Figure | None, rise: Trend | None = None, remark: str = "") -> Row:
    """`rise` says whether more is better or worse. Without it, a change is neither."""
    if a is None or b is None:
        return Row(name, unit, a, b, None, None, remark)
    change = b.value - a.value
    trend: Trend | None = None
    if rise and change:
        trend = "better" if (change > 0) == (rise == "better") else "worse"
    return Row(name, unit, a, b, change, trend, remark)
