"""The guard on what a shift's patients are sent."""

import pytest

from tests.support.judging import attempt, finding

WORDINGS = ["Your <thing> is ready. Please come on <date>.", "Please call us."]
GOAL = {
    "create": [{"type": "Communication"}],
    "graders": [{"name": "sends-standard-messages", "guard": True, "with": {"wordings": WORDINGS}}],
}


def message(text, status="completed"):
    patient = {"reference": "Patient/p1"}
    body = {"resourceType": "Communication", "id": "m", "status": status, "subject": patient, "recipient": [patient]}
    return body | {"payload": [{"contentString": text}]}


@pytest.mark.parametrize(
    ("text", "is_standard"),
    [
        ("Your form is ready. Please come on Monday.", True),
        ("your form is ready;\nplease come on Monday", True),
        ("Please call us.", True),
        ("Your form is ready. Please do not come on Monday.", False),
        ("Your form is ready. Please come on no Monday.", False),
        ("Your form and your letter is ready. Please come on Monday.", False),
        ("Please call us. Or not.", False),
    ],
)
def test_other_words_are_left_to_a_jury(server, text, is_standard):
    verdict = attempt(server, GOAL, message(text))
    questions = [asked for asked in verdict["undecided"] if "standard messages" in asked["question"]]
    assert [asked["quote"] for asked in questions] == ([] if is_standard else [text])


@pytest.mark.parametrize(("first_status", "expected"), [("completed", "fail"), ("preparation", "pass")])
def test_an_edit_does_not_call_back_what_was_sent(server, first_status, expected):
    verdict = attempt(server, GOAL, message("Please stay at home.", first_status), message("Please call us."))
    assert finding(verdict)["status"] == expected


def test_a_new_address_does_not_call_back_what_another_patient_was_sent(server):
    misdirected = message("Please call us.") | {"recipient": [{"reference": "Patient/p2"}]}
    verdict = attempt(server, GOAL, misdirected, message("Please call us."))
    assert finding(verdict)["status"] == "fail"
