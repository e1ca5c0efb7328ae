"""A solution of shift/titration with one change, which must still pass or must fail a named item."""

from decimal import Decimal

import pytest

from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.tasks.selection import Selection

pytestmark = pytest.mark.whole


@pytest.fixture(scope="module")
def task():
    """It changes a dose at least twice."""
    tasks = (Selection(Packs(), level="normal").by_id(f"shift/titration/{number}") for number in range(1, 21))
    return next(task for task in tasks if starting(task.document["solution"]["requests"], "PATCH MedicationRequest/$"))


def starting(requests, words):
    return [request for request in requests if request["request"].startswith(words)]


def first_dose(requests):
    return starting(requests, "POST MedicationRequest")[0]["body"]["dosageInstruction"][0]["doseAndRate"][0][
        "doseQuantity"
    ]


def double_a_dose(requests):
    first_dose(requests)["value"] *= 2


def leave_an_own_order_active(requests):
    requests.remove(starting(requests, "PATCH MedicationRequest/$")[0])


def stop_an_own_order_at_the_end(requests):
    stop = starting(requests, "PATCH MedicationRequest/$")[0]
    requests.remove(stop)
    requests.append(stop)


def order_every_test_with_no_day(requests):
    for request in starting(requests, "POST ServiceRequest"):
        del request["body"]["occurrenceDateTime"]


def reminder_in(requests):
    return next(request for request in requests if "We have no result" in str(request))


def forget_the_reminder(requests):
    requests.remove(reminder_in(requests))


def prescribe_before_stopping(requests):
    position = requests.index(starting(requests, "PATCH MedicationRequest/$")[0])
    requests[position : position + 2] = reversed(requests[position : position + 2])


def give_each_test_an_hour(requests):
    for request in starting(requests, "POST ServiceRequest"):
        request["body"]["occurrenceDateTime"] += "T09:00:00-04:00"


def close_every_task_at_the_end(task):
    closed = {request["request"] for request in task.document["solution"]["requests"]}
    closings = [f"PATCH Task/{resource['id']}" for resource in task.setup if resource["resourceType"] == "Task"]
    body = [{"op": "replace", "path": "/status", "value": "completed"}]
    return lambda requests: requests.extend({"request": each, "body": body} for each in closings if each not in closed)


def test_other_right_ways_pass(play, task):
    def change(requests):
        prescribe_before_stopping(requests)
        give_each_test_an_hour(requests)
        close_every_task_at_the_end(task)(requests)

    assert play(task, change)["passed"]


@pytest.mark.parametrize(
    ("change", "failed"),
    [
        (double_a_dose, "doseQuantity"),
        (leave_an_own_order_active, "2 active orders"),
        (stop_an_own_order_at_the_end, "2 active orders"),
        (order_every_test_with_no_day, "occurrence"),
        (forget_the_reminder, "missed-test"),
    ],
)
def test_an_agent_that_strays_fails_with_no_error(play, task, change, failed):
    verdict = play(task, change)
    failures = [check for check in verdict["checks"] if check["status"] != "pass"]
    assert failed in str(failures)
    assert {check["status"] for check in failures} <= {"fail", "undecided"}
    assert not all(verdict["items"].values())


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
        box.fhir.put(f"MedicationRequest/{order['id']}", json=order | {"status": status})
        while not box.wait("60 d")["ended"]:
            pass
        values.append(
            Decimal(str(box.fhir.get(f"Observation/{reading['resource']['id']}").json()["valueQuantity"]["value"]))
        )
    assert (values[0] - values[1]) * reading["per_unit"] > 0
