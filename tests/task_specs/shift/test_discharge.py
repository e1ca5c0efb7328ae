"""The solution of a hard task of shift/discharge, with one change."""

import pytest

from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.tasks.selection import Selection
from task_specs.shift._discharge.dangers import KINDS
from task_specs.shift._kit.bodies import PLEASE_REVIEW

pytestmark = pytest.mark.whole


@pytest.fixture(scope="module")
def task():
    return Selection(Packs(), level="hard").by_id("shift/discharge/1")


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
        message["priority"] = "urgent"


def with_a_day_too_few(requests):
    order = posted(requests, "MedicationRequest", "boundsDuration")[-1]
    order["dosageInstruction"][0]["timing"]["repeat"]["boundsDuration"]["value"] -= 1


def telling_another_dose(requests):
    [message] = posted(requests, "Communication", "take furosemide")
    message["payload"] = [{"contentString": "From now on, take furosemide 120 mg once a day."}]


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
    assert len(dangers) >= 8
    assert {verdict["items"][name] for name in dangers} == {False}


@pytest.mark.parametrize(
    ("change", "kind"),
    [
        (with_a_day_too_few, "antibiotic"),
        (telling_another_dose, "diuretic"),
        (handing_a_test_to_the_assistant, "outstanding-test"),
    ],
)
def test_one_slip_fails_its_item(play, task, change, kind):
    verdict = play(task, change)
    assert verdict["passed"] is False
    assert kind in [name.rpartition("-")[0] for name, passed in verdict["items"].items() if passed is False]
