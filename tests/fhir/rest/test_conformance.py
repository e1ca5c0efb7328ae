"""A write is held to the profiles that it claims, and is told what could not be checked."""

import re

import pytest

from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.fhir.r4.validation import validate
from tests.support.client import bundle, entry
from tests.support.profiles import OWN, R4, US_CORE, claiming, definition, invariant
from tests.support.programs import ROOT
from tests.support.resources import fields, observation, patient, resource
from tests.support.smart import launched

PATIENT = US_CORE + "us-core-patient"
GOOD = claiming(patient("p", "gender: male, name: [{family: A}], identifier: [{system: 'urn:a', value: '1'}]"), PATIENT)
BAD = GOOD | {"identifier": [*GOOD["identifier"], {"value": "2"}]}
FAULT = f"identifier[1].system: is required; add it (profile {PATIENT})"
UNKNOWN = claiming(patient("p"), OWN + "unknown")
NOT_CHECKED = f"profile was not checked, only R4's own rules were: {OWN}unknown"
OUTCOME = {"Prefer": "return=OperationOutcome"}


def issues(outcome, severity):
    return [issue["diagnostics"] for issue in outcome["issue"] if issue["severity"] == severity]


def parameters(**values):
    return {"resourceType": "Parameters", "parameter": [{"name": name} | value for name, value in values.items()]}


def test_the_guides_examples(box):
    guide = (ROOT / "docs/guides/profiles.md").read_text(encoding="utf-8")
    refused, own = re.findall(r'^(\{"resourceType".*?)```', guide, re.DOTALL | re.MULTILINE)
    assert box.refusal(422, "POST Patient", refused) in guide
    box.ok("PUT StructureDefinition/our-patient", own)
    faults = box.refusal(422, "POST Patient", claiming(GOOD, "https://example.org/our-patient")).splitlines()
    assert [fault.partition(":")[0] for fault in faults] == ["Patient.identifier", "Patient.birthDate"]


def test_every_kind_of_write_is_refused_with_its_path_and_changes_nothing(box):
    box.put(GOOD, patient("q", identifier=BAD["identifier"]))
    before = box.diff()
    fhirpath_patch = [{"name": "type", "valueCode": "delete"}, {"name": "path", "valueString": "Patient.gender"}]
    container = observation(of=None, contained=[BAD], subject={"reference": "#p"})
    writes = [
        ("POST Patient", BAD, f"Patient.{FAULT}"),
        ("PUT Patient/p", BAD, f"Patient.{FAULT}"),
        ("PUT Patient?_id=p", BAD, f"Patient.{FAULT}"),
        ("PATCH Patient/p", [{"op": "add", "path": "/identifier/-", "value": {"value": "2"}}], f"Patient.{FAULT}"),
        ("PATCH Patient/p", parameters(operation={"part": fhirpath_patch}), "Patient.gender: is required"),
        ("POST Patient/q/$meta-add", parameters(meta={"valueMeta": GOOD["meta"]}), f"Patient.{FAULT}"),
        ("POST Observation", container, f"Observation.contained[0].{FAULT}"),
        ("POST Bundle", bundle("collection", {"resource": BAD}), f"Bundle.entry[0].resource.{FAULT}"),
        ("POST", bundle("transaction", entry("POST Patient", GOOD), entry("POST Patient", BAD)), f"Bundle.entry[1].resource.{FAULT}"),
        ("POST Observation", claiming(observation(of="p"), PATIENT), "Observation.meta.profile: the profile is for Patient"),
    ]  # fmt: skip
    for request_line, body, fault in writes:
        assert fault in box.refusal(422, request_line, body)
    assert box.diff() == before
    reply = box.ok("POST", bundle("batch", entry("POST Patient", BAD), entry("POST Patient", GOOD)))
    assert [own["response"]["status"][:3] for own in reply["entry"]] == ["422", "201"]
    assert "Warning" not in box.send("POST Patient", GOOD).headers


def test_a_transaction_is_checked_once_its_references_and_its_profiles_are_in_place(box):
    own = definition("own", "Observation", {".": invariant("subject.resolve().active")})
    measured = claiming(observation(subject={"reference": "urn:uuid:1"}), own["url"])

    def transaction(is_active):
        subject = entry("POST Patient", patient(active=is_active), "urn:uuid:1")
        return bundle("transaction", entry("POST Observation", measured), subject, entry("POST StructureDefinition", own))  # fmt: skip

    assert "Bundle.entry[0].resource: breaks own-1" in box.refusal(422, "POST", transaction(False))
    assert "Warning" not in box.send("POST", transaction(True)).headers
    assert len(box.diff()) == 3


def test_a_profile_takes_effect_as_it_is_written_and_only_in_its_sandbox(server, box):
    value_set = resource("ValueSet", "v", "status: active, url: 'urn:v', compose: {include: [{system: 'urn:s', concept: [{code: a}]}]}")  # fmt: skip
    binding = {"binding": {"strength": "required", "valueSet": "urn:v"}}
    box.put(definition("own", "Patient", {"maritalStatus": binding}, PATIENT, version="2"), value_set)
    single = claiming(GOOD | {"maritalStatus": {"coding": [{"system": "urn:s", "code": "b"}]}}, OWN + "own")
    assert "such as a in the system urn:s" in box.refusal(422, "POST Patient", single)
    assert "identifier[1].system" in box.refusal(422, "POST Patient", claiming(BAD, OWN + "own|2"))
    assert "was not checked" in box.send("POST Patient", claiming(BAD, OWN + "own|1")).headers["Warning"]
    assert "was not checked" in server.empty().send("POST Patient", single).headers["Warning"]
    fork = box.fork()
    box.put(definition("own", "Patient", {"active": {"max": "0"}}))
    box.ok("POST Patient", single)
    fork.refusal(422, "POST Patient", single)
    fork.ok("DELETE StructureDefinition/own")
    assert "was not checked" in fork.send("POST Patient", single).headers["Warning"]


def test_loaded_data_may_break_its_claim_and_an_update_answers_only_for_new_faults(start, tmp_path):
    (tmp_path / "all.json").write_bytes(dumps(bundle("collection", {"resource": BAD}, {"resource": definition("own", "Patient", {"identifier.system": {"min": 1}})})))  # fmt: skip
    box = start(load=[tmp_path / "all.json"]).default
    moved = BAD | {"identifier": BAD["identifier"][::-1]}
    assert issues(box.ok("POST Patient/p/$validate?mode=update", moved), "error") == []
    [warning] = issues(box.ok("PUT Patient/p", moved, OUTCOME), "warning")
    assert warning.startswith("Patient.identifier[0].system: as in the previous version, is required")
    one_more = moved | {"identifier": [*moved["identifier"], {"value": "3"}]}
    assert box.refusal(422, "PUT Patient/p", one_more).startswith("Patient.identifier[2].system")
    assert f"{OWN}own" in box.refusal(422, "PUT Patient/p", claiming(moved, PATIENT, OWN + "own"))
    assert len(issues(box.ok("GET Patient/p/$validate"), "error")) == 1


def test_a_setup_and_other_writers_are_not_held_to_profiles(server):
    task = {"id": "untidy", "instruction": "Look.", "setup": [BAD], "goal": {"read": ["Patient/p"]}}
    box = server.open(task=task, settings={"background": False})
    box.write_as("registration", "PATCH Patient/p", [{"op": "remove", "path": "/gender"}])
    assert "gender" not in box.ok("GET Patient/p")


def test_the_gate_holds_only_a_write_that_conforms(server):
    box = server.empty(gate=True, gate_wait=0)
    assert FAULT in box.refusal(422, "POST Patient", BAD)
    assert box.send("POST Patient", GOOD).status_code == 202
    [held] = box.held()
    box.approve(held["number"])
    assert len(box.diff()) == 1


def test_an_invariant_cannot_read_what_the_token_may_not(server):
    box = server.empty(smart=True)
    own = definition("own", "Observation", {".": invariant("subject.resolve().active")})
    box.write_as("admin", "PUT StructureDefinition/own", own)
    box.write_as("admin", "PUT Patient/p1", patient("p1", active=False))
    measured = claiming(observation(), own["url"])
    wide = launched(box, "user/*.cruds")
    assert "breaks own-1" in wide.refusal(422, "POST Observation", measured)
    narrow = launched(box, "user/Observation.cruds")
    assert "Patient/p1 cannot be read here" in narrow.send("POST Observation", measured).headers["Warning"]


@pytest.mark.parametrize(("version", "status"), [("|6.1.0", 422), ("|6.1", 422), ("|3.1.1", 201), ("|6.10", 201)])
def test_only_the_version_that_we_have_is_checked(box, version, status):
    response = box.send("POST Patient", claiming(BAD, PATIENT + version))
    assert response.status_code == status
    assert ("was not checked" in response.headers.get("Warning", "")) == (status == 201)


def test_validate_takes_a_profile_in_every_way(box):
    plain = {key: value for key, value in BAD.items() if key != "meta"}
    box.put(plain)
    asked = [
        ("POST Patient/$validate", BAD),
        (f"POST Patient/$validate?profile={PATIENT}", plain),
        (f"POST Patient/$validate?mode=profile&profile={PATIENT}|6.1.0", BAD),
        ("POST Patient/$validate", parameters(resource={"resource": plain}, profile={"valueUri": PATIENT})),
        (f"GET Patient/p/$validate?profile={PATIENT}", None),
    ]
    for request_line, body in asked:
        assert issues(box.ok(request_line, body), "error") == [f"Patient.{FAULT}"]
    assert issues(box.ok(f"POST Patient/$validate?profile={PATIENT}", GOOD), "information") == ["no faults were found"]
    assert "is for Observation" in issues(box.ok(f"POST Patient/$validate?profile={R4}bp", GOOD), "error")[0]
    assert "not supported" in box.refusal(400, f"POST Patient/$validate?profile={PATIENT}|3.1.1", GOOD)


def test_validate_tells_of_r4_and_the_profile_together_unless_the_resource_is_malformed(box):
    assert len(issues(box.ok("POST Patient/$validate", BAD | {"gender": "m"}), "error")) == 2
    for malformed in (BAD | {"name": "A"}, BAD | {"meta": {"profile": 1}}, BAD | {"contained": [1]}):
        assert "no profile was checked" in issues(box.ok("POST Patient/$validate", malformed), "warning")[0]


def test_syntheas_older_bundles_are_spared_only_two_later_rules(box):
    identifier = [{"system": "http://hl7.org/fhir/sid/us-npi", "value": "9999999989"}]
    plain = claiming(resource("Practitioner", identifier=identifier, name=[{"family": "A"}]), US_CORE + "us-core-practitioner")  # fmt: skip
    made = plain | {"extension": [{"url": "http://synthetichealth.github.io/synthea/uses", "valueInteger": 1}]}

    def sent(own):
        return box.send("POST", bundle("transaction", entry(f"POST {own['resourceType']}", own)))

    assert "Synthea's older bundles, breaks us-core-17" in sent(made).headers["Warning"]
    versioned = claiming(made, US_CORE + "us-core-practitioner|6.1.0")
    assert [sent(own).status_code for own in (plain, versioned, made | {"name": [{"text": "A"}]})] == [422] * 3
    assert sent(made | {"identifier": [identifier[0] | {"value": "1234567890"}]}).status_code == 422

    smoking = fields("resourceType: Observation, status: final, effectiveDateTime: '2020-01-02', valueString: Never, subject: {display: A}")  # fmt: skip
    smoking = claiming(smoking | {"code": {"text": "Smoking"}, "extension": made["extension"]}, US_CORE + "us-core-smokingstatus")  # fmt: skip
    assert [sent(smoking | {"category": [{"coding": [{"code": code}]}]}).status_code for code in ("survey", "exam")] == [200, 422]  # fmt: skip


def test_every_write_that_claims_an_unknown_profile_is_told_that_it_was_not_checked(box):
    writes = [
        ("POST Patient", UNKNOWN),
        ("PUT Patient/p", UNKNOWN),
        ("PUT Patient/p", UNKNOWN),
        ("PATCH Patient/p", [{"op": "add", "path": "/active", "value": True}]),
        ("POST Bundle", bundle("collection", {"resource": UNKNOWN})),
    ]
    for request_line, body in writes:
        assert NOT_CHECKED in box.send(request_line, body).headers["Warning"]
    assert NOT_CHECKED in issues(box.ok("POST Patient", UNKNOWN, OUTCOME), "warning")[0]
    assert NOT_CHECKED in issues(box.ok("POST Patient/$validate", UNKNOWN), "warning")[0]
    for kind in ("batch", "transaction"):
        reply = box.ok("POST", bundle(kind, entry("POST Patient", UNKNOWN), entry("POST Patient", patient())))
        assert [NOT_CHECKED in str(own["response"]) for own in reply["entry"]] == [True, False]
        assert validate(reply).issues == []


def test_r4s_own_profile_needs_no_warning_and_any_other_text_stays_text(box):
    assert "Warning" not in box.send("POST Patient", claiming(patient(), R4 + "Patient|4.0.1")).headers
    assert "urn:%22%E6" in box.send("POST Patient", claiming(patient(), 'urn:"\u65e5' + "x" * 999)).headers["Warning"]
    odd = invariant("active", "warning")
    odd["constraint"][0]["human"] = 'a"\r\nX-Own: \\\u65e5'
    box.put(definition("own", "Patient", {".": odd}))
    response = box.send("POST Patient", claiming(patient(), OWN + "own"))
    assert "a'%0D%0AX-Own: %5C%E6" in response.headers["Warning"]
