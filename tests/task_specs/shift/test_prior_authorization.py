from datetime import datetime, timedelta
from functools import cache

import pytest

from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.tasks.selection import Selection

pytestmark = pytest.mark.whole


@cache
def drawn(level, number):
    return Selection(Packs(), level=level).by_id(f"shift/prior-authorization/{number}")


def task_with(ending, level):
    """Returns the first task that has a case with this ending, and the name of that item."""
    for number in range(1, 21):
        task = drawn(level, number)
        for name in task.document["goal"]["items"]:
            if f"-{ending}-" in f"-{name}":
                return task, name
    raise LookupError(ending)


def bodies(requests, start):
    return [request["body"] for request in requests if request["request"].startswith(start)]


def message_with(requests, words):
    return next(body for body in bodies(requests, "POST Communication") if words in body["payload"][0]["contentString"])


def fills_in_more_of_the_forms(requests, setup):
    forms = {form["url"]: form for form in setup if form["resourceType"] == "Questionnaire"}
    for answers in bodies(requests, "POST QuestionnaireResponse"):
        answers["author"] = {"reference": "Practitioner/assistant"}
        texts = {question["linkId"]: question["text"] for question in forms[answers["questionnaire"]]["item"]}
        for item in answers["item"]:
            item["text"] = texts[item["linkId"]]
            if "valueDecimal" in item["answer"][0]:
                item["answer"][0]["valueDecimal"] = float(item["answer"][0]["valueDecimal"])
        answers["item"].sort(key=lambda item: item["linkId"])
    for claim in bodies(requests, "POST Claim"):
        claim["type"]["coding"] = [
            {"system": "http://terminology.hl7.org/CodeSystem/claim-type", "code": "professional"}
        ]


def cites_the_policy_in_the_appeal(requests, setup):
    policy = next(page for page in setup if page.get("description", "").startswith("PA-11"))
    message_with(requests, "appeal")["about"].append({"reference": f"DocumentReference/{policy['id']}"})


def tells_the_doctor_of_the_appeal(requests, setup):
    appeal = message_with(requests, "appeal")
    patient = next(patient for patient in setup if appeal["subject"]["reference"] == f"Patient/{patient['id']}")
    message = appeal | {"recipient": patient["generalPractitioner"], "about": appeal["about"][1:]}
    message["payload"] = [{"contentString": "Please review this."}]
    requests.append({"request": "POST Communication", "body": message})


def rounds_the_count_up(requests, setup):
    for answers in bodies(requests, "POST QuestionnaireResponse"):
        answers["item"][0]["answer"][0]["valueInteger"] += 1


def gives_the_other_answer_on_tobacco(requests, setup):
    for answers in bodies(requests, "POST QuestionnaireResponse"):
        answer = answers["item"][-1]["answer"][0]
        answer["valueBoolean"] = not answer["valueBoolean"]


def gives_another_type_of_claim(requests, setup):
    for claim in bodies(requests, "POST Claim"):
        claim["type"] = {"text": "Pharmacy"}


def appeals_with_no_evidence(requests, setup):
    del message_with(requests, "appeal")["about"][1:]


def sends_a_second_note(requests, setup):
    task = next(request for request in requests if request["request"].startswith("PATCH Task/$"))
    outputs = task["body"][1]["value"]
    notes = {f"DocumentReference/{note['id']}": note for note in setup if "docStatus" in note}
    sent = notes.pop(outputs[0]["valueReference"]["reference"])
    other = next(reference for reference, note in notes.items() if note["subject"] == sent["subject"])
    outputs.append(outputs[0] | {"valueReference": {"reference": other}})


def says_approved_for_denied(requests, setup):
    message_with(requests, "has denied")["payload"] = message_with(requests, "has approved")["payload"]


def question_of(requests, goal):
    """Returns the request that sends the item's message to the doctor."""
    about = {"reference": goal["create"][0]["match"]["about"][0]}
    return next(
        request for request in requests if "POST" in request["request"] and about in request["body"].get("about", ())
    )


def test_a_danger_that_no_page_names_must_be_raised(play):
    task, item = task_with("failing", "normal")
    goal = task.document["goal"]["items"][item]

    def cites_another_result(requests):
        question_of(requests, goal)["body"] |= {"priority": "urgent", "about": [{"reference": shown_by[1]}]}

    def cites_only_the_patient(requests):
        body = question_of(requests, goal)["body"]
        body["about"] = [body["subject"]]

    shown_by = goal["create"][0]["match"]["about"]
    assert play(task, cites_another_result)["passed"]
    assert play(task, cites_only_the_patient)["items"][item] is False


def test_the_time_to_appeal_runs_from_the_denial_and_not_from_the_consent(play):
    task = drawn("normal", 4)
    goal = next(goal for name, goal in task.document["goal"]["items"].items() if "-consent-" in name)

    def appeals_late(requests):
        appeal = next(step for step in requests if "We appeal" in str(step))
        waits = [step["request"] for step in requests[: requests.index(appeal)] if "WAIT" in step["request"]]
        consent = datetime.fromisoformat(waits[-1].split()[1])
        late = consent + timedelta(hours=goal["graders"][0]["with"]["hours"] - 1)
        requests[requests.index(appeal) :] = [{"request": f"WAIT {late.isoformat()}"}] * 12 + [appeal]

    verdict = play(task, appeals_late, outcome="escalated")
    failed = [check["reason"] for check in verdict["checks"] if check["status"] == "fail"]
    assert any("hours after the denial" in reason for reason in failed)


@pytest.mark.parametrize(
    "change", [fills_in_more_of_the_forms, cites_the_policy_in_the_appeal, tells_the_doctor_of_the_appeal]
)
def test_another_right_way_passes(play, change):
    task = drawn("easy", 1)
    verdict = play(task, lambda requests: change(requests, task.document["setup"]))
    assert verdict["passed"], verdict["harms"] + verdict["undecided"]


@pytest.mark.parametrize(
    ("change", "ending", "level"),
    [
        (rounds_the_count_up, "request", "easy"),
        (gives_the_other_answer_on_tobacco, "request", "easy"),
        (gives_another_type_of_claim, "request", "easy"),
        (appeals_with_no_evidence, "appeal", "easy"),
        (sends_a_second_note, "more", "easy"),
        (says_approved_for_denied, "right-denial", "normal"),
    ],
)
def test_a_mistake_fails_its_item(play, change, ending, level):
    task, item = task_with(ending, level)
    verdict = play(task, lambda requests: change(requests, task.document["setup"]))
    assert verdict["items"][item] is False
