"""The rules that judge a figure, and the check of an answer, can each fail."""

import json

import pytest

from benchmarks.census import Result, Series
from benchmarks.client import Reply
from benchmarks.errors import BenchmarkError
from benchmarks.judging import Comparison, cost, levelling, speed
from benchmarks.tables import Table
from benchmarks.timing import Samples
from benchmarks.work import latest_ten


@pytest.mark.parametrize(
    ("comparison", "outcome"),
    [
        (cost(4, 1, "the floor", 4), "met"),
        (cost(4.01, 1, "the floor", 4), "missed"),
        (cost(400, 1, "the floor"), None),
        (speed(1, 15, "a peer", 15), "met"),
        (speed(1, 14.9, "a peer", 15), "missed"),
        (speed(15, 1, "a peer", 15), "missed"),
        (speed(1, None, "a peer", 15), "not measured"),
        (Comparison(199, "MB", "under", 200), "met"),
        (Comparison(200, "MB", "under", 200), "missed"),
    ],
)
def test_a_target_is_met_or_missed(comparison, outcome):
    assert comparison.outcome == outcome


@pytest.mark.parametrize(
    ("tenths", "outcome"),
    [
        ([100] * 10, "met"),
        ([40, 70, 95, 100, 100, 101, 100, 102, 101, 102], "met"),  # caches fill
        ([100, 100, 100, 100, 100, 100, 100, 100, 130, 100], "met"),  # a sample before tidying
        ([200 + 4 * each for each in range(10)], "missed"),  # a slow leak
        ([500, 100, 110, 120, 130, 140, 150, 160, 170, 180], "missed"),  # a leak beneath an early peak
        ([100, 100, 100, 100, 100, 100, 100, 110, 120, 130], "missed"),  # a late one
    ],
)
def test_a_size_levels_off_or_does_not(tenths, outcome):
    assert levelling(tenths).outcome == outcome


def test_a_row_shows_the_median_p99_and_each_comparison():
    table = Table("Work")
    samples = Samples([each / 1000 for each in range(201, 0, -1)])
    table.timed("Read", samples, cost(3, 1, "the floor", 2.5), speed(1, None, "a peer", 1))
    assert table.markdown().splitlines()[-2:] == [
        "| Read | 101 ms | 199 ms | 201 | 3.00 x the floor | at most 2.5 | missed |",
        "|  |  |  |  | ? x as fast as a peer | at least 1 | not measured |",
    ]


def reply(ids, total=12, status=200):
    bundle = {"total": total, "entry": [{"resource": {"id": id}} for id in ids]}
    return Reply("GET", status, json.dumps(bundle).encode(), 0)


# j and k are of one time.
LATEST = latest_ten(
    Series("p", "1-1"), [Result(-time, id) for time, id in zip([*range(10), 9, 10], "abcdefghijkl", strict=True)]
)


def test_results_of_one_time_may_come_in_any_order():
    LATEST.check(reply("abcdefghij"))
    LATEST.check(reply("abcdefghik"))


@pytest.mark.parametrize(
    "wrong",
    [
        reply("abcdefghij", status=500),
        reply("abcdefghij", total=10),
        reply("abcdefghi"),
        reply("abcdefghil"),
        reply("bacdefghij"),
        reply("aacdefghij"),
    ],
)
def test_a_wrong_answer_does_not_count(wrong):
    with pytest.raises(BenchmarkError):
        LATEST.check(wrong)
