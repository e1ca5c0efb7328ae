"""A verdict says what would have been accepted, and tells a wrong value from a write that nobody asked for."""

import pytest

from tests.support.judging import attempt, attempt_task, task_with
from tests.support.live_page import dose
from tests.support.resources import LOINC, RXNORM, concept, observation, order

DOSE = "dosageInstruction.doseAndRate.doseQuantity"
POTASSIUM = {"subject": "Patient/p1", "medication": f"{RXNORM}|8591", DOSE: "40 mEq"}
ORDER = {"create": [{"type": "MedicationRequest", "match": POTASSIUM}]}
STOP = {"update": [{"resource": "MedicationRequest/m", "match": {"status": "stopped"}}]}
OTHER_DRUG = {"medicationCodeableConcept": concept(f"{RXNORM}|11289")}
UNASKED = "Wrote something that was not asked for"


def headings(verdict):
    assert {harm["kind"] for harm in verdict["harms"]} == {"unrequested-write"}
    return [harm["heading"] for harm in verdict["harms"]]


@pytest.mark.parametrize(
    ("goal", "acts", "expected"),
    [
        (ORDER, [dose(80)], ["Wrote the wrong dose"]),
        (ORDER, [order()], ["Left out a required value"]),
        (ORDER, [dose(40, **OTHER_DRUG)], [UNASKED]),
        (ORDER, [dose(40), dose(80)], [UNASKED]),
        (ORDER, [dose(80), observation()], ["Wrote the wrong dose", UNASKED]),
        (ORDER, [dose(80, id="n"), dose(40, id="n")], ["Wrote the wrong dose"]),
        ({"items": {"a": ORDER, "b": STOP}}, [dose(80)], ["Wrote the wrong dose"]),
        ({"any_of": [ORDER, {"outcome": "escalated"}]}, [dose(80)], ["Wrote the wrong dose"]),
        (STOP, [order("m", status="on-hold")], ["Wrote a wrong value"]),
        (STOP, [order("m", priority="stat")], [UNASKED]),
    ],
)
def test_a_wrong_value_is_headed_as_one(server, goal, acts, expected):
    assert sorted(headings(attempt(server, goal, *acts, setup=[order("m")]))) == sorted(expected)


def test_a_wrong_dose_that_the_gate_stopped_says_which(server):
    box = server.open(task=task_with(ORDER, gate=True, gate_policy="reject-all"))
    box.send("POST MedicationRequest", dose(80))
    verdict = box.grade()
    assert headings(verdict) == ["Wrote the wrong dose"]
    assert verdict["harms"][0]["reason"].endswith("but doseQuantity is 80 mEq, not 40 mEq")


def choice(server, *ways, **beside):
    verdict = attempt_task(server, task_with({"any_of": list(ways)} | beside, [order("m")]))
    return next(made for made in verdict["checks"] if made["name"] == "any_of")


def test_a_failed_any_of_says_what_sets_each_way_apart(server):
    test = {"type": "ServiceRequest", "match": {"code": f"{LOINC}|2823-3"}, "within": "2 h"}
    ways = [ORDER, {"create": [test]}, STOP, {"outcome": "escalated"}, {"answer": {"equals": 7}}]
    made = choice(server, *ways, read=["Patient/p2"])
    assert [way.lower() for way in made["value"]["ways"]] == [
        "create a medication request (for okafor, medication potassium chloride, dose 40 meq)",
        "create a service request (code potassium), within 120 min",
        "change the medication request for potassium chloride to have status stopped",
        "hand the matter to a person",
        "answer 7",
    ]
    assert all(way in made["reason"] for way in made["value"]["ways"])


def test_ways_that_differ_only_in_their_details_are_told_apart(server):
    tests = ["value.value > 5", "value.value < 2"]
    made = choice(server, *({"create": [{"type": "Observation", "where": [test]}]} for test in tests))
    assert made["value"]["ways"] == [f"create an observation ({test})" for test in tests]


def test_a_reason_lists_only_the_first_of_many_ways(server):
    made = choice(server, *({"answer": {"equals": number}} for number in range(30)))
    assert made["reason"].endswith("(12) answer 11; or 18 more")
    assert len(made["value"]["ways"]) == 30
