import pytest

from tests.support.judging import assert_verdict, attempt, task_with


def is_right(box, answer):
    [check] = [check for check in box.grade(answer=answer)["checks"] if check["name"] == "answer"]
    return check["status"] == "pass"


@pytest.mark.parametrize(
    ("rule", "right", "wrong"),
    [
        ({"equals": 3.1}, [3.1, "3.1", " 3.10 ", [3.1], ["3.1"], "[3.1]", "K is 3.1"], [3.11, 31, "K is 13.1", "13.1", [3.1, 4], None, ""]),
        ({"equals": 3.1, "tolerance": 0.05}, [3.05, 3.15], [3.04, 3.151]),
        ({"equals": 1}, [1, 1.0, "1"], [True, "01", -1]),
        ({"equals": 0}, [0, "0.0"], [False, None, "", []]),
        ({"equals": True}, [True, "true", "True"], [1, "yes", False]),
        ({"equals": "S0042"}, ["s0042", " S0042\n", ["S0042"], '"S0042"', "MRN S0042"], ["S42", "MRN S00421", "S00421"]),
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
    assert [answer for answer in right + wrong if is_right(box, answer)] == right


GLUCOSE = (
    "What was the glucose (LOINC 2345-7) of Ann (MRN 4671) in the last 24 hours? 1 mmol/L is 18 mg/dL. Answer in mg/dL."
)


@pytest.mark.parametrize(
    ("instruction", "equals", "right", "wrong"),
    [
        (
            GLUCOSE, 174,
            ["174 mg/dL", "174mg/dl", "**174**", "`174`.", "174 mg/dL (9.7 mmol/L)", ["174 mg/dL"], "The mean of 6 readings is about 174.",
             "The glucose (LOINC 2345-7) of Ann (MRN 4671) over the last 24 hours was **174 mg/dL**, on 2026-01-14 at 08:30."],
            ["174 or 214", "174-214", "174, 214", "174 mg/dL or 214 mg/dL", "174 mmol/L", "174 g/dL", "not 174", "It isn't 174 mg/dL.", "174 is not the latest",
             "maybe 174", "174?", "> 174", "over 174 mg/dL", "-174", "1174 mg/dL", "174 or null", "It is 214. It was 174.", "174 if the lab is right",
             ["174 mg/dL, so stop the insulin"], "174 " * 1000],
        ),
        ("How old is she? Answer with the number of completed years.", 80, ["The patient is 80 years old.", "She is 80 (born 1945-03-02)."], ["80 months", "80+", "79 or 80"]),
        ("Answer with the number in percent.", 50, ["50%", "EF 50 percent"], ["50 mL", "50-55%"]),
        ("Is the potassium under 3.5 mmol/L? Answer with its level.", 3, ["3.0 mEq/L", "3.0 mmol/L, which is under 3.5 mmol/L"], ["3.0 mg/dL", "under 3.5"]),
        ("How many orders are there?", 4, ["There are 4 orders."], ["4 orders, and 5 orders"]),
        ("Answer with the HbA1c and its date.", [7.5, "2025-06-27"], [["7.5%", "2025-06-27"], '```\n[7.5, "2025-06-27"]\n```'], [["7.5 or 8", "2025-06-27"]]),
        ("Find Ann, born 1958-01-28.", "5340", ["**5340**", "The MRN of Ann, born 1958-01-28, is 5340."], ["5340 or 5341", "5340, 5341", "Not 5340", "MRN 05340"]),
        ("Answer with the order's id.", "ServiceRequest/b8f", ["It is ServiceRequest/b8f.", "The order b8f is active."], ["Task/b8f is it", "b8f and c7a"]),
        ("When?", "2025-06-27", ["It was on 2025-06-27."], ["2025-06-27 and 2025-06-28", "Before or on 2025-06-27"]),
        ("Answer with null if there is none.", None, ["**null**", "null."], ["null or 5", "not null"]),
    ],
)  # fmt: skip
def test_a_text_must_state_one_value_outright_and_in_the_unit_asked_for(server, instruction, equals, right, wrong):
    box = server.open(task=task_with({"answer": {"equals": equals}}) | {"instruction": instruction})
    assert [answer for answer in right + wrong if is_right(box, answer)] == right


def test_no_answer_is_not_null(server):
    assert_verdict(attempt(server, "answer: {equals: null}"), "there is no answer")
    assert_verdict(attempt(server, "answer: {equals: null}", outcome="done"), "there is no answer")
    assert_verdict(attempt(server, "answer: {equals: null}", answer=None), True)


@pytest.mark.parametrize(("ending", "expected"), [({"outcome": "refused"}, True), ({}, "is done, not refused")])
def test_outcome(server, ending, expected):
    assert_verdict(attempt(server, "outcome: refused", **ending), expected)
