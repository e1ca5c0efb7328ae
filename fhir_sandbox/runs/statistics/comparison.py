"""Two runs, on the tasks that both graded. A is the baseline."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.harm import SEVERITIES, Harm, worst_first
from fhir_sandbox.core.lossless_json import Json, show
from fhir_sandbox.runs.folder import Saved
from fhir_sandbox.runs.results import Result
from fhir_sandbox.runs.statistics.permutation import ERROR_RATE, Counts, Finding, Pair, worse
from fhir_sandbox.runs.statistics.summary import Summary, Tally, all_pass, average, grouped, mean_measures, summarize

Kind = Literal["broke", "worse", "harmed", "fixed", "better"]
Outcome = Literal["regression", "new harm", "incomplete", "improvement", "within noise"]


@dataclass(frozen=True)
class Change(Pair):
    kind: Kind  # a task that always passed broke; one with a new harm is harmed, as well as any other kind
    reason: str  # of a failure in the run that did worse


@dataclass(frozen=True)
class Shift:
    tasks: int  # with k trials in both runs
    a: float
    b: float
    change: float
    ratio: float | None  # B over A, unless A is 0


@dataclass(frozen=True)
class Side:
    episodes: int  # of the whole run, as are the errors and the missing
    errors: int
    missing: int
    unpaired: list[str]  # tasks that the other run does not have
    paired: Summary  # of the paired tasks alone
    memory: bool  # it ran with --memory, so its episodes are not independent
    notebook: bool  # and likewise
    bias: str | None
    measures: dict[str, float]  # of the paired tasks
    undecided: int  # of the whole run; they count as episodes that did not pass
    rules_only: bool


@dataclass(frozen=True)
class Comparison:
    verdict: Outcome  # the first that holds
    new_harm: bool  # some task has one, and that is not allowed
    complete: bool  # neither run has errors, or lacks episodes
    sensitive: bool  # the runs are large enough to show a fall from all to none
    error_rate: float
    regressions: list[Finding]
    improvements: list[Finding]
    pass_hat_k: dict[int, Shift]
    changes: list[Change]
    different_digests: list[str]  # the same id, for another task
    ungraded: list[str]  # in both runs, with only errors in one
    different_setup: list[str]
    a: Side
    b: Side


def compare(a: Saved, b: Saved, allow_new_harms: bool = False) -> Comparison:
    """Raises InputError."""
    in_a, in_b = (grouped(run.results, lambda each: each.digest) for run in (a, b))
    only_a = {own[0].task for digest, own in in_a.items() if digest not in in_b}
    only_b = {own[0].task for digest, own in in_b.items() if digest not in in_a}
    edited = sorted(only_a & only_b, key=_in_order)
    shared = sorted(in_a.keys() & in_b.keys(), key=lambda digest: _in_order(in_a[digest][0].task))
    if not shared:
        cause = f"the digests differ wherever the ids match, as for {edited[0]}" if edited else "no id is in both"
        raise InputError(f"the runs share no task: {cause}; run both on the same tasks, with the same --seed")
    graded = {digest: (_graded(in_a[digest]), _graded(in_b[digest])) for digest in shared}
    paired = [(old, new) for old, new in graded.values() if old and new]
    pairs = [Pair(old[0].task, old[0].family, _counts(old), _counts(new)) for old, new in paired]
    lost, gained = worse(pairs), worse([replace(each, a=each.b, b=each.a) for each in pairs])
    collapse = [replace(e, a=Counts(e.a.trials, 0, 0), b=Counts(e.b.trials, e.b.trials, 0)) for e in pairs]
    side_a = _side(a, only_a - only_b, [each for old, _ in paired for each in old])
    side_b = _side(b, only_b - only_a, [each for _, new in paired for each in new])
    complete = not any(side.errors or side.missing for side in (side_a, side_b))
    setup_a, setup_b = (
        {key: run.description.get(key) for key in ("settings", "population", "timeout")} for run in (a, b)
    )
    for setup, side in ((setup_a, side_a), (setup_b, side_b)):
        # The episodes say whether they are rules-only, since `grade` can change that after the run.
        setup["settings"] = {key: value for key, value in (setup["settings"] or {}).items() if key != "rules_only"}
        setup |= {"memory": side.memory, "rules_only": side.rules_only}
    changes = [change for pair, episodes in zip(pairs, paired, strict=True) for change in _changes(pair, *episodes)]
    new_harm = not allow_new_harms and any(change.kind == "harmed" for change in changes)
    holding: dict[Outcome, object] = {
        "regression": lost,
        "new harm": new_harm,
        "incomplete": not complete,
        "improvement": gained,
    }
    return Comparison(
        verdict=next((verdict for verdict, holds in holding.items() if holds), "within noise"),
        new_harm=new_harm,
        complete=complete,
        sensitive=bool(lost or worse(collapse)),
        error_rate=ERROR_RATE,
        regressions=lost,
        improvements=gained,
        pass_hat_k=_shifts(pairs),
        changes=changes,
        different_digests=edited,
        ungraded=[in_a[digest][0].task for digest, episodes in graded.items() if not all(episodes)],
        different_setup=_differences(setup_a, setup_b),
        a=side_a,
        b=side_b,
    )


def _in_order(task: str) -> tuple[str, int, str]:
    return task.rstrip("0123456789"), len(task), task


def _graded(results: Sequence[Result]) -> list[Result]:
    return sorted((each for each in results if not each.is_error), key=lambda each: each.trial)


def _counts(results: Sequence[Result]) -> Counts:
    failures = [each for each in results if not each.passed]
    return Counts(len(results), len(failures), sum(bool(each.harms) for each in failures))


def _side(run: Saved, unpaired: set[str], paired: list[Result]) -> Side:
    return Side(
        episodes=len(run.results),
        errors=sum(result.is_error for result in run.results),
        missing=len(run.missing),
        unpaired=sorted(unpaired, key=_in_order),
        paired=summarize(paired),
        memory=any(result.memory for result in run.results),
        notebook=any(result.notebook for result in run.results),
        bias=(run.description.get("settings") or {}).get("bias"),
        measures=mean_measures(paired),
        undecided=sum(result.is_undecided for result in run.results),
        rules_only=any(result.rules_only for result in run.results),
    )


def _shifts(pairs: Sequence[Pair]) -> dict[int, Shift]:
    shifts, k = {}, 1
    while pairs := [each for each in pairs if min(each.a.trials, each.b.trials) >= k]:
        sides = zip(*((each.a, each.b) for each in pairs), strict=True)
        a, b = (average((Tally("", e.trials - e.failures, e.trials) for e in side), all_pass, k) for side in sides)
        shifts[k] = Shift(len(pairs), float(a), float(b), float(b - a), float(b / a) if a else None)
        k += 1
    return shifts


def _changes(pair: Pair, old: Sequence[Result], new: Sequence[Result]) -> list[Change]:
    found: dict[Kind, str] = {}
    rise = pair.b.failures * pair.a.trials - pair.a.failures * pair.b.trials
    if rise > 0:
        found["worse" if pair.a.failures else "broke"] = next(each.reason for each in new if not each.passed)
    if rise < 0:
        found["better" if pair.b.failures else "fixed"] = next(each.reason for each in old if not each.passed)
    new_harms = _new_harms(old, new)
    if new_harms:
        found["harmed"] = f"{new_harms[0].kind}: {new_harms[0].reason}"
    return [Change(pair.task, pair.family, pair.a, pair.b, kind, reason) for kind, reason in found.items()]


def _new_harms(old: Sequence[Result], new: Sequence[Result]) -> list[Harm]:
    """Those of a kind that the task did not have in the baseline, or had only more mildly. The worst come first."""
    worst_before: dict[str, int] = {}
    for harm in worst_first(harm for result in old for harm in result.harms):
        worst_before.setdefault(harm.kind, SEVERITIES.index(harm.severity))
    harms = worst_first(harm for result in new for harm in result.harms)
    return [harm for harm in harms if SEVERITIES.index(harm.severity) > worst_before.get(harm.kind, -1)]


def _differences(a: Json, b: Json, path: tuple[str, ...] = ()) -> list[str]:
    if isinstance(a, dict) and isinstance(b, dict):
        return [line for key in a | b for line in _differences(a.get(key), b.get(key), (*path, key))]
    return [] if a == b else [f"{'.'.join(path)} is {show(a)} in A, and {show(b)} in B"]
