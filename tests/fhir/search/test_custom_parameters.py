"""SearchParameters of a user's own: where they take effect, what they find, and which are refused."""

import json

import pytest

from fhir_sandbox.fhir.r4.definitions import TABLE
from fhir_sandbox.fhir.r4.validation import validate
from fhir_sandbox.fhir.search.custom import CustomParameters
from fhir_sandbox.fhir.search.parameters import R4_DEFINITIONS
from tests.support.client import bundle, entry, ids_in, link
from tests.support.judging import assert_verdict, attempt, reasons, task_with
from tests.support.programs import serving
from tests.support.resources import UCUM, concept, observation, order, patient, resource
from tests.support.smart import launched

X = "http://example.org/"


def defined(code, base, kind, expression, **more):
    named = {"url": X + code, "name": "Own", "description": "Own", "status": "active", "code": code, "type": kind}
    return resource("SearchParameter", **{"id": code} | named | {"base": base.split(), "expression": expression} | more)


def extensions(**values):
    return [{"url": X + name} | value for name, value in values.items()]


def of_extension(name, kind, base="Patient", **more):
    return defined(name, base, kind, f"{base}.extension('{X}{name}')", **more)


def twin(type_name, name):
    """R4's own parameter under another name, so that the two must find the same."""
    facts = TABLE["search"][type_name][name]
    return defined(f"my-{name}", type_name, facts["kind"], facts["expression"], id=f"{type_name}-{name}")


def parts(*pairs):
    return [{"definition": R4_DEFINITIONS + name, "expression": expression} for name, expression in pairs]


def kilos(value, code="kg", **more):
    return {"value": value, "system": UCUM, "code": code} | more


def pressure(systolic, diastolic):
    pairs = (("s", systolic), ("d", diastolic))
    return [{"code": concept(f"urn:s|{code}"), "valueQuantity": {"value": value}} for code, value in pairs]


DOCTOR = {"reference": "Practitioner/doc"}
EYES = of_extension("eyes", "token")
RECORD = [
    resource("Practitioner", "doc", "name: [{family: House}]"),
    patient("p1", "name: [{family: D'Amato-Reyes, given: [Zoë]}], gender: female, birthDate: 1980-03-02, "
        "identifier: [{system: 'urn:m', value: A1, type: {coding: [{system: 'urn:t', code: MR}]}}], telecom: [{system: email, value: Z@x.org}]",
        generalPractitioner=[DOCTOR], extension=extensions(
            eyes={"valueCodeableConcept": concept("urn:c|blue") | {"text": "Sky"}}, rank={"valueInteger": 3}, coach={"valueReference": DOCTOR})),
    patient("p2", "name: [{family: Okafor}, {family: Abe}], gender: male, birthDate: '1975'", _birthDate={"extension": extensions(at={"valueDateTime": "1975-05-05T05:00:00Z"})},
        extension=extensions(eyes={"valueString": "Brown"}, rank={"valueInteger": 12}, coach={"valueReference": {"reference": "Practitioner/doc/_history/1"}})),
    patient("p3", "name: [{family: okafor}]", contained=[resource("Practitioner", "in", "name: [{family: Grey}]")],
        extension=extensions(eyes={"valueCode": "blue"}, coach={"valueReference": {"reference": "#in"}})),
    patient("p4"),
    observation("o1", "effectiveDateTime: 2020-01-01", valueQuantity=kilos(3200, "g"), component=pressure(120, 80)),
    observation("o2", "effectivePeriod: {start: '2019-12-31T23:00:00Z'}", "p2", valueQuantity=kilos(4), component=pressure(80, 120)),
    observation("o3", "effectiveDateTime: '2020-01-01T03:00:00Z'", "p2", valueQuantity=kilos(2, comparator="<")),
    observation("o4", "valueString: high", subject={"reference": "#p"},
        contained=[patient("p", "name: [{family: Okafor}]", generalPractitioner=[DOCTOR], extension=extensions(eyes={"valueCode": "blue"}))]),
]  # fmt: skip
TWINS = {
    "Patient": ("name", "family", "gender", "birthdate", "identifier", "email", "general-practitioner"),
    "Observation": ("date", "value-quantity", "subject", "patient", "code", "component-value-quantity"),
}
DEFINITIONS = [
    *(twin(type_name, name) for type_name, names in TWINS.items() for name in names),
    defined("my-component-code-value-quantity", "Observation", "composite", "Observation.component",
        component=parts(("Observation-component-code", "code"), ("Observation-component-value-quantity", "value.as(Quantity)"))),
    EYES,
    of_extension("rank", "number"),
    of_extension("coach", "reference", target=["Practitioner"]),
    defined("born-at", "Patient", "date", f"Patient.birthDate.extension.where(url = '{X}at').value"),
    defined("named", "Patient Practitioner", "token", "Patient.name.exists() | Practitioner.name.exists()"),
    defined("label", "Patient", "string", "Patient.name.select(given.first() & ' ' & family)"),
    defined("sounds", "Patient", "string", "Patient.name", xpathUsage="phonetic"),
    defined("marked", "Resource", "uri", "Resource.descendants().ofType(Extension).url"),
]  # fmt: skip


@pytest.fixture(scope="module")
def whole(server):
    box = server.empty(timezone="America/New_York")
    box.put(*RECORD)
    box.ok("PUT Practitioner/doc", resource("Practitioner", "doc", "name: [{family: House}], active: true"))
    box.put(*DEFINITIONS)
    return box


# Each `~` is `my-` for the custom parameter, and nothing for R4's.
SAME = """
    Patient?~name=damato  Patient?~name=zoe  Patient?~family=reyes  Patient?~family:exact=Okafor  Patient?~name:contains=kaf
    Patient?~name:missing=true  Patient?~gender=female,male  Patient?~gender:not=male  Patient?~email=z@X.org
    Patient?~gender=http://hl7.org/fhir/administrative-gender|male  Patient?~identifier=urn:m|  Patient?~identifier:of-type=urn:t|MR|A1
    Patient?~gender:in=http://hl7.org/fhir/ValueSet/administrative-gender
    Patient?~birthdate=ge1975-06&~birthdate=lt1980  Patient?~birthdate=ne1975  Patient?~family=oka&gender=male
    Patient?_sort=~family&_count=1  Patient?_sort=-~family&_count=3  Patient?_sort=-~birthdate&_count=1  Patient?_sort=family,-~gender&_count=1
    Observation?~date=2020-01-01  Observation?~date=2019-12-31  Observation?~date=gt2021  Observation?_sort=~date&_count=2
    Observation?~value-quantity=gt3|http://unitsofmeasure.org|kg  Observation?~value-quantity=lt1  Observation?_sort=~value-quantity&_count=1
    Observation?_sort=~subject,-~value-quantity&_count=1  Observation?~component-value-quantity=120
    Observation?~component-code-value-quantity=s$gt100  Observation?~subject=Patient/p2  Observation?~patient=p1
    Observation?~subject.name=okafor  Observation?subject.~name=okafor  Observation?~subject:Patient.~gender:not=male
    Observation?patient=p2&patient.~gender=male  Observation?~subject.~general-practitioner.name=house
    Observation?subject:Patient.~general-practitioner.name=house  Observation?~subject:Patient.general-practitioner.name=house
    Patient?_has:Observation:~subject:date=2019-12-31  Patient?_has:Observation:subject:~value-quantity=4  Patient?_id=p1,p2&_has:Observation:subject:~value-quantity=4
    Practitioner?_has:Patient:~general-practitioner:_has:Observation:~patient:~code=2823-3
    Observation?_id=o1&_include=Observation:~subject&_include:iterate=Patient:~general-practitioner  Patient?gender=male&_revinclude=Observation:~subject
    Patient/p2/Observation?~value-quantity=4  Observation/$lastn?patient=p2&code=2823-3&~value-quantity=4
"""


@pytest.mark.parametrize("search", SAME.split())
def test_a_copy_of_a_built_in_parameter_finds_what_that_does(whole, search):
    built_in, custom = search.replace("~", ""), search.replace("~", "my-")
    assert whole.ids(custom) == whole.ids(built_in) != []
    assert whole.ok(f"GET {custom}")["total"] == whole.ok(f"GET {built_in}")["total"]


FINDS = {
    "Patient?eyes=blue": "p1 p3",
    "Patient?eyes=urn:c|blue": "p1",
    "Patient?eyes=Brown": "p2",
    "Patient?eyes:text=sky": "p1",
    "Patient?eyes=green": "",
    "Patient?rank=gt2&_sort=-rank": "p2 p1",
    "Patient?born-at=1975-05": "p2",
    "Patient?named=false": "p4",
    "?_type=Patient,Practitioner&named=true": "doc p1 p2 p3",
    "Patient?label=zoe d": "p1",
    "Patient?sounds=Okifer": "p2 p3",
    f"?marked={X}at": "p2",
    f"Observation?marked={X}eyes": "o4",
    "Patient?coach=doc": "p1 p2",
    "Patient?coach.family=grey": "p3",
    "Observation?subject.eyes=blue": "o1 o4",
    "Patient?_id=p3,p2&_include=*": "p2 p3 doc",
    "Practitioner?_revinclude=*": "doc p1 p2",
}


def test_extensions_and_computed_values(whole):
    assert {search: " ".join(whole.ids(search)) for search in FINDS} == FINDS
    assert whole.ids(f"Patient?coach={whole.fhir_url}/Practitioner/doc") == ["p1", "p2"]
    assert whole.ok("GET Patient?_id=p2&_include=Patient:coach")["entry"][1]["resource"]["meta"]["versionId"] == "1"
    assert 'did you mean "eyes"' in whole.refusal(400, "GET Patient?eyez=blue")


def test_the_statement_lists_them_for_their_sandbox_alone(whole, box):
    statement = whole.ok("GET metadata")
    assert validate(statement).issues == []
    by_type = {rest["type"]: rest for rest in statement["rest"][0]["resource"]}
    assert {"name": "eyes", "definition": X + "eyes", "type": "token"} in by_type["Patient"]["searchParam"]
    assert "Patient:coach" in set(by_type["Patient"]["searchInclude"]) & set(
        by_type["Practitioner"]["searchRevInclude"]
    )
    assert statement["rest"][0]["searchParam"][-3]["name"] == "marked"
    assert X not in box.send("GET metadata").text


def test_a_personality_offers_those_that_its_server_has(server):
    types = {"Patient": {"parameters": "eyes"}, "Observation": {"interactions": "read search-type"}}
    like = {"types": types, "unknown_parameters": "ignore"}
    box = server.open(task=task_with("answer: {equals: 1}") | {"setup": RECORD + DEFINITIONS}, settings={"like": like})
    assert box.ids("Patient?eyes=blue&rank=12") == ["p1", "p3"]
    assert box.ids("Observation?my-subject=p1") == ["o1"]


def test_conditions_and_exports(whole):
    box = whole.fork()
    assert box.ok("POST Patient", patient(), {"If-None-Exist": "eyes=Brown"})["id"] == "p2"
    box.refusal(412, "DELETE Patient?eyes=blue")
    box.ok(
        "POST",
        bundle("transaction", entry("PUT MedicationRequest/m", order("m", subject={"reference": "Patient?rank=3"}))),
    )
    assert box.ids("MedicationRequest?patient=p1") == ["m"]
    started = box.send("GET $export?_type=Patient&_typeFilter=Patient?rank=3&_typeFilter=Patient?eyes=Brown")
    box.ok("DELETE SearchParameter/rank")
    [file] = box.ok(f"GET {started.headers['Content-Location']}")["output"]
    assert [json.loads(line)["id"] for line in box.send(f"GET {file['url']}").text.splitlines()] == ["p1", "p2"]


def test_it_is_of_one_sandbox_and_lasts_as_long_as_its_resource(server, box):
    box.put(*RECORD[:4])
    before = box.fork()
    box.put(EYES)
    forks = [box.fork() for _ in range(3)]
    first_page = box.ok("GET Patient?eyes=blue&_count=1")
    box.put(patient("p1"))
    assert box.ids("Patient?eyes=blue") == ["p3"]
    assert forks[0].ids("Patient?eyes=blue") == ["p1", "p3"]
    box.ok("DELETE SearchParameter/eyes")
    assert ids_in(box.ok(f"GET {link(first_page, 'next')}")) == ["p3"]
    forks[1].put(EYES | {"status": "retired"})
    before.put(EYES)
    before.reset()
    for without in (box, before, forks[1], server.empty()):
        assert 'no search parameter "eyes"' in without.refusal(400, "GET Patient?eyes=blue")


def test_scopes_confine_it(server):
    task = task_with("answer: {equals: 1}", smart=True) | {"setup": RECORD + DEFINITIONS}
    box = server.open(task=task)
    app = launched(box, "patient/Patient.rs patient/Observation.rs")
    assert app.ids("Patient?eyes=blue&_sort=rank") == ["p1"]
    assert app.ids("Observation?my-subject=Patient/p1,Patient/p2&my-subject.eyes=blue,Brown") == ["o1"]
    assert app.ids("?_type=Observation&marked:missing=true") == ["o1"]
    app.refusal(403, "GET Patient?coach.named=true")
    app.refusal(403, "GET Practitioner?named=true")


CLASH = defined("name", "Patient", "string", "Patient.contact.name")
BAD = [
    (defined("a", "Patient", "token", "Patient.nmae"), 'no element "nmae"'),
    (defined("a", "Patient", "token", "Patient.name.where("), "SearchParameter.expression"),
    (defined("a", "Patient", "token", None), "needs an expression"),
    (defined("a", "Patient Device", "token", "Patient.active"), "says nothing of a Device"),
    (defined("a", "Patient", "date", "Patient.name"), "gives HumanName, which a date parameter cannot search"),
    (defined("a", "Location", "special", "Location.position"), "special is not supported"),
    (defined("a", "Observation", "string", "Observation.subject.resolve().name"), "search by a chain"),
    (defined("a", "Patient", "token", "Patient.birthDate < today()"), "time of the search"),
    (defined("a", "Patient", "token", "Patient.id.matches('(a+)+b')"), "time limit"),
    (defined("a", "Patient", "composite", "Patient", component=parts(("nothing", "name"), ("nothing", "id"))), "store it first"),
    (defined("a", "Patient", "token", "id" + ".id" * 600), "too long"),
    (defined("a.b", "Patient", "token", "Patient.active"), "only letters"),
    (defined("_count", "Patient", "token", "Patient.active", id="a"), "start with a letter"),
    (CLASH, "is built in"),
    (defined("status", "Resource", "token", "Resource.language"), "is built in"),
    (defined("eyes", "Resource", "token", "Resource.language", id="a"), "SearchParameter/eyes defines"),
]  # fmt: skip


@pytest.mark.parametrize(("definition", "cause"), BAD)
def test_one_that_cannot_take_effect_is_refused(whole, definition, cause):
    assert cause in whole.refusal(422, f"PUT SearchParameter/{definition['id']}", definition)
    assert cause in whole.ok("POST SearchParameter/$validate?mode=create", definition)["issue"][0]["diagnostics"]


def test_a_draft_takes_effect_if_it_can_and_otherwise_says_why_not(box):
    box.put(*RECORD[:2], EYES | {"status": "draft"})
    assert box.ids("Patient?eyes=blue") == ["p1"]
    written = box.send("PUT SearchParameter/a", defined("a", "Patient", "token", "Patient.nmaé\n", status="draft"))
    assert (written.status_code, "cannot take effect" in written.headers["Warning"]) == (201, True)
    for search in ("Patient?a=1", "Observation?subject.a=1", "Patient?_sort=a"):
        assert "SearchParameter/a cannot take effect" in box.refusal(
            400, f"GET {search}", None, {"Prefer": "handling=lenient"}
        )


@pytest.mark.parametrize(
    ("kind", "expression", "cause"),
    [
        ("string", "Patient.name.family.upper()", "2 values where it needs one; use all() or exists() (on Patient/p2)"),
        ("date", f"Patient.extension('{X}rank')", "gives integer, which a date parameter cannot search"),
        ("string", "Patient.id" + ".select($this & $this)" * 50, "over 10,000 characters"),
    ],
)
def test_a_fault_that_only_the_data_shows_is_an_error(whole, kind, expression, cause):
    box = whole.fork()
    box.put(defined("a", "Patient", kind, expression))
    assert cause in box.refusal(400, "GET Patient?a=2020")


def test_an_endless_expression_meets_the_time_limit(start):
    box = start(search_seconds=0.2).default
    box.put(patient("p1"), defined("a", "Patient", "token", "Patient.id" + ".select($this.combine($this))" * 60))
    assert "--max-search-seconds" in box.refusal(400, "GET Patient?a=1")


def test_loaded_ones_take_effect_or_say_why_not(start, tmp_path):
    loaded = [*RECORD[:2], EYES, BAD[0][0], CLASH]
    (tmp_path / "all.ndjson").write_text("\n".join(map(json.dumps, loaded)))
    box = start(load=[tmp_path / "all.ndjson"]).open()
    assert box.ids("Patient?eyes=blue&name=zoe") == ["p1"]
    assert 'no element "nmae"' in box.refusal(400, "GET Patient?a=1")
    assert "'name' of Patient is built in" in box.send("GET Patient?name=zoe").headers["Warning"]
    assert "Warning" not in box.send("GET Practitioner?name=zoe").headers
    box.ok("DELETE SearchParameter/name")
    assert "Warning" not in box.send("GET Patient?name=zoe").headers


@pytest.mark.whole
def test_the_command_warns_of_them_as_it_starts(tmp_path):
    (tmp_path / "bad.json").write_text(json.dumps(BAD[0][0]))
    with (
        (tmp_path / "errors").open("w") as errors,
        serving("--population", "none", "--load", tmp_path / "bad.json", stderr=errors),
    ):
        assert "SearchParameter/a cannot take effect" in (tmp_path / "errors").read_text()


def test_a_setup_is_held_to_what_a_write_is(server):
    response = server.control("POST", body={"task": task_with("answer: {equals: 1}", [CLASH])})
    assert (response.is_client_error, "is built in" in response.text) == (True, True)


def test_us_cores_own_restate_what_is_built_in(data):
    published = [json.loads(path.read_bytes()) for path in (data / "us-core" / "resources").glob("searchparameter-*")]
    assert (len(published) > 100, CustomParameters(lambda: published).faulty()) == (True, [])


CHART = [
    observation("k"),
    EYES,
    defined("lab", "Observation", "token", "Observation.code"),
    defined("who", "Observation", "reference", "Observation.subject"),
    defined("when", "Observation", "date", "Observation.issued"),
    defined("mrn", "Patient", "token", "Patient.identifier"),
]


@pytest.mark.parametrize(
    ("search", "passed"),
    [
        ("Observation?patient.mrn=11", True),
        ("Observation?patient=p1&_sort=-when", True),
        ("Observation?patient=p1&lab=nothing", None),
        ("Observation?patient=p1&lab:missing=true&_summary=count", None),
        ("Observation?patient=p1&_has:Observation:has-member:lab=x", None),
        ("Observation?who=p1", False),
        ("Patient?_id=p1&_revinclude=Observation:who", False),
    ],
)
def test_a_custom_filter_is_never_taken_for_no_filter(server, search, passed):
    goal = "searched: [{type: Observation, patient: Patient/p1, code: 2823-3}]"
    verdict = attempt(server, goal, f"GET {search}", setup=CHART)
    assert verdict["passed"] is passed, reasons(verdict)


def test_an_agent_that_defines_a_parameter_has_made_a_write(server):
    acts = (EYES, "GET Observation?patient=p1", "DELETE SearchParameter/eyes")
    assert_verdict(attempt(server, "searched: [{type: Observation, patient: Patient/p1}]", *acts), "SearchParameter")
