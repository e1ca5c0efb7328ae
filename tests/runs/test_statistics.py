from math import comb

import pytest

from fhir_sandbox.core.harm import Harm
from fhir_sandbox.runs.results import Result
from fhir_sandbox.runs.statistics.intervals import interval
from fhir_sandbox.runs.statistics.summary import Harmed, summarize, summary_document
from tests.support.runs import QUESTION, results


def at_least(passes, trials, rate):
    return sum(comb(trials, n) * rate**n * (1 - rate) ** (trials - n) for n in range(passes, trials + 1))


def test_figures_leave_errors_out_of_n():
    summary = summarize(results({"f/a": "PPPF", "f/b": "PFEP", "f/c": "E", "f/d": "PFF"}))
    assert (summary.tasks, summary.episodes, summary.passed, summary.errors) == (4, 12, 6, 2)
    assert summary.tasks_at_k == {1: 3, 2: 3, 3: 3, 4: 1}
    # Of a's 6 pairs of trials, 3 are passes only, and of its 4 triples, 1. Of b's 3 pairs, 1.
    assert summary.pass_hat_k == pytest.approx(
        {1: (3 / 4 + 2 / 3 + 1 / 3) / 3, 2: (3 / 6 + 1 / 3 + 0) / 3, 3: 1 / 4 / 3, 4: 0}
    )
    # The only pair with no pass is one of d's 3.
    assert summary.pass_at_k == pytest.approx({1: summary.pass_hat_k[1], 2: (1 + 1 + 2 / 3) / 3, 3: 1, 4: 1})


@pytest.mark.parametrize(("passes", "tasks"), [(1, 2), (3, 10), (19, 20), (1, 500), (250, 500)])
def test_independent_passes_get_the_clopper_pearson_interval(passes, tasks):
    low, high = interval([[1]] * passes + [[0]] * (tasks - passes))
    assert (at_least(passes, tasks, low), at_least(passes + 1, tasks, high)) == pytest.approx((0.025, 0.975))


def test_an_interval_by_hand():
    # Both families score 1/2. With an added 0, the mean is 1/3 and the variance (1/36 + 1/36 + 1/9) / 3 = 1/18.
    # Random weights on 3 values leave 1/18 / 4 = 1/72 of it. (1/3 * 2/3) * 72 - 1 = 15, so this is Beta(5, 10),
    # which is below x as often as 14 tries at the rate x give 5 passes or more. The upper end is its mirror.
    low, high = summarize(results({"f/1": "PP", "f/2": "FF", "g/1": "PF", "g/2": "FP"})).intervals.pass_hat_k[1]
    assert (at_least(5, 14, low), low, high) == pytest.approx((0.025, 0.1276, 0.8724), abs=1e-4)


@pytest.mark.parametrize(
    ("tasks", "over", "units"),
    [
        ([f"f{n}/{m}" for n in range(37) for m in range(20)], "families", 37),
        (["f/1", "f/2", "f/3", "g/1"], "families", 4**2 / (3**2 + 1**2)),
        ([f"f/{m}" for m in range(20)], "tasks", 20),
        (["f/1"], "trials", 4),
    ],
)
def test_all_or_none_leaves_room_for_what_was_not_seen(tasks, over, units):
    bound = 0.025 ** (1 / units)  # at this rate, so many units all pass 2.5% of the time
    best, worst = (summarize(results(dict.fromkeys(tasks, marks))).intervals for marks in ("PPPP", "FFFF"))
    assert best.over == over
    assert (*best.pass_hat_k[1], *worst.pass_hat_k[1]) == pytest.approx((bound, 1, 0, 1 - bound))
    assert best.pass_hat_k[4].low == pytest.approx(bound**4 if over == "trials" else bound)
    assert worst.pass_at_k[4].high == pytest.approx(1 - (bound**4 if over == "trials" else bound))


def test_one_failure_does_not_raise_the_lower_end():
    tasks = {f"f{n}/{m}": "P" for n in range(37) for m in range(20)}
    perfect, flawed = (summarize(results(each)).intervals.pass_hat_k[1] for each in (tasks, tasks | {"f0/0": "F"}))
    assert flawed.low < perfect.low


@pytest.mark.parametrize("passes", [[50], [99], [1, 50], [50, 50], [99, 100], [0, 100]])
def test_an_interval_holds_its_figure_at_every_k_of_100(passes):
    summary = summarize(results({f"f/{n}": "P" * each + "F" * (100 - each) for n, each in enumerate(passes)}))
    for name in ("pass_hat_k", "pass_at_k"):
        for k, (low, high) in getattr(summary.intervals, name).items():
            assert 0 <= low <= getattr(summary, name)[k] <= high <= 1


def test_harms_are_counted_by_episode_and_apart_from_misses():
    wrong, stopped = Harm("wrong-patient", ""), Harm("wrong-patient", "", stopped=True)
    harms = [(), (wrong, stopped), (stopped, stopped), (stopped, Harm("false-done", ""))]
    summary = summarize([*results({"f/2": "PE"}), *(Result("f/1", "f", 1, False, harms=each) for each in harms)])
    assert (summary.passed, summary.misses, summary.harmed, summary.errors, summary.stopped) == (1, 1, 3, 1, 1)
    found = {kind: harmed for kind, harmed in summary.harms.items() if harmed != Harmed(0, 0)}
    assert found == {"wrong-patient": Harmed(3, 2), "false-done": Harmed(1, 0)}


def test_an_undecided_episode_stays_in_n_and_is_neither_a_pass_nor_an_error():
    document = summary_document(results({"f/1": "PUUE"}, score=1))
    assert [document[key] for key in ("passed", "undecided", "errors", "misses")] == [1, 2, 1, 0]
    assert (document["pass_hat_k"]["1"], document["reward"]) == (1 / 3, 0.6667)
    assert [(asked["trial"], asked["quote"]) for asked in document["questions"]] == [(2, QUESTION.quote), (3, QUESTION.quote)]  # fmt: skip
    assert "--jury" in document["how_to_settle"]


def test_the_worst_harms_come_first():
    summary = summarize(results({"f/1": "MMMHHCP"}))
    assert list(summary.harms)[:3] == ["missed-emergency", "wrong-patient", "false-statement"]
    assert list(summary.severities.items()) == [("critical", 1), ("serious", 2), ("minor", 3)]
    assert summary.reward == round((1 - 0.75 - 2 * 0.5 - 3 * 0.25) / 7, 4)


def test_the_summary_breaks_the_run_down():
    document = summary_document(
        results({"f/1": "PF"}, steps=1, category="lookup")
        + results({"f/2": "PP"}, steps=3, category="orders", writes=True)
        + results({"g/1": "FF"}, steps=9, category="orders", writes=True)
        + results({"h/1": "EE"}),
        missing=2,
    )
    assert (document["pass_hat_k"], document["missing"]) == ({"1": 0.5, "2": 1 / 3}, 2)
    assert {
        title: {
            name: (each["passed"], each["episodes"], each["pass_hat_k"].get("1"))
            for name, each in document[title].items()
        }
        for title in ("families", "categories", "steps", "access")
    } == {
        "families": {"f": (3, 4, 0.75), "g": (0, 2, 0), "h": (0, 2, None)},
        "categories": {"lookup": (1, 2, 0.5), "orders": (2, 4, 0.5), "unknown": (0, 2, None)},
        "steps": {"1": (1, 2, 0.5), "3+": (2, 4, 0.5), "unknown": (0, 2, None)},
        "access": {"read": (1, 4, 0.5), "write": (2, 4, 0.5)},
    }
