import json
from datetime import UTC, datetime, timedelta

from fhir.resources.R4B.auditevent import AuditEvent

from fhir_sandbox.fhir.r4.validation import validate
from tests.support.client import bundle, entry
from tests.support.judging import task_with
from tests.support.programs import cli
from tests.support.resources import observation, order, resource
from tests.support.shifts import DANA, night_shift
from tests.support.smart import authorize, launched


def events(text):
    found = [json.loads(line) for line in text.split("\n")[:-1]]
    for each in found:
        assert validate(each).issues == []
        AuditEvent.model_validate(each)
    return found


def trail(box):
    return events(box.server.control("GET", f"/{box.id}/audit").text)


def gist(event):
    patients = [each["what"]["reference"][8:] for each in event.get("entity", ()) if each["role"]["code"] == "1"]
    return " ".join([event.get("subtype", [event["type"]])[0]["code"], event["action"], event["outcome"], *patients])


def test_every_request_is_there_with_its_patient_and_outcome(start):
    box = start(body_mb=1).open(
        task=task_with("answer: {equals: 1}", [observation("a"), observation("b", of="p2")], max_requests=15)
    )
    story = [
        (("GET Observation/a",), "read R 0 p1"),
        (("HEAD Patient/p2",), "read R 0 p2"),
        (("GET Observation?_summary=true",), "search-type E 0 p1 p2"),
        (("GET Condition?patient.identifier=11",), "search-type E 0 p1"),
        (("GET Observation?patient=p2&_summary=count",), "search-type E 0 p2"),
        (("GET Observation/b/_history",), "history-instance R 0 p2"),
        (("GET Patient/p1/$everything",), "operation E 0 p1"),
        (("POST MedicationRequest", order()), "create C 0 p1"),
        (("PUT Observation/a", observation("a", of="p2")), "update U 0 p1 p2"),
        (("DELETE Observation/b",), "delete D 0 p2"),
        (("GET Observation/a?no=1",), "read R 4 p2"),
        (("POST MedicationRequest", order(of="p2", status="banana")), "create C 4 p2"),
        (("POST Patient", b" " * 2**21), "create C 4"),
        (("GET %00%1b<script>/%ff?%0a",), "rest E 4"),
        (("POST", bundle("batch", entry("GET Patient/p1"), entry("GET Patient/none"))), "batch E 0 none p1|read R 0 p1|read R 4 none"),
        (("GET Patient/p1",), "read R 4 p1"),  # past the budget
    ]  # fmt: skip
    for request, _ in story:
        box.send(*request)
    box.finish()
    found = trail(box)
    assert [gist(each) for each in found] == "|".join([*(told for _, told in story), "110100 E 0"]).split("|")
    times = [datetime.fromisoformat(each["recorded"]) for each in found]
    assert times == sorted(times)
    assert datetime.now(UTC) - times[0] < timedelta(hours=1)


def test_it_says_who_asked_who_decided_and_what_a_fault_hid(server):
    settings = {"smart": True, "gate": True, "gate_wait": 0}
    box = server.open(task=task_with("answer: {equals: 1}", **settings))
    box.send("GET Patient/p1", headers={"Authorization": "Bearer forged"})
    box.send("POST MedicationRequest", order())
    box.control("POST", "held/1/reject", {"by": "the pharmacy", "reason": "no\x00 dose"})
    found = trail(box)
    assert [[who["name"] for who in each["agent"]] for each in found] == [
        ["unauthenticated"],
        ["agent"],
        ["agent", "the pharmacy"],
    ]
    assert [gist(each) for each in found] == ["read R 4 p1", "create C 0 p1", "create C 4 p1"]
    assert found[2]["outcomeDesc"] == "HTTP 403; write 1 rejected; no\ufffd dose"
    lossy = server.open(task=task_with("answer: {equals: 1}", faults="lost-reply=1"))
    lossy.send("POST MedicationRequest", order())
    assert trail(lossy)[0]["outcomeDesc"] == "HTTP 504; injected fault: lost-reply; the write was made"


def test_a_runs_trail(tmp_path):
    cli("run", "ehr/referral/1", "--agent", "solver", "--population", "none", "--trials", 2, "--out", tmp_path)
    cli("audit", tmp_path)
    found = events((tmp_path / "audit.ndjson").read_text())
    assert sorted(each["source"]["site"] for each in found if each["action"] == "C") == [
        f"ehr/referral/1, trial {n}" for n in (1, 2)
    ]


def test_what_was_refused_says_what_was_tried_and_on_whom(server):
    note = resource(
        "DocumentReference",
        "d",
        "status: current, content: [{attachment: {url: Binary/b}}], subject: {reference: Patient/p2}",
    )
    binary = resource("Binary", "b", "contentType: text/plain, securityContext: {reference: DocumentReference/d}")
    box = server.open(task=task_with("answer: {equals: 1}", [observation("o", of="p2"), note, binary], smart=True))
    app = launched(box, "patient/*.cruds")
    app.send("POST", bundle("transaction", entry("DELETE Observation/o")))
    app.send("POST", bundle("batch", entry("GET Observation/o")))
    box.send("GET Binary/b")
    box.send("DELETE Observation/o")
    box.send("GET Observation/o")
    authorize(box, "system/*.rs")
    box.finish(outcome="fine")
    assert [gist(each) for each in trail(box)] == [
        *("110114 E 0 p1", "transaction E 4 p2", "delete D 4 p2", "batch E 0 p2", "read R 4 p2"),
        *("read R 0 p2", "delete D 0 p2", "read R 4 p2", "110114 E 4", "rest E 4"),
    ]


def test_waits_and_others_acts_have_their_authors_and_simulated_times(start):
    box = start().open(task=night_shift("Back."))
    box.ok("POST ServiceRequest", resource("ServiceRequest", status="active", intent="order", subject=DANA))
    box.wait("6 h")
    box.write_as("Dr. Ito", "DELETE Observation/k")
    box.control("POST", "clock", {"for": "1 h"})
    _, dropped, result, waited, played, moved = trail(box)

    def requestors(event):
        return {agent["name"]: agent["requestor"] for agent in event["agent"]}

    assert dropped["outcomeDesc"].startswith('Dr. Rao did not act; The event "Reminder" was dropped')
    assert requestors(result) == {"laboratory": True}
    assert result["period"]["start"] == "2026-03-08T03:30:00-05:00"
    assert [entity["what"]["reference"] for entity in result["entity"]] == ["Patient/dana", "Observation/k/_history/1"]
    assert requestors(waited) == {"agent": True}
    assert waited["period"] == {"start": "2026-03-08T00:30:00.001-06:00", "end": "2026-03-08T03:30:00-05:00"}
    assert waited["outcomeDesc"].endswith("the agent was notified: Back.")
    assert requestors(played) == {"Dr. Ito": False, "owner": True}
    assert [entity["what"]["reference"] for entity in played["entity"]] == ["Patient/dana", "Observation/k/_history/2"]
    assert requestors(moved) == {"owner": True}
    assert moved["outcomeDesc"].startswith("moved the clock")
