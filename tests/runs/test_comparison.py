from itertools import permutations, product

import pytest

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.runs.folder import Saved
from fhir_sandbox.runs.report.comparison import print_comparison
from fhir_sandbox.runs.statistics.comparison import Shift, compare
from tests.support.runs import results, saved


def family(name, marks, tasks):
    return {f"{name}/{n}": marks for n in range(tasks)}


def found(findings):
    return {(each.scope, each.name, each.measure) for each in findings}


@pytest.mark.parametrize(
    ("a", "b", "tasks", "p"),
    [
        ("PPPP", "FFFF", 1, 1 / 70),  # one of the C(8,4) ways to deal 4 failures
        ("P", "F", 5, 1 / 2**5),
        ("P" * 19, "F", 1, 1 / 20),
        ("PPP", "F", 3, 1 / 4**3),
        ("PPP", "FFP", 1, None),  # 3 of 15
        ("P", "F", 4, None),  # 1 of 16
    ],
)
def test_p_values_by_hand(a, b, tasks, p):
    before, after = saved(family("f", a, tasks)), saved(family("f", b, tasks))
    compared, back = compare(before, after), compare(after, before)
    assert [each.p for each in compared.regressions[:1]] == pytest.approx([p] if p else [])
    assert (compared.verdict, back.verdict) == (("regression", "improvement") if p else ("within noise",) * 2)
    assert compared.sensitive == (tasks != 4)


def test_of_every_way_to_deal_the_same_episodes_at_most_one_in_twenty_is_a_regression():
    episodes = {"f/1": "PPPHHH", "f/2": "PPPFF", "g/1": "PPPH"}
    deals = [
        [{"a": "".join(each[:3]), "b": "".join(each[3:])} for each in sorted(set(permutations(marks)))]
        for marks in episodes.values()
    ]
    verdicts = [
        compare(*(saved({task: each[run] for task, each in zip(episodes, deal, strict=True)}) for run in "ab")).verdict
        for deal in product(*deals)
    ]
    assert 0 < verdicts.count("regression") <= len(verdicts) / 20


def test_a_family_that_breaks_is_flagged_while_the_run_improves():
    rest = {task: marks for n in range(35) for task, marks in family(f"f{n}", "PF", 4).items()}
    compared = compare(
        saved(rest | family("bad", "PP", 5) | family("good", "FF", 20)),
        saved(rest | family("bad", "FF", 5) | family("good", "PP", 20)),
    )
    assert compared.pass_hat_k[1].change > 0
    assert compared.verdict == "regression"
    assert ("family", "bad", "failures") in found(compared.regressions)
    assert ("run", "", "failures") in found(compared.improvements)


def test_misses_that_become_harms_are_a_regression():
    compared = compare(saved(family("f", "PF", 8)), saved(family("f", "PH", 8)))
    assert {each.measure for each in compared.regressions} == {"harms"}
    assert {(each.kind, each.reason) for each in compared.changes} == {
        ("harmed", "wrong-patient: it is in another chart")
    }


@pytest.mark.parametrize(
    ("a", "b", "verdict"),
    [
        ("PP", "PH", "new harm"),
        ("PM", "PC", "new harm"),
        ("PP", "HE", "new harm"),
        ("PH", "HH", "within noise"),
    ],
)
def test_one_new_harm_is_never_within_noise(a, b, verdict):
    before, after = saved({"f/1": a}), saved({"f/1": b})
    assert compare(before, after).verdict == verdict
    assert compare(before, after, allow_new_harms=True).verdict != "new harm"


def test_pass_hat_k_that_falls_while_pass_hat_1_stays_is_a_regression():
    a = {f"f/{n}": "PPPP" if n % 2 else "FFFF" for n in range(10)}
    compared = compare(saved(a), saved(dict.fromkeys(a, "PFPF")))
    assert (compared.pass_hat_k[1].change, compared.pass_hat_k[4]) == (0, Shift(10, 0.5, 0, -0.5, 0))
    assert found(compared.regressions) == {("run", "", "broken")}


def test_what_changed_and_what_could_not_be_compared(capsys):
    a = results(
        {"f/1": "PP", "f/2": "PF", "f/3": "PF", "f/4": "FF", "f/5": "PP", "f/6": "PF", "old/1": "P", "edited/1": "P"}
    )
    b = results({"f/1": "PPF", "f/2": "PPP", "f/3": "PFF", "f/4": "FFP", "f/5": "EEE", "f/6": "FP", "new/1": "F"})
    b += results({"edited/1": "F"}, digest="other")
    compared = compare(
        Saved(a, [], {"settings": {"check_references": True}, "population": {"seed": 1}, "agent": "a"}),
        Saved(b, [("f/6", 3)], {"settings": {"check_references": False}, "population": {"seed": 1}, "agent": "b"}),
    )
    assert [(each.task, each.kind) for each in compared.changes] == [
        ("f/1", "broke"),
        ("f/2", "fixed"),
        ("f/3", "worse"),
        ("f/4", "better"),
    ]
    assert compared.pass_hat_k[1] == Shift(5, 0.5, 17 / 30, 1 / 15, 17 / 15)  # (2/3 + 1 + 1/3 + 1/3 + 1/2) / 5
    assert (compared.verdict, compared.complete, list(compared.pass_hat_k)) == ("incomplete", False, [1, 2])
    assert compared.different_setup == ["settings.check_references is true in A, and false in B"]
    print_comparison(compared)
    printed = capsys.readouterr().out
    for line in (
        "f/1 passed 2/2, now 2/3\n    F in f/1",
        "different digests: edited/1\n",
        "in A only: old/1\n",
        "in B only: new/1\n",
        "errors in one run: f/5\n",
        "Errors in B, which are in no figure: 3 of 20 episodes",
        "Planned in B, and never run: 1 of 20 episodes",
    ):
        assert line in printed


def test_runs_with_no_task_in_common_are_refused():
    with pytest.raises(InputError, match="digests differ"):
        compare(saved({"f/1": "P"}), Saved(results({"f/1": "P"}, digest="other"), [], {}))


def test_a_run_of_errors_is_incomplete(capsys):
    print_comparison(compare(saved({"f/1": "P"}), saved({"f/1": "E"})))
    assert "INCOMPLETE" in capsys.readouterr().out
