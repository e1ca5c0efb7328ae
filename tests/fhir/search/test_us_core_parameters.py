"""The search parameters that US Core adds to R4's, and the upgrade that indexes them in an older database."""

import pytest

from fhir_sandbox.fhir.search.parameters import US_CORE, parameters
from fhir_sandbox.fhir.store import writing
from scripts.compile_us_core_search import compile_facts
from tests.support.client import Box
from tests.support.resources import concept, observation, patient, resource

CORE = "http://hl7.org/fhir/us/core/StructureDefinition/us-core-"
CDC = "urn:oid:2.16.840.1.113883.6.238"
ASSERTED = "http://hl7.org/fhir/StructureDefinition/condition-assertedDate"


def ancestry(name, code, display):
    coded = {"url": "ombCategory", "valueCoding": {"system": CDC, "code": code, "display": display}}
    return {"url": CORE + name, "extension": [coded, {"url": "text", "valueString": display}]}


def condition(id, asserted, url=ASSERTED):
    return resource(
        "Condition", id, "subject: {reference: Patient/a}", extension=[{"url": url, "valueDateTime": asserted}]
    )


IDENTITY = {"url": CORE + "genderIdentity", "valueCodeableConcept": concept("urn:s|nb") | {"text": "Non-binary"}}
RECORD = [
    patient("a", extension=[ancestry("race", "2106-3", "White"), ancestry("ethnicity", "2135-2", "Hispanic")]),
    patient("b", extension=[ancestry("race", "2028-9", "Asian"), IDENTITY]),
    patient("c"),
    observation("of-b", of="b"),
    observation("inside", subject={"reference": "#p"}, contained=[patient("p", extension=[IDENTITY])]),
    condition("early", "2016-08-10"),
    condition("late", "2020-01-01T10:00:00Z"),
    condition("other", "2016-08-10", "http://example.org/noted"),
    resource("CareTeam", "team", participant=[{"role": [concept("urn:s|nurse")]}]),
    resource("Goal", "goal", "lifecycleStatus: active, subject: {reference: Patient/b}, description: {text: Walk}"),
    resource(
        "Encounter",
        "stay",
        "status: finished, class: {code: IMP}",
        hospitalization={"dischargeDisposition": concept("urn:s|home")},
    ),
]
FINDS = {
    "Patient?race=2106-3": ["a"],
    f"Patient?race={CDC}|2028-9,{CDC}|2106-3": ["a", "b"],
    "Patient?race=2135-2": [],
    "Patient?ethnicity=2135-2": ["a"],
    "Patient?race:not=2106-3": ["b", "c"],
    "Patient?race:missing=true": ["c"],
    "Patient?race:text=asi": ["b"],
    "Patient?_sort=race": ["b", "a", "c"],
    "Patient?gender-identity=urn:s|nb": ["b"],
    "Patient?gender-identity:text=non": ["b"],
    "Observation?patient.race=2028-9": ["of-b"],
    "Observation?subject:Patient.gender-identity=nb": ["inside", "of-b"],
    "Condition?asserted-date=2016": ["early"],
    "Condition?asserted-date=gt2016&_sort=-asserted-date": ["late"],
    "Patient?_has:Condition:patient:asserted-date=ge2020": ["a"],
    "CareTeam?role=urn:s|nurse": ["team"],
    "Goal?description:text=walk": ["goal"],
    "Encounter?discharge-disposition=home": ["stay"],
}


def test_they_are_searched_like_any_other(box):
    box.put(*RECORD)
    assert {search: box.ids(search) for search in FINDS} == FINDS


def test_the_statement_gives_us_cores_definition(box):
    [of_patient] = [rest for rest in box.ok("GET metadata")["rest"][0]["resource"] if rest["type"] == "Patient"]
    race = {"name": "race", "definition": "http://hl7.org/fhir/us/core/SearchParameter/us-core-race", "type": "token"}
    assert race in of_patient["searchParam"]


def test_the_compiled_facts_are_us_cores(data):
    assert compile_facts(data / "us-core" / "resources") == US_CORE


@pytest.mark.parametrize("format", [2, 3])
def test_an_upgrade_indexes_them(start, db, format, monkeypatch):
    added = {key for facts in US_CORE for key in parameters(facts["type"])[facts["name"]].keys}
    before = start(db=db)
    box = before.empty()
    box.put(*RECORD, observation("gone", of="a"))
    box.ok("DELETE Observation/gone")
    database = before.sandboxes.database
    database.flush()
    with database.backend.begin("write") as connection:
        connection.execute("DELETE FROM token_index WHERE code = 'nb'")
        for table in ("token_index", "date_index"):
            connection.execute(f"DELETE FROM {table} WHERE path IN ({', '.join(map(str, added))})")
        connection.execute("UPDATE fact SET value = ? WHERE name = 'format'", [str(format)])
    assert box.ids("Patient?race=2106-3") == []

    indexed = []
    extract = writing.extract
    monkeypatch.setattr(writing, "extract", lambda resource: indexed.append(resource["id"]) or extract(resource))
    after = start(db=db)
    box = Box(after, after.control("GET", f"/{box.id}").json())
    assert {search: box.ids(search) for search in FINDS} == FINDS
    assert box.ids("Observation?code=2823-3&patient=b") == ["of-b"]
    assert ("of-b" in indexed) == (format == 2)
