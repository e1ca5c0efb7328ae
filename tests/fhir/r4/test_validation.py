import pytest

from fhir_sandbox.core.lossless_json import loads
from fhir_sandbox.fhir.r4.definitions import TABLE
from fhir_sandbox.fhir.r4.invariants import _ALL
from fhir_sandbox.fhir.r4.validation import validate
from tests.support.resources import observation, order, patient, resource

INVALID_EXAMPLES = {
    "devicemetric-example.json",
    "deviceusestatement-example.json",
    "observation-example-clinical-gender.json",
    "examplescenario-questionnaire.json",
}
SUBJECT = "subject: {reference: Patient/p}"


@pytest.mark.parametrize(
    ("sent", "path", "message"),
    [
        (patient(None, "name: {text: x}"), "name", "must be an array"),
        (patient(None, "gender: [male]"), "gender", "single value"),
        (patient(None, "name: []"), "name", "cannot be empty"),
        (patient(None, "name: [{}]"), "name[0]", "ele-1"),
        (patient(None, "name: [{given: [null]}]"), "name[0].given[0]", "null"),
        (patient(None, "name: [{text: ''}]"), "name[0].text", "1 character"),
        (patient(None, "active: 'true'"), "active", "without quotes"),
        (patient(None, "multipleBirthInteger: 1.0"), "multipleBirthInteger", "whole number"),
        (patient(None, "birthDate: 2023-02-29"), "birthDate", "a date that exists"),
        (patient(None, "deceasedDateTime: '2020-01-01T10:00:00'"), "deceasedDateTime", "a zone"),
        (patient(None, "deceasedBoolean: true, deceasedDateTime: '2020'"), "deceasedDateTime", "keep one"),
        (patient(None, "_name: {id: x}"), "_name", "no element"),
        (patient(None, "gender: Male"), "gender", "use one of"),
        (patient(None, "photo: [{data: 'a=b', contentType: a/b}]"), "photo[0].data", "base64"),
        (patient(None, "managingOrganization: {reference: Patient/p}"), "managingOrganization", "must refer to"),
        (patient(None, "managingOrganization: {reference: '#o'}"), "managingOrganization", "ref-1"),
        (patient(None, "contained: [{resourceType: Patient, id: o}]"), "contained[0]", "dom-3"),
        (patient(None, "extension: [{url: 'urn:x'}]"), "extension[0]", "ext-1"),
        (patient(None, "telecom: [{value: '1'}]"), "telecom[0]", "cpt-2"),
        (patient(None, "contact: [{gender: male}]"), "contact[0]", "pat-1"),
        (patient(None, "name: [{period: {start: '2021', end: 2020-12}}]"), "name[0].period", "per-1"),
        (patient(None, "text: {status: generated, div: '<div><script/></div>'}"), "text", "txt-1"),
        (patient(None, "deceasedBoolean: true, _deceasedDateTime: {extension: [{url: u, valueCode: x}]}"), "_deceasedDateTime", "keep one"),
        (patient(None, "link: [{type: refer, other: {reference: '#'}}]"), "link[0].other", "ref-1"),
        (observation(None, "_status: {id: a}", status=None), "_status", "ele-1"),
        (observation(None, "subject: {type: Medication, display: x}"), "subject", "must refer to"),
        (observation(None, "subject: {type: Group, reference: Patient/p}"), "subject", "its type is Group"),
        (observation(None, "valueQuantity: {value: '5'}"), "valueQuantity.value", "without quotes"),
        (observation(None, "valueQuantity: {value: 5, code: mg}"), "valueQuantity", "qty-3"),
        (observation(None, "valueRange: {low: {value: 2}, high: {value: 1}}"), "valueRange", "rng-2"),
        (observation(None, "valueString: x, dataAbsentReason: {text: x}"), "", "obs-6"),
        (order(medicationCodeableConcept=None), "medication", "medicationCodeableConcept"),
        (order(None, "dosageInstruction: [{timing: {repeat: {period: 1}}}]"), "dosageInstruction[0].timing.repeat", "tim-2"),
        (order(None, "dispenseRequest: {quantity: {value: 1, comparator: '<'}}"), "dispenseRequest.quantity", "sqty-1"),
        (resource("Condition", None, f"{SUBJECT}, clinicalStatus: {{text: active}}"), "clinicalStatus", "a code among"),
        (resource("Condition", None, f"{SUBJECT}, abatementString: x"), "", "con-4"),
        (resource("AllergyIntolerance", None, "patient: {reference: Patient/p}"), "", "ait-1"),
        (resource("Appointment", None, "status: booked, participant: [{status: accepted, actor: {display: x}}]"), "", "app-3"),
    ],
)  # fmt: skip
def test_a_fault_has_its_path_and_cause(sent, path, message):
    [issue] = validate(sent).issues
    assert issue.path == f"{sent['resourceType']}.{path}".rstrip(".")
    assert message in issue.message


def test_all_faults_are_reported_at_once(box):
    sent = observation(
        None,
        "status: done, valueQuantity: {value: '5'}, note: [{txt: x}], effectivePeriod: {start: '2021', end: '2020'}",
        code=None,
    )
    outcome = box.send("POST Observation", sent).json()
    paths = ["status", "valueQuantity.value", "note[0].txt", "note[0].text", "effectivePeriod", "code"]
    assert sorted(each["expression"][0] for each in outcome["issue"]) == sorted(f"Observation.{each}" for each in paths)


def test_every_invariant_is_on_a_type_that_exists():
    assert {each.type for each in _ALL} <= TABLE["types"].keys()


def digits(value):
    """So that 1.50 differs from 1.5."""
    if isinstance(value, dict):
        return {key: digits(each) for key, each in value.items()}
    return [digits(each) for each in value] if isinstance(value, list) else repr(value)


def test_every_official_example_is_stored_and_read_back_to_the_digit(data, server):
    box, refused, stored = server.empty(check_references=False), set(), 0
    for path in sorted((data / "r4-examples").glob("*.json")):
        sent = loads(path.read_bytes().removeprefix(b"\xef\xbb\xbf"))
        url = f"{sent['resourceType']}/{sent.setdefault('id', 'none')}"
        if not box.send(f"PUT {url}", sent if sent["id"] == "none" else path.read_bytes()).is_success:
            refused.add(path.name)
            continue
        back = loads(box.send(f"GET {url}", headers={"Accept": "application/fhir+json"}).content)
        for each in (sent, back):
            each["meta"] = each.get("meta", {}) | {"versionId": None, "lastUpdated": None}
        assert digits(back) == digits(sent), path.name
        stored += 1
    unsupported = {"subscription-example.json", "subscription-example-error.json"}
    assert (refused, stored) == (INVALID_EXAMPLES | unsupported, 598)
