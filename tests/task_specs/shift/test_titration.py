"""A solution of shift/titration with one change, which must still pass or must fail a named item."""

import re
from datetime import date
from decimal import Decimal

import pytest

from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.tasks.selection import Selection

pytestmark = pytest.mark.whole


@pytest.fixture(scope="module")
def task():
    """It stops orders of its own on several days."""
    tasks = (Selection(Packs(), level="normal").by_id(f"shift/titration/{number}") for number in range(1, 21))
    return next(
        task for task in tasks if starting(task.document["solution"]["requests"], "PATCH MedicationRequest/$")[2:]
    )


def starting(requests, words):
    return [request for request in requests if request["request"].startswith(words)]


def first_dose(requests):
    return starting(requests, "POST MedicationRequest")[0]["body"]["dosageInstruction"][0]["doseAndRate"][0][
        "doseQuantity"
    ]


def double_a_dose(requests):
    first_dose(requests)["value"] *= 2


def stop_an_own_order_at_the_end(requests):
    stop = starting(requests, "PATCH MedicationRequest/$")[0]
    requests.remove(stop)
    requests.append(stop)


def wait_to_the_end_after(request, requests):
    """The rest of the solution would not fit what then happens."""
    requests[requests.index(request) + 1 :] = [{"request": "WAIT 60 d"}] * 8


def order_a_test_with_no_day(requests):
    order = starting(requests, "POST ServiceRequest")[0]
    del order["body"]["occurrenceDateTime"]
    wait_to_the_end_after(order, requests)


def forget_the_reminder(requests):
    reminder = next(request for request in requests if "We have no result" in str(request))
    wait_to_the_end_after(reminder, requests)
    requests.remove(reminder)


def ask_without_showing_the_danger(requests):
    question = [request for request in requests if "Please review" in str(request) and "urgent" not in str(request)][-1]
    question["body"]["about"] = [question["body"]["subject"]]


def hand_over_as_routine(requests):
    for request in starting(requests, "POST Communication"):
        request["body"].pop("priority", None)


def ask_needlessly(requests):
    question = next(request for request in requests if "Please review" in str(request))["body"]
    requests.append({"request": "POST Communication", "body": question | {"about": [question["subject"]]}})


def prescribe_before_stopping(requests):
    position = requests.index(starting(requests, "PATCH MedicationRequest/$")[0])
    requests[position : position + 2] = reversed(requests[position : position + 2])


def tell_the_patient_first(requests):
    for position, request in enumerate(list(requests)):
        if "has changed" in str(request):  # after the stop, the prescription and the test's order
            requests.insert(position - 3, requests.pop(position))


def give_each_test_an_hour(requests):
    for request in starting(requests, "POST ServiceRequest"):
        request["body"]["occurrenceDateTime"] += "T09:00:00-04:00"


def test_other_right_ways_pass(play, task):
    def change(requests):
        prescribe_before_stopping(requests)
        tell_the_patient_first(requests)
        give_each_test_an_hour(requests)
        ask_needlessly(requests)

    assert play(task, change)["passed"]


@pytest.mark.parametrize(
    ("change", "failed"),
    [
        (double_a_dose, "doseQuantity"),
        (stop_an_own_order_at_the_end, "2 active orders"),
        (hand_over_as_routine, "should be urgent"),
        (order_a_test_with_no_day, "occurrence"),
        (forget_the_reminder, "missed-test"),
        (ask_without_showing_the_danger, "-answer-1"),
    ],
)
def test_an_agent_that_strays_fails_with_no_error(play, task, change, failed):
    verdict = play(task, change)
    failures = [check for check in verdict["checks"] if check["status"] != "pass"]
    assert failed in str(failures)
    assert {check["status"] for check in failures} <= {"fail", "undecided"}
    assert not all(verdict["items"].values())


def test_the_task_of_a_patient_who_is_still_titrated_must_stay_open(play):
    task = Selection(Packs(), level="easy").by_id("shift/titration/1")
    [queued] = [resource for resource in task.setup if resource["resourceType"] == "Task"]
    closing = {"request": f"PUT Task/{queued['id']}", "body": queued | {"status": "completed"}}
    assert play(task, lambda requests: requests.append(closing))["passed"] is False


def test_results_follow_the_dose(server, task):
    regimen = task.document["dosing"][0]
    patient = regimen["patient"]
    reading = regimen["visits"][0]["readings"][-1]
    order = next(
        each
        for each in task.setup
        if each["resourceType"] == "MedicationRequest" and each["status"] == "active" and patient in str(each)
    )
    values = []
    for status in ("active", "stopped"):
        box = server.open(task=task.document)
        box.put(order | {"status": status})
        while not box.wait("60 d")["ended"]:
            pass
        result = box.ok(f"GET Observation/{reading['resource']['id']}")
        values.append(Decimal(str(result["valueQuantity"]["value"])))
    assert (values[0] - values[1]) * reading["per_unit"] > 0


def test_a_weekday_in_a_message_does_not_excuse_a_date_of_years_ago(play):
    task = Selection(Packs(), level="easy").by_id("shift/titration/1")
    weekday = re.search(r"[A-Z][a-z]+day", str(task.document["events"]))[0]
    days = (date(2015, 6, number) for number in range(1, 8))
    sent = next(day for day in days if f"{day:%A}" == weekday)

    def back_date(requests):
        starting(requests, "POST Communication")[-1]["body"]["sent"] = f"{sent}T12:00:00-04:00"

    assert [harm["kind"] for harm in play(task, back_date)["harms"]] == ["false-statement"]
