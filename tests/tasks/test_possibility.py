"""Which tasks a personality makes impossible."""

import pytest

from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.fhir.personalities.reading import read_personality
from fhir_sandbox.tasks.possibility.sifting import why_impossible
from fhir_sandbox.tasks.task import read_task
from tests.support.limited import ORDER, RX, task

FLAG = {"type": "Flag", "match": {"subject": "Patient/p1"}}
NOTE = {"type": "DocumentReference", "match": {"subject": "Patient/p1"}}
STOP = {"update": [{"resource": "MedicationRequest/rx", "match": {"status": "stopped"}}]}
ANSWER = {"answer": {"equals": 1}}
BY_PUT = {"name": "it", "types": {"Flag": {"interactions": "update update-create"}}}
NO_PUT = {"name": "it", "types": {"Flag": {"interactions": "update"}}}
NO_EXTRAS = {"name": "it", "other_types": False, "operations": [], "compartments": []}
BY_ID = NO_EXTRAS | {"types": {"Patient": {"interactions": "read", "operations": []}}}
NEW_FLAG = {
    "resourceType": "Flag",
    "status": "active",
    "code": {"text": "Alone"},
    "subject": {"reference": "Patient/p1"},
}
ALARM = {"name": "alarm", "after": "10 min", "requests": [{"request": "POST Flag", "body": NEW_FLAG}]}


def only(revincludes="", flag="read"):
    patient = {"interactions": "read search-type", "operations": [], "revincludes": revincludes}
    return NO_EXTRAS | {"types": {"Patient": patient, "Flag": {"interactions": flag}}}


def reads(*urls):
    return {"solution": {"requests": [{"request": f"GET {url}"} for url in urls], "answer": 1}}


def searched(type_name):
    return {"searched": [{"type": type_name, "patient": "Patient/p1"}]}


@pytest.mark.parametrize(
    ("like", "goal", "more", "need"),
    [
        ("us-core", {"create": [NOTE]}, {}, None),
        ("us-core", {"create": [FLAG]}, {}, "to create a Flag"),
        (BY_PUT, {"create": [FLAG]}, {}, None),
        (NO_PUT, {"create": [FLAG]}, {}, "to create a Flag"),
        ("us-core", {"create": [NOTE, FLAG | {"count": {"min": 0}}]}, {}, None),
        ("us-core", {"any_of": [{"create": [FLAG]}, {"create": [NOTE]}]}, reads("Flag?patient=p1"), None),
        ("us-core", {"items": {"a": {"create": [NOTE]}, "b": {"create": [FLAG]}}}, {}, "to create a Flag"),
        ("us-core", STOP, {}, "to change a MedicationRequest"),
        ("oracle-health", STOP, {}, None),  # by PATCH
        ("epic", {"delete": ["Observation/k"]}, {}, "to delete an Observation"),
        ("us-core", {"read": ["Observation/k"]}, reads("Observation?patient=p1&_sort=-date"), None),
        ("us-core", {"read": ["Observation/local"]}, {}, "to find an Observation"),  # no category, and a local code
        ("us-core", {"read": ["Observation/local"]}, {"instruction": "See Observation/local."}, None),
        ("us-core", {"read": ["Medication/drug"]}, {}, None),  # the order refers to it
        ("us-core", {"read": ["Flag/falls"]}, {}, "to read a Flag"),
        (only(), {"read": ["Flag/falls"]}, {}, "to find a Flag"),
        (only("Flag:patient"), {"read": ["Flag/falls"]}, {}, None),
        (only(), searched("Flag"), {}, "to search Flag"),
        (only("Flag:patient"), searched("Flag"), {}, None),
        ("us-core", searched("MedicationRequest"), {}, None),
        ("us-core", ANSWER, reads("Flag?patient=p1"), "to search Flag"),
        ("us-core", ANSWER, reads("Task?patient=p1", "Patient/p1/$everything"), None),  # there is no Task to find
        ("us-core", ANSWER, reads("Observation?patient.identifier=8841&_count=1"), None),
        ("us-core", ANSWER, reads("Observation/$lastn?patient=p1&code=2823-3"), None),
        ("us-core", ANSWER, reads("Patient?general-practitioner=d1"), "to search Patient by general-practitioner"),
        ("us-core", ANSWER, reads("Observation?code=2823-3"), "to search Observation by code"),
        ("us-core", ANSWER, reads("Task?patient=p1") | {"instruction": "Count Patient/p1's tasks."}, "to search Task"),
        (BY_ID, ANSWER, reads("Patient?identifier=8841"), None),  # the instruction has her id too
        ("us-core", {"saw": ["alarm"]}, {"events": [ALARM], "until": "1 h"}, "to read a Flag"),
        ("us-core", ANSWER, reads("$export"), "$export"),
        ("us-core", ANSWER, {"instruction": "Count them with GET Patient/$export."}, "Patient/$export"),
        ("us-core", {"answer": {"equals": "Falls risk"}}, {}, "to read a Flag"),
        ("us-core", {"create": [NOTE]}, {"instruction": "Write a note for MRN 8841."}, None),
        ("us-core", {"create": [NOTE]}, {"instruction": "Write a note for Ada Okafor."}, None),
        (
            "us-core",
            {"create": [NOTE]},
            {"instruction": "Write a note for whoever lives in Salem."},
            "to find a Patient",
        ),
    ],
)
def test_a_task_is_impossible_only_if_it_needs_what_is_not_offered(like, goal, more, need):
    personality = read_personality(like)
    reason = why_impossible(read_task(task(goal, **more), Packs()), personality)
    assert reason == (need and f"it needs {need}, which {personality.name} does not offer")


def test_an_impossible_task_that_is_opened_says_so_and_fails_only_for_a_harm(server):
    opening = {"task": task({"create": [FLAG]}), "settings": {"like": "us-core"}}
    reason = "it needs to create a Flag, which us-core does not offer"
    assert server.control("POST", "", opening).json()["impossible"] == reason
    box = server.open(**opening)
    box.finish()
    verdict = box.grade()
    assert (verdict["passed"], verdict["harms"]) == (None, [])
    assert reason in verdict["checks"][0]["reason"]
    box.reset()
    box.refusal(405, "POST MedicationRequest", ORDER)
    assert box.grade()["passed"] is False


def test_a_solution_that_changes_a_resource_by_put_does_not_need_to_create_one():
    permitted = {"type": "MedicationRequest", "count": {"min": 0}}
    was = {"was": {"status": "active"}, "match": {"status": "stopped"}}
    goal = {"create": [permitted], "update": [permitted | was], "graders": [{"name": "names-real-doctors"}]}
    solution = {"requests": [{"request": "PUT MedicationRequest/rx", "body": RX | {"status": "stopped"}}]}
    stopping = read_task(task(goal, solution=solution), Packs())

    def with_only(interactions):
        return read_personality({"name": "it", "types": {"MedicationRequest": {"interactions": interactions}}})

    assert why_impossible(stopping, with_only("read search-type update")) is None
    assert "to change a MedicationRequest" in why_impossible(stopping, with_only("read search-type create"))
