"""The error rates in docs/concepts/statistics.md. `pytest tests/runs/test_simulated.py -m whole -s` prints them."""

from random import Random
from statistics import fmean

import pytest

from fhir_sandbox.runs.statistics.comparison import compare
from fhir_sandbox.runs.statistics.summary import summarize
from tests.support.runs import drawn, results, saved

RUNS = pytest.mark.parametrize("runs", [100, pytest.param(1000, marks=pytest.mark.whole)])

# A family is one of these lists, and a task's chance to pass is one of its family's rates.
MIXED = [[1], [1, 1, 0.9], [1, 0.8, 0.5], [0.9, 0.6, 0], [0.3, 0.1]]
RARE_BAD_FAMILY = [[0.995]] * 32 + [[0]]


def rates_of(random, world, sizes):
    families = [random.choice(world) for _ in sizes]
    return {f"f{n}/{m}": random.choice(families[n]) for n, size in enumerate(sizes) for m in range(size)}


def noise(rate, runs):
    """Two standard errors of a simulated rate."""
    return 2 * (rate * (1 - rate) / runs) ** 0.5


@RUNS
@pytest.mark.parametrize(
    ("world", "sizes", "errors"),
    [
        pytest.param(MIXED, [4] * 37, 0, id="37 families that differ"),
        pytest.param([[0.8]], [2] * 37, 0, id="37 families, all 80%"),
        pytest.param(RARE_BAD_FAMILY, [4] * 37, 0, id="near 100%, a rare bad family"),
        pytest.param([[1]] * 4 + [[0]], [2] * 37, 0, id="families of all or nothing"),
        pytest.param(MIXED, [10] * 3, 0, id="3 families"),
        pytest.param([[1], [0]], [20] * 2 + [5] * 4 + [1] * 14, 0.15, id="unequal families and trials"),
        pytest.param([[1, 0.9, 0.5, 0]], [20], 0, id="one family"),
        pytest.param([[1] * 19 + [0]], [60], 0, id="one family, near 100%"),
        pytest.param([[0.6]], [1], 0, id="one task"),
    ],
)
def test_intervals_cover_the_truth(request, world, sizes, errors, runs):
    def truth(figure):
        return fmean(fmean(map(figure, family)) for family in world)

    random, covered, widths = Random(1), [], []
    for _ in range(runs):
        bounds = summarize(results(drawn(random, rates_of(random, world, sizes), 4, errors=errors))).intervals
        pairs = [
            (bounds.pass_hat_k[1], truth(lambda p: p)),
            (bounds.pass_hat_k[4], truth(lambda p: p**4)),
            (bounds.pass_at_k[4], truth(lambda p: 1 - (1 - p) ** 4)),
        ]
        covered.append([low <= true <= high for (low, high), true in pairs])
        widths.append(bounds.pass_hat_k[1].high - bounds.pass_hat_k[1].low)
    coverage = [fmean(each) for each in zip(*covered, strict=True)]
    print(f"\n{request.node.name}: covered", *(f"{each:.1%}" for each in coverage), f"width {fmean(widths):.2f}")
    assert min(coverage) >= 0.95 - noise(0.95, runs)


def test_an_agent_that_is_right_80_percent_of_the_time_falls_as_the_powers_of_it():
    summary = summarize(results(drawn(Random(1), {f"f/{n}": 0.8 for n in range(2000)}, 8)))
    assert summary.pass_hat_k == pytest.approx({k: 0.8**k for k in range(1, 9)}, abs=0.02)
    assert summary.pass_at_k == pytest.approx({k: 1 - 0.2**k for k in range(1, 9)}, abs=0.01)
    assert all(low < 0.8**k < high < low + 0.05 for k, (low, high) in summary.intervals.pass_hat_k.items())


def flagged(runs, world, sizes, trials, change=lambda task, rate: rate, errors=0):
    random, count = Random(1), 0
    for _ in range(runs):
        before = rates_of(random, world, sizes)
        after = {task: change(task, rate) for task, rate in before.items()}
        a, b = (saved(drawn(random, rates, n, 0.3, errors)) for rates, n in zip((before, after), trials, strict=True))
        count += bool(compare(a, b).regressions)
    return count / runs


@RUNS
@pytest.mark.parametrize(
    ("world", "sizes", "trials", "errors"),
    [
        pytest.param([[0.8]], [20], (8, 8), 0, id="one family, 80%, 8 trials"),
        pytest.param(MIXED, [2] * 37, (1, 1), 0, id="37 families, 1 trial"),
        pytest.param(MIXED, [5] * 6, (2, 6), 0.1, id="6 families, 2 trials against 6, errors"),
    ],
)
def test_the_same_agent_is_seldom_called_a_regression(request, world, sizes, trials, errors, runs):
    rate = flagged(runs, world, sizes, trials, errors=errors)
    print(f"\n{request.node.name}: flagged {rate:.1%}")
    assert rate <= 0.05 + noise(0.05, runs)


@pytest.mark.parametrize("runs", [10, pytest.param(100, marks=pytest.mark.whole)])
@pytest.mark.parametrize(
    ("world", "sizes", "trials", "change", "least"),
    [
        pytest.param([[1]], [10], 8, lambda task, rate: 0.8, 0.9, id="100% to 80%, 10 tasks, 8 trials"),
        pytest.param([[0.9]], [2] * 37, 4, lambda task, rate: 0.8, 0.7, id="90% to 80%, 74 tasks, 4 trials"),
        pytest.param([[0.9]], [2] * 37, 1, lambda task, rate: 0.8, 0.1, id="90% to 80%, 74 tasks, 1 trial"),
        pytest.param(
            [[0.9]], [4] * 37, 4, lambda task, rate: rate * (task[:3] != "f0/"), 0.9, id="one family of 37 to 0%"
        ),
    ],
)
def test_a_worse_agent_is_called_a_regression(request, world, sizes, trials, change, least, runs):
    rate = flagged(runs, world, sizes, (trials, trials), change)
    print(f"\n{request.node.name}: flagged {rate:.0%}")
    assert rate >= least
