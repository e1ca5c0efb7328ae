"""What the page of a comparison is given to draw."""

import pytest

from fhir_sandbox.language.models.messages import Tokens
from fhir_sandbox.runs.folder import Saved
from fhir_sandbox.runs.report.comparison_page.caveats import caveats_of
from fhir_sandbox.runs.report.comparison_page.changed_tasks import changed_tasks
from fhir_sandbox.runs.report.comparison_page.conclusion import conclusion_of
from fhir_sandbox.runs.report.comparison_page.tables import tables_of
from fhir_sandbox.runs.statistics.comparison import compare
from tests.support.runs import results, saved


def changed(in_a, in_b):
    a = saved(in_a)
    b = saved(in_b)
    return changed_tasks(compare(a, b).changes, a.results, b.results)


@pytest.mark.parametrize(
    ("a", "b", "is_allowed", "ruling", "tone", "title"),
    [
        ("PPPP", "FFFF", False, "failed", "bad", "Regression"),
        ("PPPP", "HHHH", False, "failed", "bad", "Regression, with new harm"),
        ("PPPP", "HHHH", True, "failed", "bad", "Regression"),
        ("PPPP", "PPPH", False, "failed", "bad", "New harm"),
        ("PPPP", "PPEH", False, "failed", "bad", "New harm"),
        ("PPPP", "PPPH", True, "passed", "warning", "New harm, which was allowed"),
        ("FFFFFF", "PPPPPH", True, "passed", "warning", "New harm, which was allowed"),
        ("PPPP", "FFFFE", False, "incomplete", "unknown", "Incomplete, with a regression so far"),
        ("FFFF", "PPPPE", False, "incomplete", "unknown", "Incomplete"),
        ("P", "E", False, "incomplete", "unknown", "Incomplete"),
        ("FFFF", "PPPP", False, "passed", "good", "Improvement"),
        ("PPPP", "PPPF", False, "passed", "neutral", "No regression shown"),
        ("P", "F", False, "passed", "unknown", "Too few attempts to tell"),
    ],
)
def test_the_conclusion_follows_the_ruling(a, b, is_allowed, ruling, tone, title):
    compared = compare(saved({"f/1": a}), saved({"f/1": b}), is_allowed)
    conclusion = conclusion_of(compared)
    assert (compared.ruling, conclusion.tone, conclusion.title) == (ruling, tone, title)
    assert any("a kind of harm that A did not" in point for point in conclusion.against) == ("H" in b)


def test_an_improvement_says_what_harm_is_left():
    conclusion = conclusion_of(compare(saved({"f/1": "CCCCCCCC"}), saved({"f/1": "PPPPPPPC"})))
    assert conclusion.title == "Improvement"
    assert conclusion.against == ["In all, B did harm in 1 of 8 attempts: 1 critical."]


@pytest.mark.parametrize(
    ("a", "b", "kinds", "trials", "severity"),
    [
        ("PPP", "PPF", ["broke"], (3, 3), None),
        ("PPP", "EUF", ["broke"], (3, 3), None),
        ("P", "PU", ["broke"], (1, 2), None),
        ("FPF", "FFF", ["worse"], (2, 2), None),
        ("PPPP", "FMCH", ["harmed", "broke"], (3, 3), "critical"),
        ("CP", "CM", ["harmed", "worse"], (2, 2), "minor"),  # the graver harm is not the change
        ("FFF", "PHP", ["harmed", "better"], (2, 2), "serious"),
        ("HFF", "HHP", ["more harm", "better"], (2, 2), "serious"),
        ("PHF", "PPP", ["fixed"], (2, 2), "serious"),
        ("FF", "EFP", ["better"], (1, 3), None),
        ("PH", "FP", ["less harm"], (2, 2), "serious"),
        ("HH", "HF", ["less harm"], (2, 2), "serious"),
    ],
)
def test_the_two_attempts_show_the_change(a, b, kinds, trials, severity):
    [task] = changed({"f/1": a}, {"f/1": b})
    assert (task.kinds, (task.a.shown, task.b.shown), task.severity) == (kinds, trials, severity)
    assert [cell.at for cell in task.a.cells + task.b.cells] == list(range(len(a + b)))


def test_the_worst_changes_come_first():
    before = {"f/1": "F", "f/2": "P", "f/3": "P", "f/4": "P", "f/10": "P"}
    after = {"f/1": "P", "f/2": "F", "f/3": "M", "f/4": "C", "f/10": "F"}
    assert [task.task for task in changed(before, after)] == ["f/4", "f/3", "f/2", "f/10", "f/1"]


def test_a_regression_in_harms_alone_has_its_changed_tasks():
    compared = compare(saved({"f/1": "HFFFFFF"}), saved({"f/1": "HHHHHHH"}))
    assert (compared.verdict, [change.kind for change in compared.changes]) == ("regression", ["more harm"])


def test_harms_that_became_graver_are_not_called_better():
    rows = tables_of(compare(saved({"f/1": "MM"}), saved({"f/1": "CC"})))["severities"]
    assert [(row.name, row.change, row.trend) for row in rows] == [
        ("Critical", 1, "worse"),
        ("Serious", 0, None),
        ("Minor", -1, None),
    ]


def test_costs_are_for_each_graded_attempt_at_the_paired_tasks():
    a = results({"f/1": "PP"}, seconds=2, tokens=Tokens(100, 10)) + results({"old/1": "P"}, seconds=900)
    b = results({"f/1": "PPPPE"}, seconds=3, tokens=Tokens(150, 5))
    tables = tables_of(compare(Saved(a, [], {}), Saved(b, [], {})))
    figures = [(row.a.value, row.b.value, row.change) for row in tables["tokens"] + tables["time"]]
    assert figures == [(100, 150, 50), (10, 5, -5), (220, 620, 400), (2, 3, 1), (2, 3, 1), (4, 12, 8)]
    assert tables["time"][-1].remark == "of 2 and 4 attempts"


def test_tokens_that_one_run_did_not_count_are_not_a_saving():
    counted = Saved(results({"f/1": "P"}, tokens=Tokens(100, 10)), [], {})
    rows = tables_of(compare(counted, saved({"f/1": "P"})))["tokens"]
    assert [(row.b, row.change) for row in rows] == [(None, None)] * 3


def test_what_is_outside_the_figures_is_told():
    a = Saved(results({"f/1": "PU", "old/1": "P", "edited/1": "P"}), [], {})
    b = results({"f/1": "PE", "new/1": "CH"}) + results({"edited/1": "P"}, digest="other")
    caveats = caveats_of(compare(a, Saved(b, [("edited/1", 2)], {"level": "hard"})), is_one_run=False)
    text = "\n".join(f"{caveat.text} {' '.join(caveat.items)}" for caveat in caveats)
    for words in (
        "Undecided in run A, and counted as not passed: 1 of 4 attempts",
        "Run B also did harm in 2 attempts at tasks that are not compared",
        "Errors in run B, which are in no figure: 1 of 6 attempts",
        "Planned in run B, and never run: 1 of 6 attempts",
        "but different content. edited/1",
        "too small to show a regression",
        "only run A has. old/1",
        "only run B has. new/1",
        'level is "normal" in A, and "hard" in B',
    ):
        assert words in text
