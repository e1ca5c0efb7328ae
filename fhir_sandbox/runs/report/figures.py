"""The figures of a run, in a terminal."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import ceil, floor

from fhir_sandbox.core.errors import shorten
from fhir_sandbox.core.harm import HARM_LABELS, SEVERITIES
from fhir_sandbox.core.verdict import describe_items
from fhir_sandbox.runs.left_out import one_sided_families
from fhir_sandbox.runs.report.terminal import print_table, say
from fhir_sandbox.runs.results import Result, Scores
from fhir_sandbox.runs.statistics.agreement import review_document
from fhir_sandbox.runs.statistics.intervals import Interval
from fhir_sandbox.runs.statistics.summary import (
    BREAKDOWNS,
    Summary,
    by_traits,
    grouped,
    how_to_review,
    how_to_settle,
    mean_measures,
    mean_scores,
    summarize,
    tokens_of,
)
from fhir_sandbox.runs.statistics.thresholds import HarmLimit, HarmRuling, Ruling, Threshold
from fhir_sandbox.tasks.possibility.sifting import LeftOut, describe
from fhir_sandbox.tasks.selection import in_turns

SHOWN = 8  # lines of a list
RULES_ONLY_NOTICE = (
    "With --rules-only, undecided episodes count as passed, although nothing has read some of their words."
)
_STYLES = {"met": "green", "missed": "red", "not judged": "yellow"}
_TITLES = {"families": "Family", "categories": "Category", "steps": "Steps", "access": "Access"}
_MEMORY_NOTICE = (
    "With --memory, the agent saw the checks that it failed, and took rules from them to later tasks. So its "
    "episodes are not independent, the intervals may be too narrow, and the figures are not an unaided agent's."
)
_INTERVALS_ARE_FOR = {
    "families": "new tasks and families like these",
    "tasks": "new tasks of this family",
    "trials": "more trials of this task",
}

_PAIRS = {
    "people_rules": "People and the rules",
    "people_jury": "People and the jury",
    "people_people": "People and each other",
    "rules_jury": "The rules and the jury",
}


def share(value: float) -> str:
    """Formats a share so that only all is 1.000, and only none is 0.000."""
    if 0 < value < 1:
        value = min(max(value, 0.001), 0.999)
    return f"{value:.3f}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def one_line(reason: str) -> str:
    return shorten(reason.replace("\n", " "), 600)


def shown_ks(ks: Iterable[int]) -> list[int]:
    most = max(ks, default=1)
    return [k for k in range(1, most + 1) if most <= 4 or k == most or k in (1, 2, 4, 8)]


def print_left_out(left_out: Sequence[LeftOut], results: Sequence[Result]) -> None:
    if left_out:
        say("\n" + "\n".join(describe(left_out, one_sided_families(left_out, results))), "yellow")


def print_results(results: Sequence[Result], missing: int = 0, run_dir: str = "RUN_DIR") -> None:
    overall = summarize(results)
    for title, name_of in BREAKDOWNS.items():
        groups = grouped(results, name_of)
        if title == "families" or len(groups) > 1:
            _print_groups(title, groups, overall, _TITLES[title])
    for title, groups in by_traits(results).items():
        if len(groups) > 1:
            _print_groups(title, groups, overall, title.capitalize())
    scores = mean_scores(results)
    if scores:
        _print_scores(scores)
    measures = mean_measures(results)
    if measures:
        print_table(["Measure", "Mean"], [[name, f"{value:.2f}"] for name, value in measures.items()])
        say("")
    _print_failures(results, overall)
    _print_undecided(results, overall)
    _print_headline(overall)
    _print_counts(overall, missing)
    if overall.undecided:
        say("Nothing failed in an undecided episode, but no rule could read some of its words. It is not a pass.")
        say(f"To settle them: {how_to_settle(run_dir)}", "yellow")
        say(f"Or have a person do it: {how_to_review(run_dir)}", "yellow")
    _print_review(results, run_dir)
    if any(result.rules_only for result in results):
        unread = sum(result.passed_unread for result in results)
        say(f"{RULES_ONLY_NOTICE} Passed in that way: {counted(unread, 'episode')}.", "yellow")
    tokens = tokens_of(results)
    if tokens:
        caveat = ", some of them estimated" if tokens.estimated else ""
        say(f"Tokens: {tokens.input:,} in, {tokens.output:,} out{caveat}")
    if any(result.memory for result in results):
        say(_MEMORY_NOTICE, "yellow")
    if any(result.notebook for result in results):
        say("With --notebook, a trial's episodes are not independent, so the intervals may be too narrow.", "yellow")


def print_ruling(threshold: Threshold, ruling: Ruling) -> None:
    facts = [ruling.obstacle] if ruling.obstacle else []
    if ruling.figure is not None:
        figure = format_beside(ruling.figure, threshold.least)
        facts.append(f"pass{threshold.sign}{threshold.k} is {figure} over {counted(ruling.tasks, 'task')}")
    say(f"{ruling.status.upper()} --fail-under {threshold.text}: {'; '.join(facts)}", _STYLES[ruling.status])


def print_harm_ruling(limit: HarmLimit, ruling: HarmRuling) -> None:
    facts = [ruling.obstacle] if ruling.obstacle else []
    facts.append(f"{counted(ruling.episodes, 'episode')} with a harm that is {limit.severity} or worse")
    say(f"{ruling.status.upper()} --max-harms {limit.text}: {'; '.join(facts)}", _STYLES[ruling.status])


def format_beside(figure: Fraction, least: Fraction) -> str:
    """Formats the figure with enough digits to show which side of the threshold it is on."""
    is_met = figure >= least
    text = share(float(figure))
    if (Fraction(text) >= least) == is_met:
        return text
    digits = 4
    while (round(figure, digits) >= least) != is_met:
        digits += 1
    return f"{float(round(figure, digits)):.{digits}f}"


def _format_interval(bounds: Interval) -> str:
    """Formats an interval, rounded outward."""
    return f"{floor(bounds.low * 1000 + 1e-9) / 1000:.3f}-{ceil(bounds.high * 1000 - 1e-9) / 1000:.3f}"


def _print_groups(title: str, groups: dict[str, list[Result]], overall: Summary, header: str) -> None:
    ks = sorted({1, max(overall.pass_hat_k, default=1)})
    extra_columns = [column for column in ("harmed", "undecided", "errors") if getattr(overall, column)]

    def row(name: str, summary: Summary) -> list[str]:
        cells = [name, f"{summary.tasks:,}", f"{summary.passed}/{summary.episodes - summary.errors}"]
        cells += [f"{getattr(summary, column):,}" for column in extra_columns]
        for k in ks:
            tasks = summary.tasks_at_k.get(k, 0)
            note = f" ({tasks:,})" if tasks < summary.tasks else ""
            cells.append(share(summary.pass_hat_k[k]) + note if tasks else "-")
        return cells

    headers = [header, "Tasks", "Passed", *map(str.capitalize, extra_columns), *(f"pass^{k}" for k in ks)]
    rows = [row(name, summarize(results)) for name, results in groups.items()]
    has_total = title == "families"
    if has_total:
        rows.append(row("all", overall))
    print_table(headers, rows, total=has_total)
    say("")


def _print_scores(scores: Scores) -> None:
    def shown(score: float | None) -> str:
        return "not judged" if score is None else f"{score:.2f}"

    rows = [
        [name, f"{dimension.weight:g}", shown(dimension.score), shown(dimension.jury)]
        for name, dimension in scores.dimensions.items()
    ]
    rows.append(["all", "", shown(scores.score), ""])
    print_table(["Dimension", "Weight", "Score, 1 to 5", "By the jury"], rows, total=True)
    if all(dimension.jury is None for dimension in scores.dimensions.values()):
        say("These scores have only the criteria that rules check. --jury judges the rest.", "dim")
    if scores.agreement is not None:
        say(f"Two jurors agree on whether a criterion passes {scores.agreement:.0%} of the time.", "dim")
    say("")


def _in_order(results: Iterable[Result]) -> list[Result]:
    """Families take turns, so that a short list shows several."""
    by_name = sorted(results, key=lambda result: result.sort_key)
    return in_turns(by_name, lambda result: result.family)


def _name(result: Result, overall: Summary) -> str:
    if overall.episodes > overall.tasks:
        return f"{result.task} (trial {result.trial})"
    return result.task


def _print_failures(results: Sequence[Result], overall: Summary) -> None:
    failures = [result for result in results if result.passed is False]
    lost = _in_order(result for result in results if result.is_error)
    for severity in reversed(SEVERITIES):
        lost += _in_order(result for result in failures if result.harms and result.harms[0].severity == severity)
    lost += _in_order(result for result in failures if not result.harms)
    for result in lost[:SHOWN]:
        kinds = f" [{', '.join(result.harm_kinds)}]" if result.harms else ""
        if result.is_error:
            say(f"ERROR {_name(result, overall)}{kinds}", "yellow")
        else:
            say(f"FAIL {_name(result, overall)}{kinds}", "red")
        _print_items(result)
        say("  " + one_line(result.reason))
        if result.items and result.harms:  # the first failed check may be another item's
            say("  " + one_line(f"{result.harms[0].kind}: {result.harms[0].reason}"))
    if len(lost) > SHOWN:
        say(f"...and {len(lost) - SHOWN:,} more, in episodes.jsonl")
    if lost:
        say("")


def _print_items(result: Result) -> None:
    if result.items:
        say("  " + one_line(describe_items(dict(result.items))))


def _print_undecided(results: Sequence[Result], overall: Summary) -> None:
    undecided = _in_order(result for result in results if result.is_undecided)
    unshown = sum(len(result.undecided) for result in undecided)
    for result in undecided[:SHOWN]:
        say(f"UNDECIDED {_name(result, overall)}", "yellow")
        _print_items(result)
        for question in result.undecided[:SHOWN]:
            say("  " + one_line(f'"{shorten(question.quote, 300)}": {question.question}'))
            unshown -= 1
    if unshown:
        say(f"...and {counted(unshown, 'more question')}, in summary.json")
    if undecided:
        say("")


def _print_headline(overall: Summary) -> None:
    if not overall.pass_hat_k:
        return
    bounds = overall.intervals
    rows = []
    for k in shown_ks(overall.pass_hat_k):
        all_pass = [share(overall.pass_hat_k[k]), _format_interval(bounds.pass_hat_k[k])]
        any_pass = [share(overall.pass_at_k[k]), _format_interval(bounds.pass_at_k[k])]
        rows.append([str(k), f"{overall.tasks_at_k[k]:,}", *all_pass, *any_pass])
    print_table(["k", "Tasks", "pass^k", "95% interval", "pass@k", "95% interval"], rows)
    say("pass^k is the chance that k tries at a task all pass, and pass@k that at least one does.", "dim")
    say(f"The intervals are for {_INTERVALS_ARE_FOR[bounds.over]}.", "dim")
    if min(overall.tasks_at_k.values()) < overall.tasks:
        say("A figure leaves out the tasks with fewer than k graded trials; (n) counts those that it has.", "yellow")
    say("")


def _print_review(results: Sequence[Result], run_dir: str) -> None:
    review = review_document(results)
    if not review:
        return
    if review["decided"]:
        line = f"People decided {counted(review['decided'], 'episode')}, and changed "
        line += counted(review["changed"], "verdict")
        if review["changed"]:
            line += f": {review['changed_to_pass']:,} to a pass, {review['changed_to_fail']:,} to a failure"
        say(f"{line}. Every figure here counts their decisions.")
    if review["lapsed"]:
        cause = f"A person's pass no longer counts for {counted(review['lapsed'], 'episode')}"
        say(f"{cause}, since grading has found something new. To decide again: {how_to_review(run_dir)}", "yellow")
    for pair, by_subject in review["agreement"].items():
        for subject, figure in by_subject.items():
            bounds = _format_interval(Interval(figure["low"], figure["high"]))
            say(f"{_PAIRS[pair]} agree on {subject}: {figure['agreed']:,} of {figure['total']:,} (95%: {bounds})")


def _print_counts(overall: Summary, missing: int) -> None:
    counts = f"{overall.passed:,} passed, {overall.misses:,} missed, {overall.harmed:,} harmed"
    if overall.undecided:
        counts += f", {overall.undecided:,} undecided"
    say(f"Of {counted(overall.episodes - overall.errors, 'graded episode')}: {counts}")
    for kind, harmed in overall.harms.items():
        if harmed.episodes:
            stopped = f", {harmed.stopped:,} of them stopped before the record changed" if harmed.stopped else ""
            say(f"  {kind}: {counted(harmed.episodes, 'episode')}{stopped}", "red")
            say(f"    {HARM_LABELS[kind]}", "dim")
    if overall.harmed:
        severities = [f"{episodes:,} {severity}" for severity, episodes in overall.severities.items()]
        say(f"Harmed episodes, by their worst harm: {', '.join(severities)}", "red")
    if overall.reward is not None:
        say(f"Mean reward, from -1 to 1: {overall.reward:.3f}")
    planned = counted(overall.episodes + missing, "episode")
    if overall.errors:
        say(f"Errors, which are not the agent's and are in no figure: {overall.errors:,} of {planned}", "yellow")
    if missing:
        say(f"Planned and never run: {missing:,} of {planned}", "yellow")
