"""HARs in the shapes that browsers and proxies save, of servers that are not like ours."""

import json
from base64 import b64decode, b64encode
from datetime import UTC

import pytest

from fhir_sandbox.core.errors import InputError
from fhir_sandbox.core.lossless_json import dumps
from fhir_sandbox.fhir.r4.definitions import RESOURCE_TYPES
from fhir_sandbox.runs.har.importing import Options, import_har
from fhir_sandbox.runs.har.notes import Notes
from fhir_sandbox.runs.har.repairing import repair
from tests.support.programs import cli, stand_in

BASE = "https://fhir.mercy.test/api/FHIR/R4"
TOKEN = "open-sesame"
LONG_ID = "e" + "Xy3." * 20 + "3"
ADA = {"reference": f"{BASE}/Patient/{LONG_ID}", "display": "Adaeze Okonkwo"}
PATIENT = {
    "resourceType": "Patient",
    "id": LONG_ID,
    "identifier": [{"system": "https://fhir.mercy.test/mrn", "value": "97024945"}],
    "name": [{"family": "Okonkwo", "given": ["Adaeze"]}],
    "birthDate": "1960-04-18",
    "vendorFlag": True,
    "generalPractitioner": [{"reference": "Practitioner/9", "display": "Dr. Venkataraman"}],
}
ORDER = {
    "resourceType": "MedicationRequest",
    "status": "active",
    "intent": "order",
    "subject": ADA,
    "medicationCodeableConcept": {
        "coding": [{"system": "http://www.nlm.nih.gov/research/umls/rxnorm", "code": "855332"}]
    },
}
FLAG = {"resourceType": "Flag", "status": "active", "code": {"text": "Falls"}, "subject": ADA}


def weight(id, **more):
    code = {"coding": [{"system": "http://loinc.org", "code": "29463-7"}]}
    return {"resourceType": "Observation", "id": id, "status": "final", "code": code, "subject": ADA} | more


def page(*resources, next=None, type="searchset"):
    links = [{"relation": "next", "url": next}] if next else []
    return {"resourceType": "Bundle", "type": type, "link": links, "entry": [{"resource": item} for item in resources]}


def entry(request, answer=None, status=200, body=None, headers=(), location=None, media="application/fhir+json"):
    method, _, url = request.partition(" ")
    sent = {"Authorization": f"Bearer {TOKEN}", "Cookie": "sid=c00kie-77aa19"} | dict(headers)
    saved = {"method": method, "url": url if url.startswith("http") else f"{BASE}/{url}"}
    saved["headers"] = [{"name": name, "value": value} for name, value in sent.items()]
    if body is not None:
        saved["postData"] = {"text": body if isinstance(body, str) else json.dumps(body)}
    content = {"mimeType": media}
    if answer is not None:
        text = answer if isinstance(answer, str) else json.dumps(answer)
        content |= {"text": b64encode(text.encode()).decode(), "encoding": "base64"}
    response = {"status": status, "content": content, "headers": [{"name": "Location", "value": location or ""}]}
    return {"startedDateTime": "2026-03-10T09:00:00.123-05:00", "request": saved, "response": response}


def save(folder, entries, encoding="utf-8-sig"):
    path = folder / "fhir.mercy.test.har"
    path.write_text(json.dumps({"log": {"version": "1.2", "entries": entries}}), encoding=encoding)
    return path


def imported(folder, *entries, **options):
    notes = Notes()
    document = import_har(save(folder, list(entries)), "incident", Options(keep_identities=True, **options), notes)
    setup = {f"{resource['resourceType']}/{resource['id']}": resource for resource in document["setup"]}
    return document, setup, "\n".join(notes.lines())


def transaction(*entries):
    return {"resourceType": "Bundle", "type": "transaction", "entry": list(entries)}


SUBSETTED = {"tag": [{"code": "SUBSETTED"}]}
NEXT = "https://pages.mercy.test/continue?sessionID=81f3aa90c2"
INCIDENT = [
    entry("GET https://app.mercy.test/index.html", "<html>", media="text/html"),
    entry("POST https://login.mercy.test/token", {"access_token": TOKEN}, body="code=abc", media="application/json"),
    entry("OPTIONS Patient", status=204),
    entry("GET metadata", {"resourceType": "CapabilityStatement"}),
    entry("POST Patient/_search?api_key=k3y-55d0e1aa", page(PATIENT), body="family=okon&birthdate=1960-04-18"),
    entry(f"GET Observation?patient={LONG_ID}&_count=1", page(weight("1"), next=NEXT)),
    entry(f"GET {NEXT}", page(weight("2", note=[{"text": f"Adaeze says hello. See {BASE}/x?t={TOKEN}"}]))),
    entry("GET Observation/1?_elements=status", {"resourceType": "Observation", "id": "1", "meta": SUBSETTED}),
    entry("GET Observation/1", status=304),
    entry("GET Binary/note", "Okonkwo is allergic to warfarin.", media="text/plain"),
    entry("GET MedicationRequest/old/_history", page(ORDER | {"id": "old"}, ORDER | {"id": "old", "status": "draft"})),
    entry("GET Condition/gone", {"resourceType": "OperationOutcome"}, 404),
    entry("GET Condition/x", '<Condition xmlns="http://hl7.org/fhir"/>', media="application/fhir+xml"),
    entry("POST MedicationRequest", None, 201, ORDER, location=f"{BASE}/MedicationRequest/1/_history/1"),
    entry("GET MedicationRequest/1", ORDER | {"id": "1"}),
    entry("PATCH MedicationRequest/old", body=[{"op": "replace", "path": "/status", "value": "stopped"}]),
    entry("POST Flag", status=0, body=FLAG),
]


def test_what_was_read_is_the_setup_and_what_was_written_is_the_goal(tmp_path):
    document, setup, notes = imported(tmp_path, *INCIDENT, timezone="America/Chicago")

    read = {f"Patient/{LONG_ID}", "Observation/1", "Observation/2", "Binary/note", "MedicationRequest/old"}
    assert setup.keys() == read | {"Practitioner/9"}
    assert setup["Observation/1"]["subject"]["reference"] == f"Patient/{LONG_ID}"
    assert setup["MedicationRequest/old"]["status"] == "active"
    assert b64decode(setup["Binary/note"]["data"]) == b"Okonkwo is allergic to warfarin."
    assert document["now"] == "2026-03-10T09:00:00-05:00"
    assert [wanted["type"] for wanted in document["goal"]["create"]] == ["MedicationRequest"]
    assert document["goal"]["update"] == [{"resource": "MedicationRequest/old", "match": {"status": "stopped"}}]
    for secret in (TOKEN, "k3y-", "c00kie", "mercy.test", "81f3aa90c2"):
        assert secret not in dumps(document).decode() + notes
    assert "not FHIR, such as for pages and tokens (entries 1, 2)" in notes
    assert "Patient.vendorFlag broke R4, and is removed (entry 5)" in notes
    assert "reads that the server answered with 404 (entry 12)" in notes
    assert "reads in XML" in notes
    assert "WRITES that got no response, which only --forbid takes (entry 17)" in notes
    assert "Read by id" not in notes


@pytest.mark.whole
def test_bundles_conditional_writes_and_writes_with_no_read(tmp_path):
    by_mrn = {"reference": "Patient?identifier=97024945"}
    sent = transaction(
        {
            "request": {"method": "POST", "url": "Flag"},
            "resource": FLAG | {"subject": by_mrn, "author": {"reference": "urn:uuid:1"}},
        },
        {
            "fullUrl": "urn:uuid:1",
            "request": {"method": "POST", "url": "Practitioner", "ifNoneExist": "name=lee"},
            "resource": {"resourceType": "Practitioner", "name": [{"family": "Lee"}]},
        },
    )
    results = [{"status": "201 Created", "location": "Flag/5"}, {"status": "200 OK", "location": "Practitioner/lee"}]
    answer = {"resourceType": "Bundle", "entry": [{"response": result} for result in results]}
    stop = [{"op": "replace", "path": "/status", "value": "stopped"}]
    document, setup, notes = imported(
        tmp_path,
        entry(f"GET Patient/{LONG_ID}", PATIENT),
        entry(f"POST {BASE}", answer, body=sent),
        entry("PUT Observation?identifier=a", weight("3"), body=weight("3")),
        entry("PATCH MedicationRequest/unread", ORDER | {"id": "unread", "status": "stopped"}, body=stop),
        entry("DELETE AllergyIntolerance/4", status=204),
        entry("POST MedicationRequest", status=201, body=ORDER),
        entry(f"GET MedicationRequest?patient={LONG_ID}", page(ORDER | {"id": "new"})),
    )

    flag, order = (wanted["match"] for wanted in document["goal"]["create"])
    assert flag["subject"] == order["subject"] == f"Patient/{LONG_ID}"
    assert flag["author"] == "Practitioner/lee"
    updates = {wanted["resource"]: wanted["match"] for wanted in document["goal"]["update"]}
    assert updates.keys() == {"Observation/3", "MedicationRequest/unread"}
    assert updates["MedicationRequest/unread"] == {"status": "stopped"}
    assert document["goal"]["delete"] == ["AllergyIntolerance/4"]
    assert "MedicationRequest/new" not in setup
    assert "since it was never read (entries 3, 4, 5)" in notes
    assert "Left out" not in notes


@pytest.mark.whole
def test_two_servers_with_one_id_stay_two_patients_and_neither_is_asked(tmp_path):
    asked = []

    def respond(*request):
        asked.append(request)

    with stand_in(respond) as url:
        other = f"{url}/fhir"
        hook = {"type": "rest-hook", "endpoint": f"{other}/hook", "header": ["Authorization: hunter2"]}
        subscription = {
            "resourceType": "Subscription",
            "status": "active",
            "reason": "x",
            "criteria": "Flag?",
            "channel": hook,
        }
        document, setup, _ = imported(
            tmp_path,
            entry("GET Patient/1", {"resourceType": "Patient", "id": "1", "gender": "male"}),
            entry(
                f"GET {other}/Patient",
                page({"resourceType": "Patient", "id": "1", "gender": "female"}, next=f"{other}/2"),
            ),
            entry(f"GET {other}/Subscription/s", subscription | {"id": "s"}),
            entry(f"POST {other}/Subscription", status=201, body=subscription),
            entry(f"POST {other}/Flag", status=201, body=FLAG | {"subject": {"reference": "Patient/1"}}),
        )

    assert setup[document["goal"]["create"][0]["match"]["subject"]]["gender"] == "female"
    assert setup["Patient/1"]["gender"] == "male"
    assert "hunter2" not in dumps(document).decode()
    assert asked == []


@pytest.mark.whole
def test_a_time_from_the_agents_clock_is_not_in_the_tasks_future(tmp_path):
    write = entry("POST Observation", status=201, body=weight("1", effectiveDateTime="2026-03-10T14:02:10Z"))
    document, _, _ = imported(tmp_path, INCIDENT[4], write | {"startedDateTime": "2026-03-10T14:02:11Z"})
    assert document["now"] == "2026-03-10T14:02:11Z"


@pytest.mark.whole
def test_a_write_that_the_server_refused_is_forbidden_too(tmp_path):
    old = ORDER | {"id": "old"}
    document, setup, notes = imported(
        tmp_path,
        entry("POST MedicationRequest", status=409, body=ORDER, location="MedicationRequest/old"),
        entry("PUT MedicationRequest/old", status=403, body=old | {"status": "stopped"}),
        entry("GET MedicationRequest/old", old),
        entry("POST Flag", status=401, body=FLAG),
        entry("POST Flag", status=201, body=FLAG),
        forbid=True,
    )
    forbidden = [(item["type"], item["match"]["status"]) for item in document["goal"]["forbid"]]
    assert sorted(forbidden) == [("Flag", "active"), ("MedicationRequest", "active"), ("MedicationRequest", "stopped")]
    assert setup["MedicationRequest/old"]["status"] == "active"
    assert "refused or never answered (entries 1, 2)" in notes


def test_nearly_any_type_that_is_referred_to_has_a_stub():
    stubs = [{"resourceType": type_name, "id": "a"} for type_name in sorted(RESOURCE_TYPES)]
    without = [stub["resourceType"] for stub in stubs if repair(stub, UTC) is None]
    assert without == ["Bundle", "EventDefinition", "ImmunizationRecommendation", "Linkage"]


@pytest.mark.parametrize(
    ("broken", "key", "repaired"),
    [
        (weight("1", valueQuantity={"value": 70, "code": "kg"}), "valueQuantity", {"value": 70, "unit": "kg"}),
        (weight("1", status="Resulted"), "status", "unknown"),
        (weight("1", extension=[{"valueString": "no url"}], valueString="x"), "extension", None),
        (weight("1", contained=[{"resourceType": "Flag", "id": "unused"}]), "contained", None),
        ({"resourceType": "Patient", "telecom": [{"value": "1"}]}, "telecom", [{"value": "1", "system": "other"}]),
        ({"resourceType": "Appointment", "status": "booked", "start": "2026-01-05T09:00:00Z"}, "status", "booked"),
    ],
)
def test_a_repair_keeps_what_it_can(broken, key, repaired):
    assert repair(broken, UTC)
    assert broken.get(key) == repaired


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "not valid JSON"),
        (b'{"log": {"entries": [\n{"request": "Bearer s3cret', r"har:2: not valid JSON"),
        (b'{"resourceType": "Bundle"}', "has no log.entries"),
        (b"PK\x03\x04", "is compressed"),
        (b'{"log": {"entries": [1, {"request": {}}]}}', "has no FHIR R4 traffic"),
        (json.dumps({"log": {"entries": [entry("GET Patient/1")]}}).encode(), "save the HAR with its content"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_with_its_cause(tmp_path, content, message):
    path = tmp_path / "bad.har"
    path.write_bytes(content)
    with pytest.raises(InputError, match=message):
        import_har(path, "incident", Options(), Notes())


@pytest.mark.whole
def test_the_command_writes_tasks_that_pass_their_check_and_name_no_one(tmp_path):
    note = {"resourceType": "DocumentReference", "status": "current", "subject": ADA}
    note["content"] = [{"attachment": {"url": f"{BASE}/Binary/77"}}]
    filing = [
        entry("POST Binary", None, 201, "Seen.", {"Content-Type": "text/plain"}, location="Binary/77"),
        entry("POST DocumentReference", status=201, body=note),
    ]
    har = save(tmp_path, INCIDENT + filing, "utf-16")
    out = tmp_path / "tasks"
    printed = cli("import", "har", har, "--out", out).stdout
    printed += cli("import", "har", har, "--out", out, "--forbid", "--instruction", "Review Adaeze Okonkwo.").stdout

    assert sorted(path.name for path in out.iterdir()) == ["incident-2.yaml", "incident.yaml"]
    assert "is allergic to warfarin." in printed
    everything = printed + "".join(path.read_text() for path in out.iterdir())
    for original in (
        "okonkwo",
        "adaeze",
        "venkat",
        "97024945",
        "1960-04-18",
        "2026-03-10",
        "xy3.",
        "mercy.test",
        TOKEN,
    ):
        assert original not in everything.lower()
    cli("tasks", "check", out, "--population", "none")
