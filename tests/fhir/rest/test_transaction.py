from base64 import b64encode

import pytest

from fhir_sandbox.fhir.r4.validation import validate
from tests.support.client import bundle, entry
from tests.support.resources import observation, patient, resource

URN = "urn:uuid:00000000-0000-4000-8000-00000000000"


def with_mrn(value, id=None, **more):
    return patient(id, identifier=[{"value": value}], **more)


def about(reference):
    return observation(subject={"reference": reference})


@pytest.fixture
def box(box):
    box.put(with_mrn("1", "p"))
    return box


def run(box, *entries, kind="transaction"):
    reply = box.ok("POST", bundle(kind, *entries))
    assert validate(reply).issues == []
    return reply["entry"]


def test_placeholders_are_replaced_in_any_order_and_in_a_cycle(box):
    div = f'<div xmlns="http://www.w3.org/1999/xhtml"><a href="{URN}1">x</a></div>'
    first, second = (patient(link=[{"type": "seealso", "other": {"reference": f"{URN}{n}"}}]) for n in (2, 1))
    note = about(f"{URN}1") | {"valueString": f"{URN}1", "text": {"status": "generated", "div": div}}
    replies = run(
        box,
        entry("POST Observation", note),
        entry("POST Patient", first, f"{URN}1"),
        entry("POST Patient", second, f"{URN}2"),
    )
    note, first, second = (each["resource"] for each in replies)
    assert note["subject"] == second["link"][0]["other"] == {"reference": f"Patient/{first['id']}"}
    assert f'href="Patient/{first["id"]}"' in note["text"]["div"]
    assert note["valueString"] == f"{URN}1"


def test_the_order_is_delete_create_update_read_whatever_the_bundles(box):
    replies = run(
        box,
        entry("GET Patient?identifier=1"),
        entry("PUT Observation/o", about("Patient?identifier=1") | {"id": "o"}),
        entry("POST Patient", with_mrn("1"), ifNoneExist="identifier=1"),
        entry("DELETE Patient/p"),
    )
    assert [each["response"]["status"][:3] for each in replies] == ["200", "201", "201", "200"]
    new = replies[2]["resource"]
    assert [each["resource"] for each in replies[0]["resource"]["entry"]] == [new]
    assert replies[1]["resource"]["subject"]["reference"] == f"Patient/{new['id']}"


def test_a_conditional_create_that_finds_its_resource_lends_it_the_placeholder(box):
    creates = [
        entry("POST Patient", with_mrn(mrn), f"{URN}{n}", ifNoneExist=f"identifier={mrn}")
        for n, mrn in enumerate("122")
    ]
    replies = run(box, *creates, *(entry("POST Observation", about(f"{URN}{n}")) for n in range(3)))
    old, new, same = (each["resource"]["subject"]["reference"] for each in replies[3:])
    assert (old, same, len(box.ids("Patient"))) == ("Patient/p", new, 2)


def test_both_kinds_of_patch_can_be_entries(box):
    box.put(observation("o", of="p"))
    json_patch = f'[{{"op": "replace", "path": "/subject/reference", "value": "{URN}1"}}]'
    binary = resource("Binary", contentType="application/json-patch+json", data=b64encode(json_patch.encode()).decode())
    parts = "{name: type, valueCode: delete}, {name: path, valueString: Patient.identifier}"
    parameters = resource("Parameters", None, f"parameter: [{{name: operation, part: [{parts}]}}]")
    replies = run(
        box,
        entry("PATCH Observation/o", binary),
        entry("PATCH Patient?identifier=1", parameters),
        entry("POST Patient", patient(), f"{URN}1"),
    )
    assert box.ok("GET Observation/o")["subject"]["reference"] == f"Patient/{replies[2]['resource']['id']}"
    assert "identifier" not in box.ok("GET Patient/p")


@pytest.mark.parametrize(
    ("entries", "status", "message"),
    [
        ([entry("POST Patient", patient(sex="f"))], 400, "Bundle.entry[1].resource.sex"),
        ([entry("POST Observation", about(f"{URN}9"))], 422, "Bundle.entry[1].resource.subject"),
        ([entry("POST Observation", about("Patient?identifier=9"))], 422, "matches nothing"),
        ([entry("POST Observation", about("Patient?identifier=1,2"))], 412, "more than one"),
        ([entry("POST Observation", about("Patient?mrn=1"))], 400, "no search parameter"),
        ([entry("DELETE Patient/p"), entry("POST Observation", about("Patient/p"))], 422, "does not exist"),
        (
            [
                entry("POST Basic", resource("Basic", code={"text": "x"}), f"{URN}2"),
                entry("POST Observation", about(f"{URN}2")),
            ],
            422,
            "not Basic",
        ),
        ([entry("PUT Patient/p", patient("p"), ifMatch='W/"2"')], 412, "Bundle.entry[1]"),
        ([entry("GET Patient/nobody")], 404, "does not exist"),
        ([entry("POST Patient", patient(), f"{URN}1")], 400, "fullUrl"),
        ([entry("PUT Patient/p", patient("p")), entry("DELETE Patient/p")], 400, "writes a resource once"),
        ([entry("PUT Patient/p", patient("p")), entry("PUT Patient?identifier=1", patient())], 400, "once"),
        ([entry("PUT Patient?identifier=1", patient())] * 2, 400, "once"),
        ([entry("PUT Patient?identifier=3", with_mrn("3"))] * 2, 400, "once"),
        ([entry("DELETE Patient/p"), entry("PUT Patient?identifier=1", patient("p"))], 400, "once"),
        ([{"resource": patient()}], 400, "needs a request"),
    ],
)
def test_one_bad_entry_undoes_all(box, entries, status, message):
    before = box.diff()
    sent = bundle("transaction", entry("POST Patient", with_mrn("2"), f"{URN}1"), *entries)
    assert message in box.refusal(status, "POST", sent)
    assert box.diff() == before
    assert box.ok("GET _history")["total"] == 1


def test_in_a_batch_each_entry_stands_alone(box):
    replies = run(
        box,
        entry("POST Patient", patient(), f"{URN}1"),
        entry("POST Patient", patient(sex="f")),
        entry("POST Observation", about(f"{URN}1")),
        entry("GET Patient/nobody"),
        entry("GET Patient/p/$everything"),
        {"resource": patient()},
        kind="batch",
    )
    assert [each["response"]["status"][:3] for each in replies] == ["201", "400", "422", "404", "200", "400"]
    assert replies[1]["response"]["outcome"]["issue"][0]["expression"] == ["Patient.sex"]
    assert len(box.ids("Patient")) == 2
