import json
import re
from xml.etree import ElementTree

import pytest

from fhir_sandbox.fhir.r4.outcome import FhirError
from fhir_sandbox.fhir.r4.validation import validate
from fhir_sandbox.fhir.rest.fhirpath_patch import apply_fhirpath_patch
from fhir_sandbox.fhir.rest.json_patch import apply_json_patch
from tests.support.fhir_xml import from_xml
from tests.support.resources import fields, patient, y

BEFORE = patient(
    "p",
    """identifier: [{value: '1'}], active: true, deceasedBoolean: false,
    name: [{given: [A, B, C], _given: [null, {id: b}, null]}],
    extension: [{url: 'urn:a', valueDecimal: 1.50}, {url: 'urn:b', extension: [{url: c, valueCode: x}]}]""",
)


@pytest.fixture
def box(box):
    box.put(BEFORE)
    return box


def changed(box, patch):
    """The top-level elements that differ afterwards."""
    after = box.ok("PATCH Patient/p", patch)
    assert after == box.ok("GET Patient/p")
    return {
        key: after.get(key) for key in (after.keys() | BEFORE.keys()) - {"meta"} if after.get(key) != BEFORE.get(key)
    }


def operation(kind, path, parts=""):
    head = [{"name": "type", "valueCode": kind}, {"name": "path", "valueString": path}]
    return {"resourceType": "Parameters", "parameter": [{"name": "operation", "part": head + y(f"[{parts}]")}]}


@pytest.mark.parametrize(
    ("patch", "expected"),
    [
        (y("[{op: test, path: /extension/0/valueDecimal, value: 1.5}, {op: replace, path: /active, value: false}]"), "active: false"),
        (y("[{op: remove, path: /identifier/0}]"), "identifier: null"),
        (y("[{op: copy, from: /identifier/0, path: /identifier/-}]"), "identifier: [{value: '1'}, {value: '1'}]"),
        (y("[{op: move, from: /active, path: /multipleBirthBoolean}]"), "active: null, multipleBirthBoolean: true"),
        (operation("replace", "Patient.deceased", "{name: value, valueDate: 2020-01-01}"), "deceasedBoolean: null, deceasedDateTime: 2020-01-01"),
        (operation("add", "Patient", "{name: name, valueString: multipleBirth}, {name: value, valueInteger: 2}"), "multipleBirthInteger: 2"),
        (operation("add", "Patient", "{name: name, valueString: gender}, {name: value, valueString: male}"), "gender: male"),
        (operation("delete", "name.given.where($this = 'A')"), "name: [{given: [B, C], _given: [{id: b}, null]}]"),
        (operation("move", "Patient.name.given", "{name: source, valueInteger: 1}, {name: destination, valueInteger: 2}"), "name: [{given: [A, C, B], _given: [null, null, {id: b}]}]"),
        (operation("insert", "Patient.name.given", "{name: index, valueInteger: 0}, {name: value, valueString: Z}"), "name: [{given: [Z, A, B, C], _given: [null, null, {id: b}, null]}]"),
        (operation("delete", "Patient.extension('urn:b')"), "extension: [{url: 'urn:a', valueDecimal: 1.50}]"),
        (operation("delete", "Patient.identifier.value"), "identifier: null"),
        (operation("delete", "Patient.birthDate"), ""),
        (operation("add", "Patient.active", "{name: name, valueString: extension}, {name: value, part: [{name: url, valueUri: 'urn:x'}, {name: value, valueCode: z}]}"), "_active: {extension: [{url: 'urn:x', valueCode: z}]}"),
    ],
)  # fmt: skip
def test_a_patch_changes_what_it_names_and_nothing_else(box, patch, expected):
    assert changed(box, patch) == fields(expected)
    assert '"valueDecimal":1.50' in box.send("GET Patient/p").text


@pytest.mark.parametrize(
    ("patch", "status", "message"),
    [
        (y("[{op: remove, path: /active}, {op: test, path: /deceasedBoolean, value: 0}]"), 422, "operation 1: the test fails"),
        (y("[{op: replace, path: /gender, value: male}]"), 422, "use add"),
        (y("[{op: add, path: /name/2, value: {text: x}}]"), 422, "/name/2 does not exist"),
        (y("[{op: remove, path: /name/-1}]"), 422, "does not exist"),
        (y("[{op: remove, path: /id/0}]"), 422, "does not exist"),
        (y("[{op: add, path: /gender, value: banana}]"), 422, "Patient.gender"),
        (y("[{op: add, path: /managingOrganization, value: {reference: Organization/x}}]"), 422, "does not exist"),
        (y("[{op: replace, path: /id, value: q}]"), 400, "cannot change"),
        (y("[{op: remove, path: ''}]"), 400, "cannot change"),
        (y("[{op: replce, path: /active}]"), 400, 'did you mean "replace"'),
        (y("[{op: add, path: active, value: true}]"), 400, "JSON Pointer"),
        (y("[{op: add, path: /active}]"), 400, 'needs "value"'),
        ({"op": "remove", "path": "/active"}, 400, "an array"),
        (BEFORE, 400, "with PUT"),
        (operation("delete", "Patient.name.given"), 422, "finds 3 elements"),
        (operation("delete", "Patient.nmae"), 400, 'did you mean "name"'),
        (operation("delete", "Patient.name["), 400, "not valid FHIRPath"),
        (operation("delete", "Observation.status"), 400, "no element"),
        (operation("delete", "Patient.name.count()"), 422, "not an element"),
        (operation("delete", "Patient"), 422, "whole resource"),
        (operation("replace", "Patient.gender", "{name: value, valueCode: male}"), 422, "finds nothing"),
        (operation("replace", "Patient.name", "{name: value, valueString: x}"), 422, "it is HumanName"),
        (operation("replace", "Patient.active"), 400, "takes the parts"),
        (operation("add", "Patient", "{name: name, valueString: active}, {name: value, valueBoolean: false}"), 422, "use replace"),
        (operation("insert", "Patient.name", "{name: index, valueInteger: 2}, {name: value, valueHumanName: {text: x}}"), 422, "from 0 to 1"),
    ],
)  # fmt: skip
def test_a_patch_that_does_not_fit_changes_nothing(box, patch, status, message):
    assert message in box.refusal(status, "PATCH Patient/p", patch)
    assert box.ok("GET Patient/p")["meta"]["versionId"] == "1"


def test_conditions(box):
    patch = y("[{op: add, path: /gender, value: male}]")
    box.put(patient("q", active=True), patient("gone"))
    box.ok("DELETE Patient/gone")
    for status, target in ((404, "/nobody"), (410, "/gone"), (404, "?identifier=2"), (412, "?active=true"), (400, "")):
        box.refusal(status, f"PATCH Patient{target}", patch)
    box.refusal(412, "PATCH Patient/p", patch, {"If-Match": 'W/"2"'})
    box.ok("PATCH Patient?identifier=1", patch, {"If-Match": 'W/"1"'})
    assert box.ids("Patient?gender=male") == ["p"]


def test_a_path_can_read_what_an_earlier_operation_left_invalid(box):
    patch = operation("add", "Patient", "{name: name, valueString: birthDate}, {name: value, valueInteger: 5}")
    patch["parameter"] += operation("delete", "name.where(%resource.birthDate > @2000)")["parameter"]
    assert "cannot be evaluated" in box.refusal(400, "PATCH Patient/p", patch)


def test_a_path_cannot_run_without_end(box, monkeypatch):
    assert "repeat() is not supported" in box.refusal(
        400, "PATCH Patient/p", operation("delete", "name.where((1).repeat($this + 1).exists())")
    )
    monkeypatch.setattr("fhir_sandbox.fhir.rest.fhirpath_patch.MAX_SECONDS", 0.2)
    nested = "name.where(" + "%resource.name.given.where(" * 18 + "true" + ").exists()" * 18 + ")"
    assert "takes too long" in box.refusal(400, "PATCH Patient/p", operation("delete", nested))


def test_copies_cannot_grow_past_the_limits(box):
    assert "1 MB" in box.refusal(413, "PATCH Patient/p", y("[{op: copy, from: /name, path: /name/-}]") * 60)
    deeper = [{"op": "add", "path": "/x", "value": {}}]
    deeper += [{"op": "copy", "from": "/x", "path": "/x" * (2**n + 1)} for n in range(15)]
    assert "--max-nesting" in box.refusal(400, "PATCH Patient/p", deeper)


def test_the_public_json_patch_cases(data):
    cases = json.loads((data / "patch" / "json-patch-tests.json").read_text())
    assert len(cases) == 16
    for case in cases:
        if "error" in case:
            with pytest.raises(FhirError):
                apply_json_patch(case["doc"], case["patch"])
        else:
            assert apply_json_patch(case["doc"], case["patch"]) == case["expected"], case["comment"]


def comparable(resource):
    text = json.dumps({key: value for key, value in resource.items() if key != "meta"}, sort_keys=True)
    return re.sub(r"(\\n|\s)+", " ", text)


def test_the_public_fhirpath_patch_cases(data, server):
    cases = ElementTree.parse(data / "patch" / "fhir-patch-tests.xml").getroot()
    assert len(cases) == 33
    invalid = []
    for case in cases:
        before, patch = from_xml(case.find("input")[0]) | {"id": "p"}, from_xml(case.find("diff")[0])
        after = from_xml(case.find("output")[0]) | {"id": "p"} if case.find("error") is None else None
        box = server.empty(check_references=False)
        box.put(before)
        if after is None:
            box.refusal(422, "PATCH Patient/p", patch)
        elif validate(after).issues:  # the patch is right, but gives a contact that R4 does not allow
            assert apply_fhirpath_patch(before, patch, 0) == after, case.get("name")
            assert "pat-1" in box.refusal(422, "PATCH Patient/p", patch)
            invalid.append(case.get("name"))
        else:
            assert comparable(box.ok("PATCH Patient/p", patch)) == comparable(after), case.get("name")
    assert invalid == ["Delete Nested Primitive #2", "Consecutive operations"]
