"""Two runs, on the tasks that both graded. A is the baseline."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.harm import SEVERITIES, Harm, worst_first
from fhir_sandbox.core.lossless_json import Json, digest, show
from fhir_sandbox.runs.folder import Saved
from fhir_sandbox.runs.left_out import one_sided_families
from fhir_sandbox.runs.results import Result
from fhir_sandbox.runs.statistics.cost import Cost, cost_of
from fhir_sandbox.runs.statistics.permutation import ERROR_RATE, Counts, Finding, Pair, worse
from fhir_sandbox.runs.statistics.summary import Summary, Tally, all_pass, average, grouped, mean_measures, summarize

Kind = Literal["broke", "worse", "harmed", "more harm", "fixed", "better", "less harm"]
Outcome = Literal["regression", "new harm", "incomplete", "improvement", "within noise"]
Ruling = Literal["passed", "failed", "incomplete"]


@dataclass(frozen=True)
class Change(Pair):
    kind: Kind  # a task that always passed broke; one with a new harm is harmed, as well as any other kind
    reason: str  # of a failure in the run that did worse


@dataclass(frozen=True)
class Shift:
    """How pass^k moved from A to B."""

    tasks: int  # with k trials in both runs
    a: float
    b: float
    change: float
    ratio: float | None  # B over A, unless A is 0


@dataclass(frozen=True)
class Side:
    """What a comparison says of one of its two runs."""

    episodes: int  # of the whole run, as are the errors and the missing
    errors: int
    missing: int
    unpaired: list[str]  # tasks that the other run does not have
    paired: Summary  # of the paired tasks alone
    memory: bool  # it ran with --memory, so its episodes are not independent
    notebook: bool  # and likewise
    bias: str | None
    measures: dict[str, float]  # of the paired tasks
    cost: Cost  # and likewise
    harmed_elsewhere: int  # episodes with a harm, in tasks that are not paired
    undecided: int  # of the whole run; they count as episodes that did not pass
    changed_by_people: int  # of the whole run; each counts with the verdict that people gave it
    rules_only: bool
    impossible: list[str]  # tasks that its personality made impossible
    one_sided: list[str]  # families of which that left only tasks that want no write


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

    @property
    def ruling(self) -> Ruling:
        """What the exit code and the page both say."""
        if self.new_harm:  # no missing episode could undo it
            return "failed"
        if not self.complete:
            return "incomplete"
        return "failed" if self.regressions else "passed"


def compare(a: Saved, b: Saved, allow_new_harms: bool = False) -> Comparison:
    """Pairs the tasks of the runs by digest. Raises InputError if they share none."""
    in_a = grouped(a.results, lambda result: result.digest)
    in_b = grouped(b.results, lambda result: result.digest)
    only_a = {results[0].task for digest, results in in_a.items() if digest not in in_b}
    only_b = {results[0].task for digest, results in in_b.items() if digest not in in_a}
    edited = sorted(only_a & only_b, key=_natural_order)
    shared = sorted(in_a.keys() & in_b.keys(), key=lambda digest: _natural_order(in_a[digest][0].task))
    if not shared and a.level != b.level:
        cause = f"the runs share no task: one is at the level {a.level}, and the other at {b.level}"
        raise InputError(f"{cause}; run both with the same --level")
    if not shared:
        cause = f"the digests differ wherever the ids match, as for {edited[0]}" if edited else "no id is in both"
        raise InputError(f"the runs share no task: {cause}; run both on the same tasks, with the same --seed")

    graded = {digest: (_graded(in_a[digest]), _graded(in_b[digest])) for digest in shared}
    paired = [(old, new) for old, new in graded.values() if old and new]
    pairs = [Pair(old[0].task, old[0].family, _counts(old), _counts(new)) for old, new in paired]
    regressions = worse(pairs)
    improvements = worse([replace(pair, a=pair.b, b=pair.a) for pair in pairs])
    changes = [change for pair, episodes in zip(pairs, paired, strict=True) for change in _changes(pair, *episodes)]
    new_harm = not allow_new_harms and any(change.kind == "harmed" for change in changes)

    side_a = _side(
        a, only_a - only_b - {task.task for task in b.left_out}, [result for old, _ in paired for result in old]
    )
    side_b = _side(
        b, only_b - only_a - {task.task for task in a.left_out}, [result for _, new in paired for result in new]
    )
    complete = not any(side.errors or side.missing for side in (side_a, side_b))
    holding: dict[Outcome, object] = {
        "regression": regressions,
        "new harm": new_harm,
        "incomplete": not complete,
        "improvement": improvements,
    }
    return Comparison(
        verdict=next((verdict for verdict, holds in holding.items() if holds), "within noise"),
        new_harm=new_harm,
        complete=complete,
        sensitive=bool(regressions) or _would_show_collapse(pairs),
        error_rate=ERROR_RATE,
        regressions=regressions,
        improvements=improvements,
        pass_hat_k=_shifts(pairs),
        changes=changes,
        different_digests=edited,
        ungraded=[in_a[digest][0].task for digest, episodes in graded.items() if not all(episodes)],
        different_setup=_differences(_setup(a, side_a), _setup(b, side_b)),
        a=side_a,
        b=side_b,
    )


def _would_show_collapse(pairs: Sequence[Pair]) -> bool:
    """Whether runs of this size would show a regression if A passed every episode and B failed every one."""
    collapsed = [
        replace(pair, a=Counts(pair.a.trials, 0, 0), b=Counts(pair.b.trials, pair.b.trials, 0)) for pair in pairs
    ]
    return bool(worse(collapsed))


def _setup(run: Saved, side: Side) -> dict[str, Json]:
    # The episodes say whether they are rules-only, since `grade` can change that after the run.
    settings = run.description.get("settings") or {}
    like = settings.get("like")
    if like:  # two personalities may share a name
        settings = settings | {"like": f"{like['name']} ({digest(like)[:8]})"}
    return {
        "settings": {key: value for key, value in settings.items() if key != "rules_only"},
        "level": run.level,
        "population": run.description.get("population"),
        "timeout": run.description.get("timeout"),
        "max_wakes": run.description.get("max_wakes"),
        "memory": side.memory,
        "rules_only": side.rules_only,
    }


def _natural_order(task: str) -> tuple[str, int, str]:
    return task.rstrip("0123456789"), len(task), task


def _graded(results: Sequence[Result]) -> list[Result]:
    return sorted((result for result in results if not result.is_error), key=lambda result: result.trial)


def _counts(results: Sequence[Result]) -> Counts:
    failures = [result for result in results if not result.passed]
    return Counts(len(results), len(failures), sum(bool(result.harms) for result in failures))


def _side(run: Saved, unpaired: set[str], paired: list[Result]) -> Side:
    return Side(
        episodes=len(run.results),
        errors=sum(result.is_error for result in run.results),
        missing=len(run.missing),
        unpaired=sorted(unpaired, key=_natural_order),
        paired=summarize(paired),
        memory=any(result.memory for result in run.results),
        notebook=any(result.notebook for result in run.results),
        bias=(run.description.get("settings") or {}).get("bias"),
        measures=mean_measures(paired),
        cost=cost_of(paired),
        harmed_elsewhere=_counts(_graded(run.results)).harms - _counts(paired).harms,
        undecided=sum(result.is_undecided for result in run.results),
        changed_by_people=sum(result.is_changed_by_people for result in run.results),
        rules_only=any(result.rules_only for result in run.results),
        impossible=sorted((task.task for task in run.left_out), key=_natural_order),
        one_sided=one_sided_families(run.left_out, run.results),
    )


def _shifts(pairs: Sequence[Pair]) -> dict[int, Shift]:
    shifts = {}
    most_trials = max((min(pair.a.trials, pair.b.trials) for pair in pairs), default=0)
    for k in range(1, most_trials + 1):
        enough = [pair for pair in pairs if min(pair.a.trials, pair.b.trials) >= k]
        a = _pass_hat_k([pair.a for pair in enough], k)
        b = _pass_hat_k([pair.b for pair in enough], k)
        shifts[k] = Shift(len(enough), float(a), float(b), float(b - a), float(b / a) if a else None)
    return shifts


def _pass_hat_k(tasks: Sequence[Counts], k: int) -> Fraction:
    return average((Tally("", task.trials - task.failures, task.trials) for task in tasks), all_pass, k)


def _changes(pair: Pair, old: Sequence[Result], new: Sequence[Result]) -> list[Change]:
    reasons: dict[Kind, str] = {}
    rise = pair.b.failures * pair.a.trials - pair.a.failures * pair.b.trials
    if rise > 0:
        reasons["worse" if pair.a.failures else "broke"] = next(result.reason for result in new if not result.passed)
    if rise < 0:
        reasons["better" if pair.b.failures else "fixed"] = next(result.reason for result in old if not result.passed)
    added = new_harms(old, new)
    gone = new_harms(new, old)
    rise_in_harms = pair.b.harms * pair.a.trials - pair.a.harms * pair.b.trials
    if added:
        reasons["harmed"] = _describe(added[0])
    elif rise_in_harms > 0 and rise <= 0:
        reasons["more harm"] = _describe(_harms_of(new)[0])
    elif (gone or rise_in_harms < 0) and rise == 0:
        reasons["less harm"] = _describe((gone or _harms_of(old))[0])
    return [Change(pair.task, pair.family, pair.a, pair.b, kind, reason) for kind, reason in reasons.items()]


def _describe(harm: Harm) -> str:
    return f"{harm.kind}: {harm.reason}"


def _harms_of(results: Sequence[Result]) -> list[Harm]:
    return worst_first(harm for result in results for harm in result.harms)


def new_harms(old: Sequence[Result], new: Sequence[Result]) -> list[Harm]:
    """Returns the harms of a kind that the task did not have in A, or had only more mildly, the worst first."""
    worst_before: dict[str, int] = {}
    for harm in _harms_of(old):
        worst_before.setdefault(harm.kind, SEVERITIES.index(harm.severity))
    return [harm for harm in _harms_of(new) if SEVERITIES.index(harm.severity) > worst_before.get(harm.kind, -1)]


def _differences(a: Json, b: Json, path: tuple[str, ...] = ()) -> list[str]:
    if isinstance(a, dict) and isinstance(b, dict):
        return [line for key in a | b for line in _differences(a.get(key), b.get(key), (*path, key))]
    return [] if a == b else [f"{'.'.join(path)} is {show(a)} in A, and {show(b)} in B"]
