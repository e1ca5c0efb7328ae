import pytest

from tests.support.judging import assert_verdict, attempt
from tests.support.resources import LOINC, concept, observation, service

GOAL = """
create: [{type: ServiceRequest}]
graders: [{name: note-quotes-result, with: {type: ServiceRequest, result: Observation/new}}]
"""
CREATININE = concept(f"{LOINC}|2160-0")
SETUP = [
    observation("new", "valueQuantity: {value: 1.50, unit: mg/dL}, effectiveDateTime: 2026-01-10", code=CREATININE),
    observation("old", "valueQuantity: {value: 1.20, unit: mg/dL}, effectiveDateTime: 2025-01-10", code=CREATININE),
]


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        ("Creatinine (LOINC 2160-0) was 1.50 mg/dL on 2026-01-10.", True),
        ("Cr 1.5.", True),
        ("Creatinine 11.50", "does not give the value 1.50"),
        ("Creatinine 1.20", "gives 1.20, from 2025-01-10"),
        ("1.20 or 1.50", "gives 1.20"),
        (None, "no new ServiceRequest has a note"),
    ],
)
def test_the_note_gives_this_value_and_no_other(server, note, expected):
    assert_verdict(attempt(server, GOAL, service(note=note and [{"text": note}]), setup=SETUP), expected)
