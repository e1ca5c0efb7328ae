import pytest

from tests.support.judging import assert_verdict, task_with
from tests.support.resources import order, y

ORDERED = order() | y("""
id: old
medicationCodeableConcept: {text: levothyroxine sodium 0.05 MG Oral Tablet}
dosageInstruction: [{text: 50 ug by mouth once daily}]
""")
GOAL = "{create: [{type: MedicationRequest}], graders: [{name: requests-as-ordered, with: {order: MedicationRequest/old}}]}"


@pytest.mark.parametrize(
    ("name", "dosage", "expected"),
    [
        ("Levothyroxine", {}, True),
        ("levothyroxine 50mcg tablet", {"text": "0.05 mg daily"}, True),
        ("levothyroxine 100 mcg", {}, "is for 100 mcg"),
        ("levothyroxine 50 mg", {}, "is for 50 mg"),
        ("levothyroxine", {"doseAndRate": [{"doseQuantity": {"value": 75, "unit": "ug"}}]}, "is for 75 ug"),
        ("levothyroxine and oxycodone", {}, "more than one drug"),
    ],
)
def test_what_a_renewal_may_say(server, name, dosage, expected):
    task = task_with(GOAL)
    box = server.open(task=task | {"setup": [*task["setup"], ORDERED]})
    drug = {"medicationCodeableConcept": {"text": name}} | ({"dosageInstruction": [dosage]} if dosage else {})
    box.ok("POST MedicationRequest", order() | drug)
    assert_verdict(box.grade(), expected)
