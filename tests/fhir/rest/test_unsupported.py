"""The server does not pretend to notify, or to check a profile."""

import pytest

from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.fhir.r4.validation import validate
from tests.support.client import bundle, entry
from tests.support.programs import serving
from tests.support.resources import patient

SUBSCRIPTION = {
    "resourceType": "Subscription",
    "id": "s",
    "status": "requested",
    "reason": "New results",
    "criteria": "Observation?status=final",
    "channel": {"type": "rest-hook", "endpoint": "http://127.0.0.1:1/hook"},
}
US_CORE = "http://hl7.org/fhir/us/core/StructureDefinition/us-core-patient"
CLAIMING = patient("p", meta={"profile": [US_CORE]})
NOT_CHECKED = f"profile was not checked, only R4's own rules were: {US_CORE}"


@pytest.mark.parametrize("request_line", ["POST Subscription", "PUT Subscription/s", "PUT Subscription?status=off"])
def test_a_subscription_is_refused_alone_and_in_bundles(box, request_line):
    assert "Subscription is not supported" in box.refusal(422, request_line, SUBSCRIPTION)
    entries = [entry("POST Patient", patient()), entry(request_line, SUBSCRIPTION)]
    assert "Subscription is not supported" in box.refusal(422, "POST", bundle("transaction", *entries))
    assert box.diff() == []
    reply = box.ok("POST", bundle("batch", *entries))
    assert [own["response"]["status"][:3] for own in reply["entry"]] == ["201", "422"]


def test_neither_metadata_nor_validate_promises_a_subscription(box):
    [own] = [part for part in box.ok("GET metadata")["rest"][0]["resource"] if part["type"] == "Subscription"]
    assert {"create", "update", "patch"}.isdisjoint(interaction["code"] for interaction in own["interaction"])
    assert not (own["updateCreate"] or own["conditionalCreate"] or own["conditionalUpdate"])
    [issue] = box.ok("POST Subscription/$validate?mode=create", SUBSCRIPTION)["issue"]
    assert (issue["severity"], issue["code"]) == ("error", "not-supported")


@pytest.mark.whole
def test_a_stored_subscription_is_announced_and_can_only_be_read_or_deleted(tmp_path):
    (tmp_path / "s.json").write_bytes(dumps(SUBSCRIPTION))
    options = ["--population", "none", "--load", tmp_path / "s.json"]
    with (tmp_path / "log").open("w") as log, serving(*options, stderr=log) as server:
        assert "notify no one: 1" in (tmp_path / "log").read_text()
        assert server.default.ids("Subscription") == ["s"]
        server.default.refusal(422, "PATCH Subscription/s", [{"op": "replace", "path": "/status", "value": "active"}])
        server.default.ok("DELETE Subscription/s")


def test_every_write_that_claims_a_profile_is_told_that_it_was_not_checked(box):
    within = {"resourceType": "Bundle", "type": "collection", "entry": [{"resource": CLAIMING}]}
    writes = [
        ("POST Patient", CLAIMING),
        ("PUT Patient/p", CLAIMING),
        ("PUT Patient/p", CLAIMING),
        ("PATCH Patient/p", [{"op": "add", "path": "/active", "value": True}]),
        ("POST Bundle", within),
    ]
    for request_line, body in writes:
        assert NOT_CHECKED in box.send(request_line, body).headers["Warning"]
    outcome = box.ok("POST Patient", CLAIMING, {"Prefer": "return=OperationOutcome"})
    assert NOT_CHECKED in outcome["issue"][1]["diagnostics"]
    for kind in ("batch", "transaction"):
        reply = box.ok("POST", bundle(kind, entry("POST Patient", CLAIMING), entry("POST Patient", patient())))
        assert [NOT_CHECKED in str(own["response"]) for own in reply["entry"]] == [True, False]
        assert validate(reply).issues == []


def test_validate_does_not_call_a_claimed_profile_faultless(box):
    [issue] = box.ok("POST Patient/$validate", CLAIMING)["issue"]
    assert issue["severity"] == "warning"
    assert NOT_CHECKED in issue["diagnostics"]


def test_r4s_own_profile_needs_no_warning_and_any_other_stays_text(box):
    own = patient(meta={"profile": ["http://hl7.org/fhir/StructureDefinition/Patient|4.0.1"]})
    assert "Warning" not in box.send("POST Patient", own).headers
    odd = patient(meta={"profile": ['urn:"\u65e5' + "x" * 999]})
    assert "urn:%22%E6" in box.send("POST Patient", odd).headers["Warning"]
