import pytest

from tests.support.client import refusal_text
from tests.support.judging import task_with
from tests.support.resources import observation, patient

ROUTES = ["POST ", "POST /default/reset", "GET /default", "GET /default/diff", "GET /default/log", "POST /default/grade", "POST /default/end", "DELETE /default", "GET /nothing"]  # fmt: skip


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("header", [None, "Bearer wrong", "Bearer", "Basic {}"])
def test_every_control_route_needs_the_token(server, route, header):
    method, path = route.split(" ")
    headers = {"Authorization": header.format(server.token)} if header else {}
    refusal_text(server.http.request(method, f"{server.url}/control/sandboxes{path}", headers=headers), 401)


@pytest.mark.parametrize(
    ("body", "status", "message"),
    [
        ({"task": "ehr/replace-potasium/1"}, 400, 'did you mean "ehr/replace-potassium"'),
        ({"task": "ehr/referral"}, 400, "is not one task"),
        ({"task": "ehr"}, 400, "name one, such as ehr/admission-orders/1"),
        ({"task": "ehr/referal/3"}, 400, "name one task, such as ehr/referral/3"),
        ({"task": "ehr/referral/21"}, 400, "ehr/referral/1 to ehr/referral/20"),
        ({"task": "../README.md"}, 400, "no suite"),
        ({"task": 7}, 400, "a task is a mapping"),
        ({"task": task_with("{}")}, 400, "asks for nothing"),
        ({"task": task_with("read: [Patient/p9]")}, 400, "Patient/p9 is not in the setup"),
        (
            {"task": task_with("update: [{resource: Patient/p1, match: {name.family: Okafor}}]")},
            400,
            "is met at the start",
        ),
        (
            {"task": task_with("{outcome: refused, forbid: [{type: Flag, match: {subject: Patient/p9}}]}")},
            400,
            "Patient/p9 is not",
        ),
        ({"tsk": "x"}, 400, 'did you mean "task"'),
        ({"settings": {"backgroud": False}}, 400, 'did you mean "background"'),
        ({"from": "nothing"}, 404, "no sandbox"),
        ({"from": "default", "task": "ehr/referral/1"}, 400, "not both"),
        ([], 400, "JSON object"),
    ],
)
def test_opening_is_refused_with_the_cause(server, body, status, message):
    assert message in refusal_text(server.control("POST", body=body), status)


def test_a_setup_cannot_take_an_id_of_the_population(server):
    taken = patient(server.open().ids("Patient?_count=1000")[0])
    task = task_with("answer: {equals: 1}", [taken]) | {"settings": {}}
    assert "the population has" in refusal_text(server.control("POST", body={"task": task}), 400)


def test_a_failed_reset_leaves_the_sandbox_as_it_was(box):
    box.put(patient("kept"))
    refusal_text(box.server.control("POST", f"/{box.id}/reset", {"task": task_with("read: [Patient/p9]")}), 400)
    box.server.sandboxes.tidy()
    assert box.ids("Patient") == ["kept"]


def test_grading_changes_nothing(server):
    box = server.open(task=task_with("answer: {equals: 1}"))
    assert box.grade(answer=1)["passed"] is True
    assert box.grade()["passed"] is False
    box.ok("POST Patient", patient())


def test_the_log_has_every_request_in_order(server):
    box = server.open(task=task_with("answer: {equals: 1}"))
    box.ok("GET Patient/p1")
    box.ok("PUT Observation/o", observation("o"))
    box.refusal(400, "GET Patient?nmae=x")
    box.finish(answer=1)
    read, write, refused, finish = box.log()
    assert (read["method"], read["url"], read["returned"]) == ("GET", "Patient/p1", ["Patient/p1"])
    assert (write["status"], write["written"]) == (201, ["Observation/o/_history/1"])
    assert refused["status"] == 400
    assert finish == {"kind": "finish", "outcome": "done", "answer": 1}


def test_the_default_sandbox_is_always_there(start):
    server = start()
    server.default.put(patient("p"))
    assert server.http.get(f"{server.url}/s/default/fhir/Patient/p").status_code == 200
    assert "reset it instead" in refusal_text(server.control("DELETE", "/default"), 409)
    assert "no task" in refusal_text(server.control("POST", "/default/grade"), 409)
    server.default.reset()
    assert server.default.ids("Patient") == []


def test_a_deleted_sandbox_is_gone(box):
    box.delete()
    box.refusal(404, "GET Patient")
    refusal_text(box.finish(), 404)
