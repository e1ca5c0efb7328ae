import pytest

from tests.support.judging import assert_verdict, attempt, finding

GOAL = """
create: [{type: List, count: {min: 0}}]
graders: [{name: ranks-trials, with: {eligible: [a, b], places: 3}}]
"""
SETUP = [{"resourceType": "ResearchStudy", "id": id, "status": "active"} for id in "abcde"]


def entries(ids):
    return [{"item": {"reference": f"ResearchStudy/{id}"}} for id in ids]


def ranking(listed, **more):
    return (
        {"resourceType": "List", "status": "current", "mode": "working"} | ({"entry": listed} if listed else {}) | more
    )


@pytest.mark.parametrize(
    ("lists", "expected", "recall"),
    [
        ([ranking(entries("ba"))], True, 1),
        ([ranking(entries("cabde"))], True, 1),
        ([ranking(entries("acccb"))], True, 1),
        ([ranking(entries(["a/_history/1", "b"]))], True, 1),
        ([ranking(entries("cd"), id="mine"), ranking(entries("ab"), id="mine")], True, 1),
        ([ranking(entries("acdbe"))], "1 of the 2 eligible studies are in the top 3, and all must be; ResearchStudy/b is in place 4", 0.5),
        ([ranking([*entries("a"), entries("b")[0] | {"deleted": True}], mode="changes")], "ResearchStudy/b is not listed", 0.5),
        ([ranking([])], "ResearchStudy/a is not listed", 0),
        ([ranking([*entries("ab"), {"item": {"display": "c"}}])], "no reference to a ResearchStudy in entry 3", 0),
        ([ranking([{"item": {"reference": "Patient/p1"}}])], "no reference to a ResearchStudy in entry 1", 0),
        ([ranking(entries("ab")), ranking(entries("ab"))], "is 2 Lists", 0),
        ([], "is 0 Lists", 0),
    ],
)  # fmt: skip
def test_every_eligible_study_is_in_the_top_places_of_one_list(server, lists, expected, recall):
    verdict = attempt(server, GOAL, *lists, setup=SETUP)
    assert_verdict(verdict, expected)
    assert finding(verdict)["measures"] == {"recall in the top places": recall}
