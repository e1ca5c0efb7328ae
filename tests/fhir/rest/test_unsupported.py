"""The server does not pretend to check a profile."""

from fhir_sandbox.fhir.r4.validation import validate
from tests.support.client import bundle, entry
from tests.support.resources import patient

OWN = "http://example.org/StructureDefinition/own"
CLAIMING = patient("p", meta={"profile": [OWN]})
NOT_CHECKED = f"profile was not checked, only R4's own rules were: {OWN}"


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
