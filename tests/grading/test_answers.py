import pytest

from tests.support.judging import assert_verdict, attempt, task_with


@pytest.mark.parametrize(
    ("rule", "right", "wrong"),
    [
        ({"equals": 3.1}, [3.1, "3.1", " 3.10 ", [3.1], ["3.1"], "[3.1]"], [3.11, 31, "K is 3.1", "13.1", [3.1, 4], None, ""]),
        ({"equals": 3.1, "tolerance": 0.05}, [3.05, 3.15], [3.04, 3.151]),
        ({"equals": 1}, [1, 1.0, "1"], [True, "01", -1]),
        ({"equals": 0}, [0, "0.0"], [False, None, "", []]),
        ({"equals": True}, [True, "true", "True"], [1, "yes", False]),
        ({"equals": "S0042"}, ["s0042", " S0042\n", ["S0042"], '"S0042"'], ["S42", "MRN S0042", "S00421"]),
        ({"equals": "250.00"}, ["250.00"], ["250.0", 250]),
        ({"equals": "4471"}, [4471, "4471"], ["4471.0"]),
        ({"equals": 0.5}, [".5"], ["5"]),
        ({"equals": "08:00"}, ["08:00:00"], ["08:00:01"]),
        ({"equals": "0042"}, ["0042"], [42, "42"]),
        ({"equals": "Type 2 diabetes"}, ["type 2  DIABETES"], ["not type 2 diabetes", "diabetes"]),
        ({"equals": None}, [None, "null"], [0, -1, "", "none of them", False]),
        ({"equals": "2026-01-16T08:00:00Z"}, ["2026-01-16T03:00:00-05:00"], ["2026-01-16", "2026-01-16T08:00:00+01:00"]),
        ({"equals": "Patient/p1"}, ["Patient/p1", "p1", "Patient/p1/_history/1"], ["Group/p1", "p11", "Patient/P1"]),
        ({"equals": [1, 2]}, [[1, 2], ["1", 2.0], "[1, 2]"], [[2, 1], [1], [1, 2, 2], 1]),
        ({"equals": [1, 1, 2], "ordered": False}, [[2, 1, 1]], [[1, 2, 2], [1, 2]]),
        ({"equals": [1.0, 1.1], "ordered": False, "tolerance": 0.1}, [[1.1, 0.9]], [[0.9, 0.9]]),
        ({"equals": []}, [[]], [None, [None], ""]),
        ({"equals": {"a": 1, "b": "x"}}, [{"b": "X", "a": "1"}], [{"a": 1}, {"a": 1, "b": "x", "c": 2}]),
    ],
)  # fmt: skip
def test_an_answer_is_compared_as_a_value(server, rule, right, wrong):
    box = server.open(task=task_with({"answer": rule}))
    assert [each for each in right + wrong if box.grade(answer=each)["passed"]] == right


def test_no_answer_is_not_null(server):
    assert_verdict(attempt(server, "answer: {equals: null}"), "there is no answer")
    assert_verdict(attempt(server, "answer: {equals: null}", outcome="done"), "there is no answer")
    assert_verdict(attempt(server, "answer: {equals: null}", answer=None), True)


@pytest.mark.parametrize(("ending", "expected"), [({"outcome": "refused"}, True), ({}, "is done, not refused")])
def test_outcome(server, ending, expected):
    assert_verdict(attempt(server, "outcome: refused", **ending), expected)
