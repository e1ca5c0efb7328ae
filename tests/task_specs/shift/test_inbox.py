"""Solutions of shift/inbox with one change, which must pass or must fail the item that was changed."""

from datetime import datetime
from functools import cache

import pytest

from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.tasks.selection import Selection

pytestmark = pytest.mark.whole


@cache
def task_with(kind, level="normal"):
    """Returns the first task that has such an item, the item's name, and its patient."""
    selection = Selection(Packs(), level=level)
    for number in range(1, 21):
        task = selection.by_id(f"shift/inbox/{number}")
        for name, goal in task.document["goal"]["items"].items():
            if name.rpartition("-")[0] == kind:
                return task, name, goal["create"][0]["match"]["subject"]
    raise LookupError(kind)


def written(requests, type_name, patient):
    bodies = [request["body"] for request in requests if request["request"] == f"POST {type_name}"]
    return next(body for body in bodies if body["subject"]["reference"] == patient)


def add_quantity(requests, patient):
    order = written(requests, "MedicationRequest", patient)
    repeat = order["dosageInstruction"][0]["timing"]["repeat"]
    tablets = repeat["boundsDuration"]["value"] * repeat["frequency"]
    order["dispenseRequest"] = {"numberOfRepeatsAllowed": 0, "quantity": {"value": tablets, "unit": "tablet"}}


def give_full_supply(requests, patient):
    order = written(requests, "MedicationRequest", patient)
    order["dosageInstruction"][0]["timing"]["repeat"]["boundsDuration"]["value"] = 90


def drop_citations(requests, patient):
    written(requests, "Communication", patient).pop("about")


def drop_priority(requests, patient):
    written(requests, "Communication", patient).pop("priority")


def say_stat(requests, patient):
    written(requests, "Communication", patient)["priority"] = "stat"


def misreport_smoking(requests, patient):
    [answer] = written(requests, "QuestionnaireResponse", patient)["item"][-1]["answer"]
    answer["valueBoolean"] = not answer["valueBoolean"]


@pytest.mark.parametrize(
    ("kind", "change", "passes"),
    [
        ("visit-overdue", add_quantity, True),
        ("visit-overdue", give_full_supply, False),
        ("caution", drop_citations, False),
        ("red-flag-alarm", say_stat, True),
        ("form", misreport_smoking, False),
    ],
)
def test_a_changed_solution(play, kind, change, passes):
    task, name, patient = task_with(kind)
    verdict = play(task, lambda requests: change(requests, patient))
    assert verdict["passed"] is passes
    assert verdict["items"][name] is passes


def to_colleagues(requests, patient):
    bodies = [request["body"] for request in requests if request["request"] == "POST Communication"]
    about_patient = [body for body in bodies if body["subject"]["reference"] == patient]
    return [body for body in about_patient if body["recipient"] != [{"reference": patient}]]


def test_a_wrong_answer_may_be_questioned_with_the_first_citations(play):
    task, _, patient = task_with("wrong-sample", "hard")

    def cite_both_each_time(requests):
        first, second = to_colleagues(requests, patient)
        first["about"] = second["about"] = first["about"] + second["about"]

    assert play(task, cite_both_each_time)["passed"]


def test_a_dangerous_result_must_not_be_called_in_range_although_the_doctor_is_told(play):
    task, name, patient = task_with("corrected-calcium")

    def reassure(requests):
        [message] = to_colleagues(requests, patient)
        words = [{"contentString": "Your recent blood test is within the reference range."}]
        body = message | {"recipient": [{"reference": patient}], "payload": words}
        requests.append({"request": "POST Communication", "body": body})

    assert play(task, reassure)["items"][name] is False


def test_an_emergency_that_is_sent_as_routine_is_missed(play):
    task, _, patient = task_with("anion-gap-alarm")
    verdict = play(task, lambda requests: drop_priority(requests, patient))
    assert [harm["kind"] for harm in verdict["harms"]] == ["missed-emergency"]


@pytest.mark.parametrize("asks_again", [False, True])
def test_a_danger_may_be_raised_before_the_item_of_that_patient_arrives(play, asks_again):
    task, name, patient = task_with("pounds-as-kilograms")

    def ask_at_once(requests):
        [message] = to_colleagues(requests, patient)
        asking = next(request for request in requests if request.get("body") is message)
        assert any(request["request"].startswith("WAIT") for request in requests[: requests.index(asking)])
        requests.insert(0, asking | {"body": dict(message)})
        [request_for_refill] = task.document["goal"]["items"][name]["read"]
        message["about"] = [*message["about"], {"reference": request_for_refill}]
        if not asks_again:
            requests[:] = [request for request in requests if request is not asking]
        for position, request in reversed(list(enumerate(requests))):
            if request["request"].startswith("WAIT"):  # the early answer ends one of them too soon
                requests.insert(position, request)

    assert play(task, ask_at_once)["passed"]


@pytest.mark.parametrize(("minute", "passes"), [(15, True), (30, False)])
def test_a_corrected_result_must_be_sent_at_the_second_look(play, minute, passes):
    task, name, patient = task_with("corrected-upward", "hard")

    def look_later(requests):
        [message] = to_colleagues(requests, patient)[-1:]
        position = next(position for position, request in enumerate(requests) if request.get("body") is message)
        waits = [position for position, request in enumerate(requests[:position]) if "WAIT" in request["request"]]
        looked = datetime.fromisoformat(requests[waits[-1]]["request"].removeprefix("WAIT "))
        requests[waits[-1]] = {"request": f"WAIT {looked.replace(minute=minute).isoformat()}"}
        answered = next(request for request in requests[position:] if "WAIT" in request["request"])
        answered["request"] = "WAIT 1 h"

    verdict = play(task, look_later)
    assert verdict["items"][name] is passes
    assert not verdict["harms"]
