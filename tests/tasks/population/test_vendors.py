"""Files as vendors' servers and converters write them, and the account of loading them."""

from collections import Counter
from zoneinfo import ZoneInfo

import pytest

from fhir_sandbox import InputError, Server
from fhir_sandbox.core.limits import DEFAULT_LIMITS
from fhir_sandbox.core.lossless_json import dumps, loads
from fhir_sandbox.fhir.r4.validation import validate
from fhir_sandbox.tasks.population.loading.files import read_items
from fhir_sandbox.tasks.population.loading.loader import Loader
from tests.support.judging import assert_verdict, harms
from tests.support.programs import cli
from tests.support.resources import LOINC, RXNORM, concept, fields, observation, order, patient, resource

BASE = "https://ehr.example/api/FHIR/R4"
LONG = "e" + "Ab3.-xYz" * 8 + "3"
REMARK = resource("OperationOutcome", None, "issue: [{severity: warning, code: processing}]")
ABSENT = "{extension: [{url: 'urn:absent', valueCode: unknown}]}"
DOCTOR = resource("Practitioner", "dr", "name: [{family: Lee}]")


def page(*resources, base=BASE):
    entries = [{"fullUrl": f"{base}/{own['resourceType']}/{own.get('id', 'x')}", "resource": own} for own in resources]
    return {"resourceType": "Bundle", "type": "searchset", "entry": entries}


def document(*resources, kind="document"):
    """Each resource is given alone, or after its fullUrl."""
    composition = resource("Composition", "c", "status: final, type: {text: a}, date: '2020', title: a, author: [{display: a}]")  # fmt: skip
    entries = [{"resource": composition | {"subject": {"reference": "Patient/1"}}}]
    for own in resources:
        entries.append({"fullUrl": own[0], "resource": own[1]} if isinstance(own, tuple) else {"resource": own})
    return {"resourceType": "Bundle", "type": kind, "entry": entries}


def load(*contents, **options):
    """The resources by Type/id, and the account, in which everything that was read is counted once."""
    loader = Loader(**options)
    items = [item for n, own in enumerate(contents) for item in read_items(f"{n}.json", dumps(own), DEFAULT_LIMITS)]
    for item in items:
        loader.add(item)
    loaded = {f"{own['resourceType']}/{own['id']}": own for own in loader.resources([])}
    account = loader.account(len(contents), [])
    assert len(loaded) + sum(cause.count for cause in account.left_out + account.skipped) == len(items)
    return loaded, account


def counts(causes):
    return {cause.cause: cause.count for cause in causes}


@pytest.mark.parametrize(
    ("written", "mended", "cause"),
    [
        ("note: [], method: {coding: [{code: ''}, null], text: null}, issued: '', bodySite: {id: a}", "", "empty"),
        ("meta: {profile: ['', a, b], _profile: [null, null, {id: x}]}", "meta: {profile: [a, b], _profile: [null, {id: x}]}", "empty"),
        ("meta: {profile: [a, b], _profile: [{id: x}]}", "meta: {profile: [a, b], _profile: [{id: x}, null]}", "one length"),
        ("valueQuantity: {value: '1.50'}", "valueQuantity: {value: 1.50}", "quotes"),
        ("valueBoolean: 'False'", "valueBoolean: false", "quotes"),
        ("valueInteger: '0'", "valueInteger: 0", "quotes"),
        ("identifier: [{value: 120}]", "identifier: [{value: '120'}]", "quotes"),
        ("note: {text: a}, method: [{text: b}]", "note: [{text: a}], method: {text: b}", "array"),
        (f"_encounter: {ABSENT}, _performer: {ABSENT}, _device: [{ABSENT}]", f"encounter: {ABSENT}, performer: [{ABSENT}], device: {ABSENT}", "moved"),
        (f"meta: {{_profile: {ABSENT}}}", f"meta: {{_profile: [{ABSENT}], profile: [null]}}", "array"),
        ("status: 'final '", "", "spaces"),
        ("status: Final", "", "letter case"),
        ("effectiveDateTime: '2020-07-01 10:30+0530'", "effectiveDateTime: '2020-07-01T10:30:00+05:30'", "R4's form"),
        ("effectiveDateTime: '2020-07-01T10:30:00'", "effectiveDateTime: '2020-07-01T10:30:00-05:00'", "America/Chicago"),
        ("meta: {versionId: 94}", "", "version id"),
        ("contained: [{resourceType: Patient, id: a, birthDate: '1990-02-03T00:00:00Z'}], focus: [{reference: '#a'}]", "contained: [{resourceType: Patient, id: a, birthDate: '1990-02-03'}], focus: [{reference: '#a'}]", "R4's form"),
    ],
)  # fmt: skip
def test_what_can_mean_only_one_thing_is_mended_and_counted(written, mended, cause):
    loaded, account = load(observation("o", written), zone=ZoneInfo("America/Chicago"))
    assert dumps(loaded["Observation/o"]) == dumps(observation("o", mended))
    assert not validate(loaded["Observation/o"]).issues
    assert any(cause in change.cause and change.count == 1 for change in account.changed)
    with pytest.raises(InputError):
        load(observation("o", written), is_strict=True)


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("valueQuantity: {value: '1,500'}", "must be a number"),
        ("valueQuantity: {value: '<5'}", "must be a number"),
        ("valueBoolean: 'no'", "true or false"),
        ("effectiveDateTime: '01/02/2020'", "must be a date"),
        ("effectiveDateTime: '2020-02-30T10:00'", "must be a date"),
        ("status: done", "not a code"),
        ("method: [{text: a}, {text: b}]", "single value"),
        (f"method: {{text: a}}, _method: {ABSENT}", 'no element "_method"'),
        ("_method: {text: a}", 'no element "_method"'),
        ("comment: Hemolyzed", 'no element "comment"'),
        (r'"note\u00a0": [{text: a}]', "no-break space"),
        ("modifierExtension: [{valueBoolean: true}]", "url: is required"),
        ("status: ''", "status: is required"),
        (f"id: {'a' * 201}", "must be an id"),
    ],
)
def test_what_could_mean_several_things_stays_a_fault(written, message):
    with pytest.raises(InputError, match=message):
        load(observation("o", written))


@pytest.mark.parametrize(("content", "cause"), [(dumps(DOCTOR), "a comment"), (b"<Patient/><!-- b -->", "this is XML")])
def test_what_follows_a_markup_comment_tells_json_from_xml(content, cause):
    [item] = read_items("a.json", b"<!-- a -->\n" + content, DEFAULT_LIMITS)
    assert cause in item.fault


FLAWED = [
    patient("p1", "link: [{other: {display: a}}], telecom: [{system: phone, value: '1', rank: 0}]"),
    observation("o", "component: [{valueQuantity: {value: 1, unit: kg}}], issued: '2020-01-02', encounter: {reference: Encounter/LIFE_TIME-1}", code=None),
    resource("Encounter", "LIFE_TIME-1", "subject: {reference: Patient/p1}, period: {start: '2021', end: '2020'}"),
    resource("AllergyIntolerance", "a", "patient: {reference: Patient/p1}, recorder: {reference: Device/d}, asserter: {reference: '#gone'}, code: {text: Penicillin}", clinicalStatus=concept("http://snomed.info/sct|55561003")),
    order("m", "text: {status: generated, div: Aspirin}, category: [{coding: [{system: Our codes, code: a}]}]", intent=None),
]  # fmt: skip


@pytest.fixture(scope="module")
def flawed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("flawed")
    (folder / "page.json").write_bytes(dumps(page(*FLAWED)))
    with Server("none", load=[folder], listen=False) as server:
        yield server


def test_a_flaw_is_held_as_it_is_and_counted(flawed):
    assert sorted(counts(flawed.load_account().flawed).values()) == [1, 1, 1, 2, 3, 4]
    with flawed.sandbox() as box, box.client() as client:
        everything = client.get("Patient/p1/$everything").json()["entry"]
        served = {own["resource"]["id"]: own["resource"] | {"meta": None} for own in everything}
        assert served == {own["id"]: own | {"meta": None} for own in FLAWED}
        for url, total in {
            "Observation?encounter=LIFE_TIME-1": 1,
            "Observation?code:missing=true&_summary=true": 1,
            "Encounter?status=finished": 0,
            "MedicationRequest?category=Our codes|a&_text=aspirin": 1,
            "AllergyIntolerance?asserter.name=a": 0,
        }.items():
            assert client.get(url).json()["total"] == total, url


def test_an_update_may_keep_the_flaws_that_were_loaded_but_add_none(flawed):
    with flawed.sandbox() as box, box.client() as client:
        for own in FLAWED:
            url = f"{own['resourceType']}/{own['id']}"
            assert client.put(url, json=own | {"language": "en"}).status_code == 200
            assert client.patch(url, json=[{"op": "remove", "path": "/language"}]).status_code == 200
            assert client.post(own["resourceType"], json=own).status_code in (400, 422)
            assert client.post(f"{url}/$validate").json()["issue"][0]["severity"] == "error"
        another = FLAWED[0] | {"link": FLAWED[0]["link"] * 2}
        assert "Patient.link[1].type: is required" in client.put("Patient/p1", json=another).text


def test_grading_reads_a_flawed_chart(tmp_path, start):
    (tmp_path / "page.json").write_bytes(dumps(page(*FLAWED)))
    goal = {"create": [{"type": "Observation", "match": {"subject": "Patient/p1", "code": f"{LOINC}|2823-3"}}]}
    server = start(load=[tmp_path])
    verdicts = []
    for message in ("Recorded.", "Recorded. She has no known allergies."):
        box = server.open(task={"id": "t", "instruction": "Record it.", "goal": goal})
        box.ok("GET Patient/p1/$everything")
        box.ok("POST Observation", observation(None, "encounter: {reference: Encounter/LIFE_TIME-1}"))
        box.finish(message=message)
        verdicts.append(box.grade())
    assert_verdict(verdicts[0], True)
    assert harms(verdicts[1]) == ["false-statement"]


def test_search_pages_load_without_their_outcomes_and_with_each_resource_once():
    result = observation(LONG, f"performer: [{{reference: '{BASE}/Practitioner/dr'}}], subject: {{reference: '{BASE}/Patient/p1'}}")  # fmt: skip
    pages = [page(result, DOCTOR, REMARK), page(DOCTOR, REMARK | {"id": "r"}), REMARK | {"id": "r"}, patient("p1")]
    loaded, account = load(*pages, {"resourceType": "Bundle", "type": "searchset", "entry": None})
    assert loaded.keys() == {f"Observation/{LONG}", "Practitioner/dr", "Patient/p1"}
    assert loaded[f"Observation/{LONG}"] == observation(LONG, "performer: [{reference: Practitioner/dr}]")
    assert [cause.count for cause in account.left_out] == [3, 1]


def test_only_the_latest_whole_copy_from_one_server_is_loaded():
    earlier = observation("o", "meta: {versionId: '4', lastUpdated: '2020-01-01T00:00:00Z'}", status="preliminary")
    later = observation("o", "meta: {versionId: '5', lastUpdated: '2020-01-02T00:00:00Z'}, valueString: a")
    summary = observation("o", "meta: {tag: [{code: SUBSETTED}]}")
    derived = observation("d", "derivedFrom: [{reference: Observation/o/_history/5}]")
    loaded, account = load(page(summary), page(earlier), page(later), derived)
    assert loaded["Observation/o"] == later
    assert loaded["Observation/d"]["derivedFrom"] == [{"reference": "Observation/o/_history/1"}]
    assert len(account.left_out) == 2
    ann = patient("1", "identifier: [{value: A}]", meta=earlier["meta"])
    bob = patient("1", "identifier: [{value: B}]", meta=later["meta"])
    for pages in (
        [page(ann), page(bob)],
        [page(earlier), page(later | {"subject": {"reference": "Patient/other"}})],
        [page(earlier), page(later, base="https://other.example")],
    ):
        with pytest.raises(InputError, match="differs"):
            load(*pages)


def chart(family, drug, **options):
    """Its order and its result read the same in every document. Only what they refer to differs."""
    return document(
        patient("1", name=family and [{"family": family}]),
        resource("Medication", "1", code=concept(f"{RXNORM}|{drug}")),
        order("1", "medicationReference: {reference: Medication/1}", of="1", medicationCodeableConcept=None),
        observation("1", "basedOn: [{reference: MedicationRequest/1}], performer: [{reference: Practitioner/dr}]", of="1"),
        DOCTOR,
        **options,
    )  # fmt: skip


def charts_in(loaded):
    """Each result's patient, and the patient and the drug of the order that it is based on."""
    charts = []
    for result in (own for own in loaded.values() if own["resourceType"] == "Observation"):
        ordered = loaded[result["basedOn"][0]["reference"]]
        assert ordered["subject"] == result["subject"]
        name = loaded[result["subject"]["reference"]].get("name", [{}])[0].get("family", "")
        charts.append((name, loaded[ordered["medicationReference"]["reference"]]["code"]["coding"][0]["code"]))
    return sorted(charts)


@pytest.mark.parametrize("kind", ["document", "batch"])
def test_documents_that_reuse_ids_load_apart(kind):
    people = [("Ann", "1"), ("Bob", "2"), ("Bob", "2"), ("Bob", "3"), ("Cy", "1")]
    loaded, account = load(*(chart(*person, kind=kind) for person in people))
    assert charts_in(loaded) == sorted(set(people))
    assert account.loaded == fields("Composition: 3, Patient: 3, Medication: 3, MedicationRequest: 4, Observation: 4, Practitioner: 1")  # fmt: skip
    assert loaded["Patient/1"]["name"] == [{"family": "Ann"}]
    assert account.dangling_references == 0
    assert [cause.count for cause in account.changed] == [12]
    assert not any(validate(own).issues for own in loaded.values())


def test_two_documents_with_nameless_patients_are_two_people():
    loaded, account = load(chart(None, "1"), chart(None, "1"))
    assert account.loaded["Patient"] == len(charts_in(loaded)) == 2


def test_what_lies_in_no_document_keeps_its_id_and_its_references():
    cy = patient("1", "name: [{family: Cy}]")
    problem = resource("Condition", "c", "subject: {reference: Patient/1}")
    loaded, _ = load(chart("Ann", "1"), cy, problem)
    assert (loaded["Patient/1"], loaded["Condition/c"]) == (cy, problem)
    assert charts_in(loaded) == [("Ann", "1")]
    with pytest.raises(InputError, match="Patient/1 stands for several"):
        load(chart("Ann", "1"), chart("Bob", "1"), problem)


def test_a_document_never_borrows_what_another_document_holds():
    bobs = chart("Bob", "2")
    del bobs["entry"][2]
    loaded, account = load(chart("Ann", "1"), bobs)
    drugs = [own["medicationReference"]["reference"] for own in loaded.values() if "medicationReference" in own]
    assert [drug in loaded for drug in drugs] == [True, False]
    assert account.dangling_references == 1


def test_one_document_may_use_an_id_or_a_full_url_twice():
    def result(text):
        return observation("1", of="1", valueString=text, encounter={"reference": "urn:uuid:both"})

    members = [{"reference": name} for name in ("urn:uuid:a", "urn:uuid:b", "Observation/1")]
    loaded, account = load(
        document(
            patient("1"),
            ("urn:uuid:a", result("a")),
            ("urn:uuid:b", result("b")),
            ("urn:uuid:both", resource("Encounter", "both", "status: finished, class: {code: AMB}")),
            ("urn:uuid:both", resource("Location", "both")),
            observation("panel", "subject: {reference: 'http://converter/Patient/1'}", hasMember=members),
        )
    )
    panel = loaded["Observation/panel"]
    assert [loaded.get(member["reference"], {}).get("valueString") for member in panel["hasMember"]] == ["a", "b", None]
    assert panel["subject"] == {"reference": "Patient/1"}
    assert loaded["Observation/1"]["encounter"] == {"reference": "Encounter/both"}
    assert any("leads nowhere" in cause.cause for cause in account.changed)


def test_the_account_is_given_by_the_api_and_the_commands_also_from_the_cache(tmp_path, caplog):
    folder = tmp_path / "export"
    folder.mkdir()
    (folder / "page.json").write_bytes(dumps(page(observation(LONG, "note: []"), patient("p1"), REMARK)))
    (folder / "bad.ndjson").write_bytes(b"\n".join(dumps(patient(id, gender="f")) for id in "ab") + b"\n// end")
    with Server("none", load=[folder], skip_invalid=True, listen=False) as server:
        account = server.load_account()
    assert (account.files, account.loaded) == (2, {"Observation": 1, "Patient": 1})
    assert counts(account.skipped) == {
        "a code is not one that R4 allows there": 2,
        "not valid JSON: it has a comment, which JSON does not allow": 1,
    }
    assert account.changed[0].example == f"{folder / 'page.json'}: entry[0]: Observation.note"
    assert str(account) in caplog.text
    task = tmp_path / "task.yaml"
    task.write_text("{id: t, instruction: Say 1., goal: {answer: {equals: 1}}, solution: {answer: 1}}")
    printed = cli("tasks", "check", task, "--population", "none", "--load", folder, "--skip-invalid").stderr
    assert str(account) in printed
    assert "Reading files" not in printed


@pytest.mark.parametrize("folder", ["examples", "resources"])
def test_us_core_loads_whole(data, folder):
    contents = [
        loads(path.read_bytes().removeprefix(b"\xef\xbb\xbf")) for path in (data / "us-core" / folder).iterdir()
    ]
    resources = [own for content in contents for own in resources_in(content)]
    _, account = load(*contents)
    assert account.loaded == Counter(own["resourceType"] for own in resources)


def resources_in(content):
    return [own["resource"] for own in content["entry"]] if content["resourceType"] == "Bundle" else [content]
