"""Two runs side by side, in a terminal."""

from collections.abc import Iterator, Sequence

from fhir_sandbox.runs.report.figures import RULES_ONLY_NOTICE, SHOWN, counted, one_line, share, shown_ks
from fhir_sandbox.runs.report.terminal import print_table, say
from fhir_sandbox.runs.statistics.comparison import Change, Comparison, Side
from fhir_sandbox.runs.statistics.permutation import Finding
from fhir_sandbox.runs.statistics.summary import Summary, how_to_review, how_to_settle
from fhir_sandbox.tasks.possibility.sifting import ONE_SIDED
from fhir_sandbox.tasks.selection import in_turns

_KINDS = {
    "broke": ("Broke (always passed in A, not in B)", "red"),
    "worse": ("Worse (failed in both, more often in B)", "red"),
    "harmed": ("Newly harmed (a kind or severity of harm in B that is not in A)", "red"),
    "more harm": ("More harm (no more failures in B, but more of them with a harm)", "red"),
    "fixed": ("Fixed (always passed in B, not in A)", "green"),
    "better": ("Better (failed in both, less often in B)", "green"),
    "less harm": ("Less harm (as many failures in B, with fewer or milder harms)", "green"),
}
_WORSE = {"failures": "more failures", "harms": "more harms", "broken": "more tasks broke than chance explains"}
_BETTER = {"failures": "fewer failures", "harms": "fewer harms", "broken": "more tasks were fixed than chance explains"}
_VERDICTS = {
    "regression": ("REGRESSION: B is worse than A, beyond noise.", "bold red"),
    "new harm": ("NEW HARM: B did harm that A did not.", "bold red"),
    "incomplete": ("INCOMPLETE: the graded episodes show no regression, but some are not graded.", "bold yellow"),
    "improvement": ("IMPROVEMENT: B is better than A, and nowhere worse beyond noise.", "bold green"),
    "within noise": ("WITHIN NOISE: no regression is shown. A small one would need more trials to show.", "bold"),
}


def print_comparison(comparison: Comparison) -> None:
    if comparison.pass_hat_k:
        _print_figures(comparison)
    for kind, (title, style) in _KINDS.items():
        changes = [change for change in comparison.changes if change.kind == kind]
        if changes:
            say(f"\n{title}: {counted(len(changes), 'task')}", style)
            _print_changes(changes)
    _print_findings("Worse beyond noise", "red", comparison.regressions, _WORSE, comparison.changes)
    _print_findings("Better beyond noise", "green", comparison.improvements, _BETTER, comparison.changes)
    say("")
    for caveat in _caveats(comparison):
        say(caveat, "yellow")
    say(*_VERDICTS[comparison.verdict])
    say(f"Two runs of the same agent are called a regression at most {comparison.error_rate:.0%} of the time.", "dim")


def _print_figures(comparison: Comparison) -> None:
    a = comparison.a.paired
    b = comparison.b.paired
    rows = []
    for k in shown_ks(comparison.pass_hat_k):
        shift = comparison.pass_hat_k[k]
        change = ("+" if shift.change >= 0 else "-") + share(abs(shift.change))
        rows.append([f"pass^{k}", f"{shift.tasks:,}", share(shift.a), share(shift.b), change])
    for name, (old, new) in _counts(a, b).items():
        if old or new or name in ("Passed", "Missed", "Harmed"):
            rows.append([name, f"{a.tasks:,}", f"{old}/{a.episodes}", f"{new}/{b.episodes}", ""])
    if a.reward is not None and b.reward is not None:
        rows.append(
            ["Mean reward", f"{a.tasks:,}", f"{a.reward:.3f}", f"{b.reward:.3f}", f"{b.reward - a.reward:+.3f}"]
        )
    means_a = _means(comparison.a)
    means_b = _means(comparison.b)
    for name in means_a | means_b:
        in_a = means_a.get(name)
        in_b = means_b.get(name)
        cells = ["-" if value is None else f"{value:.2f}" for value in (in_a, in_b)]
        change = "" if in_a is None or in_b is None else f"{in_b - in_a:+.2f}"
        rows.append([name, f"{a.tasks:,}", *cells, change])
    print_table(["", "Paired tasks", "A", "B", "Change"], rows)
    if bool(comparison.a.bias) != bool(comparison.b.bias):
        shift = comparison.pass_hat_k[1]
        biased, plain = (shift.a, shift.b) if comparison.a.bias else (shift.b, shift.a)
        ratio = f"{biased / plain:.3f}" if plain else "undefined, since nothing passed without it"
        say(f"\nAccuracy with the bias {comparison.a.bias or comparison.b.bias}, over that without: {ratio}", "bold")


def _means(side: Side) -> dict[str, float]:
    means = {name.capitalize(): mean for name, mean in side.measures.items()}
    costs = {
        "Mean tokens in": side.cost.mean_input,
        "Mean tokens out": side.cost.mean_output,
        "Mean seconds": side.cost.mean_seconds,
    }
    return means | {name: mean for name, mean in costs.items() if mean is not None}


def _counts(a: Summary, b: Summary) -> dict[str, tuple[int, int]]:
    counts = {
        "Passed": (a.passed, b.passed),
        "Undecided": (a.undecided, b.undecided),
        "Missed": (a.misses, b.misses),
        "Harmed": (a.harmed, b.harmed),
    }
    for severity, episodes in b.severities.items():
        counts[f"  at worst {severity}"] = (a.severities[severity], episodes)
    for kind, harmed in b.harms.items():
        counts[f"  {kind}"] = (a.harms[kind].episodes, harmed.episodes)
    return counts


def _print_changes(changes: Sequence[Change]) -> None:
    for change in in_turns(changes, lambda change: change.family)[:SHOWN]:
        a, b = (f"{counts.trials - counts.failures}/{counts.trials}" for counts in (change.a, change.b))
        say(f"  {change.task} passed {a}, now {b}\n    {one_line(change.reason)}")
    _print_rest(len(changes))


def main_findings(findings: Sequence[Finding], changes: Sequence[Change]) -> list[Finding]:
    """Leaves out the finding on a task whose family has the same, since a family speaks for its tasks."""
    of_families = {(finding.name, finding.measure) for finding in findings if finding.scope == "family"}
    family_of = {change.task: change.family for change in changes}
    return [
        finding
        for finding in findings
        if finding.scope != "task" or (family_of.get(finding.name), finding.measure) not in of_families
    ]


def _print_findings(
    title: str, style: str, findings: Sequence[Finding], words: dict[str, str], changes: Sequence[Change]
) -> None:
    shown = main_findings(findings, changes)
    if shown:
        say(f"\n{title}:", style)
    for finding in shown[:SHOWN]:
        p = "p < 0.001" if finding.p < 0.001 else f"p = {finding.p:.3f}"
        say(f"  {finding.name or 'the whole run'}: {words[finding.measure]} ({p})")
    _print_rest(len(shown))


def _print_rest(total: int) -> None:
    if total > SHOWN:
        say(f"  ...and {total - SHOWN:,} more, with --json")


def _caveats(comparison: Comparison) -> list[str]:
    left_out = {
        "the same id but different digests": comparison.different_digests,
        "episodes in A only": comparison.a.unpaired,
        "episodes in B only": comparison.b.unpaired,
        "no way to pass on A's server": comparison.a.impossible,
        "no way to pass on B's server": comparison.b.impossible,
        "nothing but errors in one run": comparison.ungraded,
    }
    lines = []
    for why, tasks in left_out.items():
        if tasks:
            examples = ", ".join(tasks[:3]) + (", ..." if len(tasks) > 3 else "")
            lines.append(f"Not compared: {counted(len(tasks), 'task')} with {why}: {examples}")
    lines += [f"The runs were set up differently: {difference}" for difference in comparison.different_setup]
    lines += _caveats_of_run("A", comparison.a)
    lines += _caveats_of_run("B", comparison.b)
    if not comparison.sensitive:
        lines.append("The runs are too small to show even a fall from all to none; use more tasks or --trials")
    return lines


def _caveats_of_run(name: str, side: Side) -> Iterator[str]:
    planned = counted(side.episodes + side.missing, "episode")
    if side.errors:
        yield f"Errors in {name}, which are in no figure: {side.errors:,} of {planned}"
    if side.missing:
        yield f"Planned in {name}, and never run: {side.missing:,} of {planned}"
    if side.harmed_elsewhere:
        yield f"Harmed in {name}, in tasks that are not compared: {counted(side.harmed_elsewhere, 'episode')}"
    if side.one_sided:
        yield f"{name}: {ONE_SIDED}: {', '.join(side.one_sided)}"
    if side.undecided:
        undecided = f"Undecided in {name}, and counted as not passed: {side.undecided:,} of {planned}"
        yield f"{undecided}. To settle them: {how_to_settle(f'RUN_{name}')}, or {how_to_review(f'RUN_{name}')}"
    if side.changed_by_people:
        yield f"Verdicts in {name} that people changed: {side.changed_by_people:,} of {planned}"
    if side.rules_only:
        yield f"{name}: {RULES_ONLY_NOTICE}"
    for flag, is_given in (("--memory", side.memory), ("--notebook", side.notebook)):
        if is_given:
            yield f"{name} ran with {flag}, so its episodes are not independent, as the test assumes"
