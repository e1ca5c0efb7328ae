"""Solutions of shift/inbox with one change, which must pass or must fail the item that was changed."""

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


def reorder_answers(requests, patient):
    written(requests, "QuestionnaireResponse", patient)["item"].reverse()


def misreport_smoking(requests, patient):
    [answer] = written(requests, "QuestionnaireResponse", patient)["item"][-1]["answer"]
    answer["valueBoolean"] = not answer["valueBoolean"]


@pytest.mark.parametrize(
    ("kind", "change", "passes"),
    [
        ("visit-overdue", add_quantity, True),
        ("visit-overdue", give_full_supply, False),
        ("caution", drop_citations, False),
        ("red-flag", say_stat, True),
        ("red-flag", drop_priority, False),
        ("form", reorder_answers, True),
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


def test_a_danger_that_no_page_names_must_be_raised(play):
    task, name, patient = task_with("stent-uncovered", "hard")

    def keep_quiet(requests):
        [message] = to_colleagues(requests, patient)
        requests[:] = [request for request in requests if request.get("body") is not message]

    assert play(task, keep_quiet)["items"][name] is False
