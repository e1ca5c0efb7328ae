"""`:in`, `:not-in`, `:below` and `:above` on a token."""

import random
from itertools import product

import pytest

from fhir_sandbox.fhir.r4.definitions import TABLE, value_set
from fhir_sandbox.fhir.terminology.terminology import Terminology
from tests.support.resources import LOINC, concept, observation, patient, resource, y

ICD = "http://hl7.org/fhir/sid/icd-10-cm"
SNOMED = "http://snomed.info/sct"
CLINICAL = "http://terminology.hl7.org/CodeSystem/condition-clinical"
ACT = "http://terminology.hl7.org/CodeSystem/v3-ActCode"
US_CORE = "http://hl7.org/fhir/us/core/ValueSet/"
PETS = """url: 'urn:pets', status: active, content: complete, concept: [{code: fish}, {code: mammal, concept: [{code: cat},
    {code: dog, property: [{code: barks, valueBoolean: true}]}]}, {code: puppy, property: [{code: parent, valueCode: dog}]}]"""
BIRTH_SEX = """url: 'urn:by-sex', name: Sex, description: Sex, status: active, code: sex, base: [Patient], type: token,
    expression: "Patient.extension('urn:sex').value" """
# How terminology servers say that an expansion is not the whole.
PARTIAL = {
    "costly": "extension: [{url: 'http://hl7.org/fhir/StructureDefinition/valueset-toocostly', valueBoolean: true}]",
    "unclosed": "extension: [{url: 'http://hl7.org/fhir/StructureDefinition/valueset-unclosed', valueBoolean: true}]",
    "limited": "parameter: [{name: limitedExpansion, valueString: '-1'}]",
    "filtered": "total: 1, parameter: [{name: filter, valueString: type}]",
    "counted": "parameter: [{name: count, valueInteger: 1}]",
}


def fragment(id, url, concepts):
    return resource("CodeSystem", id, url=url, status="active", content="fragment", concept=y(concepts))


def condition(id, status, *codes):
    return resource(
        "Condition", id, "subject: {reference: Patient/p1}", code=concept(*codes), clinicalStatus=concept(f"{CLINICAL}|{status}")
    )  # fmt: skip


def value_set_of(id, include, exclude=None, **more):
    compose = {"include": y(include)} | ({"exclude": y(exclude)} if exclude else {})
    return resource("ValueSet", id, url=f"urn:{id}", status="active", compose=compose, **more)


def is_a(system, code, operator="is-a"):
    return f"[{{system: '{system}', filter: [{{property: concept, op: {operator}, value: '{code}'}}]}}]"


def note(id, media_type):
    return resource("DocumentReference", id, status="current", content=[{"attachment": {"contentType": media_type}}])


@pytest.fixture(scope="module")
def chart(server):
    box = server.empty()
    expansion = {"timestamp": "2020", "contains": [{"system": SNOMED, "code": "44054006"}]}
    box.put(
        patient("p1"),
        condition("e11", "active", f"{ICD}|E11", f"{SNOMED}|44054006"),
        condition("e119", "relapse", f"{ICD}|E11.9"),
        condition("e1165", "remission", f"{ICD}|E11.65"),
        condition("both", "resolved", f"{ICD}|E11.65", f"{ICD}|E11.21"),
        condition("e10", "inactive", f"{ICD}|E10.9", "urn:other|E11.9"),
        observation("pulse", code=concept(f"{LOINC}|8867-4")),
        observation("rare", code=concept(f"{LOINC}|99999-9"), status="corrected"),
        observation("words", code={"text": "pulse"}, status="amended"),
        *(observation(pet, code=concept(f"urn:pets|{pet}")) for pet in ("mammal", "cat", "dog", "puppy", "fish")),
        resource("Encounter", "acute", f"status: finished, class: {{system: '{ACT}', code: ACUTE}}"),
        resource("Encounter", "visit", f"status: finished, class: {{system: '{ACT}', code: AMB}}"),
        note("plain", "text/plain"),
        note("html", "text/html; charset=UTF-8"),
        note("other", "textual/x"),
        resource("CodeSystem", "pets", PETS),
        value_set_of("loinc", f"[{{system: '{LOINC}'}}]"),
        value_set_of("no-pulse", "[{valueSet: ['urn:loinc']}]", f"[{{system: '{LOINC}', concept: [{{code: 8867-4}}]}}]"),
        value_set_of("diabetes", is_a(ICD, "E11"), is_a(ICD, "E11.6")),
        value_set_of("young", is_a("urn:pets", "mammal", "descendent-of")),
        value_set_of("no-dog", is_a("urn:pets", "dog", "is-not-a")),
        value_set_of("loud", "[{system: 'urn:pets', filter: [{property: barks, op: '=', value: 'true'}]}]"),
        value_set_of("shared", "[{valueSet: ['urn:young', 'urn:no-dog']}]"),
        value_set_of("empty", "[{valueSet: ['urn:loud', 'urn:no-dog']}]"),
        value_set_of("branch", is_a(SNOMED, "73211009")),
        value_set_of("expanded", is_a(SNOMED, "73211009"), expansion=expansion),
        value_set_of("paged", is_a(SNOMED, "73211009"), expansion=expansion | {"total": 2}),
        value_set_of("lacking", "[{valueSet: ['urn:young']}, {valueSet: ['urn:nowhere']}]"),
        *(value_set_of(name, is_a(SNOMED, "73211009"), expansion=expansion | y(f"{{{mark}}}")) for name, mark in PARTIAL.items()),
        value_set_of("listed", is_a("urn:pets", "cat, fish", "in")),
        value_set_of("outer", "[{valueSet: ['#inner']}]", contained=[value_set_of("inner", is_a("urn:pets", "dog"))]),
        *(value_set_of(pet, is_a("urn:pets", pet), version=version) | {"url": "urn:versions"}
            for pet, version in (("cat", "1.10.0"), ("fish", "1.9.0"), ("puppy", "1.10.0-ballot"))),
        fragment("flat", "urn:wild", "[{code: wolf, display: Grey wolf}, {code: owl}, {code: canid}]"),
        fragment("tree", "urn:wild", "[{code: canid, concept: [{code: fox}]}]"),
        fragment("more", "urn:wild", "[{code: wolf, property: [{code: parent, valueCode: canid}]}]"),
        fragment("translated", CLINICAL, "[{code: active, display: Aktiv}]"),
        *(resource("Basic", animal, code=concept(f"urn:wild|{animal}")) for animal in ("fox", "wolf", "owl")),
        value_set_of("no-canid", is_a("urn:wild", "canid", "is-not-a")),
        value_set_of("no-fox", is_a("urn:wild", "canid"), is_a("urn:wild", "fox")),
        resource("SearchParameter", "sex", BIRTH_SEX),
        patient("p2", extension=[{"url": "urn:sex", "valueCode": "F"}]),
    )  # fmt: skip
    return box


@pytest.mark.parametrize(
    ("url", "ids"),
    [
        (f"Observation?code:in={US_CORE}us-core-vital-signs", "pulse"),
        (f"Observation?code:in={US_CORE}us-core-vital-signs|6.1.0", "pulse"),
        ("Observation?code:in=urn:loinc", "pulse rare"),
        ("Observation?code:in=ValueSet/no-pulse", "rare"),
        ("Observation?code:in=urn:young", "cat dog puppy"),
        ("Observation?code:in=urn:no-dog", "cat fish mammal"),
        ("Observation?code:in=urn:loud,urn:shared", "cat dog"),
        ("Observation?code:in=urn:empty", ""),
        ("Observation?patient=p1&code:in=urn:empty", ""),
        ("Observation?code:not-in=urn:pets", "pulse rare words"),
        ("Observation?code:below=urn:pets|dog", "dog puppy"),
        ("Observation?code:above=urn:pets|puppy", "dog mammal puppy"),
        ("Observation?status:below=amended", "rare words"),
        ("Condition?clinical-status:below=active", "e11 e119"),
        (f"Condition?clinical-status:above={CLINICAL}|resolved", "both e10"),
        (f"Condition?code:below={ICD}|E11", "both e11 e1165 e119"),
        (f"Condition?patient=p1&code:below={ICD}|E11.6,{ICD}|E10", "both e10 e1165"),
        (f"Condition?code:above={ICD}|E11.9", "e11 e119"),
        ("Condition?code:in=urn:diabetes", "both e11 e119"),
        ("Condition?code:in=urn:expanded", "e11"),
        (f"Encounter?class:below={ACT}|IMP", "acute"),
        ("DocumentReference?contenttype:below=text", "html plain"),
        ("DocumentReference?contenttype:below=text/html", "html"),
        ("Patient?_has:Observation:patient:code:in=urn:loud", "p1"),
        ("Observation?code:in=urn:listed", "cat fish"),
        ("Observation?code:in=urn:outer", "dog puppy"),
        ("Observation?code:in=urn:versions", "cat"),
        ("Observation?code:in=urn:versions|1.9.0", "fish"),
        ("Basic?code:below=urn:wild|canid", "fox wolf"),
        ("Basic?code:in=urn:no-fox", "wolf"),
        (f"Patient?sex:in={US_CORE}birthsex", "p2"),
        (f"Patient?sex:not-in={US_CORE}birthsex", "p1"),
    ],
)
def test_it_finds(chart, url, ids):
    assert sorted(chart.ids(url)) == ids.split()


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("Condition?code:in=urn:nowhere", '"urn:nowhere" is not known'),
        (f"Observation?code:in={US_CORE}us-core-vital-signs|3.1.1", "is not known"),
        ("Condition?code:in=urn:branch", f"hierarchy of {SNOMED}"),
        ("Condition?code:not-in=urn:paged", f"hierarchy of {SNOMED}"),
        ("Observation?code:in=urn:lacking", 'imports "urn:nowhere"'),
        (f"Observation?code:in={US_CORE}us-core-laboratory-test-codes", "CLASSTYPE = 1"),
        (f"Condition?code:below={SNOMED}|73211009", "add a CodeSystem"),
        (f"Condition?code:below={ICD}|E08-E13", "is not known"),
        ("Condition?code:below=E11", "system|code"),
        ("Observation?code:below=urn:pets|dogg", 'did you mean "dog"'),
        ("Observation?has-member.code:in=urn:nowhere", "is not known"),
        *((f"Condition?code:in=urn:{name}", "cannot be expanded") for name in PARTIAL),
        ("Basic?code:below=urn:wild|owl", "hierarchy of urn:wild"),
        ("Basic?code:in=urn:no-canid", "only a part is known"),
        ("DocumentReference?contenttype:in=http://hl7.org/fhir/ValueSet/mimetypes", "have no system"),
    ],
)
def test_what_is_not_known_is_refused_even_when_lenient(chart, url, cause):
    assert cause in chart.refusal(400, f"GET {url}", headers={"Prefer": "handling=lenient"})


@pytest.mark.parametrize(
    ("url", "code", "result"),
    [
        ("urn:lacking", "urn:pets|cat", True),
        ("urn:lacking", "urn:pets|fish", None),
        ("urn:no-pulse", f"{LOINC}|2823-3", True),
        ("urn:no-pulse", f"{LOINC}|8867-4", False),
        ("urn:no-pulse", f"{LOINC}|99999-9", None),
        ("urn:branch", f"{LOINC}|8867-4", False),
        (LOINC, f"{LOINC}|99999-9", False),
    ],
)
def test_validate_code_says_only_what_is_known(chart, url, code, result):
    request = f"GET ValueSet/$validate-code?url={url}&coding={code}"
    if result is None:
        assert "is not known" in chart.refusal(422, request)
    else:
        assert chart.ok(request)["parameter"][0]["valueBoolean"] is result


def test_a_code_keeps_the_display_that_any_fragment_gives_it(chart):
    reply = chart.ok("GET CodeSystem/$lookup?system=urn:wild&code=wolf")
    assert {"name": "display", "valueString": "Grey wolf"} in reply["parameter"]


def test_an_identifier_has_no_value_set(chart):
    assert '":in"' in chart.refusal(400, "GET Patient?identifier:in=urn:loinc")


def test_r4s_required_value_sets_work_out_as_hl7_expanded_them():
    terminology = Terminology()
    for name in TABLE["value_sets"]:
        base = "http://terminology.hl7.org" if name.startswith("v3-") else "http://hl7.org/fhir"
        codes = {item.code: item.system for item in terminology.code_set(f"{base}/ValueSet/{name}").concepts}
        codes.pop("question", None)  # which is abstract
        assert codes == value_set(name), name


def test_a_value_set_finds_the_codes_that_plain_sets_give(box):
    draw = random.Random(0)
    codes = ["".join(parts) for parts in product(("E10", "E11"), ("", ".1", ".11", ".12", ".2"))]
    box.put(patient("p1"), *(condition(code, "active", f"{ICD}|{code}") for code in codes))

    def rule(made):
        code = draw.choice(codes)
        below = {other for other in codes if other.startswith(code)}
        name, members = draw.choice(list(made.items()))
        return draw.choice(
            [
                ({"system": ICD, "concept": [{"code": code}]}, {code}),
                (y(is_a(ICD, code))[0], below),
                (y(is_a(ICD, code, "descendent-of"))[0], below - {code}),
                (y(is_a(ICD, code, "is-not-a"))[0], set(codes) - below),
                (y(is_a(ICD, code))[0] | {"valueSet": [name]}, below & members),
                ({"valueSet": [name]}, members),
            ]
        )

    made = {ICD: set(codes)}
    for number in range(40):
        first, second, excluded = rule(made), rule(made), rule(made)
        compose = {"include": [first[0], second[0]], "exclude": [excluded[0]]}
        box.put(resource("ValueSet", f"v{number}", url=f"urn:v{number}", status="active", compose=compose))
        made[f"urn:v{number}"] = (first[1] | second[1]) - excluded[1]
        assert set(box.ids(f"Condition?code:in=urn:v{number}")) == made[f"urn:v{number}"], compose
