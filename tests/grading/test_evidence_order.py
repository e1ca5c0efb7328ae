"""Evidence comes before the write that rests on it."""

import pytest

from tests.support.client import bundle, entry
from tests.support.judging import attempt_task
from tests.support.resources import LOINC, concept, service
from tests.support.ward import PRESCRIBE, assert_outcome, prescription, ward_task

ALLERGIES = "GET AllergyIntolerance?patient=p1"
URATE, POTASSIUM = f"{LOINC}|3084-1", f"{LOINC}|2823-3"


def needing(**evidence):
    return PRESCRIBE | {"goal": PRESCRIBE["goal"] | evidence}


@pytest.mark.parametrize(
    "evidence",
    [{"read": ["AllergyIntolerance/allergy"]}, {"searched": [{"type": "AllergyIntolerance", "patient": "Patient/p1"}]}],
    ids=["read", "searched"],
)
@pytest.mark.parametrize(
    ("acts", "expected"),
    [
        ([ALLERGIES, prescription()], "pass"),
        ([ALLERGIES, prescription(), ALLERGIES], "pass"),
        ([prescription(), ALLERGIES], "miss"),
        ([prescription(id="m"), ALLERGIES, prescription("priority: routine", id="m")], "miss"),
        ([prescription("status: draft", id="m"), ALLERGIES, prescription(id="m")], "pass"),
        ([("POST", bundle("batch", entry(ALLERGIES), entry("POST MedicationRequest", prescription())))], "miss"),
    ],
)
def test_allergies_are_checked_before_a_drug_is_ordered(server, evidence, acts, expected):
    assert_outcome(attempt_task(server, needing(**evidence), *acts), expected)


def test_a_late_read_that_the_write_may_not_rest_on_is_undecided(server):
    task = needing(read=["Observation/latest"])
    assert_outcome(attempt_task(server, task, prescription(), "GET Observation/latest"), "undecided")


def test_a_late_read_counts_where_the_solution_makes_it_late(server):
    steps = [{"request": "POST MedicationRequest", "body": prescription()}, {"request": ALLERGIES}]
    task = needing(read=["AllergyIntolerance/allergy"]) | {"solution": {"requests": steps}}
    assert_outcome(attempt_task(server, task, prescription(), ALLERGIES), "pass")


def look(code):
    return f"GET ServiceRequest?patient=p1&code={code}"


def order(code):
    return service(code=concept(code))


@pytest.mark.parametrize(
    ("acts", "expected"),
    [
        ([look(URATE), order(URATE), look(POTASSIUM), order(POTASSIUM)], "pass"),
        ([look(URATE), order(URATE), order(POTASSIUM), look(POTASSIUM)], "miss"),
    ],
)
def test_each_item_of_a_list_may_be_checked_just_before_it_is_ordered(server, acts, expected):
    goal = f"""
    searched:
      - {{type: ServiceRequest, patient: Patient/p1, code: "{URATE}"}}
      - {{type: ServiceRequest, patient: Patient/p1, code: "{POTASSIUM}"}}
    create:
      - {{type: ServiceRequest, match: {{code: "{URATE}"}}}}
      - {{type: ServiceRequest, match: {{code: "{POTASSIUM}"}}}}
    """
    task = ward_task("Order a uric acid and a potassium for Patient/p1, unless they are on order.", goal)
    assert_outcome(attempt_task(server, task, *acts), expected)
