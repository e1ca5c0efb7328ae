"""read, create, update, delete and history, with their conditions and headers."""

import gzip
from concurrent.futures import ThreadPoolExecutor

import pytest

from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.fhir.r4.validation import validate
from tests.support.client import ids_in
from tests.support.judging import task_with
from tests.support.resources import observation, patient, resource

KNOWN = patient("p", "identifier: [{system: 'urn:mrn', value: '1'}], gender: female")


@pytest.fixture
def box(box):
    box.put(KNOWN, patient("q", gender="female"))
    return box


def test_create_assigns_the_id_and_the_version(box):
    response = box.send("POST Patient", patient("p", meta={"versionId": "9", "tag": [{"code": "x"}]}))
    made = response.json()
    assert (response.status_code, made["meta"]["versionId"], made["meta"]["tag"]) == (201, "1", [{"code": "x"}])
    assert made["id"] != "p"
    assert response.headers["location"] == f"{box.fhir_url}/Patient/{made['id']}/_history/1"
    assert box.ok(f"GET {response.headers['location']}") == made


def test_versions_count_deletes_and_not_updates_that_change_nothing(box):
    assert box.ok("PUT Patient/p", dict(reversed(KNOWN.items())))["meta"]["versionId"] == "1"
    box.ok("DELETE Patient/p")
    box.refusal(410, "GET Patient/p")
    assert box.ids("Patient") == ["q"]
    assert box.send("PUT Patient/p", KNOWN).status_code == 201
    assert box.ok("GET Patient/p")["meta"]["versionId"] == "3"
    assert [box.send(f"GET Patient/p/_history/{n}").status_code for n in (1, 2, 3, 4, "x")] == [200, 410, 200, 404, 404]
    history = box.ok("GET Patient/p/_history")
    assert [each["request"]["method"] for each in history["entry"]] == ["PUT", "DELETE", "PUT"]
    assert validate(history).issues == []


def test_history_of_a_type_and_the_system_since_a_time(server):
    box = server.open(task=task_with("answer: {equals: 1}"))
    first = box.ok("PUT Observation/o", observation("o"))["meta"]["lastUpdated"]
    box.ok("PUT Patient/p2", patient("p2", active=True))
    assert box.ids(f"_history?_since={first}&_count=1") == ["p2", "o"]
    assert box.ids("Patient/_history?_count=2") == ["p2", "p1", "p2"]
    assert box.ids(f"Patient/p2/_history?_since={first}") == ["p2"]
    assert "_at" in box.refusal(400, "GET _history?_at=2020")
    box.refusal(404, "GET Patient/nobody/_history")


def test_conditional_read(box):
    headers = box.send("GET Patient/p").headers
    same = [{"If-None-Match": headers["etag"]}, {"If-Modified-Since": headers["last-modified"]}]
    other = [{"If-None-Match": 'W/"2"'}, {"If-Modified-Since": "Mon, 01 Jan 2001 00:00:00 GMT"}]
    assert [box.send("GET Patient/p", headers=each).status_code for each in same + other] == [304, 304, 200, 200]


@pytest.mark.parametrize(
    ("request_line", "body", "headers", "status", "patients"),
    [
        ("POST Patient", patient(), {"If-None-Exist": "identifier=urn:mrn|1"}, 200, 2),
        ("POST Patient", patient(), {"If-None-Exist": "Patient?identifier=2"}, 201, 3),
        ("POST Patient", patient(), {"If-None-Exist": "gender=female"}, 412, 2),
        ("POST Patient", patient(), {"If-None-Exist": "identifer=1", "Prefer": "handling=lenient"}, 400, 2),
        ("PUT Patient?identifier=1", patient(), None, 200, 2),
        ("PUT Patient?identifier=1", patient("q"), None, 400, 2),
        ("PUT Patient?identifier=2", patient(), None, 201, 3),
        ("PUT Patient?identifier=2", patient("q"), None, 409, 2),
        ("PUT Patient?gender=female", patient(), None, 412, 2),
        ("PUT Patient/p", patient("p"), {"If-Match": 'W/"1"'}, 200, 2),
        ("PUT Patient/p", patient("p"), {"If-None-Match": "*"}, 412, 2),
        ("PUT Patient/new", patient("new"), {"If-Match": 'W/"1"'}, 412, 2),
        ("PUT Patient/p", patient(), None, 400, 2),
        ("DELETE Patient?identifier=1", None, None, 200, 1),
        ("DELETE Patient?identifier=2", None, None, 200, 2),
        ("DELETE Patient?gender=female", None, None, 412, 2),
        ("DELETE Patient?identifier=", None, None, 400, 2),
        ("DELETE Patient?_count=1", None, None, 400, 2),
        ("DELETE Patient?foo=1", None, {"Prefer": "handling=lenient"}, 400, 2),
        ("DELETE Patient", None, None, 400, 2),
        ("DELETE Patient/p", None, {"If-Match": 'W/"2"'}, 412, 2),
    ],
)
def test_conditional_writes(box, request_line, body, headers, status, patients):
    assert box.send(request_line, body, headers).status_code == status
    assert len(box.ids("Patient")) == patients


def test_racing_conditional_writes_have_one_winner(box):
    def create(_):
        return box.send("POST Patient", patient(identifier=[{"value": "9"}]), {"If-None-Exist": "identifier=9"})

    def update(number):
        return box.send("PUT Patient/p", patient("p", multipleBirthInteger=number), {"If-Match": 'W/"1"'})

    with ThreadPoolExecutor(20) as pool:
        assert sorted(each.status_code for each in pool.map(create, range(20))) == [200] * 19 + [201]
        assert sorted(each.status_code for each in pool.map(update, range(20))) == [200] + [412] * 19


def test_prefer_return(box):
    def written(wish):
        return box.ok("POST Patient", patient(), {"Prefer": f"return={wish}"})

    assert written("minimal") is None
    assert written("OperationOutcome")["resourceType"] == "OperationOutcome"
    assert written("representation")["resourceType"] == "Patient"


def test_a_binary_goes_in_and_out_as_itself(box):
    content = bytes(range(256))
    made = box.ok("POST Binary", content, {"Content-Type": "image/png"})
    raw = box.send(f"GET Binary/{made['id']}", headers={"Accept": "image/png"})
    assert (raw.content, raw.headers["content-type"]) == (content, "image/png")
    assert "sandbox" in raw.headers["content-security-policy"]
    assert box.ok(f"GET Binary/{made['id']}", headers={"Accept": "application/fhir+json"}) == made
    box.ok("PUT Binary/b", b'{"a": 1.50}', {"Content-Type": "application/json"})
    assert box.send("GET Binary/b").content == b'{"a": 1.50}'


def test_head_cors_and_gzip(box):
    head = box.send("HEAD Patient/p")
    assert (head.content, head.headers["etag"]) == (b"", 'W/"1"')
    asking = {
        "Origin": "http://app.example",
        "Access-Control-Request-Method": "PATCH",
        "Access-Control-Request-Headers": "if-match",
    }
    assert "PATCH" in box.send("OPTIONS Patient/p", headers=asking).headers["access-control-allow-methods"]
    assert (
        "ETag"
        in box.send("GET Patient/p", headers={"Origin": "http://app.example"}).headers["access-control-expose-headers"]
    )
    assert box.send("GET metadata").headers["content-encoding"] == "gzip"
    assert "content-encoding" not in box.send("GET metadata", headers={"Accept-Encoding": "identity"}).headers
    box.ok("POST Patient", gzip.compress(dumps(patient())), {"Content-Encoding": "gzip"})
    box.ok("POST Patient", b"\xef\xbb\xbf" + dumps(patient()), {"Content-Type": "application/json; charset=UTF-8"})


@pytest.mark.parametrize(
    ("request_line", "body", "headers", "status", "message"),
    [
        ("POST Patient", b"", None, 400, "empty"),
        ("POST Patient", b'{"resourceType": "Patient",\n}', None, 400, "line 2"),
        ("POST Patient", b'{"resourceType": "Patient", "id": "\xff"}', None, 400, "UTF-8"),
        ("POST Patient", b"[]", None, 400, "JSON object"),
        ("POST Patient", b"<Patient/>", {"Content-Type": "application/fhir+xml"}, 415, "application/fhir+json"),
        ("POST Patient", observation(), None, 400, "send it to Observation"),
        ("POST Observation", observation(of="nobody"), None, 422, "Observation.subject: Patient/nobody does not exist"),
        ("POST Patient/p", patient(), None, 405, "PUT"),
        ("PUT Patient/a_b", patient("a_b"), None, 400, "not an id"),
        ("GET Patients", None, None, 404, 'did you mean "Patient"'),
        ("GET Patient/p?_format=xml", None, None, 406, "json"),
        ("GET Patient/p", None, {"Accept": "application/fhir+xml"}, 406, "json"),
        ("GET Patient/p?_include=Patient:link", None, None, 400, "_include"),
        ("GET Patient/$merge", None, None, 404, "$merge is not supported"),
    ],
)
def test_a_bad_request_is_refused_by_name_and_changes_nothing(box, request_line, body, headers, status, message):
    before = box.diff()
    assert message in box.refusal(status, request_line, body, headers)
    assert box.diff() == before


def test_references_are_not_checked_if_the_setting_is_off(server):
    server.empty(check_references=False).ok("POST Observation", observation(of="nobody"))


def test_every_type_can_be_searched(box):
    box.put(resource("Basic", "b", code={"text": "x"}))
    found = {name: ids for name in RESOURCE_TYPES - {"Parameters"} if (ids := ids_in(box.ok(f"GET {name}")))}
    assert found == {"Basic": ["b"], "Patient": ["p", "q"]}
