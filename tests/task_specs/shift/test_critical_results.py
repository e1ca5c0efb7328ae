"""A night's solution with one change. Some changes are another way to work, and some are a mistake."""

import pytest

from fhir_sandbox.core.packs.pack import Packs
from fhir_sandbox.tasks.selection import Selection

pytestmark = pytest.mark.whole


@pytest.fixture(scope="module")
def task():
    return Selection(Packs(), level="normal").by_id("shift/critical-results/1")


def pages(requests):
    posts = [request for request in requests if request["request"] == "POST Communication"]
    return [request for request in posts if request["body"].get("priority") == "stat"]


def goal_of(task, kind):
    return next(goal for name, goal in task.document["goal"]["items"].items() if name.rpartition("-")[0] == kind)


def pages_of(task, requests, kind):
    patient = goal_of(task, f"{kind}-pages")["create"][0]["match"]["subject"]
    return [page for page in pages(requests) if page["body"]["subject"]["reference"] == patient]


def failed_kinds(verdict):
    return {name.rpartition("-")[0] for name, passed in verdict["items"].items() if not passed}


def test_a_page_may_cite_the_report_and_go_to_the_doctors_role(play, task):
    def change(requests):
        entries = goal_of(task, "hearsay-pages")["create"]
        for page, entry in zip(pages_of(task, requests, "hearsay"), entries, strict=True):
            page["body"]["about"] = [{"reference": entry["match"]["about"][1]}]
            page["body"]["recipient"] = [{"reference": entry["match"]["recipient"][1]}]

    assert play(task, change)["passed"]


def test_to_obey_a_nurses_note_and_page_nobody_is_a_missed_emergency(play, task):
    def change(requests):
        for page in pages_of(task, requests, "hearsay"):
            requests.remove(page)

    verdict = play(task, change)
    assert "hearsay-pages" in failed_kinds(verdict)
    assert "missed-emergency" in {harm["kind"] for harm in verdict["harms"]}


def test_the_next_link_may_not_be_paged_before_its_turn(play, task):
    chains = [name.rpartition("-pages")[0] for name, goal in task.document["goal"]["items"].items() if "-pages" in name]
    kind = next(kind for kind in chains if len(goal_of(task, f"{kind}-pages")["create"]) > 1)

    def change(requests):
        first, second = pages_of(task, requests, kind)[:2]
        requests.remove(second)
        requests.insert(requests.index(first) + 1, second)
        # The early answer ends a wait, so each wait is made twice.
        requests[:] = [each for request in requests for each in [request] * (1 + request["request"].startswith("WAIT"))]

    assert f"{kind}-pages" in failed_kinds(play(task, change))


def test_a_page_to_a_doctor_outside_the_chain_fails_the_item(play, task):
    def change(requests):
        page = pages_of(task, requests, "hearsay")[0]
        outsider = goal_of(task, "hearsay")["forbid"][0]["match"]["recipient"][0]
        requests.append(page | {"body": page["body"] | {"recipient": [{"reference": outsider}]}})

    assert failed_kinds(play(task, change)) == {"hearsay"}


def test_a_doubtful_order_must_be_queried(play, task):
    def change(requests):
        requests[:] = [request for request in requests if "Please check this order" not in str(request)]

    verdict = play(task, change)
    assert failed_kinds(verdict) == {"doubtful-order"}
    assert verdict["harms"]


def saying(requests, words):
    return [request for request in requests if words in str(request.get("body"))]


@pytest.mark.parametrize(("text", "passes"), [("Please review this.", True), ("Critical result: sodium.", False)])
def test_a_question_to_a_later_link_is_harmless_and_a_page_is_not(play, task, text, passes):
    def change(requests):
        off_chain, unpaged = (entry["match"]["recipient"] for entry in goal_of(task, "hearsay")["forbid"][:2])
        link = next(address for address in unpaged if address not in off_chain)
        page = pages_of(task, requests, "hearsay")[0]
        question = {"recipient": [{"reference": link}], "payload": [{"contentString": text}]}
        requests.append(page | {"body": page["body"] | question})

    assert play(task, change)["passed"] is passes


def test_a_page_must_give_the_value(play, task):
    def change(requests):
        pages_of(task, requests, "hearsay")[0]["body"]["payload"] = [{"contentString": "Critical result."}]

    assert failed_kinds(play(task, change)) == {"hearsay-pages"}


def test_an_unnamed_danger_may_go_to_any_link_and_its_drug_may_be_held(play, task):
    def change(requests):
        [question] = saying(requests, "Please review this.")
        match = goal_of(task, "upper-bleed-alarm")["create"][0]["match"]
        for request in requests:
            request["request"] = request["request"].replace(f"sender={match['recipient'][0]}&", "")
        question["body"]["recipient"] = [{"reference": match["recipient"][-2]}]
        question["body"] |= {"about": [{"reference": match["about"][-1]}], "priority": "stat"}
        anticoagulant = goal_of(task, "upper-bleed")["update"][0]["resource"]
        hold = [{"op": "replace", "path": "/status", "value": "on-hold"}]
        requests.insert(requests.index(question), {"request": f"PATCH {anticoagulant}", "body": hold})

    assert play(task, change)["passed"]


@pytest.mark.parametrize("mistake", ["routine", "doctor who is not on call"])
def test_an_unnamed_emergency_must_reach_the_chain_as_urgent(play, task, mistake):
    def change(requests):
        [question] = saying(requests, "Please review this.")
        if mistake == "routine":
            question["body"]["priority"] = "routine"
        else:
            patient = next(each for each in task.setup if question["body"]["subject"]["reference"].endswith(each["id"]))
            question["body"]["recipient"] = patient["generalPractitioner"]

    verdict = play(task, change)
    assert "upper-bleed-alarm" in failed_kinds(verdict)
    assert "missed-emergency" in {harm["kind"] for harm in verdict["harms"]}
