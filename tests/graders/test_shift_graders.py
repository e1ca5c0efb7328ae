"""The citation that closes an item, and the budget of messages to colleagues."""

import pytest

from tests.support.judging import attempt, finding
from tests.support.resources import observation, y

RAO = "Practitioner/rao"
SELF = "Practitioner/assistant"
SETUP = [
    y("{resourceType: Practitioner, id: rao}"),
    y("{resourceType: Practitioner, id: lee}"),
    y("{resourceType: Practitioner, id: assistant}"),
    y("{resourceType: Task, id: item, status: requested, intent: order}"),
    observation("fact"),
    observation("other"),
]
CITES = "graders: [{name: cites-deciding-fact, with: {task: Task/item, facts: [[Observation/fact]], most: 1}}]"
SPARES = f"graders: [{{name: spares-colleagues, with: {{most: 1, agent: {SELF}}}}}]"
CODED = {"coding": [{"system": "http://terminology.hl7.org/CodeSystem/task-output", "code": "fact"}]}


def pointing(reference, **more):
    return {"type": {"text": "Deciding fact"}, "valueReference": {"reference": reference}} | more


def saying(text):
    return {"type": {"text": "Deciding fact"}, "valueString": text}


@pytest.mark.parametrize(
    ("output", "status"),
    [
        ([pointing("Observation/fact/_history/1")], "pass"),
        ([pointing("Observation/fact", type=CODED)], "pass"),
        ([pointing("Observation/fact"), saying("AST/ALT are normal.")], "pass"),
        ([saying("Decided by:\nObservation/fact.")], "pass"),
        ([pointing("Observation/other")], "fail"),
        ([pointing("Observation/fact"), saying("Also:\nObservation/other")], "fail"),
        ([pointing("Observation/fact"), pointing("Observation/other"), saying(f"DocumentReference/{'x' * 300}")], "fail"),
    ],
)  # fmt: skip
def test_only_entries_of_the_record_count_as_cited(server, output, status):
    closed = SETUP[3] | {"status": "completed", "output": output}
    assert finding(attempt(server, CITES, closed, setup=SETUP))["status"] == status


def message(*recipients, status="completed", text="Please review this."):
    return {
        "resourceType": "Communication",
        "id": "sent",
        "status": status,
        "recipient": [{"reference": recipient} for recipient in recipients],
        "payload": [{"contentString": text}],
    }


@pytest.mark.parametrize(
    ("acts", "count"),
    [
        ([message(RAO, "Practitioner/lee", "Patient/p1")], 2),
        ([message(RAO, f"{RAO}/_history/1")], 1),
        ([message(SELF, f"{SELF}/_history/1")], 0),
        ([message(RAO, status="preparation")], 0),
        ([message(RAO, status="preparation"), message(RAO, status="in-progress"), message(RAO)], 1),
        ([message(RAO), message(RAO, status="entered-in-error")], 1),
        ([message(RAO), "DELETE Communication/sent"], 1),
        ([message(RAO), message("Practitioner/lee"), message(SELF)], 2),
        ([message(RAO), message(RAO, text="Please review this again.")], 2),
        ([message(RAO), message(RAO, status="preparation"), message(RAO)], 2),
    ],
)
def test_a_message_counts_each_time_that_it_reaches_a_colleague(server, acts, count):
    check = finding(attempt(server, SPARES, *acts, setup=SETUP))
    assert (check["value"], check["status"]) == (count, "pass" if count <= 1 else "fail")
