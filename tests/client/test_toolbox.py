import json

import jsonschema
import pytest

from fhir_sandbox.client.tools.definitions import TOOLS
from fhir_sandbox.client.tools.toolbox import Toolbox
from fhir_sandbox.fhir.r4.validation import validate
from tests.support.client import bundle, entry, link
from tests.support.judging import assert_verdict, task_with
from tests.support.resources import observation, order


@pytest.fixture
def box(server):
    return server.open(task=task_with("read: [Patient/p1]", smart=True))


@pytest.fixture
def tools(box):
    return Toolbox(box.server.http, box.sandbox_url, box.access_token)


def test_each_tool_is_one_request(box, tools):
    one = {"resource_type": "Observation", "id": "o"}
    calls = [
        ("search_fhir_resources", {"resource_type": "Patient", "parameters": {"_id": ["p1,p2", "p1"], "name": "a b&c", "_count": 1}}, "GET Patient?_id=p1,p2&_id=p1&name=a%20b%26c&_count=1"),
        ("search_fhir_resources", {"resource_type": "Patient", "parameters": "?name=a b"}, "GET Patient?name=a%20b"),
        ("read_fhir_resource", {"resource_type": "Patient", "id": "Patient/p1"}, "GET Patient/p1"),
        ("create_fhir_resource", {"resource": json.dumps(order()), "resource_type": None}, "POST MedicationRequest"),
        ("update_fhir_resource", one | {"resource": observation()}, "PUT Observation/o"),
        ("patch_fhir_resource", one | {"operations": [{"op": "replace", "path": "/status", "value": "amended"}]}, "PATCH Observation/o"),
        ("delete_fhir_resource", json.dumps(one), "DELETE Observation/o"),
        ("fhir_request", {"method": "post", "path": "", "body": bundle("batch", entry("GET Patient"))}, "POST "),
    ]  # fmt: skip
    for name, arguments, request in calls:
        told = tools.call(name, arguments)
        assert (told.is_error, json.loads(told.text)["resourceType"] != "") == (False, True), told.text
        assert "{method} {url}".format(**box.log()[-1]) == request
    assert tools.call("finish", {"answer": None}).finished
    assert box.log()[-1] == {"kind": "finish", "outcome": "done", "answer": None}
    assert {name for name, _, _ in calls} | {"finish"} == {each.name for each in TOOLS}
    for each in TOOLS:
        jsonschema.Draft202012Validator.check_schema(each.schema)


def test_numbers_keep_their_digits_and_links_can_be_followed(tools):
    sent = json.dumps({"resource": observation(valueQuantity={"value": 7})}).replace(": 7", ": 1.50")
    assert '"value":1.50' in tools.call("create_fhir_resource", sent).text
    page = json.loads(tools.call("fhir_request", {"method": "GET", "path": "/Patient?_count=1"}).text)
    assert '"p2"' in tools.call("fhir_request", {"method": "GET", "path": link(page, "next")}).text


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("finish", {"answer": float("nan")}, "not a number"),
        ("search", {}, 'did you mean "search_fhir_resources"'),
        ("read_fhir_resource", '{"id": ', "not valid JSON"),
        ("read_fhir_resource", "[1]", "must be a JSON object"),
        ("read_fhir_resource", {"id": "p1"}, "needs the argument resource_type"),
        ("read_fhir_resource", {"resourceType": "Patient", "id": "p1"}, 'did you mean "resource_type"'),
        ("read_fhir_resource", {"resource_type": "..", "id": "task"}, "no . or .."),
        ("create_fhir_resource", {"resource": []}, "must be a JSON object"),
        ("create_fhir_resource", {"resource": {"status": "final"}}, "needs a resourceType"),
        ("fhir_request", {"method": "FETCH", "path": "Patient"}, "not a method"),
        ("fhir_request", {"method": "GET", "path": "%2e%2e/../default/fhir/Patient"}, "no . or .."),
        ("fhir_request", {"method": "GET", "path": "http://elsewhere.invalid/fhir/Patient"}, "not in this record"),
        ("fhir_request", {"method": "GET", "path": "Patient", "headers": {"Host": "x"}}, "cannot be sent"),
    ],
)
def test_a_bad_call_is_told_why_and_sends_nothing(box, tools, name, arguments, message):
    told = tools.call(name, arguments)
    assert (told.is_error, message in told.text, box.log()) == (True, True, []), told.text


def test_a_result_that_is_too_large_is_refused_and_is_no_evidence(box, tools):
    tools.max_bytes = 300
    assert "use _count" in tools.call("search_fhir_resources", {"resource_type": "Patient"}).text
    both = bundle("batch", entry("GET Patient"), entry("DELETE Patient/none"))
    assert "it was carried out" in tools.call("fhir_request", {"method": "POST", "path": "", "body": both}).text
    assert_verdict(box.grade(), "never returned")


def test_the_capability_statement_has_a_form_that_fits(tools):
    assert "_summary" in tools.call("fhir_request", {"method": "GET", "path": "metadata"}).text
    assert (
        validate(
            json.loads(tools.call("fhir_request", {"method": "GET", "path": "metadata?_summary=true"}).text)
        ).issues
        == []
    )
