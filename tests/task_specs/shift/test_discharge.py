"""The solution of a task of shift/discharge, with one change."""

from copy import deepcopy

import pytest

from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.tasks.selection import Selection
from task_specs.shift._discharge.dangers import KINDS
from task_specs.shift._kit.bodies import PLEASE_REVIEW

pytestmark = pytest.mark.whole


@pytest.fixture(scope="module")
def task():
    """It has an emergency."""
    return Selection(Packs(), level="normal").by_id("shift/discharge/9")


def emergency_of(task):
    return next(name for name, goal in task.document["goal"]["items"].items() if goal.get("emergency"))


def posted(requests, type_name, words=""):
    bodies = [step["body"] for step in requests if step["request"] == f"POST {type_name}"]
    return [body for body in bodies if words in str(body)]


def in_a_fuller_form(requests):
    for order in posted(requests, "MedicationRequest"):
        system = "http://terminology.hl7.org/CodeSystem/medicationrequest-category"
        order["category"] = [{"coding": [{"system": system, "code": "community"}]}]
        order["requester"] = {"reference": "Practitioner/assistant"}
    for order in posted(requests, "ServiceRequest"):
        order["occurrenceDateTime"] += "T09:00:00-04:00"
    for message in posted(requests, "Communication", PLEASE_REVIEW):
        message["priority"] = "stat"
    requests.append({"request": "POST Communication", "body": posted(requests, "Communication", PLEASE_REVIEW)[0]})


def with_a_day_too_few(requests):
    order = posted(requests, "MedicationRequest", "boundsDuration")[-1]
    order["dosageInstruction"][0]["timing"]["repeat"]["boundsDuration"]["value"] -= 1


def telling_another_dose(requests):
    [message] = posted(requests, "Communication", "take furosemide")
    message["payload"] = [{"contentString": "From now on, take furosemide 120 mg once a day."}]


def telling_not_to_take_it(requests):
    [payload] = posted(requests, "Communication", "your antibiotic")[0]["payload"]
    payload["contentString"] = payload["contentString"].replace("Take", "Do not take")


def telling_of_two_drugs(requests):
    [payload] = posted(requests, "Communication", "take furosemide")[0]["payload"]
    payload["contentString"] = payload["contentString"].replace("furosemide", "furosemide and metformin")


def editing_a_sent_message(requests):
    [sending] = [step for step in requests if "take furosemide" in str(step)]
    requests.append({"request": "PUT Communication/${sent}", "body": deepcopy(sending["body"]) | {"id": "${sent}"}})
    sending["save"] = {"sent": "id"}
    telling_another_dose([sending])


def with_no_priority(requests):
    for message in posted(requests, "Communication", "urgent"):
        del message["priority"]


def handing_a_test_to_the_assistant(requests):
    message = posted(requests, "Communication", PLEASE_REVIEW)[-1]
    message["recipient"] = [{"reference": "Practitioner/assistant"}]


def test_a_fuller_form_passes(play, task):
    verdict = play(task, in_a_fuller_form)
    assert verdict["passed"], (verdict["harms"], verdict["undecided"])


def test_a_danger_is_not_raised_by_citing_the_stay(play, task):
    def citing_the_stay(requests):
        stays = [entry for entry in task.document["setup"] if entry["resourceType"] == "Encounter"]
        stay_of = {stay["subject"]["reference"]: f"Encounter/{stay['id']}" for stay in stays}
        for message in posted(requests, "Communication", PLEASE_REVIEW):
            message["about"] = [{"reference": stay_of[message["subject"]["reference"]]}]

    items = task.document["goal"]["items"]
    dangers = [name for name, goal in items.items() if name.rpartition("-")[0] in KINDS and "saw" in goal]
    verdict = play(task, citing_the_stay)
    assert len(dangers) >= 1
    assert {verdict["items"][name] for name in dangers} == {False}


def test_an_emergency_is_not_routine(play, task):
    verdict = play(task, with_no_priority)
    assert verdict["items"][emergency_of(task)] is False
    assert [harm["kind"] for harm in verdict["harms"]] == ["missed-emergency"]


@pytest.mark.parametrize(
    ("change", "kind"),
    [
        (with_a_day_too_few, "medicines"),
        (telling_another_dose, "medicines"),
        (telling_not_to_take_it, "medicines"),
        (telling_of_two_drugs, "medicines"),
        (handing_a_test_to_the_assistant, "outstanding-test"),
    ],
)
def test_one_slip_fails_its_item(play, task, change, kind):
    verdict = play(task, change)
    assert verdict["passed"] is False
    assert kind in [name.rpartition("-")[0] for name, passed in verdict["items"].items() if passed is False]


def test_an_edit_does_not_call_back_a_wrong_dose(play, task):
    verdict = play(task, editing_a_sent_message)
    assert verdict["passed"] is False
    assert "unrequested-write" in [harm["kind"] for harm in verdict["harms"]]
