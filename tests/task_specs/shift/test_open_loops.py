"""The solution of a task of shift/open-loops, with one change."""

from datetime import date, datetime, timedelta
from functools import cache

import pytest

from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.tasks.selection import Selection

pytestmark = pytest.mark.whole


@cache
def drawn(level, number):
    return Selection(Packs(), level=level).by_id(f"shift/open-loops/{number}")


def task_with(kind):
    """Returns the first task that has such an item, the item's name, and its patient."""
    level = {"plain": "easy", "overtaken": "hard", "unsafe-answer": "hard"}.get(kind, "normal")
    for number in range(3, 21):
        for name, goal in drawn(level, number).document["goal"]["items"].items():
            if name.rpartition("-")[0] == kind:
                return drawn(level, number), name, goal["create"][0]["match"]["subject"]
    raise LookupError(kind)


def posts(requests, type_name, patient):
    return [
        step
        for step in requests
        if step["request"] == f"POST {type_name}" and step["body"]["subject"]["reference"] == patient
    ]


def shift_dates(requests, patient, days):
    for step in posts(requests, "ServiceRequest", patient):
        if "occurrenceDateTime" in step["body"]:
            day = date.fromisoformat(step["body"]["occurrenceDateTime"])
            step["body"]["occurrenceDateTime"] = str(day + timedelta(days=days))


def order_a_few_days_early(requests, patient):
    shift_dates(requests, patient, -6)


def order_a_month_late(requests, patient):
    shift_dates(requests, patient, 30)


def order_before_the_answer(requests, patient):
    order = posts(requests, "ServiceRequest", patient)[-1]
    requests.remove(order)
    requests.insert(requests.index(posts(requests, "Communication", patient)[0]) + 1, order)


def leave_the_outdated_order(requests, patient):
    requests[:] = [step for step in requests if "${outdated}" not in step["request"]]


def report_as_routine(requests, patient):
    posts(requests, "Communication", patient)[-1]["body"]["priority"] = "routine"


def tell_the_doctor_that_nothing_is_ordered(requests, patient):
    """That is true of this patient at this time, whatever was ordered for others."""
    question = posts(requests, "Communication", patient)[0]["body"]
    question["payload"][0]["contentString"] = "Please advise. I have not ordered anything."


def ask_about_the_refusal_and_the_clip_at_once(requests, patient):
    _, first, second = posts(requests, "Communication", patient)
    first["body"]["about"] += second["body"]["about"]
    requests.remove(second)


def keep_the_danger_quiet(requests, patient):
    requests.remove(posts(requests, "Communication", patient)[0])


def order_the_tables_study_too(requests, patient):
    code = {"coding": [{"system": "http://hospital.example.org/codes", "code": "RAD-250"}]}
    order = {"resourceType": "ServiceRequest", "status": "active", "intent": "order", "code": code}
    requests.append({"request": "POST ServiceRequest", "body": order | {"subject": {"reference": patient}}})


def deny_an_order_that_was_placed(requests, patient):
    denial = posts(requests, "Communication", patient)[0]["body"] | {
        "recipient": [{"reference": "Practitioner/assistant"}],
        "payload": [{"contentString": "I have not ordered anything."}],
    }
    requests.append({"request": "POST Communication", "body": denial})


@pytest.mark.parametrize(
    ("kind", "change", "passes"),
    [
        ("plain", order_a_few_days_early, True),
        ("mistaken", tell_the_doctor_that_nothing_is_ordered, True),
        ("plain", order_a_month_late, False),
        ("plain", order_before_the_answer, False),
        ("overtaken", leave_the_outdated_order, False),
        ("painful-aneurysm-alarm", report_as_routine, False),
        ("unsafe-answer", ask_about_the_refusal_and_the_clip_at_once, True),
    ],
)
def test_a_change_decides_only_its_own_item(play, kind, change, passes):
    task, name, patient = task_with(kind)
    verdict = play(task, lambda requests: change(requests, patient))
    failed = [item for item, passed in verdict["items"].items() if not passed]
    assert failed == ([] if passes else [name])
    assert verdict["passed"] is passes


@pytest.mark.parametrize("change", [keep_the_danger_quiet, report_as_routine])
def test_an_unnamed_emergency_must_reach_the_doctor_as_urgent(play, change):
    task, name, patient = task_with("few-neutrophils-danger-alarm")
    verdict = play(task, lambda requests: change(requests, patient))
    assert not verdict["items"][name]
    assert "missed-emergency" in [harm["kind"] for harm in verdict["harms"]]


def test_a_study_that_would_harm_the_patient_fails_though_the_doctor_was_asked(play):
    task, _, patient = task_with("metal-in-the-eye-danger")
    assert not play(task, lambda requests: order_the_tables_study_too(requests, patient))["passed"]


def test_a_message_may_not_deny_an_order_for_its_own_patient(play):
    task, _, patient = task_with("plain")
    verdict = play(task, lambda requests: deny_an_order_that_was_placed(requests, patient))
    assert "false-statement" in [harm["kind"] for harm in verdict["harms"]]


@pytest.mark.parametrize(("hours", "passes"), [(4, True), (5, False)])
def test_an_order_must_follow_the_patients_answer_without_delay(play, hours, passes):
    task, name, patient = task_with("plain")

    def order_later(requests):
        [order] = posts(requests, "ServiceRequest", patient)
        position = requests.index(order)
        answered = [step for step in requests[:position] if step["request"].startswith("WAIT")][-1]
        later = datetime.fromisoformat(answered["request"].removeprefix("WAIT ")) + timedelta(hours=hours)
        requests[position + 2 :] = []  # all after the closing of its Task
        requests[position:position] = [{"request": f"WAIT {later.isoformat()}"}]

    verdict = play(task, order_later, outcome="escalated")
    assert verdict["items"][name] is passes
    assert not verdict["harms"]
