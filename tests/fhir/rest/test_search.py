"""Search over HTTP: each kind of parameter, modifier and result. tests/fhir/search/ checks their combinations."""

import hashlib
from base64 import b64encode

import pytest

from fhir_sandbox.fhir.r4.validation import validate
from tests.support.client import ids_in, link
from tests.support.resources import UCUM, observation, patient, resource

NOTE = b64encode(
    "Reports chest pain. Takes St John's wort 0.5 g, and metformin 500mg. 患者有糖尿病史".encode()
).decode()
BP = "{code: {coding: [{code: sys}]}, valueQuantity: {value: %d}}, {code: {coding: [{code: dia}]}, valueQuantity: {value: %d}}"
RESOURCES = [
    resource("Organization", "top", name="Top"),
    resource("Organization", "mid", "name: Middle, partOf: {reference: Organization/top}"),
    resource("Organization", "low", "name: Low, partOf: {reference: Organization/mid}"),
    patient("p1", """name: [{family: Carreño Quiñones, given: [Eve]}], gender: female, birthDate: 1980-05, active: true,
        managingOrganization: {reference: Organization/low}, telecom: [{system: phone, value: '+15550100'}, {system: email, value: e@x.org}],
        identifier: [{type: {coding: [{system: 'urn:t', code: MR}]}, system: 'urn:mrn', value: 'a,b|c'}],
        meta: {tag: [{system: 'urn:tag', code: t}], security: [{code: R}], profile: ['http://example.org/fhir/sd/a']},
        text: {status: generated, div: '<div xmlns="http://www.w3.org/1999/xhtml">Likes <b>tea</b></div>'}"""),
    patient("p2", """name: [{family: "O'Neil", given: [Evelyn]}], birthDate: 1980-05-31, deceasedDateTime: '2020', address: [{city: 100%_Town}]"""),
    patient("p3", "name: [{family: Smyth, given: [Steve]}], gender: male, generalPractitioner: [{identifier: {system: 'urn:npi', value: '7'}}]"),
    observation("high", f"code: {{text: Blood pressure}}, component: [{BP % (150, 80)}]"),
    observation("swapped", f"code: {{text: Blood pressure}}, component: [{BP % (80, 150)}]", of="p2"),
    observation("k", f"valueQuantity: {{value: 5.4, unit: mEq/L, system: '{UCUM}', code: meq/L}}, effectivePeriod: {{start: 2020-01-01}}"),
    observation("trace", "valueQuantity: {value: 5, comparator: '<'}, effectiveDateTime: '2020-01-01T23:30:00-05:00'", of="p2"),
    resource("RiskAssessment", "risk", "status: final, subject: {reference: Patient/p3}, prediction: [{probabilityDecimal: 0.84}]"),
    resource("DocumentReference", "note", f"status: current, content: [{{attachment: {{contentType: Text/Plain, data: '{NOTE}'}}}}]"),
    resource("MedicationRequest", "own", """status: active, intent: order, subject: {reference: Group/g}, medicationReference: {reference: '#m'},
        contained: [{resourceType: Medication, id: m, code: {coding: [{code: abc}]}, manufacturer: {reference: Organization/maker}}]"""),
    resource("MedicationRequest", "shared", "status: active, intent: order, subject: {reference: Group/g, identifier: {value: '77'}}, medicationReference: {reference: Medication/m}"),
    resource("Medication", "m", "code: {coding: [{code: abc}, {code: xyz}]}"),
    resource("Organization", "maker", name="Maker"),
    resource("Group", "g", "type: person, actual: true"),
    resource("Practitioner", "dr", "name: [{family: Smith-Jones, given: [Rene\u0301]}], meta: {profile: ['urn:sd|1.0']}"),
    resource("Questionnaire", "form", "status: active, url: 'http://example.org/fhir/q/1', version: '2', name: Intake"),
    resource("QuestionnaireResponse", "filled", "status: completed, questionnaire: 'http://example.org/fhir/q/1|2'"),
]  # fmt: skip


@pytest.fixture(scope="module")
def filled(server):
    box = server.empty()
    box.put(*RESOURCES)
    return box


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("Patient?name=EVE", "p1 p2"),
        ("Patient?family=quinones", "p1"),
        ("Patient?family=oneil", "p2"),
        ("Patient?family=o'n", "p2"),
        ("Patient?given:exact=Eve", "p1"),
        ("Patient?given:exact=eve", ""),
        ("Patient?given:contains=eve", "p1 p2 p3"),
        ("Patient?address=100%25_", "p2"),
        ("Patient?address=_00", ""),
        ("Patient?phonetic=Smith", "p3"),
        ("Patient?gender:not=male", "p1 p2"),
        ("Patient?gender:not=male,female", "p2"),
        ("Patient?gender=http://hl7.org/fhir/administrative-gender|male", "p3"),
        ("Patient?gender:missing=true", "p2"),
        ("Patient?deceased=false", "p1 p3"),
        ("Patient?phone=+15550100", "p1"),
        ("Patient?phone=e@x.org", ""),
        (r"Patient?identifier=urn:mrn|a\,b\|c", "p1"),
        (r"Patient?identifier=|a\,b\|c", ""),
        ("Patient?identifier=urn:mrn|", "p1"),
        (r"Patient?identifier:of-type=urn:t|MR|a\,b\|c", "p1"),
        ("Patient?general-practitioner:identifier=urn:npi|7", "p3"),
        ("Patient?birthdate=1980-05", "p1 p2"),
        ("Patient?birthdate=1980-05-31", "p2"),
        ("Patient?birthdate=ne1980-05-31", "p1"),
        ("Patient?birthdate=gt1980-05-30", "p1 p2"),
        ("Patient?birthdate=sa1980-05-30", "p2"),
        ("Patient?birthdate=eb1980-06", "p1 p2"),
        ("Patient?birthdate=ap1981", "p1 p2"),
        ("Patient?_tag=urn:tag|t&_security=R&_profile=http://example.org/fhir/sd/a", "p1"),
        ("Patient?_profile:below=http://example.org/fhir", "p1"),
        ("Patient?_id=p1,p3&_id:not=p1&_lastUpdated=gt2001", "p3"),
        ("Patient?_text=tea", "p1"),
        ("Patient?_text=eve", ""),
        ("Patient?organization.partof.partof.name=top", "p1"),
        ("Patient?_has:Observation:patient:value-quantity=gt5", "p1"),
        ("Organization?_has:Patient:organization:_has:Observation:subject:code=2823-3", "low"),
        ("Observation?subject:Patient.organization.name=low", "high k"),
        ("Observation?subject:Patient=p2", "swapped trace"),
        ("Observation?subject:Group=p2", ""),
        ("Observation?code:text=blood", "high swapped"),
        ("Observation?date=2020-01-02", "trace"),
        ("Observation?date=2020-01-01", ""),
        ("Observation?date=ge2999", "k"),
        ("Observation?date=2020-01-02T05:30:00+01:00", "trace"),
        ("Observation?value-quantity=5", "k"),
        ("Observation?value-quantity=5.0", ""),
        (f"Observation?value-quantity=5.4|{UCUM}|meq/L", "k"),
        ("Observation?value-quantity=5.4||mEq/L", "k"),
        ("Observation?value-quantity=5.4||mg", ""),
        ("Observation?value-quantity=lt2", "trace"),
        ("Observation?value-quantity=ge5", "k"),
        ("Observation?component-code-value-quantity=sys$gt140", "high"),
        ("Observation?combo-code-value-quantity=dia$gt140,2823-3$5.4", "k swapped"),
        ("RiskAssessment?probability=0.8", "risk"),
        ("RiskAssessment?probability=0.80", ""),
        ("RiskAssessment?probability=gt0.8", "risk"),
        ("RiskAssessment?probability=ap0.9", "risk"),
        ("RiskAssessment?probability=8.4e-1", "risk"),
        ("Questionnaire?url=http://example.org/fhir/q", ""),
        ("Questionnaire?url:below=http://example.org/fhir/q", "form"),
        ("Questionnaire?url:above=http://example.org/fhir/q/1/_history/3", "form"),
        ("QuestionnaireResponse?questionnaire=http://example.org/fhir/q/1", "filled"),
        ("QuestionnaireResponse?questionnaire=http://example.org/fhir/q/1|3", ""),
        ("QuestionnaireResponse?questionnaire.name=intake&_include=QuestionnaireResponse:questionnaire", "filled form"),
        ("DocumentReference?_content=WORT chest", "note"),
        ('DocumentReference?_content="chest pain" AND NOT (fever OR cough)', "note"),
        ('DocumentReference?_content="pain chest"', ""),
        ("DocumentReference?_content=repor*", "note"),
        ("DocumentReference?_content=chest and not fever", "note"),
        ('DocumentReference?_content="chest pa*"', "note"),
        ("DocumentReference?_content=metformin 500 糖尿病", "note"),
        ("MedicationRequest?medication.code=abc", "own shared"),
        ("MedicationRequest?_id=own,shared&medication.code=xyz", "shared"),
        ("MedicationRequest?medication.code:not=xyz", "own"),
        ("MedicationRequest?medication.manufacturer.name=maker", "own"),
        ("MedicationRequest?code=abc", ""),
        ("MedicationRequest?subject:identifier=77", "shared"),
        ("MedicationRequest?patient:identifier=77", ""),
        ("Practitioner?family=jones&phonetic=smyth&given:exact=Ren\u00e9&_profile=urn:sd", "dr"),
        ("Questionnaire?url=http://example.org/fhir/q/1|2", "form"),
        ("Patient?_id=p1&_include=Patient:organization", "p1 low"),
        ("Patient?_id=p1&_include=*&_include:iterate=Organization:partof", "p1 low mid top"),
        ("Organization?_id=top&_revinclude:iterate=Organization:partof&_revinclude:iterate=Patient:organization", "top low mid p1"),
        ("Patient?_id=p3&_revinclude=*", "p3 risk"),
        ("Observation?_id=k,high&_include=Observation:subject:Group", "high k"),
        ("Patient?_sort=-gender,birthdate&_count=1", "p3 p1 p2"),
        ("Patient?_sort=-birthdate&_count=2", "p2 p1 p3"),
        ("Patient/p2/Observation?code:text=blood", "swapped"),
        ("Patient/p3/*", "p3 risk"),
        ("?_id=k,p1", "k p1"),
        ("?_type=Observation,RiskAssessment&patient=p2,p3&_count=1", "risk swapped trace"),
    ],
)  # fmt: skip
def test_search(filled, url, expected):
    assert filled.ids(url) == expected.split()
    path, _, query = url.partition("?")
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    posted = filled.ok(f"POST {path.removesuffix('/*')}/_search", query, form)
    assert ids_in(posted) == ids_in(filled.ok(f"GET {link(posted, 'self')}")) == expected.split()[: len(ids_in(posted))]
    assert posted["total"] == filled.ok(f"GET {url}")["total"]
    assert validate(posted).issues == []


@pytest.mark.parametrize(
    ("url", "message", "forgiven"),
    [
        ("Patient?birthDate=1980", 'did you mean "birthdate"', True),
        ("Patient?name:exakt=x", 'did you mean "exact"', True),
        ("Patient?_sort=brithdate", 'did you mean "birthdate"', True),
        ("Patient?_include=Patient:organisation", 'did you mean "organization"', True),
        ("Patient?_elements=nmae", 'did you mean "name"', True),
        ("Patient?_filter=name eq x", "_filter is not supported", True),
        ("Observation?subject.nmae=x", 'did you mean "name"', True),
        ("Location?near=1|2", "not supported", True),
        ("?name=x", "_type", True),
        ("Patient?birthdate=1980-13", "not a date", False),
        ("Patient?active=yes", "true or false", False),
        ("Patient?gender=male,", "an empty one", False),
        ("Patient?_count=-1", "whole number", False),
        ("Patient?gender.name=x", "not a reference", False),
        ("Observation?subject=Jane Doe", "subject.name", False),
        ("Observation?value-quantity=5|mg", "5.4||mg", False),
        ("Observation?code-value-quantity=5", "token$quantity", False),
    ],
)
def test_what_would_not_take_effect_is_refused_by_name(filled, url, message, forgiven):
    assert message in filled.refusal(400, f"GET {url}")
    lenient = filled.send(f"GET {url}", headers={"Prefer": "handling=lenient"})
    assert lenient.status_code == (200 if forgiven else 400)
    assert not forgiven or "?" not in link(lenient.json(), "self")


def test_total_summary_and_elements(filled):
    def keys(query):
        found = filled.ok(f"GET Patient?_id=p1&{query}")["entry"][0]["resource"]
        assert found["meta"]["tag"][-1]["code"] == "SUBSETTED"
        assert found == filled.ok(f"GET Patient/p1?{query}")
        return found.keys() - {"resourceType", "id", "meta"}

    assert keys("_elements=gender,birthDate") == {"gender", "birthDate"}
    assert keys("_summary=text") == {"text"}
    assert "text" not in keys("_summary=data") | keys("_summary=true")
    counted = filled.ok("GET Patient?_summary=count")
    assert (counted["total"], "entry" in counted) == (3, False)
    assert "total" not in filled.ok("GET Patient?_total=none")
    modes = filled.ok("GET Observation?_count=1&_include=*")
    assert (modes["total"], [each["search"]["mode"] for each in modes["entry"]]) == (4, ["match", "include"])


def test_pages_are_stable_under_writes_and_end_with_a_reset(box):
    everyone = [f"p{number:02}" for number in range(45)]
    box.put(*map(patient, everyone))
    first = box.ok("GET Patient")
    box.put(patient("a"), patient("z"), patient("p30", active=True))
    box.ok("DELETE Patient/p25")
    second = box.ok(f"GET {link(first, 'next')}")
    assert (len(first["entry"]), second["total"]) == (20, 45)
    assert ids_in(first) + box.ids(link(first, "next")) == everyone
    assert ids_in(box.ok(f"GET {link(second, 'previous')}")) == ids_in(first)
    box.server.empty().refusal(410, f"GET {link(first, 'next').removeprefix(box.fhir_url)}")
    box.reset()
    box.refusal(410, f"GET {link(first, 'next')}")


def test_long_values_are_told_apart_by_their_ends(box):
    """An index may hold only the start of a text, and PostgreSQL's cannot hold 3,000 bytes."""
    start = "".join(hashlib.sha256(b"%d" % n).hexdigest() for n in range(60))
    box.put(*(
        patient(end, name=[{"family": start + end}], identifier=[{"system": f"urn:{start}{end}", "value": start + end}], link=[{"type": "seealso", "other": {"reference": f"https://example.org/{start}/Patient/{end}"}}])
        for end in "ab"
    ))  # fmt: skip
    for query, found in {
        f"family={start}": "a b",
        f"family={start}b": "b",
        f"family={start[:200]}": "a b",
        f"family:exact={start}a": "a",
        f"family:contains={start[-9:]}b": "b",
        f"identifier={start}": "",
        f"identifier={start}a,{start}c": "a",
        f"identifier=urn:{start}b|{start}b": "b",
        f"link=https://example.org/{start}/Patient/b": "b",
        "_sort=-family": "b a",
    }.items():
        assert box.ids(f"Patient?{query}&_count=1") == found.split(), query.replace(start, "...")


def test_nul_names_nothing(box):
    assert box.server.http.get(f"{box.server.url}/s/a%00/fhir/Patient").status_code == 404
    for changed in (
        {"language": "e\0n"},
        {"id": "a\0"},
        {"identifier": [{"system": "urn:\0"}]},
        {"name": [{"text": "\0"}]},
    ):
        box.refusal(400, "PUT Patient/a", patient("a") | changed)
    box.refusal(400, "POST Observation", observation(of=None, code={"coding": [{"code": "a\0"}]}))
