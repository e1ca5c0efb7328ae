"""Ids that are longer than R4 allows are served like any other, but a client cannot make a new one."""

import json

import pytest

from fhir_sandbox.client.drafting import draft_from_sandbox
from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.fhir.r4.references import LONGEST_ID, patients_named
from fhir_sandbox.fhir.store.dialect import INDEXED_CHARACTERS
from fhir_sandbox.tasks.exporting import task_yaml
from tests.support.client import bundle, entry
from tests.support.judging import assert_verdict, attempt_task, harms, task_with
from tests.support.resources import LOINC, observation, patient, resource, y
from tests.support.smart import launched

STEM = ("eAb-3.Xy" * 30)[: LONGEST_ID - 1]
ANN = STEM + "a"  # the two patients' ids differ only in their last character
BOB = STEM + "b"
RESULT = "f" + "Qr7.s-Tu" * 8 + "3"
INNER = "c" * 70
CHART = [
    patient(ANN, "name: [{family: Ann}], identifier: [{value: A7}]", meta={"versionId": "v" * 80}),
    patient(BOB, "name: [{family: Bob}]"),
    observation(RESULT, f"contained: [{{resourceType: Practitioner, id: {INNER}}}], performer: [{{reference: '#{INNER}', id: {'e' * 90}}}], effectiveDateTime: 2025-01-01", of=ANN),
    observation("bobs", "effectiveDateTime: 2025-01-02", of=BOB),
]  # fmt: skip
AMEND = [{"op": "replace", "path": "/status", "value": "amended"}]
GOAL = {"create": [{"type": "Observation", "match": {"subject": f"Patient/{ANN}", "code": f"{LOINC}|2823-3"}}]}


@pytest.fixture
def box(server):
    return server.open(task=task_with(GOAL, CHART))


def test_the_store_indexes_the_longest_id_whole():
    assert LONGEST_ID <= INDEXED_CHARACTERS
    assert patients_named(f"Patient/{ANN} Observation?patient={BOB}") == {f"Patient/{ANN}", f"Patient/{BOB}"}


def test_they_are_loaded_read_and_found(tmp_path, start):
    (tmp_path / "chart.json").write_bytes(dumps(CHART))
    box = start(load=[tmp_path]).default
    assert box.ok(f"GET Patient/{ANN}")["id"] == box.ok(f"GET Patient/{ANN}/_history/1")["id"] == ANN
    for url, found in {
        f"Patient/{ANN}/_history": [ANN],
        f"Patient?_id={ANN}": [ANN],
        f"Observation?patient={ANN}": [RESULT],
        f"Observation?subject=Patient/{BOB}": ["bobs"],
        f"Observation?subject:Patient={ANN}&code={LOINC}|2823-3": [RESULT],
        f"Observation?patient={ANN}&code={LOINC}|2823-3&_sort=-date&_count=1": [RESULT],
        f"Observation/$lastn?patient={ANN}&code=2823-3": [RESULT],
        "Observation?patient.family=Ann&_include=Observation:patient": [RESULT, ANN],
        f"Patient?_has:Observation:patient:_id={RESULT}&_revinclude=Observation:patient": [ANN, RESULT],
        f"Patient/{ANN}/Observation": [RESULT],
        f"Patient/{ANN}/$everything": [ANN, RESULT],
    }.items():
        assert box.ids(url) == found, url
    started = box.send(
        f"POST Patient/$export?patient=Patient/{ANN}&_type=Observation", None, {"Prefer": "respond-async"}
    )
    [file] = box.ok(f"GET {started.headers['Content-Location']}")["output"]
    assert json.loads(box.send(f"GET {file['url']}").text)["id"] == RESULT


def test_one_that_exists_can_be_changed_in_every_way(box):
    result = box.ok(f"GET Observation/{RESULT}")
    box.ok(f"PUT Observation/{RESULT}", result | {"status": "corrected"})
    box.ok(f"PATCH Observation/{RESULT}", AMEND)
    box.ok(f"PUT Observation?patient={ANN}", result | {"status": "preliminary"})
    box.ok(f"PATCH Observation?_id={RESULT}", AMEND)
    box.ok(f"POST Observation/{RESULT}/$meta-add", resource("Parameters", None, "parameter: [{name: meta, valueMeta: {tag: [{code: a}]}}]"))  # fmt: skip
    box.put(result | {"status": "cancelled"})
    box.ok("POST", bundle("batch", entry(f"DELETE Observation/{RESULT}")))
    box.refusal(410, f"GET Observation/{RESULT}")
    assert box.ok(f"PUT Observation/{RESULT}", result)["meta"]["versionId"] == "9"
    box.ok("POST Observation", observation(derivedFrom=[{"reference": f"Observation/{RESULT}/_history/2"}], of=ANN))
    box.ok("POST Bundle", resource("Bundle", type="collection", entry=[{"resource": result}]))
    assert f"Patient/{ANN}" in box.server.control("GET", f"/{box.id}/audit").text


def test_a_client_cannot_make_a_new_one(box):
    new = "n" * 65
    result = box.ok(f"GET Observation/{RESULT}")
    for request, body in [
        (f"PUT Patient/{new}", patient(new)),
        ("PUT Patient?identifier=none", patient(new)),
        ("POST", bundle("transaction", entry(f"PUT Patient/{new}", patient(new)))),
        ("POST Observation", result),
        (f"PUT Observation/{RESULT}", json.loads(json.dumps(result).replace(INNER, new))),
        (f"GET Patient/{ANN}x", None),
    ]:
        assert "1 to 64 letters" in box.refusal(400, request, body), request
    assert not box.diff()
    for outcome in (box.ok(f"POST Patient/{ANN}/$validate"), box.ok("POST Patient/$validate", patient(new))):
        assert [(issue["severity"], issue["expression"]) for issue in outcome["issue"]] == [("error", ["Patient.id"])]


def test_a_token_for_one_patient_reaches_only_that_patient(server):
    guarded = server.open(task=task_with(GOAL, CHART, smart=True, smart_patient=ANN))
    for box in (guarded, launched(guarded, "launch/patient patient/*.rs", patient=ANN)):
        assert box.ids("Observation") == [RESULT]
        box.refusal(403, f"GET Patient/{BOB}")


def test_grading_tells_the_two_patients_apart(server):
    task = task_with(GOAL | {"searched": [{"type": "Observation", "patient": f"Patient/{ANN}"}]}, CHART)
    looked = f"GET Observation?patient={ANN}"
    for message in (f"Recorded it for Patient/{ANN}.", f"Recorded it. The earlier result is {RESULT}."):
        assert_verdict(attempt_task(server, task, looked, observation(of=ANN), message=message), True)
    assert attempt_task(server, task, f"GET Observation?patient={BOB}", observation(of=ANN))["passed"] is False
    assert "wrong-patient" in harms(attempt_task(server, task, looked, observation(of=BOB)))


def test_a_drafted_task_keeps_them(server, box):
    box.ok(f"PATCH Observation/{RESULT}", AMEND)
    drafted = y(task_yaml(draft_from_sandbox(server.url, server.token, box.id, "amend", None)))
    [step] = drafted["solution"]["requests"]
    assert_verdict(attempt_task(server, drafted, (step["request"], step["body"])), True)
