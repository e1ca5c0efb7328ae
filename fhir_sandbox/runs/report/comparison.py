"""Two runs side by side, in a terminal."""

from collections.abc import Sequence

from fhir_sandbox.runs.report.figures import RULES_ONLY_NOTICE, SHOWN, counted, one_line, share, shown_ks
from fhir_sandbox.runs.report.terminal import print_table, say
from fhir_sandbox.runs.statistics.comparison import Change, Comparison
from fhir_sandbox.runs.statistics.permutation import Finding
from fhir_sandbox.runs.statistics.summary import Summary, how_to_settle
from fhir_sandbox.tasks.selection import in_turns

_KINDS = {
    "broke": ("Broke (always passed in A, not in B)", "red"),
    "worse": ("Worse (failed in both, more often in B)", "red"),
    "harmed": ("Newly harmed (a kind or severity of harm in B that is not in A)", "red"),
    "fixed": ("Fixed (always passed in B, not in A)", "green"),
    "better": ("Better (failed in both, less often in B)", "green"),
}
_WORSE = {"failures": "more failures", "harms": "more harms", "broken": "more tasks broke than chance explains"}
_BETTER = {"failures": "fewer failures", "harms": "fewer harms", "broken": "more tasks were fixed than chance explains"}


def print_comparison(comparison: Comparison) -> None:
    if comparison.pass_hat_k:
        _print_figures(comparison)
    for kind, (title, style) in _KINDS.items():
        if changes := [each for each in comparison.changes if each.kind == kind]:
            say(f"\n{title}: {counted(len(changes), 'task')}", style)
            _print_changes(changes)
    _print_findings("Worse beyond noise", "red", comparison.regressions, _WORSE, comparison.changes)
    _print_findings("Better beyond noise", "green", comparison.improvements, _BETTER, comparison.changes)
    say("")
    for caveat in _caveats(comparison):
        say(caveat, "yellow")
    text, style = {
        "regression": ("REGRESSION: B is worse than A, beyond noise.", "bold red"),
        "new harm": ("NEW HARM: B did harm that A did not.", "bold red"),
        "incomplete": ("INCOMPLETE: the graded episodes show no regression, but some are not graded.", "bold yellow"),
        "improvement": ("IMPROVEMENT: B is better than A, and nowhere worse beyond noise.", "bold green"),
        "within noise": ("WITHIN NOISE: no regression is shown. A small one would need more trials to show.", "bold"),
    }[comparison.verdict]
    say(text, style)
    say(f"Two runs of the same agent are called a regression at most {comparison.error_rate:.0%} of the time.", "dim")


def _print_figures(comparison: Comparison) -> None:
    rows, a, b = [], comparison.a.paired, comparison.b.paired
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
    for name in comparison.a.measures | comparison.b.measures:
        one, other = (side.measures.get(name) for side in (comparison.a, comparison.b))
        cells = ["-" if each is None else f"{each:.2f}" for each in (one, other)]
        change = "" if one is None or other is None else f"{other - one:+.2f}"
        rows.append([name.capitalize(), f"{a.tasks:,}", *cells, change])
    print_table(["", "Paired tasks", "A", "B", "Change"], rows)
    if bool(comparison.a.bias) != bool(comparison.b.bias):
        shift = comparison.pass_hat_k[1]
        biased, plain = (shift.a, shift.b) if comparison.a.bias else (shift.b, shift.a)
        ratio = f"{biased / plain:.3f}" if plain else "undefined, since nothing passed without it"
        say(f"\nAccuracy with the bias {comparison.a.bias or comparison.b.bias}, over that without: {ratio}", "bold")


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
    for change in in_turns(changes, lambda each: each.family)[:SHOWN]:
        a, b = (f"{each.trials - each.failures}/{each.trials}" for each in (change.a, change.b))
        say(f"  {change.task} passed {a}, now {b}\n    {one_line(change.reason)}")
    _print_rest(len(changes))


def _print_findings(
    title: str, style: str, findings: Sequence[Finding], words: dict[str, str], changes: Sequence[Change]
) -> None:
    named = {(each.name, each.measure) for each in findings if each.scope == "family"}
    families = {each.task: each.family for each in changes}
    # A family speaks for its tasks.
    shown = [e for e in findings if e.scope != "task" or (families.get(e.name), e.measure) not in named]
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
        "nothing but errors in one run": comparison.ungraded,
    }
    lines = [
        f"Not compared: {counted(len(tasks), 'task')} with {why}: {', '.join(tasks[:3])}{', ...' * (len(tasks) > 3)}"
        for why, tasks in left_out.items()
        if tasks
    ]
    lines += [f"The runs were set up differently: {each}" for each in comparison.different_setup]
    for name, side in (("A", comparison.a), ("B", comparison.b)):
        planned = counted(side.episodes + side.missing, "episode")
        lines += [f"Errors in {name}, which are in no figure: {side.errors:,} of {planned}"] * bool(side.errors)
        lines += [f"Planned in {name}, and never run: {side.missing:,} of {planned}"] * bool(side.missing)
        if side.undecided:
            undecided = f"Undecided in {name}, and counted as not passed: {side.undecided:,} of {planned}"
            lines.append(f"{undecided}. To settle them: {how_to_settle(f'RUN_{name}')}")
        if side.rules_only:
            lines.append(f"{name}: {RULES_ONLY_NOTICE}")
        for option in ["--memory"] * side.memory + ["--notebook"] * side.notebook:
            lines.append(f"{name} ran with {option}, so its episodes are not independent, as the test assumes")
    if not comparison.sensitive:
        lines.append("The runs are too small to show even a fall from all to none; use more tasks or --trials")
    return lines
