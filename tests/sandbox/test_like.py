"""A sandbox with a personality, over HTTP."""

import json
from base64 import b64encode

import httpx
import pytest

from fhir_sandbox import Server
from fhir_sandbox.client.tools.toolbox import Toolbox
from fhir_sandbox.fhir.r4.validation import validate
from tests.support.client import bundle, entry, ids_in, link


def observation(id, day, **more):
    about = {"subject": {"reference": "Patient/p1"}, "effectiveDateTime": f"2026-01-0{day}"}
    code = {"coding": [{"system": "http://loinc.org", "code": "2823-3"}]}
    return {"resourceType": "Observation", "id": id, "status": "final", "code": code} | about | more


CHART = [
    {"resourceType": "Patient", "id": "p1", "name": [{"family": "Okafor"}], "gender": "female"},
    {"resourceType": "Practitioner", "id": "hidden-doctor", "name": [{"family": "Okafor"}]},
    {
        "resourceType": "Flag",
        "id": "hidden-flag",
        "status": "active",
        "code": {"text": "Falls"},
        "subject": {"reference": "Patient/p1"},
    },
    *(observation(f"o{day}", day, performer=[{"reference": "Practitioner/hidden-doctor"}]) for day in range(1, 6)),
]
NEW = {key: value for key, value in observation("", 6).items() if key != "id"}
# It has every way in that there is, and only two types.
WIDE = {
    "other_types": False,
    "types": {
        "Patient": {"interactions": "read search-type", "parameters": "_id name"},
        "Observation": {
            "interactions": "read vread search-type create update patch conditional-create",
            "parameters": "_id patient code performer",
            "required": "_id patient",
        },
    },
}
SEARCH = "Observation?patient=p1"


def task(**more):
    goal = {"answer": {"equals": 1}}
    return {"id": "t", "instruction": "Look.", "setup": CHART, "settings": {"background": False}, "goal": goal} | more


def opened(server, like, **more):
    return server.open(task=task(**more), settings={"like": like})


@pytest.fixture(scope="module")
def wide(server):
    return opened(server, WIDE)


@pytest.mark.parametrize(
    ("request_line", "status", "words"),
    [
        ("GET Flag/hidden-flag", 404, "it offers Observation, Patient"),
        ("POST Flag", 404, "does not offer Flag"),
        ("POST Patient", 405, "it supports read, search-type"),
        ("DELETE Observation/o1", 405, "delete"),
        ("GET Observation/o1/_history", 405, "history-instance"),
        ("PATCH Observation?_id=o1", 400, ""),
        ("GET Observation?code=2823-3", 400, "needs _id; or patient"),
        ("GET Observation?patient=", 400, "needs"),
        ("GET Observation?patient:missing=false", 400, "needs"),
        ("GET Observation?patient.name=okafor", 400, "needs"),
        ("GET Observation/$lastn?patient=p1&code=2823-3&status=final", 400, '"status"'),
        (f"GET {SEARCH}&status=final", 400, "it has _id, code, patient, performer"),
        ("POST Observation/_search?patient=p1&status=final", 400, '"status"'),
        (f"GET {SEARCH}&_sort=code,-date", 400, '"date"'),
        (f"GET {SEARCH}&patient.gender=female", 400, '"gender"'),
        (f"GET {SEARCH}&performer:Practitioner.name=okafor", 400, "does not search Practitioner"),
        ("GET Patient?_has:Flag:patient:_id=hidden-flag", 400, "does not offer Flag"),
        ("GET Patient?_has:Observation:patient:status=final", 400, '"status"'),
        ("GET Patient?_revinclude=Flag:patient", 400, "does not offer Flag"),
        ("GET Patient/p1/Flag", 404, "does not offer Flag"),
        ("GET Patient/p1/*?_type=Flag", 400, "does not search Flag"),
        ("GET Patient/p1/Observation?status=final", 400, '"status"'),
        ("GET ?_type=Observation&code=2823-3", 400, "needs"),
        ("GET Patient/p1/$everything?_type=Flag", 400, "does not offer Flag"),
        ("GET $export?_typeFilter=Observation%3Fstatus%3Dfinal", 400, '"status"'),
    ],
)
def test_what_is_not_offered_is_refused(wide, request_line, status, words):
    assert words in wide.refusal(status, request_line)
    [answer] = wide.ok("POST", bundle("batch", entry(request_line)))["entry"]
    assert answer["response"]["status"][0] == "4"


@pytest.mark.parametrize(
    "url",
    [
        f"{SEARCH}&_include=*",
        f"{SEARCH}&_include:iterate=*&_revinclude:iterate=*",
        "Patient?_revinclude=*",
        "Patient/p1/*",
        "Patient/p1/$everything",
        "_history",
        "?_id=hidden-flag,hidden-doctor,o1",
    ],
)
def test_no_reply_holds_a_type_that_is_not_offered(wide, url):
    ids = wide.ids(url)
    assert "o1" in ids
    assert not [id for id in ids if id.startswith("hidden")]
    logged = wide.log()[-1]
    assert not {search["type"] for search in logged.get("searched", ())} - {"Patient", "Observation"}


def test_an_export_and_a_chain_reach_only_what_is_offered(wide):
    manifest = wide.ok(f"GET {wide.send('GET $export').headers['content-location']}")
    assert [file["type"] for file in manifest["output"]] == ["Observation", "Patient"]
    assert wide.ids(f"{SEARCH}&performer.name=okafor") == []
    assert len(wide.ids(f"{SEARCH}&patient.name=okafor")) == 5


def test_a_write_is_held_to_it_and_a_condition_ignores_nothing(server):
    box = opened(server, WIDE | {"unknown_parameters": "ignore"})
    assert '"status"' in box.refusal(400, "POST Observation", NEW, {"If-None-Exist": "patient=p1&status=amended"})
    assert box.ok("POST Observation", NEW, {"If-None-Exist": "_id=o1"})["id"] == "o1"
    assert "conditional update" in box.refusal(400, "PUT Observation?_id=o1", observation("o1", 9))
    assert "create it with POST" in box.refusal(405, "PUT Observation/o9", observation("o9", 9))
    by_gender = {"reference": "Patient?gender=female"}
    patch = [{"op": "replace", "path": "/subject", "value": by_gender}]
    binary = {
        "resourceType": "Binary",
        "contentType": "application/json-patch+json",
        "data": b64encode(json.dumps(patch).encode()).decode(),
    }
    for write in (entry("POST Observation", NEW | {"subject": by_gender}), entry("PATCH Observation/o1", binary)):
        assert '"gender"' in box.refusal(400, "POST", bundle("transaction", write))
    assert box.diff() == opened(server, WIDE).diff()
    assert box.send("DELETE Observation/o1").headers["allow"] == "GET, HEAD, PUT, PATCH"

    box.ok("PUT Observation/o1", observation("o1", 9))
    box.ok("GET Observation/o1/_history/2")
    assert "no past versions" in box.refusal(404, "GET Observation/o1/_history/1")


def test_a_subscription_sees_no_more_than_a_search(server):
    channel = {"type": "rest-hook", "endpoint": f"{server.url}/hook"}
    off = {"resourceType": "Subscription", "status": "off", "reason": "To know.", "channel": channel}
    with Server("none", hook_urls=[f"{server.url}/"]) as hooked:
        url = f"{hooked.sandbox(like={'types': {'Flag': None}}).fhir_url}/Subscription"
        statuses = [httpx.post(url, json=off | {"criteria": name}).status_code for name in ("Patient", "Flag")]
    assert statuses == [201, 422]


def test_an_approved_batch_does_no_more_than_is_offered(server):
    box = server.open(task=task(), settings={"like": WIDE, "gate": True, "gate_policy": "approve-all"})
    reply = box.ok("POST", bundle("batch", entry("POST Observation", NEW), entry("DELETE Observation/o1")))
    assert [answer["response"]["status"][:3] for answer in reply["entry"]] == ["201", "405"]


def test_what_is_ignored_shows_in_the_self_link_the_outcome_and_the_log(server):
    box = opened(server, WIDE | {"unknown_parameters": "warn", "without": "_sort", "largest_page": 2, "totals": False})
    asked = "status=amended&_sort=-date&_count=9"
    page = box.ok(f"GET {SEARCH}&{asked}")
    assert not validate(page).issues
    assert "total" not in page
    assert link(page, "self").endswith(f"{SEARCH}&_count=2")
    assert [item["search"]["mode"] for item in page["entry"]] == ["match", "match", "outcome"]
    logged = box.log()[-1]
    assert logged["ignored"] == ["status=amended", "_sort=-date", "_count=9"]
    assert logged["searched"][0]["query"] == "patient=p1&_count=2"
    assert len(box.ok(f"GET {link(page, 'next')}&status=amended&_count=9")["entry"]) == 3
    assert "takes no" in box.refusal(400, f"GET {link(page, 'next')}&code=x")
    assert "total" not in box.ok(f"GET {SEARCH}&_summary=count")
    assert "status" in box.refusal(400, f"GET {SEARCH}&status=final", headers={"Prefer": "handling=strict"})
    box.refusal(400, "GET Observation?patient:exact=p1", headers={"Prefer": "handling=lenient"})


def test_the_solutions_search_is_no_evidence_once_its_sort_is_ignored(server):
    latest = "GET Observation?patient=p1&code=2823-3&_sort=-date&_count=1"
    goal = {"answer": {"equals": 1}, "searched": [{"type": "Observation", "patient": "Patient/p1", "code": "2823-3"}]}
    passed = []
    for like in (None, {"without": "_sort", "unknown_parameters": "ignore"}):
        box = opened(server, like, goal=goal, solution={"requests": [{"request": latest}], "answer": 1})
        box.ok(latest)
        box.finish(answer=1)
        passed.append(box.grade()["passed"])
    assert passed == [True, False]


def test_epic_gives_long_ids_page_totals_and_an_outcome_for_nothing(server):
    boxes = [opened(server, "epic") for _ in range(2)]
    [id] = {box.ok("POST Observation", NEW)["id"] for box in boxes}
    assert len(id) == 66
    box = boxes[0]
    assert box.ok(f"PUT Observation/{id}", observation(id, 7))["meta"]["versionId"] == "2"
    assert [page["total"] for page in box.pages(f"{SEARCH}&code=2823-3&_count=4")] == [4, 2]
    [nothing] = box.ok(f"GET {SEARCH}&code=none")["entry"]
    assert nothing["resource"]["resourceType"] == "OperationOutcome"
    # Epic has this parameter and the sandbox lacks it, so to ignore it would give results that Epic would not.
    box.refusal(400, "GET DocumentReference?patient=p1&docstatus=final")


@pytest.mark.parametrize("like", ["us-core", "epic", "oracle-health", WIDE])
def test_metadata_is_valid_and_says_what_works(server, like):
    box = server.open(task=task(), settings={"like": like, "smart": True})
    statement = box.ok("GET metadata")
    assert not validate(statement).issues
    assert statement["rest"][0]["security"]["extension"]
    for resource in statement["rest"][0]["resource"][:12]:
        is_read = {"code": "read"} in resource.get("interaction", ())
        assert box.send(f"GET {resource['type']}/none").status_code == (404 if is_read else 405)

    def offers(statement):
        return [
            {key: value for key, value in resource.items() if key not in ("extension", "documentation")}
            for resource in statement["rest"][0]["resource"]
        ]

    assert offers(opened(server, statement).ok("GET metadata")) == offers(statement)


def test_a_rate_limit_in_a_task_is_repeatable_and_its_writes_are_graded(server):
    box = opened(server, {"rate_limit": {"requests": 2, "seconds": 60}}, until="1 h")
    for _ in range(2):
        assert [box.send("GET Patient/p1").status_code for _ in range(5)] == [200, 200, 429, 200, 200]
        box.reset()
    box.ok("POST", bundle("batch", entry("GET Patient/p1"), entry("GET Patient/p1")))
    box.wait("1 min")
    box.ok("POST", bundle("batch", entry("GET Patient/p1"), entry("GET Patient/p1")))
    assert box.send("DELETE Observation/o1").headers["retry-after"] == "1"
    assert (box.log()[-1]["fault"], box.log()[-1]["attempted"]) == ("rate-limit", ["Observation/o1"])
    box.ok("GET Observation/o1")
    box.finish(answer=1)
    assert box.grade()["passed"] is False


def test_with_no_task_a_rate_limit_lasts_until_retry_after(server):
    box = server.empty(like={"rate_limit": {"requests": 1, "seconds": 3600}})
    assert [box.send("GET Patient").status_code for _ in range(3)] == [200, 429, 429]
    pause = box.send("GET Patient").headers["retry-after"]
    box.control("POST", "clock", {"for": f"{pause} s"})
    box.ok("GET Patient")


def test_it_binds_only_the_agent(server):
    event = {"name": "flagged", "by": "nurse", "requests": [{"request": "DELETE Flag/hidden-flag"}], "after": "1 min"}
    box = opened(server, WIDE, events=[event], until="1 h")
    assert ids_in(box.control("GET", "fhir/Flag?_sort=date")) == ["hidden-flag"]
    box.wait("2 min")
    assert ids_in(box.control("GET", "fhir/Flag")) == []


def test_the_tools_advise_nothing_that_is_refused(server):
    toolbox = Toolbox(server.http, opened(server, "us-core").sandbox_url)
    declared = json.dumps([tool.declaration for tool in toolbox.tools()])
    assert not [word for word in ("_sort", "if_none_exist", "transaction", "patch_fhir") if word in declared]
    assert toolbox.call("search_fhir_resources", {"resource_type": "Flag"}).status == 404


def test_a_server_reads_no_file_that_a_request_names(server, tmp_path):
    (tmp_path / "ours.json").write_text(json.dumps(WIDE))
    for like in (str(tmp_path / "ours.json"), {"extends": str(tmp_path / "ours.json")}):
        for body in ({"settings": {"like": like}}, {"task": task(settings={"like": like})}):
            response = server.control("POST", body=body)
            assert response.is_client_error
            assert "a server reads none" in response.text


def test_a_restart_needs_no_file(tmp_path, db):
    file = tmp_path / "ours.json"
    file.write_text(json.dumps(WIDE))
    with Server("none", db=db, listen=False) as first:
        id = first.sandbox(like=file).id
    file.unlink()
    with Server("none", db=db) as second:
        assert httpx.get(f"{second.attach(id).fhir_url}/Flag").status_code == 404
        assert httpx.get(f"{second.attach(id).fork(like=None).fhir_url}/Flag").status_code == 200


def test_a_packs_tool_gets_through_a_rate_limit_and_has_nothing_ignored(start, tmp_path):
    (tmp_path / "tools").mkdir()
    (tmp_path / "tools/counting.py").write_text(
        "from fhir_sandbox import Job, tool\n\n@tool\n"
        'def count(job: Job, url: str):\n    """Counts the matches, three times."""\n'
        "    return sum(len(job.search(url)) for _ in range(3))\n"
    )
    like = {"extends": "epic", "rate_limit": {"requests": 1}}
    box = opened(start(packs=[tmp_path]), like, tools=["counting"])
    toolbox = Toolbox(box.server.http, box.sandbox_url)
    assert toolbox.call("count", {"url": f"{SEARCH}&code=none"}).text == "0"
    assert toolbox.call("count", {"url": SEARCH}).status == 429
    assert "_sort" in toolbox.call("count", {"url": f"{SEARCH}&code=none&_sort=date"}).text
